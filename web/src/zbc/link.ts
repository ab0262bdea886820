import { type Address, bytesToHex, type Hex, isAddress, maxUint64 } from "viem";
import { badInput } from "../errors.js";
import { scopeFull, scopePlay } from "../generated/constants.js";
import { parseAccount, type ZbcAddress } from "./account.js";
import { bytesOf, whole } from "./bytes.js";
import { signMessage, type ZbcKey } from "./key.js";

/** The ABI's number for each scope. `play` may move, keep alive, offer a draw and claim; `full` may do anything. */
export const scopes = { play: scopePlay, full: scopeFull } as const;

export type Scope = keyof typeof scopes;

/** The terms on which an EVM address acts for a ZBC account. */
export interface Link {
  networkId: Hex;
  address: Address;
  scope: Scope;
  /** The last valid block, or 0 for never. */
  expires: bigint;
  /** The account's link nonce. */
  nonce: bigint;
}

export interface SignedLink extends Link {
  account: ZbcAddress;
  signature: Hex;
}

/** The text that the account signs. */
export function linkText(link: Link): string {
  const address = parseAccount(link.address);
  if (!isAddress(address)) throw badInput("only an EVM address can be linked to an account");
  if (!Object.hasOwn(scopes, link.scope)) throw badInput(`a scope is play or full, not ${link.scope}`);
  return [
    "Parlor link",
    `network: ${bytesToHex(bytesOf(link.networkId, "network ID", 32))}`,
    `address: ${address.toLowerCase()}`,
    `scope: ${link.scope}`,
    `expires: ${whole(link.expires, maxUint64, "expiry")}`,
    `nonce: ${whole(link.nonce, maxUint64, "nonce")}`,
  ].join("\n");
}

/** Gives the account's consent to a link. It sends nothing. */
export function signLink(key: ZbcKey, link: Link): SignedLink {
  return { ...link, account: key.account, signature: signMessage(key, linkText(link)) };
}
