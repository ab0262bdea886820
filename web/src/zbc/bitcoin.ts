// Bitcoin's addresses, as its main network writes them.
import { sha256 } from "@noble/hashes/sha2";
import { bech32, bech32m, createBase58check } from "@scure/base";
import { concatBytes } from "viem";

/** An address of account type 5, 6 or 7. Type 1 has none, and is written as `0x` and its 24 bytes. */
export type BitcoinAddress = `1${string}` | `3${string}` | `bc1${string}`;

export const accountTypes = { zbc: 0, bitcoin: 1, ethereum: 4, p2pkh: 5, p2sh: 6, p2wpkh: 7 } as const;

const base58 = /* @__PURE__ */ createBase58check(sha256);
const [p2pkhVersion, p2shVersion] = [0, 5];
const hashSize = 20;

export function bitcoinAddress(type: number, hash: Uint8Array): BitcoinAddress {
  if (type === accountTypes.p2wpkh) return bech32.encode("bc", [0, ...bech32.toWords(hash)]);
  const version = type === accountTypes.p2sh ? p2shVersion : p2pkhVersion;
  return base58.encode(concatBytes([Uint8Array.of(version), hash])) as BitcoinAddress;
}

export const looksLikeBitcoin = (text: string): boolean => /^(bc1|[13][!-z]{25,34}$)/i.test(text);

/** An address's account, or what is wrong with it. */
export function readBitcoinAddress(text: string): { type: number; payload: Uint8Array } | "mistyped" | "unsupported" {
  if (/^bc1/i.test(text)) {
    const plain = bech32.decodeUnsafe(text.toLowerCase());
    const decoded = plain ?? bech32m.decodeUnsafe(text.toLowerCase());
    if (!decoded) return "mistyped";
    const [version, ...words] = decoded.words;
    if (decoded.prefix !== "bc" || version !== 0 || words.length !== (hashSize * 8) / 5) return "unsupported";
    return plain ? { type: accountTypes.p2wpkh, payload: bech32.fromWords(words) } : "mistyped";
  }
  try {
    const bytes = base58.decode(text);
    if (bytes.length !== 1 + hashSize || (bytes[0] !== p2pkhVersion && bytes[0] !== p2shVersion)) return "unsupported";
    return { type: bytes[0] === p2shVersion ? accountTypes.p2sh : accountTypes.p2pkh, payload: bytes.subarray(1) };
  } catch {
    return "mistyped";
  }
}
