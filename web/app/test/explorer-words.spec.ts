// The explorer's words and its reading of a search, with no node or browser.
import {
  type App,
  accountId,
  appsAbi,
  appsAddress,
  devKey,
  encodeAccount,
  parseZbc,
  signTransaction,
  type Transaction,
} from "@parlor-chain/sdk";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import {
  type AbiEvent,
  type AbiParameter,
  encodeAbiParameters,
  encodeEventTopics,
  encodeFunctionData,
  erc20Abi,
  type Hex,
  numberToHex,
  toFunctionSelector,
  zeroHash,
} from "viem";
import { readQuery } from "../src/pages/explorer/query.js";
import { readCall } from "../src/pages/explorer/words/calls.js";
import { type Entry, type EvmReceipt, type EvmTransaction, entriesOf } from "../src/pages/explorer/words/entries.js";
import type { Line } from "../src/pages/explorer/words/line.js";
import type { Log } from "../src/pages/explorer/words/logs.js";
import { Names } from "../src/pages/explorer/words/names.js";
import { storyOf } from "../src/pages/explorer/words/story.js";
import { upgradeWords } from "../src/pages/explorer/words/upgrade.js";

const [alice, bob, one] = [devKey(0).account, devKey(1).account, parseZbc("1")];
const [wallet, contract, producer] = [1, 2, 3].map((digit): Hex => `0x${String(digit).repeat(40)}`) as [Hex, Hex, Hex];
const people = { [alice]: "Alice", [bob]: "Bob", [wallet]: "Wallet", [contract]: "Contract", [producer]: "Producer" };
const hashOf = (n: number): Hex => numberToHex(n, { size: 32 });
const seed = { seed: 1, numRuns: 100 };

const text = (line: Line): string =>
  line.map((part) => (typeof part === "string" ? part : "text" in part ? part.text : people[part.account])).join("");

function tell(entry: Entry | undefined, app: Partial<App> | null = {}): string[] {
  const names = new Names([{ game: 2, name: "chess", title: "Chess", minSeats: 2, maxSeats: 2, dice: false }]);
  const chess = { game: 2, seats: [alice, bob], seatCount: 2, winners: [0], token: null, rules: null, ...app };
  names.apps.set(12n, app && (chess as App));
  for (const account of [alice, bob]) names.meet(account);
  return storyOf(entry as Entry, names).lines.map(text);
}

function log(name: string, args: Record<string, unknown>, address: Hex = appsAddress): Log {
  const event = [...appsAbi, ...erc20Abi].find((item) => item.type === "event" && item.name === name) as AbiEvent;
  const plain = event.inputs.filter(({ indexed }) => !indexed);
  const data = encodeAbiParameters(
    plain,
    plain.map((input) => args[input.name ?? ""]),
  );
  return { address, data, topics: encodeEventTopics({ abi: [event], args }) as [Hex] };
}

function sent(tx: Partial<EvmTransaction>, receipt: Partial<EvmReceipt> = {}): [EvmTransaction, EvmReceipt] {
  return [
    { hash: hashOf(1), from: wallet, to: appsAddress, input: "0x", value: "0x0", gas: "0x10000", ...tx },
    { status: "0x1", gasUsed: "0x5208", effectiveGasPrice: "0x1", contractAddress: null, logs: [], ...receipt },
  ];
}

function block(pairs: [EvmTransaction, EvmReceipt][], natives: Transaction[] = []): Entry[] {
  const transactions = pairs.map(([tx]) => tx);
  return entriesOf(
    { miner: producer, transactions },
    pairs.map(([, receipt]) => receipt),
    natives,
  );
}

const evm = (...args: Parameters<typeof sent>): Entry | undefined => block([sent(...args)])[0];
const paid = (seat: number, amount: bigint, address?: Hex): Log =>
  log("Paid", { id: 12n, accountId: accountId(seat === 0 ? alice : bob), seat, amount }, address);
const ended = (outcome: number, seat: number, rake: bigint, reason: string): Log =>
  log("AppFinished", { id: 12n, outcome, seat, pot: 2n * one, rake, reason });
const win = [ended(3, 1, parseZbc("0.02"), "resignation"), paid(0, parseZbc("1.98"))];

function sample({ type, name, ...rest }: AbiParameter): unknown {
  if ("components" in rest) return rest.components.map(sample);
  if (type.endsWith("[]")) return [sample({ type: type.slice(0, -2) })];
  if (name === "id") return 12n;
  return (
    { bytes: encodeAccount(alice), bytes32: accountId(alice), address: wallet, string: "x", bool: true }[type] ?? 1
  );
}

test("an ending says who won what, in the game's own currency", () => {
  expect(tell(evm({}, { logs: win }))).toEqual([
    "Bob resigned from Chess game 12.",
    "Alice won 1.98 ZBC in Chess game 12; rake 0.02 ZBC.",
  ]);
  const token = { number: 1n, address: contract, symbol: "ZBC\u202e", decimals: 16 };
  expect(tell(evm({}, { logs: win }), { token })[1]).toBe("Alice won 198 ZBC?#1 in Chess game 12; rake 2 ZBC?#1.");
  expect(tell(evm({}, { logs: win }), null)[1]).toMatch(/^Alice was paid 1980000000000000000 base units from game 12/);
  expect(
    tell(evm({}, { logs: [ended(2, 255, 0n, "stalemate"), paid(0, one), paid(1, one)] }), { winners: [] }),
  ).toEqual([
    "Chess game 12 ended in a draw: stalemate.",
    "Alice was paid 1 ZBC from Chess game 12.",
    "Bob was paid 1 ZBC from Chess game 12.",
  ]);
  expect(tell(evm({}, { logs: [ended(1, 0, 0n, "checkmate")] }))).toEqual([
    "Chess game 12 ended: checkmate; Alice won.",
  ]);
});

test("an author's reason is quoted, and cannot turn a win into a resignation", () => {
  const rules = { name: 'Chess" \u202e', address: contract } as App["rules"];
  expect(tell(evm({}, { logs: [ended(1, 0, 0n, "resignation")] }), { rules })).toEqual([
    'Game 12 ("Chess\\" \ufffd" at 0x2222…2222) ended: "resignation"; Alice won.',
  ]);
});

test("only the gateway's events are Parlor's, and a token's are its own claim", () => {
  const logs = [paid(0, one, contract), log("Transfer", { from: wallet, to: producer, value: 5n }, contract)];
  expect(tell(evm({ to: contract, input: "0x12345678" }, { logs }))).toEqual([
    "Wallet called function 0x12345678 of Contract.",
    "By the token's own log, Wallet sent 5 base units of the token at Contract to Producer.",
    "Contract logged 1 event that this page cannot read.",
  ]);
});

test("a flood of a token's events is cut short, and hides no payout", () => {
  const flood = Array<Log>(5000).fill(log("Transfer", { from: wallet, to: producer, value: 5n }, contract));
  const lines = tell(evm({ to: contract, input: "0x12345678" }, { logs: [...flood, ...win] }));
  expect(lines.length).toBe(104);
  expect(lines.slice(-2)).toEqual([
    "Alice won 1.98 ZBC in Chess game 12; rake 0.02 ZBC.",
    "Contracts logged 4900 more events, shown only in the transaction's raw details.",
  ]);
});

test("only the offer that ends a game in a draw accepts one", () => {
  const offer = (seat: number): Log =>
    log("DrawOffered", { id: 12n, accountId: accountId(seat === 0 ? alice : bob), seat });
  expect(tell(evm({}, { logs: [offer(1), ...win] }))[0]).toBe("Bob offered a draw in Chess game 12.");
  expect(tell(evm({}, { logs: [offer(0), offer(1), ended(2, 255, 0n, "agreement")] })).slice(0, 2)).toEqual([
    "Alice offered a draw in Chess game 12.",
    "Bob accepted a draw in Chess game 12.",
  ]);
});

test("every action and every event has words, and an action that failed is only tried", () => {
  for (const item of appsAbi) {
    if (item.type === "function" && item.stateMutability.endsWith("payable")) {
      const input = encodeFunctionData({ abi: [item], args: item.inputs.map(sample) } as never);
      const [words] = tell(evm({ input }, { status: "0x0" }));
      expect(words, item.name).toMatch(/^Wallet tried to (?!call).*, and that failed\.$/);
      expect(words).not.toMatch(/undefined|object/);
    }
    if (item.type === "event") {
      const logs = [log(item.name, Object.fromEntries(item.inputs.map((input) => [input.name, sample(input)])))];
      expect(tell(evm({}, { logs })).join(), item.name).not.toMatch(/undefined|object|cannot read|false/);
    }
  }
});

test("any calldata and any stranger's log get a sentence", () => {
  const hex = (size: { minLength?: number; maxLength: number }) =>
    fc.uint8Array(size).map((bytes): Hex => `0x${Buffer.from(bytes).toString("hex")}`);
  const functions = appsAbi.filter((item) => item.type === "function");
  const calls = functions.map((item) => encodeFunctionData({ abi: [item], args: item.inputs.map(sample) } as never));
  const damaged = fc
    .tuple(fc.constantFrom(...calls), fc.nat(200), hex({ maxLength: 64 }))
    .map(([call, at, bytes]) => `${call.slice(0, 10 + 2 * at)}${bytes.slice(2)}` as Hex);
  const { topics } = log("Transfer", { from: wallet, to: wallet, value: 1n });
  const check = (input: Hex, data: Hex): void => {
    expect(tell(evm({ input }, { status: "0x0" }))).toEqual([expect.stringMatching(/^Wallet tried to /)]);
    expect(tell(evm({ to: contract, input }, { logs: [{ address: contract, topics, data }] }))).toHaveLength(2);
  };
  fc.assert(fc.property(damaged, hex({ maxLength: 40 }), check), seed);
});

test("a batch is split among its native transactions, unless a contract relayed it", () => {
  const raw = signTransaction(devKey(1), zeroHash, { timestamp: 1n, fee: 0n, action: { type: "ResignApp", app: 12n } });
  const natives: Transaction[] = [
    { hash: hashOf(2), status: "applied", blockNumber: 1n, reason: "", sender: bob, raw },
    { hash: hashOf(3), status: "noop", blockNumber: 1n, reason: "app 12 is finished", sender: bob, raw },
  ];
  const own = { accountId: accountId(bob), id: 12n };
  const logs = [
    ...win,
    log("NativeApplied", { ...own, hash: hashOf(2), fee: 10n ** 14n }),
    log("NativeNoOp", { ...own, hash: hashOf(3), reason: "0x" }),
    log("FeesCollected", { accountId: accountId(wallet), relayer: wallet, amount: 10n ** 14n }),
  ];
  const input = encodeFunctionData({ abi: appsAbi, functionName: "relay", args: [[raw, raw]] });
  expect(block([sent({ input }, { logs })], natives).map((entry) => tell(entry))).toEqual([
    ["Wallet relayed 2 native transactions.", "Wallet earned 0.0001 ZBC in fees."],
    ["Bob resigned from Chess game 12.", "Alice won 1.98 ZBC in Chess game 12; rake 0.02 ZBC."],
    ['Bob tried to resign from Chess game 12, and was refused: "game 12 is finished".'],
  ]);
  const [carrier, first] = block([sent({ to: contract, input }, { logs })], natives);
  expect(tell(carrier)).toContain("Alice won 1.98 ZBC in Chess game 12; rake 0.02 ZBC.");
  expect(tell(first)).toEqual([expect.stringMatching(/^A contract relayed this for Bob/)]);

  const dropped = { ...natives[0], status: "dropped", reason: "too old" } as Transaction;
  expect(tell({ kind: "native", tx: dropped, ran: null })).toEqual([
    'Bob tried to resign from Chess game 12, but this node dropped that: "too old".',
  ]);
});

test("a failed move is paired with its refund, and no other payment is", () => {
  const input = encodeFunctionData({ abi: appsAbi, functionName: "appMove", args: [12n, "0x01"] });
  const payment = { to: wallet, value: "0x5208" } as const;
  const entries = block([
    sent({ input }, { status: "0x0" }),
    sent({ ...payment, hash: hashOf(2), from: contract }),
    sent({ ...payment, hash: hashOf(3), from: producer }, { effectiveGasPrice: "0x0" }),
  ]);
  expect(entries.map((entry) => /refund/.test(tell(entry).join()))).toEqual([false, false, true]);
  expect(storyOf(entries[0] as Entry, new Names([])).fee).toMatch(/, refunded$/);
  expect(tell({ kind: "evm", tx: sent({ input })[0], receipt: null, logs: [] })).toEqual([
    "Wallet asks to move in Chess game 12. That is not in a block yet, and may still fail.",
  ]);
});

test("an upgrade is told until it is past or withdrawn", () => {
  const set = { height: 700, upgrade: { rulesVersion: 3, treasury: { account: alice, poolSize: numberToHex(one) } } };
  const chain = { blockNumber: 100n, blockTime: 1 };
  expect(text(upgradeWords([set], chain) ?? [])).toBe(
    "After block 700, in about 10 min, the rules become version 3 and Alice gets the rake once the app pool holds 1 ZBC.",
  );
  expect(upgradeWords([set], { ...chain, blockNumber: 701n })).toBeNull();
  expect(upgradeWords([set, { height: 700, upgrade: {} }], chain)).toBeNull();
});

test("a search is read as people paste it", () => {
  const hash = `0x${"ab".repeat(32)}`;
  const address = "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266";
  const readings: [string[], string[]][] = [
    [
      ["1,234", " 1 234\n", "1.234", "1\u202f234", "1'234"],
      ["block 1234", "game 1234"],
    ],
    [
      ["12", "#12", "# 12", "１２", "12."],
      ["block 12", "game 12", "validator 12"],
    ],
    [["Block 1,234", "block #1234", "block: 0x4d2"], ["block 1234"]],
    [["game 12", "Game#12", "app 12", "http://localhost:8545/ui/#/app/12?key=00"], ["game 12"]],
    [[hash, hash.toUpperCase(), hash.slice(2), `"${hash}"`, `tx ${hash}\u200b`], [`hash ${hash}`]],
    [[address, address.toLowerCase(), address.slice(2), encodeAccount(address)], [`account ${address}`]],
    [
      [alice, alice.toLowerCase(), alice.replaceAll("_", " "), encodeAccount(alice), `(${alice})`],
      [`account ${alice}`],
    ],
    [[" North ", "validator north"], ["validator north"]],
    [["gamer"], ["validator gamer"]],
    [["1.5", "1,23", "-1", "what is this", "<b>x</b>"], []],
  ];
  for (const [texts, meant] of readings) {
    for (const typed of texts)
      expect(
        readQuery(typed).map((guess) => Object.values(guess).join(" ")),
        typed,
      ).toEqual(meant);
  }
  expect(() => readQuery(" ")).toThrow("type something");
  expect(() => readQuery("1".repeat(501))).toThrow("at most 500");
  expect(() => readQuery(hash.slice(0, -1))).toThrow("63 hex digits");
  expect(() => readQuery(address.replace("F", "f"))).toThrow("checksum");
  expect(() => readQuery(alice.slice(0, -1))).toThrow("not 55");
});

test("any number is found in any locale's grouping, and any text is read or refused in words", () => {
  const locales = fc.constantFrom("en", "de", "fr", "de-CH", "en-IN");
  const grouped = (number: bigint, locale: string): void =>
    expect(readQuery(number.toLocaleString(locale))[0]).toEqual({ kind: "block", number });
  fc.assert(fc.property(fc.bigInt(0n, 2n ** 40n), locales, grouped), seed);
  const anything = (typed: string): void => {
    try {
      readQuery(typed);
    } catch (cause) {
      expect((cause as Error).name).toMatch(/^(Parlor)?Error$/);
    }
  };
  fc.assert(fc.property(fc.stringMatching(/^(0x|#|zbc_|game )?[\da-f ,.#_\n-]{0,80}$/), anything), seed);
});

test("calldata that names the same bytes many times over is not copied out", () => {
  const relay = (copies: number, bytes = 4096): Hex => {
    const words = [32, copies, ...Array<number>(copies).fill(32 * copies), bytes].map((word) => hashOf(word).slice(2));
    return `${toFunctionSelector("relay(bytes[])")}${words.join("")}${"00".repeat(bytes)}`;
  };
  expect(readCall(appsAbi, relay(2))?.args?.[0]).toHaveLength(2);
  expect(readCall(appsAbi, relay(100))).toBeNull();
});
