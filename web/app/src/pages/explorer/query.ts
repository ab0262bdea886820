// What the text in the search box could stand for.
import { type Account, decodeAccount, parseAccount } from "@parlor-chain/sdk";
import type { Hex } from "viem";

export type Guess =
  | { kind: "block" | "game"; number: bigint }
  | { kind: "hash"; hash: Hex }
  | { kind: "account"; account: Account }
  | { kind: "validator"; name: string };

const longest = 500;
const largest = 2n ** 63n - 1n;

/** A block's or a game's number, in decimal with any thousands separator, or in hex as JSON-RPC has it. */
export function readNumber(text: string): bigint | null {
  const grouped = /^\d{1,3}([\s,.'’_])(?:\d{2,3}\1)*\d{3}$/.test(text);
  if (!grouped && !/^(\d+|0x[\da-f]{1,16})$/i.test(text)) return null;
  const number = BigInt(grouped ? text.replace(/\D/g, "") : text);
  return number <= largest ? number : null;
}

export function readHash(text: string): Hex | null {
  const digits = /^(?:0x)?([\da-f]{64})$/i.exec(text.replace(/\s/g, ""))?.[1];
  return digits ? `0x${digits.toLowerCase()}` : null;
}

/** An address, with or without its 0x, or an account's bytes as the ABI has them. It throws to say what is wrong. */
export function readAccount(text: string): Account {
  const digits = /^(?:0x)?([\da-f]{40}|[\da-f]{48}|[\da-f]{72})$/i.exec(text.replace(/\s/g, ""))?.[1];
  if (!digits) return parseAccount(text);
  return digits.length === 40 ? parseAccount(`0x${digits}`) : decodeAccount(`0x${digits}`);
}

/** Takes off what comes along with a copy: invisible characters, quotes, a sentence's end, and the rest of a link. */
function tidy(typed: string): string {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/^[\s"'`“‘(<[]+|[\s"'`”’)>\].,;!?]+$/g, "");
  const [, kind, which] = /#\/(?:explorer\/)?(app|game|block|tx|account|player)\/([^/?]+)/.exec(text) ?? [];
  return which ? `${kind} ${which}` : text;
}

/** Every reading of the text. It throws if that is empty or too long, or an address or a hash that is mistyped. */
export function readQuery(typed: string): Guess[] {
  if (typed.length > longest) throw new Error(`a search is at most ${longest} characters, not ${typed.length}`);
  const whole = tidy(typed);
  if (whole === "") throw new Error("type something to look for");
  const [, word = "", text = ""] =
    /^(?:(block|game|app|tx|transaction|account|player|validator)(?:[\s:]+|(?=#)))?#?\s*(.*)$/is.exec(whole) ?? [];
  const [hash, number, name] = [readHash(text), readNumber(text), text.toLowerCase()];
  if (hash) return [{ kind: "hash", hash }];
  const guesses: Guess[] = [];
  if (number !== null && /^(block)?$/i.test(word)) guesses.push({ kind: "block", number });
  if (number !== null && /^(game|app)?$/i.test(word)) guesses.push({ kind: "game", number });
  if (/^[a-z\d][\w-]{0,31}$/.test(name) && /^(validator)?$/i.test(word)) guesses.push({ kind: "validator", name });
  try {
    return [...guesses, { kind: "account", account: readAccount(text) }];
  } catch (cause) {
    if (guesses.length > 0) return guesses;
    const digits = /^(?:0x)?([\da-f]{33,})$/i.exec(text)?.[1]?.length;
    if (digits && ![40, 48, 72].includes(digits)) {
      throw new Error(`that has ${digits} hex digits, but a hash has 64 and an EVM address 40`);
    }
    if (digits || /^(0x|zbc|znk|bc1|[13][a-z\d]{25,34}$)/i.test(text)) throw cause;
    return [];
  }
}
