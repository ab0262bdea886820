import { bls12_381 } from "@noble/curves/bls12-381";
import { bytesToHex, concatBytes } from "viem";
import type { BlockSeed, ChainInfo } from "../generated/rpc.js";
import { bytesOf, sha3, uint } from "../zbc/bytes.js";

const DST = "BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_";

/** Whether a block's seed is the hash of the validators' signature. It is false for a seed with no signature. */
export function verifySeed(chain: Pick<ChainInfo, "networkId" | "groupKey">, block: BlockSeed): boolean {
  try {
    const signature = bytesOf(block.signature, "signature");
    const message = concatBytes([
      bytesOf(chain.networkId, "network ID", 32),
      uint(block.blockNumber - 1n, 8, "block number"),
      bytesOf(block.parentConsensusHash, "consensus hash", 32),
    ]);
    const key = bytesOf(chain.groupKey, "group key");
    // noble reads a point in several encodings, each of which would give another seed. The chain takes one.
    const point = bls12_381.G1.ProjectivePoint.fromHex(signature);
    return (
      bytesToHex(point.toRawBytes(true)) === bytesToHex(signature) &&
      bytesToHex(sha3(signature)) === block.seed &&
      bls12_381.verifyShortSignature(point, message, key, { DST })
    );
  } catch {
    return false;
  }
}
