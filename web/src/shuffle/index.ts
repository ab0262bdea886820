export { fullDeck, hashes, newDeck, newOpening, type Opening, open, shortDeck } from "./deck.js";
export { largestFile, verifyEach, verifyFile } from "./file.js";
export type { Contribution, Hand, Opened } from "./hand.js";
export { exportHand } from "./json.js";
export { inverse, type Order, order, permute, type Scheme } from "./order.js";
export type { CardProof, Proof, Report, SeedProof } from "./proof.js";
export { aggregate, commit, dealer, newSeed } from "./seeds.js";
export { parseHash, parseOpening, parseSeed } from "./typed.js";
export { verify } from "./verify.js";
