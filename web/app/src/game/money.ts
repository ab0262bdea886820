import { type ChainInfo, weiPerUnit } from "@parlor-chain/sdk";

/** What a long game's moves can cost in gas: some 400 of them. */
const longGameGas = 20_000_000n;

/** 1% of the pot, rounded down to a unit. */
export function rakeOf(pot: bigint): bigint {
  return (pot / weiPerUnit / 100n) * weiPerUnit;
}

/** What to keep beside a stake, since a seat that cannot pay for a move loses on time. */
export function feeReserve({ feePerGas }: ChainInfo): bigint {
  return feePerGas * longGameGas;
}
