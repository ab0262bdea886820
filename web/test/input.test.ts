import type { Hex } from "viem";
import { expect, test } from "vitest";
import * as sdk from "../src/index.js";

const key = sdk.devKey(0);
const words = `${"test ".repeat(11)}junk`;

test("amounts, addresses and mnemonics read alike however they are typed", () => {
  for (const text of ["1500.5", " +1500.50 ", "1 500.5 zbc", "01500.5000000000"]) {
    expect(sdk.formatZbc(sdk.parseZbc(text))).toBe("1500.5");
  }
  for (const text of [key.account.toLowerCase(), ` ${key.account.replaceAll("_", "-")}\r\n`]) {
    expect(sdk.parseAccount(text)).toBe(key.account);
  }
  const numbered = words.split(" ").map((word, i) => `${i + 1}. ${word.toUpperCase()}`);
  expect(sdk.keyFromMnemonic(numbered.join("\r\n")).account).toBe(key.account);
});

test.for<[string, () => unknown]>([
  ["ambiguous", () => sdk.parseZbc("1,5")],
  ["negative", () => sdk.parseZbc("-1")],
  ["not an amount", () => sdk.parseZbc("1 5")],
  ["8 decimals", () => sdk.parseZbc("0.000000001")],
  ["more than the largest", () => sdk.parseZbc("1".repeat(20))],
  ["checksum", () => sdk.parseAccount(`${key.account.slice(0, -1)}${key.account.endsWith("A") ? "B" : "A"}`)],
  ["40 hex digits", () => sdk.parseAccount("0x12")],
  ["word 12", () => sdk.keyFromMnemonic(words.replace("junk", "jnuk"))],
  ["from 0 to 8", () => sdk.encodeMove("tictactoe", { cell: 9 })],
  ["roll or hold", () => sdk.encodeMove("pig", { kind: "buy" as "roll" })],
  ["not a move of chess", () => sdk.decodeMove("chess", "0x0c1c00")],
  ["overlaps", () => sdk.battleship.fleetCells([0, 1].map((bow) => ({ bow, down: false })))],
  ["version 2", () => sdk.battleship.decodeSecret("0x02")],
])("bad input is refused: %s", ([cause, read]) => {
  expect(read).toThrow(expect.objectContaining({ code: "badInput", message: expect.stringContaining(cause) }));
});

test.for<sdk.Action>([
  { type: "SendZBC", to: key.account, amount: sdk.weiPerUnit },
  { type: "CreateApp", game: 8, stake: 0n, seats: 2, params: "0x0203", opponent: key.account },
  { type: "AppMove", app: 2n ** 64n - 1n, move: "0x04" },
  { type: "Call", data: "0x01020304" },
])("$type reads back whole, is bound to its network, and is refused if cut short", (action) => {
  const [network, other] = ["11", "22"].map((byte): Hex => `0x${byte.repeat(32)}`);
  const fields = { timestamp: 1n, fee: sdk.weiPerUnit, action, message: sdk.plyMessage(7) };
  const raw = sdk.signTransaction(key, network, fields);
  expect(sdk.decodeTransaction(raw)).toMatchObject(fields);
  expect([sdk.verifyTransaction(raw, network), sdk.verifyTransaction(raw, other)]).toEqual([true, false]);
  for (let end = 2; end < raw.length; end++) {
    expect(() => sdk.decodeTransaction(raw.slice(0, end) as Hex)).toThrow(sdk.ParlorError);
  }
});

test("a Battleship secret survives storage", () => {
  const secret = sdk.battleship.newSecret();
  expect(sdk.battleship.decodeSecret(sdk.battleship.encodeSecret(secret))).toEqual(secret);
});
