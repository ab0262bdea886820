// The parts of Ed25519 that noble lacks, or does otherwise than the chain.
import { bytesToNumberLE, numberToBytesLE } from "@noble/curves/abstract/utils";
import { ed25519 } from "@noble/curves/ed25519";
import { sha512 } from "@noble/hashes/sha2";
import { randomBytes } from "@noble/hashes/utils";
import { concatBytes } from "viem";

const { ExtendedPoint } = ed25519;
const order = ed25519.CURVE.n;
type Point = typeof ExtendedPoint.BASE;

const hash = (...parts: Uint8Array[]): bigint => bytesToNumberLE(sha512(concatBytes(parts))) % order;

/** Reads a point as ZIP-215 does, in any of its encodings. */
export function pointOf(bytes: Uint8Array): Point | null {
  try {
    // noble's types leave out the argument that asks for ZIP-215.
    return (ExtendedPoint.fromHex as (bytes: Uint8Array, zip215: boolean) => Point)(bytes, true);
  } catch {
    return null;
  }
}

/**
 * RFC 8032's signature, with random bytes hashed into its nonce beside the secret prefix and the message, so that it is
 * as safe as the plain one however poor they are. noble has no such option for Ed25519.
 */
export function signHedged(message: Uint8Array, secret: Uint8Array): Uint8Array {
  const { prefix, scalar, pointBytes } = ed25519.utils.getExtendedPublicKey(secret);
  const nonce = hash(prefix, randomBytes(32), message);
  const point = ExtendedPoint.BASE.multiply(nonce).toRawBytes();
  return concatBytes([point, numberToBytesLE((nonce + hash(point, pointBytes, message) * scalar) % order, 32)]);
}

/**
 * ZIP-215's verdict on 64 bytes. noble's hashes R in its canonical encoding and not as it was sent, so a signer could
 * give a seat a signature that is good here and bad on the chain.
 */
export function verifyZip215(signature: Uint8Array, message: Uint8Array, key: Uint8Array): boolean {
  const [sent, s] = [signature.subarray(0, 32), bytesToNumberLE(signature.subarray(32))];
  const [r, a] = [pointOf(sent), pointOf(key)];
  if (!r || !a || s >= order) return false;
  const signed = r.add(a.multiplyUnsafe(hash(sent, key, message)));
  return signed.subtract(ExtendedPoint.BASE.multiplyUnsafe(s)).isSmallOrder();
}
