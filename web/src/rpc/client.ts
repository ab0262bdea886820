import { type Address, type Hex, maxUint32, maxUint64, numberToHex, size, slice, toFunctionSelector } from "viem";
import { badInput, hasCode, ParlorError } from "../errors.js";
import { type GameApp, type GameName, gameNumber, isGame } from "../games/games.js";
import { type RulesRef, rulesAddress } from "../games/rules.js";
import { maxAppPage, vaultAddress } from "../generated/constants.js";
import type {
  App,
  AppPage,
  BlockSeed,
  Board,
  ChainInfo,
  Channel,
  ChannelNote,
  ChannelPosition,
  Dealer,
  DealerPage,
  FeeEstimate,
  GameInfo,
  HandPage,
  HistoryPage,
  House,
  HousePage,
  Leaderboard,
  LedgerAccount,
  MovePage,
  PlayerPage,
  Rating,
  Receipt,
  ResultPage,
  ResultQuery,
  Rules,
  RulesPage,
  RulesQuery,
  TokenBalance,
  TokenInfo,
  TokenPage,
} from "../generated/rpc.js";
import type { Account } from "../zbc/account.js";
import { checkAmount } from "../zbc/amount.js";
import { whole } from "../zbc/bytes.js";
import { type TokenRef, tokenAddress } from "../zbc/token.js";
import { type Decoded, decode } from "./decode.js";
import { poll } from "./poll.js";
import { type Batch, httpTransport, parseEndpoint, type Request } from "./transport.js";
import type { AppQuery, BlockRef, HistoryQuery, RatedGame, Transaction } from "./types.js";

const maxTokenDecimals = 36;
/** The milliseconds that a payment may take to enter a block. */
const faucetPatience = 120_000;

export interface ConnectOptions {
  /** The network that the node must be on. Without it, the node's word is taken. */
  networkId?: Hex;
  /** Milliseconds that the node may take to answer: 30,000 by default. */
  timeout?: number;
}

/** Connects to the node at an http, https, ws or wss URL, and checks that it is a Parlor node. */
export async function connect(url: string, { networkId, timeout = 30_000 }: ConnectOptions = {}): Promise<Client> {
  const endpoint = parseEndpoint(url);
  const request = httpTransport(endpoint, timeout).request;
  const wire = await request("zbc_chainInfo").catch((error: unknown) => {
    if (!hasCode(error, "noSuchMethod")) throw error;
    throw new ParlorError("wrongNetwork", "the node is not a Parlor node: it has no zbc_ methods");
  });
  const info = decode("ChainInfo", wire);
  if (networkId !== undefined && networkId.toLowerCase() !== info.networkId) {
    throw new ParlorError("wrongNetwork", `the node is on network ${info.networkId}, not ${networkId}`);
  }
  return new Client(endpoint, timeout, info);
}

export function quantity(value: bigint | number, field: string): Hex {
  return numberToHex(whole(value, maxUint64, field));
}

function blockParam(block: BlockRef = "latest"): string {
  return typeof block === "string" ? block : quantity(block, "block number");
}

function ratedGame({ game, rules }: RatedGame): { game: number; rules?: Address } {
  return { game: gameNumber(game), rules: rules ? rulesAddress(rules) : undefined };
}

/** One node. Amounts are wei or in their token's own decimals, and every hex quantity is a bigint. It holds nothing open, so needs no closing. */
export class Client {
  /** The network that the node was on at `connect`. Players sign for no other. */
  readonly networkId: Hex;
  readonly chainId: number;
  readonly timeout: number;
  readonly request: Request;
  readonly batch: Batch;
  readonly #url: string;

  constructor(url: string, timeout: number, info: ChainInfo) {
    this.networkId = info.networkId;
    this.chainId = Number(info.chainId);
    this.timeout = timeout;
    ({ request: this.request, batch: this.batch } = httpTransport(url, timeout));
    this.#url = url;
  }

  /** A getter, so that logging a client does not show a token in its URL. */
  get url(): string {
    return this.#url;
  }

  async #read<Name extends keyof Decoded>(type: Name, method: string, ...params: unknown[]): Promise<Decoded[Name]> {
    return decode(type, await this.request(method, ...params));
  }

  async chainInfo(): Promise<ChainInfo> {
    return this.#read("ChainInfo", "zbc_chainInfo");
  }

  getGames(): Promise<GameInfo[]> {
    return this.request("zbc_getGames");
  }

  /** At "pending", `lastTimestamp` also counts the account's waiting transactions. */
  async getAccount(account: Account, block?: BlockRef): Promise<LedgerAccount> {
    return this.#read("LedgerAccount", "zbc_getAccount", account, blockParam(block));
  }

  /** One page of the changes of an account's balances, newest first. `before` is the last page's `next`. */
  async getHistory(account: Account, { token, before, ...query }: HistoryQuery = {}): Promise<HistoryPage> {
    return this.#read("HistoryPage", "zbc_getHistory", account, {
      ...query,
      token: token === undefined ? undefined : tokenAddress(token),
      before: before === undefined ? undefined : quantity(before, "entry number"),
    });
  }

  async getBlockSeed(block?: BlockRef): Promise<BlockSeed> {
    return this.#read("BlockSeed", "zbc_getBlockSeed", blockParam(block));
  }

  /** Prices a native transaction. Leave it unsigned, so that the node cannot relay it. */
  async estimateFee(raw: Hex): Promise<FeeEstimate> {
    return this.#read("FeeEstimate", "zbc_estimateFee", raw);
  }

  /** Sends once. `submitRaw` also sees the bytes through an outage. */
  sendRawTransaction(raw: Hex): Promise<Hex> {
    return this.request("zbc_sendRawTransaction", raw);
  }

  async getTransactionReceipt(hash: Hex): Promise<Receipt | null> {
    return this.#read("Receipt", "zbc_getTransactionReceipt", hash);
  }

  async getTransaction(hash: Hex): Promise<Transaction | null> {
    return this.#read("Transaction", "zbc_getTransaction", hash);
  }

  async getBlockTransactions(block?: BlockRef): Promise<Transaction[]> {
    const list = await this.request<unknown[]>("zbc_getBlockTransactions", blockParam(block));
    return list.map((wire) => decode("Transaction", wire));
  }

  async getApp(id: bigint, block?: BlockRef): Promise<App | null> {
    const app: App | null = await this.#read("App", "zbc_getApp", quantity(id, "app ID"), blockParam(block));
    return app && sameApp(app, id);
  }

  /** The app, once it is not waiting for a draw. Naming its game types the result. */
  settledApp<Name extends GameName>(id: bigint, options: { game: Name; signal?: AbortSignal }): Promise<GameApp<Name>>;
  settledApp(id: bigint, options?: { signal?: AbortSignal }): Promise<App>;
  settledApp(id: bigint, { game, signal }: { game?: GameName; signal?: AbortSignal } = {}): Promise<App> {
    return poll(async () => {
      const app = await existingApp(this, id);
      if (game && !isGame(app, game)) throw badInput(`app ${id} is ${app.name}, not ${game}`);
      return app.pending ? null : app;
    }, signal);
  }

  /** The moves open to the seat on the clock, for `decodeMove`. Empty while pending, or where they are secret. */
  async legalMoves(id: bigint): Promise<Hex[]> {
    return this.request("zbc_legalMoves", quantity(id, "app ID"));
  }

  /** One page of apps, newest first. */
  async listApps({ game, before, ...query }: AppQuery = {}): Promise<AppPage> {
    return this.#read("AppPage", "zbc_listApps", {
      ...query,
      game: game === undefined ? undefined : gameNumber(game),
      before: before === undefined ? undefined : quantity(before, "app ID"),
    });
  }

  /** The open and active apps that name an account. The open ones are read first, so none that starts is missed. */
  async liveApps(player: Account): Promise<App[]> {
    const live = new Map<bigint, App>();
    for (const status of ["open", "active"] as const) {
      for (let before: bigint | undefined; ; ) {
        const { apps, next } = await this.listApps({ status, player, limit: maxAppPage, before });
        for (const app of apps) live.set(app.id, app);
        if (next === null) break;
        if (before !== undefined && next >= before)
          throw new ParlorError("nodeError", "the pages of apps do not advance");
        before = next;
      }
    }
    return [...live.values()];
  }

  /** One page of an app's moves, oldest first, from ply `from`. */
  async getMoves(id: bigint, query: { from?: number; limit?: number } = {}): Promise<MovePage> {
    return this.#read("MovePage", "zbc_getMoves", quantity(id, "app ID"), query);
  }

  /** What this node holds of a channel, and the position after it. */
  async getChannel(id: bigint): Promise<Channel> {
    return this.request("zbc_getChannel", quantity(id, "app ID"));
  }

  /** A game with a channel after `ply` moves, whether they are on the chain or only at this node. */
  async getPosition(id: bigint, ply: number): Promise<ChannelPosition> {
    return this.request("zbc_getPosition", quantity(id, "app ID"), whole(ply, maxUint32, "ply"));
  }

  /** Throws unless the rules allow this as a channel's next move. */
  async checkChannelMove(id: bigint, ply: number, move: Hex): Promise<void> {
    await this.request("zbc_checkChannelMove", quantity(id, "app ID"), ply, move);
  }

  /** Passes on a signed move. `Player.sit` makes these safely. */
  async sendChannelMove(id: bigint, ply: number, entry: Hex, signature: Hex): Promise<void> {
    await this.request("zbc_sendChannelMove", quantity(id, "app ID"), ply, entry, signature);
  }

  async sendChannelNote(id: bigint, note: ChannelNote): Promise<void> {
    await this.request("zbc_sendChannelNote", quantity(id, "app ID"), note);
  }

  /** A game written in Solidity, or null if the address is not registered as one. */
  async getRules(rules: RulesRef, block?: BlockRef): Promise<Rules | null> {
    return this.#read("Rules", "zbc_getRules", rulesAddress(rules), blockParam(block));
  }

  /** One page of the registered games, in order of address. `after` is the last page's `next`. */
  async listRules(query: RulesQuery = {}): Promise<RulesPage> {
    return this.#read("RulesPage", "zbc_listRules", query);
  }

  /** The position of a game written in Solidity: now, with its legal moves by name, or after `ply` moves. */
  async getBoard(id: bigint, ply?: number): Promise<Board> {
    const at = ply === undefined ? [] : [whole(ply, maxUint32, "ply")];
    return this.#read("Board", "zbc_getBoard", quantity(id, "app ID"), ...at);
  }

  /** A rating for each of up to 100 queries, in order. An account that has not played gets a newcomer's. */
  async getRatings(queries: (RatedGame & { account: Account })[]): Promise<Rating[]> {
    const asked = queries.map((query) => ({ account: query.account, ...ratedGame(query) }));
    return (await this.request<unknown[]>("zbc_getRatings", asked)).map((wire) => decode("Rating", wire));
  }

  /** An account's rating and record at each game that it has finished. `after` is the last page's `next`. */
  async getPlayer(account: Account, query: { after?: Address } = {}): Promise<PlayerPage> {
    return this.#read("PlayerPage", "zbc_getPlayer", account, query);
  }

  /** One page of an account's finished games of two or more seats, newest first. `before` is the last page's `next`. */
  async getResults(account: Account, { before, limit }: ResultQuery = {}): Promise<ResultPage> {
    const query = { limit, before: before === undefined ? undefined : quantity(before, "result number") };
    return this.#read("ResultPage", "zbc_getResults", account, query);
  }

  /** The top of a game's leaderboard. */
  async getLeaders(query: RatedGame & { limit?: number }): Promise<Leaderboard> {
    return this.#read("Leaderboard", "zbc_getLeaders", { ...ratedGame(query), limit: query.limit });
  }

  /** An account's bankroll, offers and record as a Mines house: all empty if it has never been one. */
  async getHouse(account: Account, block?: BlockRef): Promise<House> {
    return this.#read("House", "zbc_getHouse", account, blockParam(block));
  }

  /** One page of the accounts that have ever published a commitment. `after` is the last page's `next`. */
  async listHouses(query: { after?: Account; limit?: number } = {}): Promise<HousePage> {
    return this.#read("HousePage", "zbc_listHouses", query);
  }

  /** An account's offer, bonds and record as a hold'em dealer: all empty if it has never been one. */
  async getDealer(account: Account, block?: BlockRef): Promise<Dealer> {
    return this.#read("Dealer", "zbc_getDealer", account, blockParam(block));
  }

  /** One page of the accounts that offer to deal. `after` is the last page's `next`. */
  async listDealers(query: { after?: Account; limit?: number } = {}): Promise<DealerPage> {
    return this.#read("DealerPage", "zbc_listDealers", query);
  }

  /** One page of the hands that a hold'em table has dealt, oldest first, from hand number `from`. */
  async getHands(id: bigint, query: { from?: number; limit?: number } = {}): Promise<HandPage> {
    return this.#read("HandPage", "zbc_getHands", quantity(id, "app ID"), query);
  }

  /** A token and its app pool, or null if it has never been deposited. */
  async getToken(token: TokenRef, block?: BlockRef): Promise<TokenInfo | null> {
    return this.#read("TokenInfo", "zbc_getToken", tokenAddress(token), blockParam(block));
  }

  /** One page of the tokens that have been deposited. `after` is the last page's `next`. */
  async listTokens({ after = 0n, limit }: { after?: bigint; limit?: number } = {}): Promise<TokenPage> {
    return this.#read("TokenPage", "zbc_listTokens", { after: quantity(after, "token number"), limit });
  }

  /** The decimals that the ledger has for a token, or that its first deposit would find: 0 if it names none. */
  async tokenDecimals(token: TokenRef): Promise<number> {
    const [to, known] = [tokenAddress(token), await this.getToken(token)];
    if (known) return known.token.decimals;
    if ((await this.request("eth_getCode", to, "latest")) === "0x") throw badInput(`there is no token at ${to}`);
    const call = { from: vaultAddress, to, data: toFunctionSelector("decimals()") };
    const reply = await this.request<Hex>("eth_call", call, "latest").catch((error: unknown) => {
      if (!hasCode(error, "refused")) throw error;
      return "0x" as const;
    });
    const decimals = size(reply) < 32 ? 0n : BigInt(slice(reply, 0, 32));
    return Number(whole(decimals, maxTokenDecimals, "token's number of decimals"));
  }

  /** What an account has of a token, or null if that has never been deposited. */
  async getTokenBalance(account: Account, token: TokenRef, block?: BlockRef): Promise<TokenBalance | null> {
    return this.#read("TokenBalance", "zbc_getTokenBalance", account, tokenAddress(token), blockParam(block));
  }

  /** Every token that an account has any of. */
  async tokenBalances(account: Account): Promise<TokenBalance[]> {
    const all: TokenBalance[] = [];
    for (let after = 0n; ; ) {
      const query = { after: numberToHex(after) };
      const { balances, next } = await this.#read("TokenBalancePage", "zbc_listTokenBalances", account, query);
      all.push(...balances);
      if (next === null) return all;
      if (next <= after) throw new ParlorError("nodeError", "the pages of tokens do not advance");
      after = next;
    }
  }

  /**
   * Has the node's faucet pay a ZBC account's balance, or an EVM address's coins. It returns the EVM transaction once a
   * block has done so. `chainInfo().faucet` has the amount and the limits.
   */
  async takeCoins(account: Account): Promise<Hex> {
    const hash = await this.request<Hex>("zbc_requestCoins", account);
    const look = () => this.request<{ status: Hex } | null>("eth_getTransactionReceipt", hash);
    const { status } = await poll(look, AbortSignal.timeout(faucetPatience)).catch((cause: unknown) => {
      throw new ParlorError("inDoubt", "the faucet's payment has not been seen in a block", { hash, cause });
    });
    if (status !== "0x1") throw new ParlorError("faucet", "the faucet's payment failed: ask again", { hash });
    return hash;
  }

  /** Dev chain only: seals blocks, and returns the head's number. */
  async devMine(count = 1): Promise<bigint> {
    return BigInt(await this.request<Hex>("dev_mine", quantity(count, "number of blocks")));
  }

  /** Dev chain only: credits a ZBC account's balance, or an EVM address's coins, in the next block. */
  async devFund(account: Account, amount: bigint): Promise<Hex> {
    return this.request("dev_fund", account, numberToHex(checkAmount(amount, "amount")));
  }

  /** Dev chain only: chooses the next block's seed. */
  async devSetSeed(seed: Hex): Promise<void> {
    await this.request("dev_setSeed", seed);
  }
}

export async function existingApp(client: Client, id: bigint): Promise<App> {
  const app = await client.getApp(id);
  if (!app) throw new ParlorError("notFound", `there is no app ${id}`);
  return app;
}

export async function existingRules(client: Client, rules: RulesRef): Promise<Rules> {
  const found = await client.getRules(rules);
  if (!found) throw new ParlorError("notFound", `${rulesAddress(rules)} is not a registered game`);
  return found;
}

/** Keeps a node from drawing moves, and the secrets in them, for another game than the one asked for. */
export function sameApp(app: App, id: bigint): App {
  if (app.id !== BigInt(id)) throw new ParlorError("nodeError", `the node gave app ${app.id} when asked for app ${id}`);
  return app;
}
