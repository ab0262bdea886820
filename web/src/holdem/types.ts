import type { Hex } from "viem";
import type { Hand } from "../shuffle/hand.js";
import type { Account } from "../zbc/account.js";

/** Stands for the dealer wherever a seat is named: in `awaiting`, `turn` and moves. */
export const dealerSeat = 6;

/** A rank of 23456789TJQKA and a suit of shdc, such as "Ah". */
export type Card = string;

/** What a table is waiting for, in the order of a hand. */
export type Phase =
  | "deck"
  | "commit"
  | "seed"
  | "reveal"
  | "deal"
  | "bet"
  | "board"
  | "showdown"
  | "hindsight"
  | "over";

/** A part in the present shuffle. Each field is null until it is sent. */
export interface SeedView {
  commitment: Hex | null;
  seed: Hex | null;
}

/** What came of a hand for one seat. */
export interface Result {
  folded: boolean;
  /** If shown down. */
  cards: Card[];
  /** What they made, such as "two pair". */
  handName: string;
  /** Chips from the pots, a bet that nobody called included. */
  won: number;
}

export interface SeatView extends SeedView, Result {
  /** Behind. */
  chips: number;
  /** On this street. */
  bet: number;
  /** Of the game. */
  out: boolean;
  /** Into the hand whose cards are on show. */
  dealt: boolean;
  allIn: boolean;
  /** That its box is sealed to. */
  key: Hex | null;
  disputed: boolean;
}

/** What the seat to bet may do, besides fold. */
export interface Options {
  /** The chips that calling takes; 0 if it may check. */
  call: number;
  /** The least and greatest totals for the street that it may bet or raise to; 0 if it may not. */
  minTo: number;
  maxTo: number;
}

/** All that is public about a table. The cards and each seat's result stay until the next hand is dealt. */
export interface TableView {
  /** Whether the dealer has locked its bond. Nobody can join until then. */
  accepted: boolean;
  /** In wei: the full pot. */
  bond: bigint;
  phase: Phase;
  /** The seats on the clock, or `dealerSeat`. */
  awaiting: number[];
  /** Each counts from 1. A hand that starts again takes another shuffle. */
  hand: number;
  shuffle: number;
  button: number;
  smallBlind: number;
  bigBlind: number;
  seats: SeatView[];
  /** The main pot and then the side pots, without this street's bets. */
  pots: { chips: number; seats: number[] }[];
  options: Options | null;
  board: Card[];
  /** The rest of the board of a hand that ended early. */
  hindsight: Card[];
  dealerSeed: SeedView;
  /** The ply of the move that holds the boxes, while a hand is being played. */
  dealPly: number | null;
  /** The top of the final deck: two for each seat dealt in, and five for the board. */
  hashes: Hex[];
  /** The places, from 1, that the dealer must open now. */
  due: number[];
}

/** One hand, from its deal on. */
export interface HandRecord {
  number: number;
  /** Of the dealer's deck. */
  firstPly: number;
  lastPly: number;
  /** Or cut short by the end of the game. */
  ended: boolean;
  button: number;
  smallBlind: number;
  bigBlind: number;
  /** `chips` are those at the start, and 0 for a seat that was not dealt in. */
  seats: (Result & { chips: number })[];
  board: Card[];
  hindsight: Card[];
  proof: Hand;
}

export interface HandPage {
  hands: HandRecord[];
  next: number | null;
}

/** The tables that a dealer says it would accept. */
export interface DealerOffer {
  minStake: bigint;
  maxStake: bigint;
  /** Blocks allowed for a move. */
  minClock: bigint;
}

/** An account's standing as a dealer. */
export interface Dealer {
  account: Account;
  offer: DealerOffer | null;
  bonded: bigint;
  /** That it has a bond at. */
  openTables: number;
  /** Tables dealt to their end, the hands in those, and the tables that cost it its bond. */
  tables: number;
  hands: number;
  faults: number;
}

export interface DealerPage {
  dealers: Dealer[];
  next: Account | null;
}
