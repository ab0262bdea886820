import type { Hex } from "viem";
import type { TableView } from "../holdem/types.js";

/** Views speak of seats, never of sides, and use -1 for nobody. Lists "by seat" are indexed by one. */
type Seat = number;

/** What every view has. */
export interface View {
  /** Blocks allowed for a move. */
  clock: number;
  variant: string;
}

interface LineView extends View {
  cells: Seat[];
  /** The winning cells, if any. */
  line: number[];
}

interface DieView extends View {
  /** The face last rolled, or 0 before the first roll. */
  die: number;
  roller: Seat;
}

type Piece = "K" | "Q" | "R" | "B" | "N" | "P";

/** What the shots at one seat have shown. */
interface Sea {
  hits: number[];
  misses: number[];
}

export interface BetView extends View {
  params: Hex;
  /** In words, such as "red". */
  bet: string;
  /** What a win pays, stake included. */
  prize: bigint;
  drawBlock: bigint;
  /** Null until it is drawn. */
  roll: number | null;
}

export interface MinesView extends View {
  mineCount: number;
  commitment: Hex;
  clientSeed: string;
  nonce: bigint;
  /** The most that the round can pay. */
  reserve: bigint;
  /** In hundredths. */
  maxMultiplier: number;
  /** So many safe tiles end the round. */
  maxSafe: number;
  /** A pick from the player, an answer or reveal from the house, or nothing after the end. */
  awaiting: "pick" | "answer" | "reveal" | "";
  safe: number[];
  /** The tile that awaits an answer, or that ended the round. */
  pick: number | null;
  /** What the safe tiles pay. */
  cashOut: bigint;
  multiplier: string;
  /** What one more safe tile would pay; null after the end. */
  nextPayout: bigint | null;
  nextMultiplier: string | null;
  /** It comes with the reveal, as do the mines, in the order drawn. */
  serverSeed?: string;
  mines?: number[];
}

/** Each game's position, by the game's name. */
export interface Views {
  tictactoe: LineView;
  chess: View & {
    fen: string;
    /** From a1 to h8, in FEN letters. */
    squares: (Piece | Lowercase<Piece> | "")[];
    white: Seat;
    check: boolean;
  };
  connect4: LineView & { red: Seat };
  checkers: View & {
    cells: Seat[];
    kings: number[];
    black: Seat;
    /** The square of a piece that must jump on. */
    jumping: number | null;
    /** Plies counted towards the draw. */
    quiet: number;
  };
  reversi: View & { cells: Seat[]; discs: [number, number]; black: Seat };
  gomoku: LineView & { last: number; black: Seat };
  battleship: View & {
    audited: boolean;
    phase: "commit" | "shoot" | "answer" | "audit" | "over";
    /** By owner. */
    seas: [Sea, Sea];
    lastShot: { sea: Seat; cell: number } | null;
  };
  dots: View & { rows: number; columns: number; edges: boolean[]; boxes: Seat[]; scores: number[]; last: number };
  ludo: DieView & {
    /** By seat, each piece's progress: -1 is the yard and 56 is home. */
    pieces: [number, number, number, number][];
    entries: number[];
    /** Whether a piece is awaited. */
    choosing: boolean;
    sixes: number;
  };
  pig: DieView & { scores: number[]; points: number; goal: number };
  race: DieView & {
    squares: number[];
    goal: number;
    ladders: [from: number, to: number][];
    snakes: [from: number, to: number][];
  };
  monopoly: View & {
    players: { cash: number; worth: number; square: number; jailed: boolean; out: boolean }[];
    squares: { name: string; price: number; tax: number; owner: Seat; rent: number }[];
    round: number;
    rounds: number;
    /** Whether buy or pass is awaited. */
    choosing: boolean;
    dice: [number, number];
    roller: Seat;
  };
  dice: BetView;
  coinflip: BetView;
  roulette: BetView;
  mines: MinesView;
  holdem: View & TableView;
}
