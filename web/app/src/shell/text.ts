import {
  type Account,
  type App,
  type ChainInfo,
  type Currency,
  type Exit,
  formatAmount,
  type GameClock,
  ParlorError,
  type Rules,
  rulesAddress,
  rulesName,
  tokenLabel,
} from "@parlor-chain/sdk";
import { explain, explainWallet } from "./errors.js";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An error or a reason as a sentence. One from the node is put in the player's words, with what to do next. */
export function sentence(cause: unknown): string {
  if (cause instanceof ParlorError) return explain(cause).filter(Boolean).map(sentence).join(" ");
  // viem's errors keep their brief form apart from their details.
  const { shortMessage, message } = Object(cause) as { shortMessage?: string; message?: string };
  const text = (explainWallet(cause) ?? shortMessage ?? message ?? String(cause)).trim();
  return capital(text) + (/[.?!]$/.test(text) ? "" : ".");
}

/** Exact, with thousands set off as `parseAmount` reads them: "1 200.5 CHIP#1". */
export function money(amount: bigint, token: Currency | undefined): string {
  return `${formatAmount(amount, token).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, "\u202f"))} ${tokenLabel(token)}`;
}

/** A gain or a loss: "+2 ZBC". */
export function signed(amount: bigint, token: Currency | undefined): string {
  return amount < 0n ? `−${money(-amount, token)}` : `${amount > 0n ? "+" : ""}${money(amount, token)}`;
}

/** A Unix time as the player's own date and time. */
export function dateText(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** For what is never in a token, such as fees and Mines. */
export function zbc(wei: bigint): string {
  return money(wei, null);
}

/** Rounded down to hundredths, for a glance at a balance. */
export function roughZbc(wei: bigint): string {
  const hundredth = 10n ** 16n;
  return zbc(wei < hundredth ? wei : wei - (wei % hundredth));
}

export function shortAccount(account: Account): string {
  return `${account.startsWith("ZBC_") ? account.slice(4, 8) : account.slice(0, 6)}…${account.slice(-4)}`;
}

/** An author's name for a game never stands alone, since it could be a built-in game's. */
export function rulesTitle(rules: Rules): string {
  return `${rulesName(rules)} at ${shortAccount(rulesAddress(rules))}`;
}

export function plural(count: number | bigint, one: string, many = `${one}s`): string {
  return `${count} ${Number(count) === 1 ? one : many}`;
}

/** Such as "resigned after move 12". */
export function exitText({ outcome, ply }: Exit): string {
  return `${outcome === "timeout" ? "ran out of time" : "resigned"} ${ply === 0 ? "before the first move" : `after move ${ply}`}`;
}

/** Such as "5 min + 3 s". */
export function gameClockText({ bank, increment }: Pick<GameClock, "bank" | "increment">, chain: ChainInfo): string {
  return `${duration(bank, chain)} + ${duration(increment, chain)}`;
}

/** How far a live game has got. The chain knows nothing of a channel's moves until they are posted. */
export function progressText({ ply, channel }: App): string {
  return ply === 0 && channel?.stage === "quiet" ? "under way" : plural(ply, "move");
}

/** How long so many blocks take, such as "4 min"; or their number, on a chain that seals on demand. */
export function duration(blocks: bigint, { blockTime }: Pick<ChainInfo, "blockTime">): string {
  if (blockTime === 0) return plural(blocks, "block");
  const seconds = Number(blocks) * blockTime;
  const down = (value: number): number => Math.floor(value * 10) / 10;
  if (seconds < 120) return `${down(seconds)} s`;
  if (seconds < 7200) return `${down(seconds / 60)} min`;
  return seconds < 172_800 ? `${down(seconds / 3600)} h` : `${down(seconds / 86_400)} days`;
}
