import fc from "fast-check";
import type { Hex } from "viem";
import { expect, test } from "vitest";
import * as sdk from "../src/index.js";
import * as mental from "../src/mental.js";
import { deal, logOf, strayHash } from "./hands.js";
import { at, hand } from "./mental-vectors.js";

const key = sdk.devKey(0);
const word = `0x${strayHash}` as const;
const sign = (action: sdk.Action) =>
  sdk.signTransaction(key, word, { timestamp: 1n, fee: 0n, action, message: "0x01" });
const foreign = (["ethereum", "bitcoin", "p2pkh", "p2wpkh"] as const).map((type) => sdk.keyFromSecp256k1(word, type));
const { battleship, mines, shuffle } = sdk;
const fleet = [0, 10, 20, 30, 40].map((bow) => ({ bow, down: false }));
const salts = `0x${strayHash.repeat(100)}` as const;

/** Honest texts for a reader, and a check that reads one, and holds whatever is read to surviving a round trip. */
type Subject = [samples: string[], check: (text: string) => unknown];

function texts<T>(read: (text: string) => T, write: (value: T) => string, ...samples: string[]): Subject {
  return [
    samples,
    (text) => {
      const value = read(text);
      expect(() => expect(read(write(value))).toEqual(value)).not.toThrow();
    },
  ];
}

/** Bytes have one spelling, so they must come back as they were. */
function bytes<T>(read: (hex: Hex) => T, write: (value: T) => Hex, ...samples: Hex[]): Subject {
  return [
    samples,
    (text) => {
      const value = read(text as Hex);
      expect(() => expect(write(value)).toBe(text.toLowerCase())).not.toThrow();
    },
  ];
}

/** A message with a proof, in parts. It may pass only if it is unchanged. */
function proved(honest: Hex[], check: (parts: Hex[]) => unknown): Subject {
  return [
    [honest.join()],
    (text) => {
      const parts = text.split(",").slice(0, honest.length) as Hex[];
      check(parts);
      expect(parts.map((part) => part.toLowerCase())).toEqual(honest);
    },
  ];
}

const [before, seat] = hand.seats;
const cards = hand.positions.map((position) => mental.cardAt(seat.deck, position));
const moveSamples: Hex[] = ["0x00", "0x01", "0x0c1c", "0x030100", `0x0101${strayHash}`, `0x05${strayHash}${strayHash}`];
const subjects: Record<string, Subject> = {
  amounts: texts(sdk.parseZbc, sdk.formatZbc, "1 500.5 zbc", "0.00000001"),
  addresses: texts(sdk.parseAccount, String, key.account, ...foreign.map(({ account }) => account)),
  mnemonics: texts(sdk.readMnemonic, String, `1. ${"test ".repeat(11)}junk`),
  hashes: texts(shuffle.parseHash, String, word),
  seeds: texts(shuffle.parseSeed, String, word, "Lets go"),
  openings: texts(shuffle.parseOpening, String, shuffle.newDeck(word)[0]),
  accounts: bytes(sdk.decodeAccount, sdk.encodeAccount, sdk.encodeAccount(key.account)),
  fleets: bytes(battleship.decodeSecret, battleship.encodeSecret, battleship.encodeSecret({ fleet, salts })),
  transactions: bytes(
    sdk.decodeTransaction,
    (transaction) => sdk.encodeTransaction(transaction, transaction.signature),
    sign({ type: "SendZBC", to: key.account, amount: sdk.weiPerUnit }),
    sign({ type: "CreateApp", game: 2, stake: 0n, seats: 2, params: "0x0304", opponent: key.account }),
    sign({ type: "CreateApp", game: 2, stake: 0n, seats: 2, params: "0x", channel: true }),
    sign({ type: "JoinApp", app: 1n }),
    sign({ type: "AppMove", app: 1n, move: "0x0c1c" }),
    sign({ type: "Call", data: word }),
    ...foreign.map((other, expiry) =>
      sdk.signTransaction(other, word, { timestamp: 1n, fee: 0n, expiry, action: { type: "JoinApp", app: 1n } }),
    ),
  ),
  keys: proved([seat.key, seat.keyProof], ([key, proof]) => mental.checkKey(at(1), key, proof)),
  shares: proved([seat.sharesProof, ...seat.shares], ([proof, ...shares]) =>
    mental.checkShares(at(1), seat.key, cards, { shares, proof }),
  ),
  cards: proved([before.shares[0], seat.shares[0]], (shares) => mental.open(cards[0], shares)),
  hands: [[logOf(deal("coinpoker")), shuffle.exportHand(deal("parlor"))], shuffle.verifyFile],
  rounds: [
    [`seed\nmine\n7\n3\n3,7,9\n${strayHash}`],
    (text) => {
      const [serverSeed, clientSeed, nonce, count, positions, commitment] = text.split("\n");
      mines.verify({ serverSeed, clientSeed, nonce, mines: count, positions, commitment });
    },
  ],
};
for (const game of Object.keys(sdk.gameNumbers) as (keyof sdk.Moves)[]) {
  subjects[`${game} moves`] = bytes(
    (hex) => sdk.decodeMove(game, hex),
    (move) => sdk.encodeMove(game, move),
    ...moveSamples,
  );
}

const hexBytes = fc.uint8Array({ maxLength: 4 }).map((some) => Buffer.from(some).toString("hex"));
const jsonValues = fc.constantFrom("null", "[]", "{}", '""', "-1", "1.5", "1e99", "true", "[null]");
const edit = fc.record({
  // Half fall near the start, where bytes have their headers.
  at: fc.oneof(fc.noBias(fc.nat()), fc.nat(200)),
  cut: fc.oneof(fc.constant(undefined), fc.nat(200)),
  insert: fc.oneof(hexBytes, hexBytes, fc.string({ unit: "binary", maxLength: 3 }), fc.string({ maxLength: 3 })),
  value: fc.option(jsonValues, { freq: 2 }),
});
type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

/** With a value it replaces the next one in JSON, which a blind edit would seldom leave readable. */
function apply(text: string, { at, cut, insert, value }: Edit): string {
  const place = at % (text.length + 1);
  const [before, after] = [text.slice(0, place), text.slice(place)];
  if (value && text.startsWith("{")) return before + after.replace(/"\w*"(?!:)|\b\d+\b|\[[^[\]]*]|{[^{}]*}/, value);
  return before + insert + after.slice(cut ?? insert.length);
}

/** A time such as 10m or 30s, which `make fuzz` gives. Without one, the run is short and the same each time. */
const fuzzTime = process.env.PARLOR_FUZZTIME;
const limit = Number.parseFloat(fuzzTime ?? "0") * ({ h: 3600, m: 60 }[fuzzTime?.at(-1) ?? ""] ?? 1) * 1000;
const length = limit
  ? { numRuns: Number.POSITIVE_INFINITY, interruptAfterTimeLimit: limit }
  : { numRuns: 1500, seed: 1 };

// Checking one takes too long for the short run.
if (limit) {
  subjects.shuffles = proved([seat.shuffleProof, seat.deck, before.deck], ([proof, deck, input]) =>
    mental.checkShuffle(at(1), hand.joint, input, { deck, proof }),
  );
}

test("a damaged input is read consistently, or refused as bad input", { timeout: limit + 60_000 }, () => {
  const read: Record<string, number> = {};
  let runs = 0;
  const names = fc.noBias(fc.constantFrom(...Object.keys(subjects)));
  const property = fc.property(names, fc.nat(), fc.array(edit, { maxLength: 3 }), (name, sample, edits) => {
    const [samples, check] = subjects[name];
    runs++;
    try {
      check(edits.reduce(apply, samples[sample % samples.length]));
      read[name] = (read[name] ?? 0) + 1;
    } catch (error) {
      if (!(error instanceof sdk.ParlorError && error.code === "badInput")) throw error;
    }
  });
  fc.assert(property, length);
  if (limit) console.log(`${runs} inputs, of which these were read:`, read);
  expect(Object.keys(read)).toEqual(expect.arrayContaining(["amounts", "transactions", "fleets", "hands", "rounds"]));
});
