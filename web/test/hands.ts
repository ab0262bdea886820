import { type Hex, hexToBytes } from "viem";
import { shuffle } from "../src/index.js";

export type FullHand = Required<shuffle.Hand>;

const phrase = shuffle.parseSeed;
export const deck = shuffle.newDeck(phrase("secret"));
export const seeds = [
  shuffle.commit(phrase("house")),
  phrase("apple"),
  shuffle.commit(phrase("pear")),
  phrase("Lets go"),
];
export const strayHash = "c4".repeat(32);
const longHex = /[\da-f]{64,}/g;

/** An honest hand with every third card hidden. Its players have seats 0, 2, 4 and so on. */
export function deal(scheme: shuffle.Scheme, cards = deck, handSeeds = seeds): FullHand {
  const aggregate = shuffle.aggregate(handSeeds);
  const final = shuffle.permute(shuffle.order(scheme, aggregate, cards.length), cards);
  return {
    id: "42",
    scheme,
    initialDeck: shuffle.hashes(cards),
    seeds: handSeeds.map((seed, i) => ({
      ...(i === 0 ? { seat: shuffle.dealer } : { seat: 2 * (i - 1), name: `player${i}` }),
      commitment: scheme === "parlor" ? shuffle.commit(seed) : undefined,
      seed,
    })),
    aggregate,
    finalDeck: shuffle.hashes(final),
    openings: final.map((opening, i) => ({ place: i + 1, opening })).filter(({ place }) => place % 3 !== 0),
  };
}

/** Lays out a hand as CoinPoker does. */
export function logOf(hand: FullHand): string {
  const echo = (hex: Hex): string => `| ASCII: ${String.fromCharCode(...hexToBytes(hex)).replace(/[^ -~]/g, ".")}`;
  const row = (place: number, hash: Hex): string => `${String(place).padStart(2)}. ${hash.slice(2)}`;
  const seedRow = ({ seat, seed, name }: shuffle.Contribution): string =>
    `    ${seat} ${seed.slice(2)} ${echo(seed)} (${seat < 0 ? "operator" : `Player: ${name}`})`;
  const finalRow = (hash: Hex, i: number): string => {
    const opening = hand.openings.find(({ place }) => place === i + 1)?.opening;
    const opened = opening ? ` <- H(${opening.slice(2)}) ${echo(opening)} - ok` : "";
    return row(hand.initialDeck.indexOf(hash) + 1, hash) + opened;
  };
  return [
    `HandId: ${hand.id}\nInitial hashed deck:`,
    ...hand.initialDeck.map((hash, i) => row(i + 1, hash)),
    "\nSeeds by seat index:\n    Seed Hex Representation    Seed Text Representation",
    ...hand.seeds.map(seedRow),
    `    ${"-".repeat(64)}\n    ${hand.aggregate.slice(2)} (combined)`,
    "\nShuffled hashed deck:\n    Card Hash    Card Hex Representation (salt + card)",
    ...hand.finalDeck.map(finalRow),
    "",
  ].join("\n");
}

/** What copying does to a log. */
export const pastings: Record<string, (log: string) => string> = {
  clean: (log) => log,
  CRLF: (log) => log.replaceAll("\n", "\r\n"),
  CR: (log) => log.replaceAll("\n", "\r"),
  "byte-order mark": (log) => `\ufeff${log}`,
  "no-break spaces": (log) => log.replaceAll(" ", "\u00a0"),
  tabs: (log) => log.replace(/ +/g, "\t"),
  "no spaces": (log) => log.replaceAll(" ", ""),
  "one line": (log) => log.replace(/\s+/g, " "),
  "no white space": (log) => log.replace(/\s/g, ""),
  "empty rows": (log) => log.replaceAll("\n", "\n \n\n"),
  "no numbering": (log) => log.replace(/^ ?\d+\. /gm, ""),
  "numbers run on": (log) => log.replace(/^ ?(\d+)\. /gm, "$1"),
  quoted: (log) => log.replace(/^/gm, "> "),
  "bold titles": (log) => log.replace(/^([IS].*):$/gm, "**$1**:"),
  wrapped: (log) => log.replace(/ (<- H\(\w+\)) /g, "\n$1\n"),
  typeset: (log) => log.replaceAll(" -1 ", " −1 ").replaceAll(" <- ", " ← "),
  "upper-case hex": (log) => log.replace(longHex, (hex) => hex.toUpperCase()),
  "0x": (log) => log.replace(longHex, "0x$&"),
  "text above": (log) => `[12:01] rigged? see ${strayHash}\n${strayHash}\n${log}`,
  "text below": (log) => `${log}\nMy deposit: 0x${strayHash}\n${strayHash}\nhash(${strayHash.slice(0, 40)}) is mine\n`,
  "a row quoted": (log) => `${log}\nThis row looks odd:\n${/.*<- H\(.*/.exec(log)}`,
};

/** The text with one digit changed, for each seed, hash and opening in turn. */
export function forgeries(text: string): string[] {
  return [...text.matchAll(longHex)].map(({ index }, i) => {
    const at = index + (i % 64);
    return text.slice(0, at) + (text[at] === "0" ? "1" : "0") + text.slice(at + 1);
  });
}
