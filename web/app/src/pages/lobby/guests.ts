import { type Account, parseAccount } from "@parlor-chain/sdk";
import { isAddress } from "viem";
import { plural } from "../../shell/text.js";

/** A space alone may lie inside an address, so it parts two only before a prefix. */
const separator = /[\n,;]|\s(?=(?:ZBC|ZNK)[\s_-]|0x)/i;

/** Reads the accounts that `host` invites to the `free` other seats. */
export function parseGuests(text: string, host: Account | null, free: number): Account[] {
  const entries = text.split(separator).filter((entry) => entry.trim() !== "");
  const guests = entries.map((entry, at) => {
    try {
      const account = parseAccount(entry);
      const other = isAddress(account) ? "an EVM address" : "a Bitcoin address";
      if (!account.startsWith("ZBC_")) throw new Error(`only a ZBC address can take a seat, and this is ${other}`);
      if (account === host) throw new Error("this is your own address");
      return account;
    } catch (cause) {
      throw entries.length === 1 ? cause : new Error(`address ${at + 1}: ${(cause as Error).message}`, { cause });
    }
  });
  if (new Set(guests).size < guests.length) throw new Error("an address is given twice");
  if (guests.length > free)
    throw new Error(`${guests.length} are invited, and there is room for ${plural(free, "other player")}`);
  return guests;
}
