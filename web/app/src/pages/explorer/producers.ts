import type { Client } from "@parlor-chain/sdk";
import { getAddress, type Hex, numberToHex } from "viem";
import type { Session } from "../../shell/session.js";
import { countDown, type Header, readHeaders } from "./reading.js";
import { type Line, say } from "./words/line.js";
import type { Upgrade } from "./words/upgrade.js";

export interface Term {
  height: number;
  committee: { members: { name: string; consensusKey: Hex }[] };
}

/** What `validators_get` gives. */
export interface Roster {
  blockNumber: Hex;
  current: Term;
  next: Term | null;
  upgrades: Upgrade[];
}

export function validatorLink(name: string): string {
  return `#/explorer/validators?${new URLSearchParams({ name })}`;
}

export function proposersOf(client: Client, numbers: bigint[]): Promise<(string | null)[]> {
  return client.request(
    "validators_getProposers",
    numbers.map((number) => numberToHex(number)),
  );
}

const lately = 50;
let users: Map<Hex, Set<string>> | undefined;

/** Which validators have lately had their fees paid to each address. */
async function addressUsers({ client, chain }: Session): Promise<Map<Hex, Set<string>>> {
  const numbers = countDown(chain.peek().blockNumber, 1n, lately);
  const [headers, names] = await Promise.all([readHeaders(client, numbers), proposersOf(client, numbers)]);
  const found = new Map<Hex, Set<string>>();
  for (const { number, miner } of headers) {
    const name = names[numbers.indexOf(BigInt(number))];
    if (name) found.set(miner, (found.get(miner) ?? new Set<string>()).add(name));
  }
  return found;
}

/** Who made each block. Where the node no longer has the record, the address that took the fees gives a likely name. */
export async function producersOf(session: Session, headers: Pick<Header, "number" | "miner">[]): Promise<Line[]> {
  const { dev } = session.chain.peek();
  const numbers = headers.map(({ number }) => BigInt(number));
  const names = dev || numbers.length === 0 ? [] : await proposersOf(session.client, numbers);
  if (names.some((name, i) => !name && numbers[i] !== 0n)) users ??= await addressUsers(session);
  const named = (name: string): Line => [{ text: name, link: validatorLink(name) }];
  return headers.map(({ miner }, i) => {
    if (numbers[i] === 0n) return say`genesis`;
    if (dev) return say`this dev node`;
    if (names[i]) return named(names[i]);
    const [likely, rival] = users?.get(miner) ?? [];
    return likely && !rival ? say`probably ${named(likely)}` : [{ account: getAddress(miner) }];
  });
}
