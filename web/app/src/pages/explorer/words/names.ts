import {
  type Account,
  type App,
  accountId,
  contractGame,
  decodeAccount,
  formatAmount,
  type GameInfo,
  type PlayedMove,
  type Token,
} from "@parlor-chain/sdk";
import { type Address, getAddress, type Hex, zeroAddress } from "viem";
import { exploreLink } from "../../../shell/explore.js";
import { money, rulesTitle, zbc } from "../../../shell/text.js";
import { type Line, quoted, say, shortHash } from "./line.js";

/** A map that notes the keys that it was asked for and lacked. Null stands for what the node lacks too. */
export class Noted<Key, Value> extends Map<Key, Value | null> {
  readonly #wanted = new Set<Key>();

  find(key: Key): Value | null {
    this.#wanted.add(key);
    return this.get(key) ?? null;
  }

  missing(): Key[] {
    return [...this.#wanted].filter((key) => !this.has(key));
  }
}

/** What a token that was never deposited says of itself. */
export type StrangeToken = Pick<Token, "decimals" | "symbol">;

/** Turns the IDs in events into words. Whatever is not known yet gets words that are true without it. */
export class Names {
  readonly accounts = new Noted<Hex, Account>();
  readonly apps = new Noted<bigint, App>();
  readonly tokens = new Noted<Address, Token | StrangeToken>();
  /** By the app's ID and the ply. */
  readonly moves = new Noted<`${bigint}/${number}`, PlayedMove>();
  /** By the app's ID, the ply of the move whose dice this block drew. Only the block before logs it. */
  readonly rolls = new Noted<bigint, number>();
  readonly #games: GameInfo[];

  constructor(games: GameInfo[]) {
    this.#games = games;
  }

  /** Makes an account known by its ID. That is a hash, so a wrong guess names nobody. */
  meet(account: Account): Line {
    this.accounts.set(accountId(account), account);
    return [{ account }];
  }

  address(address: Address): Line {
    return this.meet(getAddress(address));
  }

  /** An account in the ABI's form, which in a call that failed can be any bytes. */
  encoded(bytes: Hex): Line {
    try {
      return this.meet(decodeAccount(bytes));
    } catch {
      return say`an account that cannot be read`;
    }
  }

  who(id: Hex): Line {
    const account = this.accounts.find(id);
    return account ? [{ account }] : say`the account with ID ${shortHash(id)}`;
  }

  /** Who has a seat in a game that has begun. A dealer or a house acts as a seat past the players'. */
  seat(id: bigint, seat: number): Line {
    const app = this.apps.find(id);
    const account = app && seat !== 255 && (app.seats[seat] ?? app.dealer ?? app.house);
    return account ? [{ account }] : say`a player`;
  }

  title(game: number): string {
    if (game === contractGame.number) return "a game written in Solidity";
    return this.#games.find((info) => info.game === game)?.title ?? `a game of unknown type ${game}`;
  }

  game(id: bigint): Line {
    const app = this.apps.find(id);
    const text = app && !app.rules ? `${this.title(app.game)} game ${id}` : `game ${id}`;
    return say`${{ text, link: exploreLink("game", id) }}${!!app?.rules && ` (${rulesTitle(app.rules)})`}`;
  }

  /** An amount in a game's own currency. */
  sum(amount: bigint, id: bigint): string {
    const app = this.apps.find(id);
    return app ? money(amount, app.token) : `${amount} base units`;
  }

  /** An amount of any token, or of ZBC for the zero address. */
  tokenSum(amount: bigint, address: Address): Line {
    if (address === zeroAddress) return [zbc(amount)];
    const token = this.tokens.find(getAddress(address));
    if (token && "number" in token) return [{ text: money(amount, token), link: exploreLink("account", address) }];
    if (!token) return say`${amount} base units of the token at ${this.address(address)}`;
    return say`${formatAmount(amount, token)} of the token ${quoted(token.symbol, 12)} at ${this.address(address)}`;
  }

  /** Such as ": e4", or nothing if the node cannot say. */
  notation(id: bigint, ply: number): string {
    const move = this.moves.find(`${id}/${ply}`);
    const text = move?.narration || move?.text;
    if (!text) return "";
    // An author names the moves of a game in Solidity, and a hold'em move can be a whole deck.
    return `: ${this.apps.find(id)?.rules || text.length > 160 ? quoted(text) : text.replace(/\.$/, "")}`;
  }
}
