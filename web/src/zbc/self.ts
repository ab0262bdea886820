import { type Address, bytesToHex, concatBytes, getAddress, isAddress, stringToBytes } from "viem";
import { badInput } from "../errors.js";
import { type Account, addressOfKey, keyOfAccount, parseAccount, type ZbcAddress } from "./account.js";
import { bytesOf } from "./bytes.js";
import { pointOf } from "./ed25519.js";

const tag = stringToBytes("parlor-self");

/** The account that an address acts for after `linkSelf`. Its bytes are no point on the curve, so it has no key. */
export function selfAccount(address: Address): ZbcAddress {
  if (!isAddress(parseAccount(address))) throw badInput("only an EVM address has a self account");
  const key = concatBytes([bytesOf(parseAccount(address) as Address, "address"), new Uint8Array(1), tag]);
  for (let tries = 1; pointOf(key); tries++) key[20] = tries;
  return addressOfKey(key);
}

/** The address whose self account this is, or null for any other account. */
export function selfAddress(account: Account): Address | null {
  const key = keyOfAccount(account);
  if (!key || bytesToHex(key.subarray(21)) !== bytesToHex(tag)) return null;
  const address = getAddress(bytesToHex(key.subarray(0, 20)));
  return selfAccount(address) === addressOfKey(key) ? address : null;
}
