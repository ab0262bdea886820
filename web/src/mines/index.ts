export type { Step } from "../sampler.js";
export { answer } from "./answer.js";
export type { Claim } from "./claim.js";
export { commitmentOf, draw, newSeed, type Reading, readings, roundSignature, tileCount } from "./layout.js";
export { multiplier, type Progress, payout, reserve } from "./payout.js";
export { checkRound, type SentRound } from "./sent.js";
export { type Check, type Proof, verify, verifyRound } from "./verify.js";
