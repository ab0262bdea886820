// A page of the list of blocks.
import { appsAddress, type Client } from "@parlor-chain/sdk";
import { type Hex, numberToHex, type RpcLog } from "viem";
import type { Session } from "../../shell/session.js";
import { plural } from "../../shell/text.js";
import { producersOf } from "./producers.js";
import { countDown, type Header, least, readHeaders } from "./reading.js";
import type { Line } from "./words/line.js";
import { topicsOf } from "./words/logs.js";

export const pageSize = 20;
/** The most blocks of which go-ethereum gives the fees at once, and how many such calls one page makes. */
const feeRange = 1024n;
const feeCalls = 25;

export interface Row {
  number: bigint;
  time: number;
  producer: Line;
  /** Empty for an empty block. */
  summary: string;
}

/** Every block from `top` down to `bottom` has been looked at. */
export interface Stretch {
  top: bigint;
  bottom: bigint;
  rows: Row[];
}

/** Finds the blocks that used any gas, since logs would miss plain transfers and whatever reverted. */
async function busyBlocks(client: Client, top: bigint, floor: bigint): Promise<{ numbers: bigint[]; bottom: bigint }> {
  const numbers: bigint[] = [];
  let bottom = top + 1n;
  for (let calls = 0; calls < feeCalls && bottom > floor && numbers.length < pageSize; calls++) {
    const range = [least(feeRange, bottom - floor), bottom - 1n].map((n) => numberToHex(n));
    const fees = await client.request<{ oldestBlock: Hex; gasUsedRatio: number[] }>("eth_feeHistory", ...range, []);
    bottom = BigInt(fees.oldestBlock);
    numbers.push(...fees.gasUsedRatio.flatMap((used, i) => (used > 0 ? [bottom + BigInt(i)] : [])).reverse());
  }
  return { numbers: numbers.slice(0, pageSize), bottom: numbers[pageSize - 1] ?? bottom };
}

const [endings, natives] = [topicsOf("AppFinished"), topicsOf("NativeApplied", "NativeNoOp")];

async function summaryOf(client: Client, { hash, transactions }: Header): Promise<string> {
  if (transactions.length === 0) return "";
  const filter = { blockHash: hash, address: appsAddress, topics: [[...endings, ...natives]] };
  const logs = await client.request<RpcLog[]>("eth_getLogs", filter);
  const ended = logs.filter(({ topics }) => topics[0] === endings[0]).length;
  const native = logs.length > ended ? `${logs.length - ended} native and ` : "";
  return `${native}${plural(transactions.length, "EVM transaction")}${ended > 0 ? `; ${plural(ended, "game")} ended` : ""}`;
}

export async function readStretch(session: Session, top: bigint, floor: bigint, busyOnly: boolean): Promise<Stretch> {
  const { client } = session;
  const all = countDown(top, floor, pageSize);
  const { numbers, bottom } = busyOnly ? await busyBlocks(client, top, floor) : { numbers: all, bottom: all.at(-1) };
  const headers = await readHeaders(client, numbers);
  const producers = await producersOf(session, headers);
  const rows = headers.map(async (header, i) => ({
    number: BigInt(header.number),
    time: Number(header.timestamp),
    producer: producers[i] ?? [],
    summary: await summaryOf(client, header),
  }));
  return { top, bottom: bottom ?? floor, rows: await Promise.all(rows) };
}

/** Brings a stretch up to a new top, reading only the blocks that it lacks. */
export async function extend(session: Session, old: Stretch, top: bigint, busyOnly: boolean): Promise<Stretch> {
  if (top === old.top) return old;
  // A dev chain can be rewound.
  if (top < old.top) return readStretch(session, top, 0n, busyOnly);
  const fresh = await readStretch(session, top, old.top + 1n, busyOnly);
  if (fresh.bottom > old.top + 1n) return fresh;
  const rows = [...fresh.rows, ...old.rows].slice(0, pageSize);
  return { top, rows, bottom: rows[pageSize - 1]?.number ?? old.bottom };
}
