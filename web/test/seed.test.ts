import { expect, test } from "vitest";
import { mnemonicOf, readMnemonic, verifySeed } from "../src/index.js";
import { manual, startNode } from "./node.js";

test("a seed verifies only with its own block, signature and network", async () => {
  const { client } = await startNode(manual);
  await client.devMine(3);
  const chain = await client.chainInfo();
  const [unsigned, other, block] = await Promise.all([1n, 2n, 3n].map((number) => client.getBlockSeed(number)));
  expect(verifySeed(chain, block)).toBe(true);
  expect(verifySeed(chain, unsigned)).toBe(false);
  expect(verifySeed(chain, { ...block, seed: other.seed })).toBe(false);
  expect(verifySeed(chain, { ...block, seed: other.seed, signature: other.signature })).toBe(false);
  expect(verifySeed({ ...chain, networkId: other.seed }, block)).toBe(false);
});

test("32 bytes are spelt as BIP-39 spells them", () => {
  const words = `${"abandon ".repeat(23)}art`;
  expect(mnemonicOf(`0x${"00".repeat(32)}`)).toBe(words);
  expect(readMnemonic(words.toUpperCase().replaceAll(" ", ",\r\n"))).toBe(words);
  expect(() => mnemonicOf("0x00")).toThrow("32 bytes");
});
