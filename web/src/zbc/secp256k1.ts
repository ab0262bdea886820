// How Ethereum and Bitcoin accounts sign a transaction's digest.
import { secp256k1 } from "@noble/curves/secp256k1";
import { hkdf } from "@noble/hashes/hkdf";
import { ripemd160 } from "@noble/hashes/legacy";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, type Hex, keccak256 } from "viem";
import { badInput } from "../errors.js";
import { type Account, accountOf, partsOf, writeAccount } from "./account.js";
import { accountTypes } from "./bitcoin.js";
import { bytesOf, prefixed, Reader } from "./bytes.js";
import type { ZbcKey } from "./key.js";

const keyTypes = ["ethereum", "bitcoin", "p2pkh", "p2wpkh"] as const;

/** The accounts that a secp256k1 key can sign for: types 4, 1, 5 (`1…`) and 7 (`bc1q…`). */
export type KeyType = (typeof keyTypes)[number];

const pairSize = 64;
const evenV = 27;

function signedHash(type: number, digest: Hex): Uint8Array {
  const bytes = bytesOf(digest, "digest", 32);
  return type === accountTypes.ethereum ? keccak256(bytes, "bytes") : sha256(sha256(bytes));
}

/** An Ethereum account's key must be uncompressed. */
function ownerOf(type: number, key: Uint8Array): Account {
  const ethereum = type === accountTypes.ethereum;
  return accountOf(type, ethereum ? keccak256(key.subarray(1), "bytes").subarray(12) : ripemd160(sha256(key)));
}

/**
 * The key of an Ethereum or Bitcoin account, which signs native transactions and takes no seat at a table. One secret has
 * a separate account of each type. A Bitcoin account is that of the compressed public key.
 */
export function keyFromSecp256k1(secret: Hex, keyType: KeyType): ZbcKey<Account> {
  const scalar = bytesOf(secret, "secret", 32);
  if (!keyTypes.includes(keyType)) throw badInput(`a key's type is one of ${keyTypes.join(", ")}`);
  if (!secp256k1.utils.isValidPrivateKey(scalar)) {
    throw badInput("a secp256k1 secret is a number from 1 to just under the curve's order");
  }
  const type = accountTypes[keyType];
  const key = secp256k1.getPublicKey(scalar, type !== accountTypes.ethereum);
  const account = ownerOf(type, key);
  // Accounts of several types can share a secret, and must not share what they derive.
  const material = concatBytes([scalar, writeAccount(account)]);
  return {
    account,
    sign(digest, { unique = false } = {}) {
      const signature = secp256k1.sign(signedHash(type, digest), scalar, { lowS: true, extraEntropy: unique });
      const pair = signature.toCompactRawBytes();
      if (type === accountTypes.ethereum) return bytesToHex(Uint8Array.of(...pair, evenV + signature.recovery));
      return bytesToHex(concatBytes([prefixed(key, 2, "key"), pair]));
    },
    derive: (purpose, context) => bytesToHex(hkdf(sha256, material, purpose, bytesOf(context, "context"), 32)),
    exportSeed: () => bytesToHex(scalar),
  };
}

/** The chain's verdict, which takes a signature in one form only. */
export function verifySecp256k1(account: Account, digest: Hex, signature: Uint8Array): boolean {
  const { type } = partsOf(account);
  if (!keyTypes.some((name) => accountTypes[name] === type)) return false;
  const [hash, reader] = [signedHash(type, digest), new Reader(signature)];
  try {
    const key = type === accountTypes.ethereum ? null : reader.take(reader.uint(2, "key length"), "key");
    const pair = secp256k1.Signature.fromCompact(reader.take(pairSize, "signature"));
    const recovery = key ? 0 : reader.uint(1, "v") - evenV;
    if (reader.left > 0 || pair.hasHighS() || (recovery !== 0 && recovery !== 1)) return false;
    if (key) return ownerOf(type, key) === account && secp256k1.verify(pair, hash, key);
    return ownerOf(type, pair.addRecoveryBit(recovery).recoverPublicKey(hash).toRawBytes(false)) === account;
  } catch {
    // It is cut short, or a number is out of range or on no point.
    return false;
  }
}
