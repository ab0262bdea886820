import { createHash, createPrivateKey, createPublicKey, sign } from "node:crypto";
import { secp256k1 } from "@noble/curves/secp256k1";
import { concatHex, type Hex, hexToBytes, keccak256, numberToHex, slice, toHex } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import { expect, test } from "vitest";
import * as sdk from "../src/index.js";
import { balanceOf, stake, startNode, walletOf } from "./node.js";

const one = numberToHex(1, { size: 32 });
const keyTypes = ["ethereum", "bitcoin", "p2pkh", "p2wpkh"] as const;
const order = secp256k1.CURVE.n;
const word = (number: bigint): Hex => numberToHex(number, { size: 32 });
const sha256 = (bytes: Uint8Array): Buffer => createHash("sha256").update(bytes).digest();
const fields = (): Omit<sdk.NativeTransaction, "sender"> => ({
  timestamp: BigInt(Math.floor(Date.now() / 1000)),
  fee: sdk.parseZbc("0.01"),
  action: { type: "SendZBC", to: sdk.devKey(5).account, amount: stake },
});

test("Bitcoin addresses are read as they are typed, and written as Go writes them", () => {
  const hash = "751e76e8199196d454941c45d1b3a323f1433bd6";
  expect(keyTypes.map((type) => sdk.keyFromSecp256k1(one, type).account)).toEqual([
    "0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf",
    `0x01000000${hash}`,
    "1BgGZ9tcN4rm9KBzDn7KprQz87SZ26SAMH",
    "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4",
  ]);
  for (const [text, bytes] of [
    [" 1BgGZ9tcN4rm9KBzDn7KprQz87SZ26SAMH\r\n", `0x05000000${hash}`],
    ["3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy", "0x06000000b472a266d0bd89c13706a4132ccfb16f7c3b9fcb"],
    ["Bc1q w508 d6qe jxtd g4y5 r3za rvar y0c5 xw7k v8f3 t4", `0x07000000${hash}`],
    [`0x07000000${hash}`, `0x07000000${hash}`],
    [`0X01000000${hash.toUpperCase()}`, `0x01000000${hash}`],
  ] as const) {
    const account = sdk.parseAccount(text);
    expect([sdk.encodeAccount(account), sdk.decodeAccount(bytes)]).toEqual([bytes, account]);
  }
  for (const [text, cause] of [
    ["1BgGZ9tcN4rm9KBzDn7KprQz87SZ26SAMJ", "checksum"],
    ["bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kemeawh", "checksum"],
    ["bc1p5cyxnuxmeuwuvkwfem96lqzszd02n6xdcjrs20cac6yqjjwudpxqkedrcr", "no account here"],
    [`0x03000000${hash}`, "unknown account type 3"],
  ] as const) {
    expect(() => sdk.parseAccount(text)).toThrow(cause);
  }
  expect(() => sdk.selfAccount(`0x01000000${hash}`)).toThrow("only an EVM address");
  expect(() => sdk.keyFromSecp256k1(word(order), "ethereum")).toThrow("curve's order");
});

test("envelopes 2 and 3 keep their bytes, and the node reads them alike", async () => {
  const { client } = await startNode();
  const action = { type: "CreateApp", game: 1, stake, seats: 2, params: "0x", channelZero: true } as const;
  for (const [i, envelope] of [{ version: 2 }, { version: 3, expiry: 0 }, { version: 3, expiry: 600 }].entries()) {
    const sent = { ...fields(), action, ...(envelope as Partial<sdk.NativeTransaction>) };
    const raw = sdk.signTransaction(sdk.devKey(i), client.networkId, sent);
    const { signature, ...read } = sdk.decodeTransaction(raw);
    expect(read).toMatchObject(sent);
    expect(sdk.encodeTransaction(read, signature)).toBe(raw);
    const { hash } = await (await sdk.submitRaw(client, raw)).wait();
    const expires = sent.timestamp + BigInt(envelope.expiry || 3600);
    expect(await client.getTransaction(hash)).toMatchObject({ version: envelope.version, expires });

    const afterFee = 61;
    const deposit = concatHex([slice(raw, 0, afterFee), "0x05", slice(raw, afterFee + 1)]);
    expect(() => sdk.decodeTransaction(deposit)).toThrow("survival");
    await expect(client.sendRawTransaction(deposit)).rejects.toThrow("its survival is 5");
  }
  const signed = (more: Partial<sdk.NativeTransaction>): Hex =>
    sdk.signTransaction(sdk.devKey(4), client.networkId, { ...fields(), ...more });
  const late = signed({ timestamp: fields().timestamp - 61n, expiry: 60 });
  await expect(client.sendRawTransaction(late)).rejects.toThrow("expired");
  expect(() => signed({ expiry: 86_401 })).toThrow("86400");
  expect(() => signed({ version: 2, expiry: 1 })).toThrow("needs version 3");
});

test("Ethereum and Bitcoin accounts are paid, bet, and send their balances on", async () => {
  const { client, players } = await startNode();
  for (const type of keyTypes) {
    const player = new sdk.Player(client, sdk.keyFromSecp256k1(one, type));
    await players[0].transfer(player.account, 5n * stake, { ledger: true });
    const bet = await client.settledApp(await player.bet({ game: "coinflip", side: 0, stake }), { game: "coinflip" });
    expect(bet.seats).toEqual([player.account]);
    expect((await client.listApps({ player: player.account })).apps.map(({ id }) => id)).toEqual([bet.id]);

    const { hash } = await player.transfer(players[1].account, stake);
    expect(await client.getTransaction(hash)).toMatchObject({ sender: player.account, status: "applied" });
    const { entries } = await client.getHistory(players[1].account, { limit: 1 });
    expect(entries).toMatchObject([{ kind: "transfer", party: player.account }]);
    await expect(player.create({ game: "chess", stake })).rejects.toThrow("require a ZBC account");
    expect(() => player.sit(bet.id)).toThrow("only a ZBC account");
  }
  await expect(players[0].transfer("3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy", stake)).rejects.toThrow("never spend");
});

/** OpenSSL's signature for the uncompressed key whose secret is 1. It hashes once more itself, and takes either s. */
function signByOpenSsl(digest: Hex): { key: Hex; r: Hex; s: bigint } {
  const der = Buffer.from(`302e0201010420${one.slice(2)}a00706052b8104000a`, "hex");
  const key = createPrivateKey({ key: der, format: "der", type: "sec1" });
  const pair = toHex(sign("sha256", sha256(hexToBytes(digest)), { key, dsaEncoding: "ieee-p1363" }));
  const s = BigInt(slice(pair, 32));
  const spki = createPublicKey(key).export({ format: "der", type: "spki" });
  return { key: toHex(spki.subarray(-65)), r: slice(pair, 0, 32), s: s > order / 2n ? order - s : s };
}

test("the node and the SDK take viem's and OpenSSL's signatures, in one form only", async () => {
  const { client, players } = await startNode();
  const wallet = privateKeyToAccount(one);
  const forms = async (sender: sdk.Account, digest: Hex): Promise<[cause: string, signature: Hex][]> => {
    if (sender === wallet.address) {
      const good = await wallet.sign({ hash: keccak256(digest) });
      const [r, s, v] = [slice(good, 0, 32), BigInt(slice(good, 32, 64)), Number(slice(good, 64))];
      return [
        ["high s", concatHex([r, word(order - s), numberToHex(55 - v)])],
        ["not 27 or 28", concatHex([r, word(s), numberToHex(v - 27, { size: 1 })])],
        ["66 bytes", `${good}00`],
        ["does not match", await privateKeyToAccount(word(2n)).sign({ hash: keccak256(digest) })],
        ["", good],
      ];
    }
    const { key, r, s } = signByOpenSsl(digest);
    return [
      ["high s", concatHex(["0x4100", key, r, word(order - s)])],
      ["start with 04", concatHex(["0x410006", slice(key, 1), r, word(s)])],
      ["does not match", concatHex(["0x210002", slice(key, 1, 33), r, word(s)])],
      ["65 bytes after the key", concatHex(["0x4100", key, r, word(s), "0x00"])],
      ["", concatHex(["0x4100", key, r, word(s)])],
    ];
  };
  for (const sender of [wallet.address, "1EHNa6Q4Jz2uvNExL497mE43ikXhwF6kZm"] as const) {
    await players[0].transfer(sender, 2n * stake, { ledger: true });
    const transaction = { ...fields(), sender };
    for (const [cause, signature] of await forms(sender, sdk.transactionDigest(transaction, client.networkId))) {
      const raw = sdk.encodeTransaction(transaction, signature);
      expect(sdk.verifyTransaction(raw, client.networkId)).toBe(cause === "");
      if (cause) await expect(client.sendRawTransaction(raw)).rejects.toThrow(cause);
      else await (await sdk.submitRaw(client, raw)).wait();
    }
    expect(await balanceOf(client, sender)).toBe(stake - transaction.fee);
  }
});

test("a link takes the Signer's form of a message", async () => {
  const { client, players } = await startNode();
  const [wallet, key] = [walletOf(client, 0), sdk.devKey(0)];
  const link = await players[0].signLink(wallet.address, { scope: "full" });
  const signature = sdk.signMessage(key, sdk.linkText(link), client);
  expect(sdk.verifyMessage(key.account, sdk.linkText(link), signature, client)).toBe(true);
  expect(sdk.verifyMessage(key.account, sdk.linkText(link), signature)).toBe(false);
  await wallet.link({ ...link, signature });
  expect(await wallet.actingAs()).toMatchObject({ account: key.account });
});
