/** The explorer's page for a block's number, a transaction's hash, an account or a game's number. */
export function exploreLink(kind: "block" | "tx" | "account" | "game", which: bigint | string): string {
  return `#/explorer/${kind}/${which}`;
}
