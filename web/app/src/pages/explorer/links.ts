// Which EVM addresses act for which ZBC accounts.
import { type Account, accountId, appsAbi, appsAddress, type Client, decodeAccount } from "@parlor-chain/sdk";
import { type Address, decodeFunctionResult, encodeFunctionData, type Hex } from "viem";
import { chunks, logReach, most, readLogs } from "./reading.js";
import { eventOf, topicsOf } from "./words/logs.js";

export interface Link {
  address: Address;
  account: Account;
  scope: number;
  expires: bigint;
}

export async function linkOf(client: Client, address: Address): Promise<Link | null> {
  const call = { abi: appsAbi, functionName: "linkOf" } as const;
  const request = { to: appsAddress, data: encodeFunctionData({ ...call, args: [address] }) };
  const data = await client.request<Hex>("eth_call", request, "latest");
  const [account, scope, expires] = decodeFunctionResult({ ...call, data });
  return account === "0x" ? null : { address, account: decodeAccount(account), scope, expires };
}

/** A search of the logs, from the head back, for the addresses that are linked to an account. */
export interface LinkSearch {
  links: Link[];
  /** The blocks from here on have been searched. */
  from: bigint;
  /** Each link and each unlinking raises the account's link nonce, so at 0 the list is whole. */
  unseen: bigint;
}

export async function startSearch(client: Client, account: Account): Promise<LinkSearch> {
  const { blockNumber } = await client.chainInfo();
  const { linkNonce } = await client.getAccount(account, blockNumber);
  return searchOn(client, account, { links: [], from: blockNumber + 1n, unseen: linkNonce });
}

export async function searchOn(client: Client, account: Account, search: LinkSearch): Promise<LinkSearch> {
  if (search.unseen <= 0n) return search;
  const from = most(search.from - logReach, 0n);
  const logs = await readLogs(client, [topicsOf("Linked", "Unlinked"), [accountId(account)]], from, search.from - 1n);
  const addresses = new Set(
    logs.map(eventOf).flatMap((event) => (event?.eventName === "Linked" ? event.args.linked : [])),
  );
  for (const { address } of search.links) addresses.delete(address);
  const links = [...search.links];
  for (const some of chunks([...addresses])) {
    for (const link of await Promise.all(some.map((address) => linkOf(client, address)))) {
      if (link?.account === account) links.push(link);
    }
  }
  return { links, from, unseen: from === 0n ? 0n : search.unseen - BigInt(logs.length) };
}
