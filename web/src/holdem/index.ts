export { attend, fetchHole, type Sitting } from "./attend.js";
export { duty, type Hole, hole } from "./duty.js";
export type { Bet, Chore } from "./moves.js";
export { type OwnPart, recall, verifyHand } from "./past.js";
export { type BestHand, bestHand } from "./rank.js";
export { newSecret, type Secret } from "./secret.js";
export type * from "./types.js";
export { dealerSeat } from "./types.js";
