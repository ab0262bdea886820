import { base32 } from "@scure/base";
import { type Address, bytesToHex, concatBytes, getAddress, type Hex, keccak256, stringToBytes } from "viem";
import { badInput } from "../errors.js";
import { accountTypes, type BitcoinAddress, bitcoinAddress, looksLikeBitcoin, readBitcoinAddress } from "./bitcoin.js";
import { bytesOf, Reader, sha3, uint } from "./bytes.js";

/** The address of an Ed25519 key: the only kind of account that can take a seat. */
export type ZbcAddress = `ZBC_${string}`;

/** An account as text. The SDK returns one spelling of each, so `===` compares them. */
export type Account = ZbcAddress | Address | BitcoinAddress;

type Parts = { type: number; payload: Uint8Array };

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

/** The text of an account of a known type. */
export function accountOf(type: number, payload: Uint8Array): Account {
  if (type === accountTypes.zbc) return addressOfKey(payload);
  if (type === accountTypes.ethereum) return getAddress(bytesToHex(payload));
  return type === accountTypes.bitcoin ? bytesToHex(joined({ type, payload })) : bitcoinAddress(type, payload);
}

/** The public key of a ZBC account, or null for any other. */
export function keyOfAccount(account: Account): Uint8Array | null {
  const { type, payload } = partsOf(account);
  return type === accountTypes.zbc ? payload : null;
}

/**
 * Reads an address as people type it. White space, `_`, `-` and letter case do not matter, except in base58 and that
 * an EVM address in mixed case must fit EIP-55.
 */
export function parseAccount(text: string): Account {
  const { type, payload } = partsOf(text);
  return accountOf(type, payload);
}

export function partsOf(text: string): Parts {
  if (text.length > longestText) throw badInput(`an address is at most ${longestText} characters, not ${text.length}`);
  const bare = text.replace(/[\s_-]/g, "");
  if (/^0x[0-9a-f]{48}$/i.test(bare)) return readParts(new Reader(bytesOf(`0x${bare.slice(2)}`, "address")), "address");
  if (/^0x/i.test(bare)) return parseEvmAddress(bare.slice(2));
  // ZNK is how ZooBC writes the same key when it belongs to a node.
  if (/^(ZBC|ZNK)/i.test(bare)) return parseZbcAddress(bare.slice(0, 3).toUpperCase(), bare.slice(3));
  if (looksLikeBitcoin(bare)) return parseBitcoinAddress(bare);
  throw badInput(`${JSON.stringify(text)} is not an address: one starts with ZBC_ or 0x, or is a Bitcoin address`);
}

function parseBitcoinAddress(text: string): Parts {
  const read = readBitcoinAddress(text);
  if (read === "mistyped") throw badInput(mistyped);
  if (read !== "unsupported") return read;
  const advice = "use one that starts with 1, or with bc1q and has 42 characters";
  throw badInput(`that kind of Bitcoin address has no account here: ${advice}`);
}

function parseEvmAddress(digits: string): Parts {
  if (!/^[0-9a-f]{40}$/i.test(digits)) throw badInput("an EVM address is 0x and 40 hex digits");
  const address = getAddress(`0x${digits}`);
  if (![digits.toLowerCase(), digits.toUpperCase(), address.slice(2)].includes(digits)) throw badInput(mistyped);
  return { type: accountTypes.ethereum, payload: bytesOf(address, "address") };
}

function parseZbcAddress(prefix: string, encoded: string): Parts {
  const stray = /[^A-Za-z2-7]/u.exec(encoded)?.[0];
  if (stray) throw badInput(`a ZBC address has only the letters A to Z and the digits 2 to 7, not "${stray}"`);
  if (encoded.length !== addressCharacters) {
    throw badInput(`a ZBC address has ${addressCharacters} characters after ${prefix}, not ${encoded.length}`);
  }
  const decoded = base32.decode(encoded.toUpperCase());
  const key = decoded.subarray(0, keySize);
  if (bytesToHex(decoded.subarray(keySize)) !== bytesToHex(checksum(key, prefix))) throw badInput(mistyped);
  return { type: accountTypes.zbc, payload: key };
}

function joined({ type, payload }: Parts): Uint8Array {
  return concatBytes([uint(type, 4, "account type"), payload]);
}

export function writeAccount(account: Account): Uint8Array {
  return joined(partsOf(account));
}

function readParts(reader: Reader, field: string): Parts {
  const type = reader.uint(4, field);
  if (!Object.values<number>(accountTypes).includes(type))
    throw badInput(`the ${field} has unknown account type ${type}`);
  return { type, payload: reader.take(type === accountTypes.zbc ? keySize : addressSize, field) };
}

export function readAccount(reader: Reader, field: string): Account {
  const { type, payload } = readParts(reader, field);
  return accountOf(type, payload);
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
