import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as sdk from "../src/index.js";

test("ZooBC's vectors", ({ skip }) => {
  skip(!process.env.PARLOR_VECTORS, "PARLOR_VECTORS is not set");
  const data = JSON.parse(readFileSync(`${process.env.PARLOR_VECTORS}/zbc-vectors.json`, "utf8"));
  for (const v of data.addresses) expect(sdk.decodeAccount(`0x00000000${v.public_key}`)).toBe(v.address);
  for (const v of data.parse_valid) expect(sdk.encodeAccount(v.input)).toBe(`0x00000000${v.public_key}`);
  for (const text of data.parse_invalid) expect(() => sdk.parseAccount(text)).toThrow(sdk.ParlorError);
  for (const v of data.wallets) {
    const index = Number.parseInt(v.path.split("/")[3], 10);
    expect(sdk.keyFromMnemonic(v.mnemonic, { index, passphrase: v.passphrase }).account).toBe(v.address);
  }
  for (const v of data.messages) {
    expect(sdk.signMessage(sdk.keyFromSeed(`0x${v.seed}`), v.message)).toBe(`0x${v.signature}`);
  }
  for (const v of data.transactions) {
    const action = { type: v.name, game: 1, stake: sdk.parseZbc("1"), seats: 2, app: 5n, move: "0x04" } as const;
    const fields = { timestamp: BigInt(v.timestamp), fee: BigInt(v.fee) * sdk.weiPerUnit, action };
    const raw = sdk.signTransaction(sdk.keyFromSeed(`0x${v.seed}`), `0x${v.genesis}`, fields);
    expect(raw).toBe(`0x${v.unsigned_bytes}${v.signature}`);
    expect(sdk.transactionHash(raw)).toBe(`0x${v.hash}`);
    expect(BigInt.asIntN(64, sdk.transactionId(`0x${v.hash}`))).toBe(BigInt(v.id_computed));
    expect(sdk.verifyTransaction(raw, `0x${v.genesis}`)).toBe(true);
  }
  for (const v of data.draws.cases) {
    const app = BigInt.asUintN(64, BigInt(v.app_id));
    expect(sdk.drawOf(`0x${v.block_seed}`, app, BigInt(v.tx_id))).toBe(BigInt(v.draw_u64));
  }
});
