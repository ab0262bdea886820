import { ed25519 } from "@noble/curves/ed25519";
import { hkdf } from "@noble/hashes/hkdf";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, type Hex, stringToBytes } from "viem";
import { badInput } from "../errors.js";
import { type Account, addressOfKey, encodeAccount, keyOfAccount, type ZbcAddress } from "./account.js";
import { bytesOf, prefixed, sha3 } from "./bytes.js";
import { signHedged, verifyZip215 } from "./ed25519.js";
import { selfAddress } from "./self.js";

/**
 * The private key of an account: a ZBC one, unless it is from `keyFromSecp256k1`. Logging or serialising it shows only
 * the account.
 */
export interface ZbcKey<Owner extends Account = ZbcAddress> {
  readonly account: Owner;
  /**
   * Signs a 32-byte digest. Prefer `signTransaction` and `signMessage`, which say what it is a digest of. With `unique`,
   * no two signatures are alike.
   */
  sign(digest: Hex, options?: { unique?: boolean }): Hex;
  /**
   * 32 secret bytes that any holder of the key can make again, as Go's `Key.Derive` does. They are HKDF-SHA-256 of the
   * seed, with the purpose as the salt and the context as the info.
   */
  derive(purpose: string, context: Hex): Hex;
  /** The secret that the key was made from. Store it only encrypted. */
  exportSeed(): Hex;
}

export const signatureSize = 64;

/** The key with this 32-byte Ed25519 seed. */
export function keyFromSeed(seed: Hex): ZbcKey {
  const secret = bytesOf(seed, "seed", 32);
  return {
    account: addressOfKey(ed25519.getPublicKey(secret)),
    sign: (digest, { unique = false } = {}) =>
      bytesToHex((unique ? signHedged : ed25519.sign)(bytesOf(digest, "digest", 32), secret)),
    derive: (purpose, context) => bytesToHex(hkdf(sha256, secret, purpose, bytesOf(context, "context"), 32)),
    exportSeed: () => bytesToHex(secret),
  };
}

/** Whether a key has small order, so that ZIP-215 would take anybody's signature for it, or is no canonical point. */
function isWeak(key: Uint8Array): boolean {
  try {
    return ed25519.ExtendedPoint.fromHex(key).isSmallOrder();
  } catch {
    return true;
  }
}

/** `encodeAccount` for one that is to be paid or linked, which the chain refuses if its key is weak. */
export function encodeOwner(account: Account): Hex {
  const key = keyOfAccount(account);
  if (key && isWeak(key) && !selfAddress(account)) {
    const why = "its key is of small order or malformed, so it cannot sign, be paid or be linked";
    throw badInput(`${account} is nobody's own account: ${why}`);
  }
  return encodeAccount(account);
}

export function verifyDigest(account: Account, digest: Hex, signature: Hex): boolean {
  const key = keyOfAccount(account);
  const bytes = bytesOf(signature, "signature");
  if (!key || isWeak(key) || bytes.length !== signatureSize) return false;
  return verifyZip215(bytes, bytesOf(digest, "digest"), key);
}

/** Asks for a message in the form of ZooBC's Signer, which names the network. A `Client` serves as one. */
type OnNetwork = { networkId: Hex };

function messageDigest(text: string, on?: OnNetwork): Hex {
  const bytes = stringToBytes(text);
  const body = on ? [bytesOf(on.networkId, "network ID", 32), prefixed(bytes, 4, "text")] : [bytes];
  return bytesToHex(sha3(stringToBytes("ZBC-MSG"), ...body));
}

/** Signs text that is not a transaction. A link is such text, so never sign what a stranger chose. */
export function signMessage(key: ZbcKey, text: string, on?: OnNetwork): Hex {
  return key.sign(messageDigest(text, on));
}

/** Whether the account signed `text`, judged as the chain does: by ZIP-215, and never for a key of small order. */
export function verifyMessage(account: Account, text: string, signature: Hex, on?: OnNetwork): boolean {
  return verifyDigest(account, messageDigest(text, on), signature);
}
