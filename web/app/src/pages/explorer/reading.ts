// Reads blocks, transactions and logs within a public node's limits. Nothing here needs the state of an old block.
import { appsAddress, type Client, constants } from "@parlor-chain/sdk";
import { type Hex, numberToHex, type RpcBlock, type RpcLog } from "viem";
import { type Entry, type EvmReceipt, type EvmTransaction, entriesOf } from "./words/entries.js";

export type Header = RpcBlock<"latest", false>;
export type Block = RpcBlock<"latest", true>;

/** Half of a public node's largest batch, which leaves room in its rate for the rest of the page. */
const atOnce = 25;

export function chunks<T>(items: T[], size = atOnce): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

export const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/** Up to `count` block numbers, from `top` down to `floor`. */
export function countDown(top: bigint, floor: bigint, count: number): bigint[] {
  return Array.from({ length: Math.min(count, Number(top - floor) + 1) }, (_, i) => top - BigInt(i));
}

/** Those that the node lacks are left out. */
export async function readHeaders(client: Client, numbers: bigint[]): Promise<Header[]> {
  const headers: (Header | null)[] = [];
  for (const some of chunks(numbers)) {
    const calls = some.map((number): [string, Hex, boolean] => ["eth_getBlockByNumber", numberToHex(number), false]);
    headers.push(...(await client.batch<(Header | null)[]>(...calls)));
  }
  return headers.filter((header) => header !== null);
}

export interface Contents {
  block: Block;
  entries: Entry[];
}

export async function readBlock(client: Client, number: bigint): Promise<Contents | null> {
  const block = await client.request<Block | null>("eth_getBlockByNumber", numberToHex(number), true);
  if (!block) return null;
  if (block.transactions.length === 0) return { block, entries: [] };
  const [receipts, natives] = await Promise.all([
    client.request<EvmReceipt[] | null>("eth_getBlockReceipts", block.hash),
    client.getBlockTransactions(number),
  ]);
  return { block, entries: entriesOf(block, receipts ?? [], natives) };
}

/** A transaction of either kind, with its block's number or, if it has none, as an entry. */
export async function locate(client: Client, hash: Hex): Promise<bigint | Entry | null> {
  const [native, evm] = await Promise.allSettled([
    client.getTransaction(hash),
    client.request<EvmTransaction | null>("eth_getTransactionByHash", hash),
  ]);
  if (native.status === "fulfilled" && native.value) {
    return native.value.blockNumber ?? { kind: "native", tx: native.value, ran: null };
  }
  if (evm.status === "fulfilled" && evm.value) {
    const tx = evm.value;
    return tx.blockNumber ? BigInt(tx.blockNumber) : { kind: "evm", tx, receipt: null, logs: [] };
  }
  // Each kind has its own index, and one that is behind must not pass for "not found".
  for (const answer of [native, evm]) if (answer.status === "rejected") throw answer.reason;
  return null;
}

/** How many blocks one call of `readLogs` can cover. */
export const logReach = BigInt(atOnce) * constants.publicLogRange;

/** The gateway's logs with these topics, oldest first. */
export async function readLogs(client: Client, topics: Hex[][], first: bigint, last: bigint): Promise<RpcLog[]> {
  const calls: [string, unknown][] = [];
  for (let from = first; from <= last; from += constants.publicLogRange) {
    const [fromBlock, toBlock] = [from, least(from + constants.publicLogRange - 1n, last)].map((n) => numberToHex(n));
    calls.push(["eth_getLogs", { address: appsAddress, topics, fromBlock, toBlock }]);
  }
  return calls.length > 0 ? (await client.batch<RpcLog[][]>(...calls)).flat() : [];
}
