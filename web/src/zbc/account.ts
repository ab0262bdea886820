import { base32 } from "@scure/base";
import { type Address, bytesToHex, concatBytes, getAddress, type Hex, keccak256, stringToBytes } from "viem";
import { badInput } from "../errors.js";
import { bytesOf, Reader, sha3, uint } from "./bytes.js";

/** The address of an Ed25519 key: the only kind of account that can take a seat. */
export type ZbcAddress = `ZBC_${string}`;

/** An account as text. The SDK returns one spelling of each, so `===` compares them. */
export type Account = ZbcAddress | Address;

const zbcType = 0;
const evmType = 4;
const keySize = 32;
const addressSize = 20;
const addressCharacters = 56;
const longestText = 256;
const mistyped = "the address fails its checksum: a character is mistyped";

function checksum(key: Uint8Array, prefix: string): Uint8Array {
  return sha3(key, stringToBytes(prefix)).subarray(0, 3);
}

export function addressOfKey(key: Uint8Array): ZbcAddress {
  const encoded = base32.encode(concatBytes([key, checksum(key, "ZBC")]));
  return `ZBC_${encoded.replace(/.{8}(?!$)/g, "$&_")}`;
}

/** The public key of a ZBC account, or null for an EVM address. */
export function keyOfAccount(account: Account): Uint8Array | null {
  const parsed = parseAccount(account);
  return parsed.startsWith("0x") ? null : base32.decode(parsed.slice(3).replaceAll("_", "")).subarray(0, keySize);
}

/**
 * Reads an address as people type it. White space, `_`, `-` and letter case do not matter, except that an EVM
 * address in mixed case must fit EIP-55.
 */
export function parseAccount(text: string): Account {
  if (text.length > longestText) throw badInput(`an address is at most ${longestText} characters, not ${text.length}`);
  const bare = text.replace(/[\s_-]/g, "");
  if (/^0x/i.test(bare)) return parseEvmAddress(bare.slice(2));
  // ZNK is how ZooBC writes the same key when it belongs to a node.
  if (/^(ZBC|ZNK)/i.test(bare)) return parseZbcAddress(bare.slice(0, 3).toUpperCase(), bare.slice(3));
  throw badInput(`${JSON.stringify(text)} is not an address: one starts with ZBC_ or 0x`);
}

function parseEvmAddress(digits: string): Address {
  if (!/^[0-9a-f]{40}$/i.test(digits)) throw badInput("an EVM address is 0x and 40 hex digits");
  const address = getAddress(`0x${digits}`);
  if (![digits.toLowerCase(), digits.toUpperCase(), address.slice(2)].includes(digits)) throw badInput(mistyped);
  return address;
}

function parseZbcAddress(prefix: string, encoded: string): ZbcAddress {
  const stray = /[^A-Za-z2-7]/u.exec(encoded)?.[0];
  if (stray) throw badInput(`a ZBC address has only the letters A to Z and the digits 2 to 7, not "${stray}"`);
  if (encoded.length !== addressCharacters) {
    throw badInput(`a ZBC address has ${addressCharacters} characters after ${prefix}, not ${encoded.length}`);
  }
  const decoded = base32.decode(encoded.toUpperCase());
  const key = decoded.subarray(0, keySize);
  if (bytesToHex(decoded.subarray(keySize)) !== bytesToHex(checksum(key, prefix))) throw badInput(mistyped);
  return addressOfKey(key);
}

export function writeAccount(account: Account): Uint8Array {
  const key = keyOfAccount(account);
  const payload = key ?? bytesOf(parseAccount(account) as Address, "address");
  return concatBytes([uint(key ? zbcType : evmType, 4, "account type"), payload]);
}

export function readAccount(reader: Reader, field: string): Account {
  const type = reader.uint(4, field);
  if (type === zbcType) return addressOfKey(reader.take(keySize, field));
  if (type === evmType) return getAddress(bytesToHex(reader.take(addressSize, field)));
  throw badInput(`the ${field} has type ${type}, and only types 0 (ZBC) and 4 (EVM) can act on Parlor`);
}

/** An account as the ABI takes it: a u32 type, then the key or address. */
export function encodeAccount(account: Account): Hex {
  return bytesToHex(writeAccount(account));
}

/** Reads an account that the ABI returned. */
export function decodeAccount(bytes: Hex): Account {
  const reader = new Reader(bytesOf(bytes, "account"));
  const account = readAccount(reader, "account");
  if (reader.left > 0) throw badInput(`the account has ${reader.left} bytes too many`);
  return account;
}

/** The topic by which events index an account. */
export function accountId(account: Account): Hex {
  return keccak256(writeAccount(account));
}
