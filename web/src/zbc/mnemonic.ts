import { hmac } from "@noble/hashes/hmac";
import { sha512 } from "@noble/hashes/sha2";
import { entropyToMnemonic, generateMnemonic, mnemonicToSeedSync, validateMnemonic } from "@scure/bip39";
import { wordlist } from "@scure/bip39/wordlists/english";
import { bytesToHex, concatBytes, type Hex, numberToBytes, stringToBytes } from "viem";
import { badInput } from "../errors.js";
import { bytesOf, whole } from "./bytes.js";
import { keyFromSeed, type ZbcKey } from "./key.js";

const hardened = 0x8000_0000;
const purpose = 44;
const coinType = 883;

/** Makes 24 random BIP-39 words. */
export function newMnemonic(): string {
  return generateMnemonic(wordlist, 256);
}

/** The 24 words that spell out 32 bytes, which must be as secret and as random as a key. */
export function mnemonicOf(entropy: Hex): string {
  return entropyToMnemonic(bytesOf(entropy, "entropy", 32), wordlist);
}

/**
 * Derives the key at m/44'/883'/index' by BIP-39 and SLIP-10. The words may be in any case, numbered, or separated
 * by commas or lines. Errors never repeat a word.
 */
export function keyFromMnemonic(
  mnemonic: string,
  { index = 0, passphrase = "" }: { index?: number; passphrase?: string } = {},
): ZbcKey {
  const path = [purpose, coinType, whole(index, hardened - 1, "key's index")];
  let node = hmac(sha512, stringToBytes("ed25519 seed"), mnemonicToSeedSync(readMnemonic(mnemonic), passphrase));
  for (const step of path) {
    const data = concatBytes([Uint8Array.of(0), node.subarray(0, 32), numberToBytes(hardened + step, { size: 4 })]);
    node = hmac(sha512, node.subarray(32), data);
  }
  return keyFromSeed(bytesToHex(node.subarray(0, 32)));
}

/** A key that dev chains and test networks fund, from 0 to 9. Everybody knows these keys. */
export function devKey(index: number): ZbcKey {
  return keyFromMnemonic(`${"test ".repeat(11)}junk`, { index });
}

/** Checks words as `keyFromMnemonic` does, and returns them in lower case with single spaces. */
export function readMnemonic(text: string): string {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (![12, 15, 18, 21, 24].includes(words.length)) {
    throw badInput(`a mnemonic has 12, 15, 18, 21 or 24 words, not ${words.length}`);
  }
  const unlisted = words.findIndex((word) => !wordlist.includes(word));
  if (unlisted >= 0) throw badInput(`word ${unlisted + 1} of the mnemonic is not in the English BIP-39 list`);
  const joined = words.join(" ");
  if (!validateMnemonic(joined, wordlist)) {
    throw badInput("the mnemonic fails its checksum: a word is wrong or out of order");
  }
  return joined;
}
