import { type Account, type ChainInfo, parseAccount } from "@parlor-chain/sdk";
import type { Hex } from "viem";
import { duration, plural, zbc } from "../../../shell/text.js";
import { joined, type Line, say } from "./line.js";

/** An upgrade as `validators_get` gives it. One that changes nothing withdraws the one before. */
export interface Upgrade {
  /** The last block before it. */
  height: number;
  upgrade: {
    rulesVersion?: number;
    moveBlocks?: number;
    blockTimeMs?: number;
    treasury?: { account?: Account; poolSize: Hex };
  };
}

/** The upgrade that is still to come, in words, or null if there is none. */
export function upgradeWords(upgrades: Upgrade[], chain: Pick<ChainInfo, "blockNumber" | "blockTime">): Line | null {
  const last = upgrades.at(-1);
  if (!last || last.height < chain.blockNumber) return null;
  const { rulesVersion, moveBlocks, blockTimeMs, treasury } = last.upgrade;
  const payee = treasury?.account && { account: parseAccount(treasury.account) };
  const changes = [
    rulesVersion && say`the rules become version ${rulesVersion}`,
    moveBlocks && say`the usual time for a move becomes ${plural(moveBlocks, "block")}`,
    blockTimeMs && say`a block takes ${blockTimeMs / 1000} s`,
    treasury && !payee && say`the treasury ends`,
    payee && say`${payee} gets the rake once the app pool holds ${zbc(BigInt(treasury.poolSize))}`,
  ].filter((change) => Array.isArray(change));
  const wait = duration(BigInt(last.height) - chain.blockNumber, chain);
  return changes.length > 0 ? say`After block ${last.height}, in about ${wait}, ${joined(changes)}.` : null;
}
