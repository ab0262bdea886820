// Fetches what a transaction's words need: its games, moves, tokens and accounts.
import { type Account, type Client, ParlorError, parseAccount } from "@parlor-chain/sdk";
import { type Address, decodeAbiParameters, type Hex, toFunctionSelector } from "viem";
import type { Session } from "../../shell/session.js";
import { chunks, readLogs } from "./reading.js";
import type { Entry } from "./words/entries.js";
import { eventOf, topicsOf } from "./words/logs.js";
import { Names, type Noted, type StrangeToken } from "./words/names.js";
import { type Story, storyOf } from "./words/story.js";

const mostLookUps = 100;
const mostDecimals = 36n;
/** One transaction can name thousands of tokens. Amounts of any more than these are given in base units. */
const mostTokens = 25;

/** The contract's code is anyone's, so whatever it answers but a plain ERC-20's reply counts as nothing. */
async function strangeToken(client: Client, to: Address): Promise<StrangeToken | null> {
  const ask = (name: string): Promise<Hex> =>
    client.request("eth_call", { to, data: toFunctionSelector(`${name}()`), gas: "0x30000" }, "latest");
  try {
    const [decimals] = decodeAbiParameters([{ type: "uint256" }], await ask("decimals"));
    const [symbol] = decodeAbiParameters([{ type: "string" }], await ask("symbol"));
    return decimals <= mostDecimals ? { decimals: Number(decimals), symbol } : null;
  } catch {
    return null;
  }
}

async function fill<Key, Value>(noted: Noted<Key, Value>, read: (key: Key) => Promise<Value | null>): Promise<void> {
  for (const keys of chunks(noted.missing())) {
    await Promise.all(keys.map(async (key) => noted.set(key, await read(key))));
  }
}

async function learnRolls(client: Client, { rolls }: Names, block: bigint): Promise<void> {
  const ids = rolls.missing();
  if (ids.length === 0) return;
  const logs = await readLogs(client, [topicsOf("MoveStored")], block - 1n, block - 1n);
  for (const id of ids) rolls.set(id, null);
  for (const event of logs.map(eventOf))
    if (event?.eventName === "MoveStored") rolls.set(event.args.id, event.args.ply);
}

async function learn(client: Client, { accounts, apps, tokens, moves }: Names): Promise<void> {
  for (const ids of chunks(accounts.missing(), mostLookUps)) {
    const found = await client.request<(Account | null)[]>("zbc_lookUpAccounts", ids);
    for (const [i, id] of ids.entries()) accounts.set(id, found[i] ? parseAccount(found[i]) : null);
  }
  await fill(apps, (id) => client.getApp(id));
  for (const address of tokens.missing().slice(Math.max(mostTokens - tokens.size, 0))) tokens.set(address, null);
  await fill(tokens, async (address) => (await client.getToken(address))?.token ?? strangeToken(client, address));
  await fill(moves, async (key) => {
    const [id = "", ply] = key.split("/");
    try {
      return (await client.getMoves(BigInt(id), { from: Number(ply), limit: 1 })).moves[0] ?? null;
    } catch (cause) {
      // A move is still worth telling without its notation.
      if (cause instanceof ParlorError && cause.rpcCode !== undefined) return null;
      throw cause;
    }
  });
}

/** Words entries of one block, fetches whatever those words found missing, and words them again. */
export async function tell({ client, games }: Session, entries: Entry[], game?: bigint): Promise<Story[]> {
  const names = new Names(games);
  const block = BigInt(entries[0]?.tx.blockNumber ?? 0);
  for (let fetched = false; ; fetched = true) {
    const stories = entries.map((entry) => storyOf(entry, names, game));
    const lacking = [names.accounts, names.apps, names.tokens, names.moves, names.rolls].some(
      (noted) => noted.missing().length > 0,
    );
    // Even with nothing lacking, a later line may have named the account of an earlier one.
    if (fetched && !lacking) return stories;
    await learnRolls(client, names, block);
    await learn(client, names);
  }
}
