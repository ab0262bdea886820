import type { Hex } from "viem";
import type { GameName } from "../games/games.js";
import type { View } from "../games/views.js";
import type { Refusal } from "../refusal.js";
import type { Account } from "../zbc/account.js";
import type { Action } from "../zbc/action.js";

export type BlockRef = bigint | "latest" | "pending" | "earliest" | "safe" | "finalized";

export interface ChainInfo {
  networkId: Hex;
  chainId: bigint;
  /** The chain's own clock, in blocks. */
  moveBlocks: bigint;
  /** Seconds, or 0 if blocks come on demand. */
  blockTime: number;
  appPool: bigint;
  /** The part of the app pool that is set aside for bets. */
  poolReserved: bigint;
  blockNumber: bigint;
  timestamp: bigint;
  feePerGas: bigint;
  /** The BLS key that signs block seeds. */
  groupKey: Hex;
  dev: boolean;
  /** Whether genesis funds the public test keys. */
  testNetwork: boolean;
}

export interface LedgerAccount {
  balance: bigint;
  lastTimestamp: bigint;
  linkNonce: bigint;
  /** Of its next round of Mines. */
  minesNonce: bigint;
}

export interface BlockSeed {
  blockNumber: bigint;
  seed: Hex;
  parentConsensusHash: Hex;
  /** Empty in blocks 0 and 1, and where a dev chain's seed was set. */
  signature: Hex;
}

export interface GameInfo {
  game: number;
  name: string;
  title: string;
  minSeats: number;
  maxSeats: number;
  dice: boolean;
}

export type Status = "open" | "active" | "finished" | "closed";

export type Outcome = "win" | "draw" | "resign" | "timeout" | "loss";

/** One game on the chain. `isGame` gives its view a type. */
export interface App {
  id: bigint;
  game: number;
  name: string;
  variant: string;
  status: Status;
  seatCount: number;
  seats: Account[];
  /** Empty if anyone may join. */
  invited: Account[];
  /** Of a round of Mines. */
  house: Account | null;
  /** The dealer of a hold'em table. */
  dealer: Account | null;
  hosted: boolean;
  stake: bigint;
  /** In Mines the reserve, and in a bet 0. */
  pot: bigint;
  /** Blocks allowed for a move. */
  clock: bigint;
  /** Allowed to each seat, or null for no limit. */
  keepAlives: number | null;
  keepAlivesUsed: number[];
  /** The block of the last join, or 0. */
  started: bigint;
  /** The last block in which a timeout cannot be claimed. */
  deadline: bigint;
  first: number | null;
  /** The seat on the clock. In Mines, 1 is the house. */
  turn: number | null;
  /** Whether the app awaits its first seat or its dice. */
  pending: boolean;
  ply: number;
  drawOffers: number[];
  outcome: Outcome | null;
  reason: string;
  winners: number[];
  /** By seat, and empty until the end. */
  payouts: bigint[];
  rake: bigint;
  /** The position in the engine's own encoding. */
  state: Hex;
  /** Like `turn`, but still set while dice are awaited and after the end. */
  mover: number;
  view: View;
}

export interface PlayedMove {
  /** How many moves came before it. */
  ply: number;
  seat: number;
  move: Hex;
  /** In the game's notation. */
  text: string;
  /** What came of it, where `text` does not say. */
  narration: string;
  /** Null outside dice games. */
  draw: bigint | null;
  blockNumber: bigint;
}

export interface AppQuery {
  status?: Status;
  game?: GameName | number;
  /** Seated, invited, or the house of a round. */
  player?: Account;
  /** The last page's `next`. */
  before?: bigint;
  limit?: number;
}

export interface AppPage {
  apps: App[];
  next: bigint | null;
}

export interface MovePage {
  moves: PlayedMove[];
  next: number | null;
}

/** What a commitment is offered on. */
export interface HouseTerms {
  minStake: bigint;
  maxStake: bigint;
  /** The most that a round pays, in hundredths of its stake. */
  maxMultiplier: number;
  /** Blocks allowed to either side for a move. */
  clock: bigint;
}

/** An account's standing as a Mines house. */
export interface House {
  account: Account;
  /** What no round has reserved. */
  bankroll: bigint;
  reserved: bigint;
  /** How many commitments are on offer. A listing shows only some of them. */
  unused: number;
  commitments: Hex[];
  /** Of each commitment. */
  terms: HouseTerms[];
  openRounds: number;
  /** Rounds that have ended, and those of them that it lost by lying or running out of time. */
  rounds: number;
  faults: number;
}

export interface HousePage {
  houses: House[];
  next: Account | null;
}

/** What a native transaction did in its block. */
export interface Receipt {
  hash: Hex;
  status: "applied" | "noop";
  blockNumber: bigint;
  fee: bigint;
  appId: bigint | null;
  reason: string;
  refusal: Refusal | null;
  /** The EVM transaction that carried it. */
  relayHash: Hex;
}

/** A native transaction and where it stands. The optional fields are absent if a contract relayed it. */
export interface Transaction {
  hash: Hex;
  status: "waiting" | "dropped" | "applied" | "noop";
  blockNumber: bigint | null;
  reason: string;
  type?: number;
  typeName?: Action["type"];
  timestamp?: bigint;
  sender?: Account;
  fee?: bigint;
  recipient?: Account | null;
  amount?: bigint | null;
  appId?: bigint | null;
  body?: Hex;
  message?: string;
  messageHex?: Hex;
  raw?: Hex;
}

export interface FeeEstimate {
  gas: bigint;
  fee: bigint;
}
