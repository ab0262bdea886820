// noble is more lenient than the chain about how a point is written, and the SDK must give the chain's verdict.
import { bytesToNumberLE, numberToBytesLE } from "@noble/curves/abstract/utils";
import { bls12_381 } from "@noble/curves/bls12-381";
import { ed25519 } from "@noble/curves/ed25519";
import { sha512 } from "@noble/hashes/sha2";
import { bytesToHex, concatBytes, type Hex, hexToBytes, numberToHex, stringToBytes } from "viem";
import { expect, test } from "vitest";
import * as sdk from "../src/index.js";
import { sha3 } from "../src/zbc/bytes.js";
import { manual, startNode } from "./node.js";

test("a signature's R is hashed as it was sent", () => {
  const seed = new Uint8Array(32).fill(7);
  const key = sdk.keyFromSeed(bytesToHex(seed));
  const { scalar, pointBytes } = ed25519.utils.getExtendedPublicKey(seed);
  const { n, Fp } = ed25519.CURVE;
  const verdict = (sent: bigint, hashed: bigint, extra = 0n): boolean => {
    const digest = sha3(stringToBytes("ZBC-MSGhello"));
    const k = bytesToNumberLE(sha512(concatBytes([numberToBytesLE(hashed, 32), pointBytes, digest])));
    const signature = concatBytes([numberToBytesLE(sent, 32), numberToBytesLE(((k * scalar) % n) + extra, 32)]);
    return sdk.verifyMessage(key.account, "hello", bytesToHex(signature));
  };
  const identity = 1n;
  expect(verdict(identity, identity)).toBe(true);
  expect(verdict(identity, identity, n)).toBe(false);
  const [ofOrderFour, noPoint] = [0n, 2n];
  expect(verdict(ofOrderFour, ofOrderFour)).toBe(true);
  expect(verdict(noPoint, noPoint)).toBe(false);
  for (const alias of [identity + Fp.ORDER, identity + 2n ** 255n]) {
    expect(verdict(alias, alias)).toBe(true);
    expect(verdict(alias, identity)).toBe(false);
  }
  const signature = sdk.signMessage(key, "hello");
  expect(sdk.verifyMessage(key.account, "hello", signature)).toBe(true);
  expect(sdk.verifyMessage(key.account, "hullo", signature)).toBe(false);
});

test("no other encoding of a block's signature gives a seed", async () => {
  const { client } = await startNode(manual);
  const chain = await client.chainInfo();
  const { ORDER } = bls12_381.fields.Fp;
  await client.devMine(1);
  // About one x in four leaves room for the modulus to be added.
  for (let number = 2n; ; number++) {
    await client.devMine(1);
    const block = await client.getBlockSeed(number);
    const point = bls12_381.G1.ProjectivePoint.fromHex(hexToBytes(block.signature));
    if (point.x + ORDER >= 2n ** 381n) continue;
    const verdict = (signature: Hex): boolean =>
      sdk.verifySeed(chain, { ...block, signature, seed: bytesToHex(sha3(hexToBytes(signature))) });
    expect(verdict(block.signature)).toBe(true);
    expect(verdict(bytesToHex(point.toRawBytes(false)))).toBe(false);
    expect(verdict(numberToHex(BigInt(block.signature) + ORDER, { size: 48 }))).toBe(false);
    return;
  }
});
