// A block as a list of its transactions of both kinds, each with its own logs.
import { appsAddress, type Transaction } from "@parlor-chain/sdk";
import { type Hex, type RpcTransaction, type RpcTransactionReceipt, toFunctionSelector } from "viem";
import { type Log, type Mark, markOf } from "./logs.js";

export type EvmTransaction = Pick<RpcTransaction, "hash" | "from" | "to" | "input" | "value" | "gas"> & {
  blockNumber?: Hex | null;
  authorizationList?: readonly unknown[];
};
export type EvmReceipt = Pick<RpcTransactionReceipt, "status" | "gasUsed" | "effectiveGasPrice" | "contractAddress"> & {
  logs: Log[];
};

export interface EvmEntry {
  kind: "evm";
  tx: EvmTransaction;
  /** Null while it waits. */
  receipt: EvmReceipt | null;
  /** All its logs but those that the entries of its native transactions have. */
  logs: Log[];
  /** Pairs a direct move that failed with the producer's refund of its fee. */
  refund?: { of: Hex; by: Hex };
}

export interface NativeEntry {
  kind: "native";
  tx: Transaction;
  /** Where it ran, once it is in a block. `logs` is null if they cannot be told from those of a contract that relayed it. */
  ran: { relay: Hex; mark: Mark; logs: Log[] | null } | null;
}

export type Entry = EvmEntry | NativeEntry;

const relaySelector = toFunctionSelector("relay(bytes[])");

export function isRelay({ to, input }: EvmTransaction): boolean {
  return to === appsAddress && input.startsWith(relaySelector);
}

export function gasFee({ gasUsed, effectiveGasPrice }: EvmReceipt): bigint {
  return BigInt(gasUsed) * BigInt(effectiveGasPrice);
}

/** An EVM transaction, and then each native one that it carried. */
function unpack(tx: EvmTransaction, receipt: EvmReceipt, natives: Map<Hex, Transaction>): Entry[] {
  const carried: Entry[] = [];
  let logs: Log[] = [];
  for (const log of receipt.logs) {
    const mark = markOf(log);
    const native = mark && natives.get(mark.args.hash);
    if (native)
      carried.push({ kind: "native", tx: native, ran: { relay: tx.hash, mark, logs: isRelay(tx) ? logs : null } });
    if (native && isRelay(tx)) logs = [];
    else logs.push(log);
  }
  return [{ kind: "evm", tx, receipt, logs }, ...carried];
}

/** Refunds come last in a block, in the order of their moves, and only the producer pays no gas. */
function pairRefunds(entries: EvmEntry[], producer: Hex): void {
  const failed = entries.filter(({ tx, receipt }) => tx.to === appsAddress && receipt?.status === "0x0");
  for (const entry of entries) {
    const { tx, receipt } = entry;
    if (tx.from !== producer || tx.input !== "0x" || receipt?.status !== "0x1" || gasFee(receipt) > 0n) continue;
    const move = failed.find(
      (move) => !move.refund && move.tx.from === tx.to && move.receipt && gasFee(move.receipt) === BigInt(tx.value),
    );
    if (move) move.refund = entry.refund = { of: move.tx.hash, by: tx.hash };
  }
}

export function entriesOf(
  block: { miner: Hex; transactions: EvmTransaction[] },
  receipts: EvmReceipt[],
  natives: Transaction[],
): Entry[] {
  const byHash = new Map(natives.map((native) => [native.hash, native]));
  const entries = block.transactions.flatMap((tx, i) => {
    if (!receipts[i]) throw new Error("the node lacks this block's receipts");
    return unpack(tx, receipts[i], byHash);
  });
  pairRefunds(
    entries.filter((entry) => entry.kind === "evm"),
    block.miner,
  );
  return entries;
}
