import { sha3_256 } from "@noble/hashes/sha3";
import { bytesToHex, concatBytes, type Hex, hexToBytes, isHex } from "viem";
import { badInput } from "../errors.js";

/** Decodes hex strictly, since viem would pad an odd number of digits. Errors never repeat the value. */
export function bytesOf(hex: Hex, field: string, size?: number): Uint8Array {
  if (!isHex(hex) || hex.length % 2 !== 0) throw badInput(`the ${field} must be 0x and pairs of hex digits`);
  const bytes = hexToBytes(hex);
  if (size !== undefined && bytes.length !== size) {
    throw badInput(`the ${field} must be ${size} bytes, not ${bytes.length}`);
  }
  return bytes;
}

/** FIPS 202 SHA3-256, not Keccak, of the parts joined. */
export function sha3(...parts: Uint8Array[]): Uint8Array {
  return sha3_256(concatBytes(parts));
}

/** Returns `value` if it is a whole number from 0 to `most`. */
export function whole<T extends number | bigint>(value: T, most: number | bigint, field: string): T {
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (!isWhole || value < 0 || value > most) {
    throw badInput(`the ${field} must be a whole number from 0 to ${most}, not ${value}`);
  }
  return value;
}

/** Writes an unsigned little-endian integer of `size` bytes. */
export function uint(value: number | bigint, size: number, field: string): Uint8Array {
  const checked = BigInt(whole(value, 256n ** BigInt(size) - 1n, field));
  return Uint8Array.from({ length: size }, (_, i) => Number((checked >> BigInt(8 * i)) & 0xffn));
}

/** Puts a length of `size` bytes before `bytes`. */
export function prefixed(bytes: Uint8Array, size: number, field: string): Uint8Array {
  return concatBytes([uint(bytes.length, size, `length of the ${field}`), bytes]);
}

/** Reads little-endian fields in order, and names the one that is cut short. */
export class Reader {
  #unread: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#unread = bytes;
  }

  get left(): number {
    return this.#unread.length;
  }

  take(size: number, field: string): Uint8Array {
    if (size > this.left) throw badInput(`the bytes end inside the ${field}`);
    const taken = this.#unread.subarray(0, size);
    this.#unread = this.#unread.subarray(size);
    return taken;
  }

  u64(field: string): bigint {
    return this.take(8, field).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
  }

  uint(size: 1 | 2 | 4, field: string): number {
    return this.take(size, field).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }

  prefixed(size: 2 | 4, field: string): Hex {
    return bytesToHex(this.take(this.uint(size, `length of the ${field}`), field));
  }

  rest(): Hex {
    return bytesToHex(this.take(this.left, "rest"));
  }
}
