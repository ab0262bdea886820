import { bytesToHex, type Hex } from "viem";
import { badInput } from "../errors.js";
import * as holdem from "../holdem/moves.js";
import { tileCount } from "../mines/layout.js";
import { bytesOf, Reader, whole } from "../zbc/bytes.js";
import { cellCount, type Fleet, fleetSize, readFleet, writeFleet } from "./fleet.js";
import { checkGame } from "./games.js";
import { commitmentsSize, saltSize } from "./secret.js";

/** Each game's moves, by the game's name. Everything counts from 0. */
export interface Moves {
  tictactoe: { cell: number };
  /** a1 is 0, h1 is 7 and h8 is 63. */
  chess: { from: number; to: number };
  connect4: { column: number };
  /** The squares that the piece stands on in turn, each its PDN number less one. */
  checkers: { path: readonly number[] };
  reversi: { cell: number };
  gomoku: { cell: number };
  battleship:
    | { kind: "commit"; commitments: Hex }
    | { kind: "shoot"; cell: number }
    | { kind: "answer"; hit: boolean; salt: Hex }
    | { kind: "audit"; fleet: Fleet; salts: readonly Hex[] };
  dots: { edge: number };
  ludo: { kind: "roll" } | { kind: "advance"; piece: number };
  pig: { kind: "roll" | "hold" };
  race: { kind: "roll" };
  monopoly: { kind: "roll" | "buy" | "pass" };
  /** The player picks or cashes out, and the house says that a tile is safe or reveals its seed. */
  mines:
    | { kind: "pick"; tile: number }
    | { kind: "cashOut" }
    | { kind: "safe" }
    | { kind: "reveal"; serverSeed: string };
  holdem: holdem.Move;
}

/** `write` checks ranges. `read` need not, as decodeMove writes what it read. */
interface Codec<Move> {
  write(move: Move): number[];
  read(reader: Reader): Move;
}

/** A move of one byte for each field, each below `count`. */
function fields<Field extends string>(count: number, ...names: Field[]): Codec<Record<Field, number>> {
  return {
    write: (move) => names.map((name) => whole(move[name], count - 1, `move's "${name}"`)),
    read: (reader) => Object.fromEntries(names.map((name) => [name, reader.uint(1, "move")])) as Record<Field, number>,
  };
}

/** A move whose first byte picks one of `names`. */
function kinds<Kind extends string>(...names: Kind[]): Codec<{ kind: Kind }> {
  const checked = (kind: Kind | undefined): Kind => {
    if (kind === undefined || !names.includes(kind)) throw badInput(`the move's kind must be ${names.join(" or ")}`);
    return kind;
  };
  return {
    write: ({ kind }) => [names.indexOf(checked(kind))],
    read: (reader) => ({ kind: checked(names[reader.uint(1, "move")]) }),
  };
}

const checkers: Codec<Moves["checkers"]> = {
  write({ path }) {
    if (!Array.isArray(path) || path.length < 2) throw badInput("the move's path needs two squares or more");
    return path.map((square) => whole(square, 31, "square"));
  },
  read: (reader) => ({ path: [...reader.take(reader.left, "move")] }),
};

const ludoKinds = /* @__PURE__ */ kinds("roll", "advance");

const ludo: Codec<Moves["ludo"]> = {
  write: (move) => [...ludoKinds.write(move), ...(move.kind === "advance" ? [whole(move.piece, 3, "piece")] : [])],
  read(reader) {
    const { kind } = ludoKinds.read(reader);
    return kind === "roll" ? { kind } : { kind, piece: reader.uint(1, "move") };
  },
};

const battleshipKinds = /* @__PURE__ */ kinds("shoot", "answer", "audit");

const battleship: Codec<Moves["battleship"]> = {
  write(move) {
    if (move.kind === "commit") return [...bytesOf(move.commitments, "commitments", commitmentsSize)];
    const kind = battleshipKinds.write(move);
    const salt = (hex: Hex): number[] => [...bytesOf(hex, "salt", saltSize)];
    if (move.kind === "shoot") return [...kind, whole(move.cell, cellCount - 1, "cell")];
    if (move.kind === "answer") return [...kind, move.hit ? 1 : 0, ...salt(move.salt)];
    return [...kind, ...writeFleet(move.fleet), ...move.salts.flatMap(salt)];
  },
  read(reader) {
    // The commitments have no first byte of their own, and no other move is as long.
    if (reader.left === commitmentsSize) return { kind: "commit", commitments: reader.rest() };
    const { kind } = battleshipKinds.read(reader);
    const salt = (): Hex => bytesToHex(reader.take(saltSize, "salt"));
    if (kind === "shoot") return { kind, cell: reader.uint(1, "move") };
    if (kind === "answer") return { kind, hit: reader.uint(1, "move") === 1, salt: salt() };
    const fleet = readFleet(reader.take(fleetSize, "fleet"));
    return { kind, fleet, salts: Array.from({ length: reader.left / saltSize }, salt) };
  },
};

const minesKinds = /* @__PURE__ */ kinds("pick", "cashOut", "safe", "reveal");

const mines: Codec<Moves["mines"]> = {
  write(move) {
    const kind = minesKinds.write(move);
    if (move.kind === "pick") return [...kind, whole(move.tile, tileCount - 1, "tile")];
    if (move.kind !== "reveal") return kind;
    if (!/^[\da-f]{64}$/.test(move.serverSeed)) throw badInput("a server seed is 64 lower-case hex characters");
    return [...kind, ...bytesOf(`0x${move.serverSeed}`, "server seed")];
  },
  read(reader) {
    const { kind } = minesKinds.read(reader);
    if (kind === "pick") return { kind, tile: reader.uint(1, "move") };
    return kind === "reveal" ? { kind, serverSeed: reader.rest().slice(2) } : { kind };
  },
};

const codecs: { [Name in keyof Moves]: () => Codec<Moves[Name]> } = {
  tictactoe: () => fields(9, "cell"),
  chess: () => fields(64, "from", "to"),
  connect4: () => fields(7, "column"),
  checkers: () => checkers,
  reversi: () => fields(64, "cell"),
  gomoku: () => fields(225, "cell"),
  battleship: () => battleship,
  // The largest board, 7 × 7, has 112 edges.
  dots: () => fields(112, "edge"),
  ludo: () => ludo,
  pig: () => kinds("roll", "hold"),
  race: () => kinds("roll"),
  monopoly: () => kinds("roll", "buy", "pass"),
  mines: () => mines,
  holdem: () => ({ write: holdem.write, read: holdem.read }),
};

function codecOf<Name extends keyof Moves>(game: Name): Codec<Moves[Name]> {
  if (!Object.hasOwn(codecs, checkGame(game))) throw badInput(`${game} is a bet, and has no moves`);
  return codecs[game]();
}

/** A move's bytes. This checks its form; only the chain says whether it is legal. */
export function encodeMove<Name extends keyof Moves>(game: Name, move: Moves[Name]): Hex {
  return bytesToHex(Uint8Array.from(codecOf(game).write(move)));
}

/** Reads the bytes of a played or legal move. */
export function decodeMove<Name extends keyof Moves>(game: Name, bytes: Hex): Moves[Name] {
  const move = codecOf(game).read(new Reader(bytesOf(bytes, "move")));
  if (encodeMove(game, move) !== bytes.toLowerCase()) throw badInput(`the bytes are not a move of ${game}`);
  return move;
}
