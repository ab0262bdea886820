import type { Hex } from "viem";
import { decodeRefusal } from "../refusal.js";
import type { App, ChainInfo, PlayedMove, Receipt, Transaction } from "./types.js";

type QuantityKey<T> = { [K in keyof T]-?: NonNullable<T[K]> extends bigint | bigint[] ? K : never }[keyof T];

/** Turns an object's hex quantities into bigints. The compiler sees to it that `keys` names every one. */
export function withQuantities<T>(wire: unknown, keys: Record<QuantityKey<T>, true>): T {
  const decoded = { ...(wire as Record<string, unknown>) };
  for (const key of Object.keys(keys)) {
    const value = decoded[key];
    if (typeof value === "string") decoded[key] = BigInt(value);
    if (Array.isArray(value)) decoded[key] = value.map(BigInt);
  }
  return decoded as T;
}

export function readChainInfo(wire: unknown): ChainInfo {
  return withQuantities<ChainInfo>(wire, {
    chainId: true,
    moveBlocks: true,
    appPool: true,
    blockNumber: true,
    timestamp: true,
    feePerGas: true,
  });
}

export function readApp(wire: unknown): App {
  return withQuantities<App>(wire, {
    id: true,
    stake: true,
    pot: true,
    clock: true,
    started: true,
    deadline: true,
    payouts: true,
    rake: true,
  });
}

export function readMove(wire: unknown): PlayedMove {
  return withQuantities<PlayedMove>(wire, { draw: true, blockNumber: true });
}

export function readReceipt(wire: unknown): Receipt {
  const { refusal } = wire as { refusal: { data: Hex } | null };
  const receipt = withQuantities<Receipt>(wire, { blockNumber: true, fee: true, appId: true });
  return { ...receipt, refusal: refusal && decodeRefusal(refusal.data) };
}

export function readTransaction(wire: unknown): Transaction {
  return withQuantities<Transaction>(wire, {
    blockNumber: true,
    timestamp: true,
    fee: true,
    amount: true,
    appId: true,
  });
}
