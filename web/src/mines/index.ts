export { answer } from "./answer.js";
export type { Claim } from "./claim.js";
export { commitmentOf, draw, newSeed, type Reading, readings, roundSignature, type Step, tileCount } from "./layout.js";
export { multiplier, type Progress, payout, reserve } from "./payout.js";
export { type Check, type Proof, verify, verifyRound } from "./verify.js";
