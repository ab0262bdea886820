import { bytesToHex, concatBytes, type Hex, maxUint32, stringToBytes, stringToHex } from "viem";
import { badInput } from "../errors.js";
import { maxTransactionSize } from "../generated/constants.js";
import { type Account, keyOfAccount, readAccount, writeAccount } from "./account.js";
import { type Action, readAmount, readBody, typeNumbers, typeOfNumber, writeAmount, writeBody } from "./action.js";
import { bytesOf, prefixed, Reader, sha3, uint, whole } from "./bytes.js";
import { signatureSize, verifyDigest, type ZbcKey } from "./key.js";
import { verifySecp256k1 } from "./secp256k1.js";

/** A native transaction, less its signature. */
export interface NativeTransaction {
  /** Seconds. It must be later than the sender's last, which stops replays. */
  timestamp: bigint;
  sender: Account;
  /** Wei. */
  fee: bigint;
  action: Action;
  message?: Hex;
  /** The envelope's version. By default it is 1, or 3 with an `expiry`. */
  version?: 1 | 2 | 3;
  /** The seconds after `timestamp` for which it stays valid: at most 86,400, and 0 is an hour. */
  expiry?: number;
}

const maxExpiry = 86_400;
/** The account type that stands for no recipient, and for no escrow. */
const none = 2;

function checkSize(size: number): void {
  if (size > maxTransactionSize)
    throw badInput(`the transaction is ${size} bytes, over the limit of ${maxTransactionSize}`);
}

function checkVersion(version: number): asserts version is 1 | 2 | 3 {
  if (![1, 2, 3].includes(version)) throw badInput(`the envelope's version is ${version}, not 1, 2 or 3`);
}

function writeUnsigned(transaction: NativeTransaction): Uint8Array {
  const { timestamp, sender, fee, action, message = "0x", expiry = 0, version = expiry ? 3 : 1 } = transaction;
  checkVersion(version);
  if (expiry !== 0 && version < 3) throw badInput(`an expiry needs version 3 of the envelope, not ${version}`);
  return concatBytes([
    uint(typeNumbers[action.type], 4, "transaction type"),
    uint(version, 1, "version"),
    uint(timestamp, 8, "timestamp"),
    writeAccount(sender),
    action.type === "SendZBC" ? writeAccount(action.to) : uint(none, 4, "recipient"),
    writeAmount(fee, "fee"),
    new Uint8Array(version < 2 ? 0 : 8), // survival
    version < 3 ? new Uint8Array() : uint(whole(expiry, maxExpiry, "expiry"), 4, "expiry"),
    prefixed(writeBody(action), 4, "body"),
    uint(none, 4, "escrow"),
    prefixed(bytesOf(message, "message"), 4, "message"),
  ]);
}

/** What the sender signs. */
export function transactionDigest(transaction: NativeTransaction, networkId: Hex): Hex {
  return bytesToHex(sha3(stringToBytes("ZBC-TX"), bytesOf(networkId, "network ID", 32), writeUnsigned(transaction)));
}

/** The transaction's bytes. With no signature it has 64 zero bytes, which is how `estimateFee` takes it. */
export function encodeTransaction(transaction: NativeTransaction, signature?: Hex): Hex {
  const size = keyOfAccount(transaction.sender) ? signatureSize : undefined;
  const ending = signature ? bytesOf(signature, "signature", size) : new Uint8Array(signatureSize);
  const bytes = concatBytes([writeUnsigned(transaction), ending]);
  checkSize(bytes.length);
  return bytesToHex(bytes);
}

/**
 * Signs for one network, and returns the bytes to send. With `unique`, two programs that sign the same fields get two
 * hashes, so neither can take the other's receipt for its own.
 */
export function signTransaction(
  key: ZbcKey<Account>,
  networkId: Hex,
  fields: Omit<NativeTransaction, "sender">,
  options?: { unique?: boolean },
): Hex {
  const transaction = { ...fields, sender: key.account };
  return encodeTransaction(transaction, key.sign(transactionDigest(transaction, networkId), options));
}

/** Reads what versions 2 and 3 add after the fee. */
function readAdditions(reader: Reader, version: 1 | 2 | 3): Pick<NativeTransaction, "version" | "expiry"> {
  if (version === 1) return {};
  if (reader.u64("survival") !== 0n)
    throw badInput("the survival must be 0, since Parlor takes no deposit for storage");
  return version === 2 ? { version } : { version, expiry: whole(reader.uint(4, "expiry"), maxExpiry, "expiry") };
}

/** Reads a transaction without judging its signature. */
export function decodeTransaction(raw: Hex): NativeTransaction & { message: Hex; signature: Hex } {
  checkSize(raw.length / 2 - 1);
  const reader = new Reader(bytesOf(raw, "transaction"));
  const type = typeOfNumber(reader.uint(4, "type"));
  const version = reader.uint(1, "version");
  checkVersion(version);
  const timestamp = reader.u64("timestamp");
  const sender = readAccount(reader, "sender");
  const head = type === "SendZBC" ? { type, to: readAccount(reader, "recipient") } : { type };
  if (type !== "SendZBC" && reader.uint(4, "recipient") !== none) throw badInput(`${type} takes no recipient`);
  const fee = readAmount(reader, "fee");
  const added = readAdditions(reader, version);

  const body = new Reader(reader.take(reader.uint(4, "length of the body"), "body"));
  const action = head.type === "SendZBC" ? { ...head, amount: readAmount(body, "amount") } : readBody(head.type, body);
  if (body.left > 0) throw badInput(`the body of ${type} has ${body.left} bytes too many`);

  if (reader.uint(4, "escrow") !== none) throw badInput("escrow is not supported");
  const message = reader.prefixed(4, "message");
  if (keyOfAccount(sender) && reader.left !== signatureSize) {
    throw badInput(`the signature is ${reader.left} bytes, not ${signatureSize}`);
  }
  return { timestamp, sender, fee, ...added, action, message, signature: reader.rest() };
}

/** Whether the sender signed these bytes for this network. */
export function verifyTransaction(raw: Hex, networkId: Hex): boolean {
  const transaction = decodeTransaction(raw);
  const [{ sender, signature }, digest] = [transaction, transactionDigest(transaction, networkId)];
  if (keyOfAccount(sender)) return verifyDigest(sender, digest, signature);
  return verifySecp256k1(sender, digest, bytesOf(signature, "signature"));
}

export function transactionHash(raw: Hex): Hex {
  return bytesToHex(sha3(bytesOf(raw, "transaction")));
}

/** The unsigned number, taken from a hash, that enters a draw. ZooBC's tools print it signed. */
export function transactionId(hash: Hex): bigint {
  return new Reader(bytesOf(hash, "hash", 32)).u64("hash");
}

/** The message that makes a move valid only at this ply. */
export function plyMessage(ply: number): Hex {
  return stringToHex(`ply:${whole(ply, maxUint32, "ply")}`);
}
