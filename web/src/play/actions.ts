import {
  type Abi,
  type Address,
  bytesToHex,
  type ContractFunctionArgs,
  type ContractFunctionName,
  encodeFunctionData,
  type Hex,
  isAddress,
  zeroAddress,
} from "viem";
import { badInput, isRefusal, ParlorError } from "../errors.js";
import { type Bet, readBet } from "../games/bets/bets.js";
import { type GameApp, type GameName, gameNumber, isOver } from "../games/games.js";
import { checkRound, type SentRound } from "../games/mines/sent.js";
import { encodeMove, type Moves } from "../games/moves.js";
import { type RulesRef, rulesAddress } from "../games/rules.js";
import { appsAbi } from "../generated/abi.js";
import { dealerGas } from "../generated/constants.js";
import type { App, DealerOffer, HouseTerms, Rules } from "../generated/rpc.js";
import { type Client, existingApp, existingRules } from "../rpc/client.js";
import { type Account, parseAccount } from "../zbc/account.js";
import type { Action } from "../zbc/action.js";
import { checkAmount, checkTokens } from "../zbc/amount.js";
import { bytesOf } from "../zbc/bytes.js";
import { inviteKeyOf, signInvitation } from "../zbc/invitation.js";
import { encodeOwner } from "../zbc/key.js";
import { selfAddress } from "../zbc/self.js";
import { type TokenRef, tokenAddress, tokenLabel } from "../zbc/token.js";
import { plyMessage } from "../zbc/transaction.js";
import { checkStart, hasJustBegun, isInChannel, post } from "./channel/post.js";
import { type ChannelStore, Journal, recordName } from "./channel/record.js";
import { mayPost, type Outlay, seatGas } from "./reserve.js";
import { answeredRound, openRound, type RoundTerms } from "./round.js";
import { canChannel, encodeTerms, type Terms } from "./terms.js";
import { joinWarnings } from "./warnings.js";

/** One action, in both of the forms in which it can be sent. */
export interface Intent {
  data: Hex;
  /** Where there is none, the calldata goes in a native Call. */
  native?: Action;
  message?: Hex;
  /** What a wallet may send along in coins. */
  stake?: bigint;
  /** What must leave enough for the fees of live games. */
  outlay?: Outlay;
}

/** The part of an intent that stakes or gives wei or tokens, and takes on so much gas. Tokens come only from the ledger. */
function staking(stake: bigint, gas = 0, token?: TokenRef): Pick<Intent, "stake" | "outlay"> {
  if (tokenAddress(token) !== zeroAddress) return { outlay: { amount: 0n, gas, tokens: stake } };
  return { stake, outlay: { amount: stake, gas } };
}

/** What takes no ZBC but its fee. */
const feeOnly = { outlay: { amount: 0n } };

/** A program that takes every stake for wei would misjudge one in a token, so it must say which it expects. */
function checkToken(app: App, expected?: TokenRef): void {
  const [actual, named] = [tokenAddress(app.token), tokenAddress(expected)];
  if (actual === named) return;
  const staked = `app ${app.id} is staked in ${tokenLabel(app.token)}${app.token ? ` at ${actual}` : ""}`;
  throw badInput(`${staked}, not ${named === zeroAddress ? "ZBC: to stake that token, give it as `token`" : named}`);
}

export interface JoinOptions {
  acceptWarnings?: boolean;
  /** The secret of a private game. An account that is invited needs none. */
  inviteSecret?: Hex;
  /** What the stake must be in: ZBC by default. A game for anything else is not joined. */
  token?: TokenRef;
}

/** Bounds the fees that a node could draw by refusing a resignation again and again. */
const mostResignations = 8;

export type Position = Pick<App, "id" | "ply">;
type Offer = Pick<DealerOffer, "minStake" | "maxStake"> & { minClock: bigint | number; minFeeBps?: number };
type Writing = "payable" | "nonpayable";

export function calldata<Name extends ContractFunctionName<typeof appsAbi, Writing>>(
  functionName: Name,
  args: ContractFunctionArgs<typeof appsAbi, Writing, Name>,
): Hex {
  return encodeCall(appsAbi, functionName, args);
}

export function encodeCall(abi: Abi, functionName: string, args: unknown): Hex {
  try {
    return encodeFunctionData({ abi, functionName, args: args as unknown[] });
  } catch (cause) {
    const why = (cause as { shortMessage?: string }).shortMessage ?? String(cause);
    throw new ParlorError("badInput", `cannot call ${functionName}: ${why}`, { cause });
  }
}

export function moveBytes(app: Position, move: Hex | Moves[keyof Moves]): Hex {
  const bytes = bytesOf(typeof move === "string" ? move : encodeMove((app as GameApp<keyof Moves>).name, move), "move");
  if (bytes.length === 0) throw badInput("the move is empty");
  return bytesToHex(bytes);
}

/** What a player can do, with a ZBC key or an EVM wallet. Each method waits for its block, and throws if refused. */
export abstract class Actions<Receipt> {
  readonly client: Client;
  readonly #rounds = new Map<bigint, SentRound>();
  protected readonly channels: ChannelStore | undefined;
  /** The apps in which the account is known to have signed no move elsewhere. */
  protected readonly vouched = new Set<bigint>();

  constructor(client: Client, channels?: ChannelStore) {
    this.client = client;
    this.channels = channels;
  }

  protected abstract perform(intent: Intent): Promise<Receipt>;
  protected abstract createdApp(receipt: Receipt): bigint | null | undefined;
  /** The account that takes the seats. */
  protected abstract seatHolder(): Promise<Account>;

  /** Opens a game, takes seat 0 and returns the ID. `opponent` is short for inviting one account. */
  async create({ opponent, ...terms }: Terms & { opponent?: Account }): Promise<bigint> {
    const invited = [...(opponent === undefined ? [] : [opponent]), ...(terms.invited ?? [])];
    return this.#open({ ...terms, invited });
  }

  /** Opens a game, takes no seat, and returns the ID. */
  async host(terms: Terms): Promise<bigint> {
    return this.#open(terms, true);
  }

  /** Pays the stake and takes the next seat. If there are `joinWarnings` it throws `warned`, unless they are accepted. */
  async join(id: bigint, { acceptWarnings = false, inviteSecret, token }: JoinOptions = {}): Promise<Receipt> {
    const [app, chain] = await Promise.all([existingApp(this.client, id), this.client.chainInfo()]);
    checkToken(app, token);
    // Version 1 names no version, and would take the stake but refuse the note after the joiner's commitments.
    if (app.name === "battleship" && !chain.rulesVersion) {
      const advice = "so play battleship with the earlier release until it upgrades";
      throw new ParlorError("wrongNetwork", `app ${id} was not joined: the network runs rules version 1, ${advice}`);
    }
    const warnings = joinWarnings(app, chain, app.dealer ? await this.client.getDealer(app.dealer) : undefined);
    if (warnings.length > 0 && !acceptWarnings) {
      throw new ParlorError("warned", `app ${id} was not joined: ${warnings.join("; ")}`, { warnings });
    }
    const cost = staking(app.stake, seatGas(app.game, app.rules, mayPost(app)), token);
    const receipt = await this.perform({ ...(await this.#entry(app, inviteSecret)), ...cost });
    if (app.channel) this.vouch(id);
    return receipt;
  }

  /** Says that the account has made no move of this game on another device or node, after a first move was `warned`. */
  vouch(id: bigint): void {
    this.vouched.add(id);
  }

  /** Lets a deployed contract be played as a game, and returns what the chain keeps of it. Anyone may. */
  async registerGame(rules: RulesRef): Promise<Rules> {
    await this.perform({ data: calldata("registerGame", [rulesAddress(rules)]), ...feeOnly });
    return existingRules(this.client, rules);
  }

  /** Closes an open game whose last block for joining has passed, which refunds every seat. Anyone may. */
  async close(id: bigint): Promise<Receipt> {
    return this.perform({ data: calldata("closeApp", [id]) });
  }

  /** Turns down an open game that keeps a seat for the account. It closes, and every stake goes back. */
  async decline(id: bigint): Promise<Receipt> {
    return this.perform({ data: calldata("declineApp", [id]) });
  }

  /** Leaves an open game with the stake. */
  async leave(id: bigint): Promise<Receipt> {
    return this.perform({ data: calldata("leaveApp", [id]) });
  }

  /** Plays a move that is valid only at `app.ply`. In a dice game it applies a block later: see `settledApp`. */
  move<Name extends keyof Moves>(app: GameApp<Name>, move: Moves[NoInfer<Name>]): Promise<Receipt>;
  move(app: Position, move: Hex): Promise<Receipt>;
  async move(app: Position, move: Hex | Moves[keyof Moves]): Promise<Receipt> {
    const bytes = moveBytes(app, move);
    return this.#plainly(app, "move", () => this.#moveAt(app, bytes));
  }

  /** Buys the seat on the clock more time, if the game is still at `app.ply`. */
  async keepAlive(app: Position): Promise<Receipt> {
    return this.#plainly(app, "other", () => this.#moveAt(app, "0x"));
  }

  /** Offers a draw, or accepts one if every other seat has offered. Given an app, it is valid only at `app.ply`. */
  async offerDraw(app: Position | bigint): Promise<Receipt> {
    const data = typeof app === "object" ? calldata("offerDrawAt", [app.id, app.ply]) : calldata("offerDraw", [app]);
    return this.#plainly(app, "other", () => this.perform({ data }));
  }

  /** Gives up a game, after any draw that the chain must make first. Given an app, it is valid only at `app.ply`. */
  async resign(app: Position | bigint): Promise<Receipt> {
    return this.#plainly(app, "other", () => this.#resign(app));
  }

  async #resign(app: Position | bigint): Promise<Receipt> {
    const intent: Intent =
      typeof app === "object"
        ? { data: calldata("resignAppAt", [app.id, app.ply]) }
        : { data: calldata("resignApp", [app]), native: { type: "ResignApp", app } };
    for (let sent = 1; ; sent++) {
      try {
        return await this.perform(intent);
      } catch (error) {
        if (!isRefusal(error, "TurnPending") || sent === mostResignations) throw error;
        await this.client.settledApp(error.refusal.values.id);
      }
    }
  }

  /**
   * Puts out the seat that has let the deadline pass. That ends the game, unless two or more are left to play on. Where it
   * only starts the chain's clock in a channel, it throws `refused`.
   */
  async claim(id: bigint): Promise<Receipt> {
    const intent: Intent = { data: calldata("claimAppTimeout", [id]), native: { type: "ClaimAppTimeout", app: id } };
    return this.#plainly(id, "claim", () => this.perform(intent));
  }

  /** Places a bet against the app pool, and returns its ID. It is drawn two blocks later: see `settledApp`. */
  async bet(bet: Bet): Promise<bigint> {
    const params = bytesToHex(Uint8Array.from(readBet(bet).params));
    return this.#openSolo(bet.game, bet.stake, params, { token: bet.token });
  }

  /** Gives wei to the app pool, for good. */
  async fundPool(amount: bigint): Promise<Receipt> {
    return this.perform({ data: calldata("fundPool", [checkAmount(amount, "amount")]), ...staking(amount) });
  }

  /** Opens a round of Mines, and returns its ID. If another player takes the commitment first, it takes another. */
  async openMines(terms: RoundTerms): Promise<bigint> {
    if ((terms as { token?: TokenRef }).token) throw badInput("Mines is staked only in ZBC");
    const create = (params: Hex): Promise<bigint> =>
      this.#openSolo("mines", terms.stake, params, { invited: terms.house ? [terms.house] : [] });
    const sent = await openRound(this.client, terms, create);
    this.#rounds.set(sent.id, sent);
    return sent.id;
  }

  /** What `openMines` sent for a round. Store it to use `mines.checkRound` after a restart. */
  sentRound(id: bigint): SentRound | undefined {
    return this.#rounds.get(id);
  }

  /** Picks a tile or cashes out, and returns the round after the house's answer. */
  async playMines(
    round: GameApp<"mines">,
    move: Extract<Moves["mines"], { kind: "pick" | "cashOut" }>,
    options: { signal?: AbortSignal } = {},
  ): Promise<GameApp<"mines">> {
    await this.move(this.#asSent(round.id, round), move);
    return this.awaitHouse(round.id, options);
  }

  /**
   * The round, once it is over or the player's turn. If the house runs out of time, this claims the reserve. It throws
   * `nodeError` if the node shows anything but what `openMines` sent.
   */
  async awaitHouse(id: bigint, { signal }: { signal?: AbortSignal } = {}): Promise<GameApp<"mines">> {
    return this.#asSent(id, await answeredRound(this.client, id, () => this.claim(id), signal));
  }

  /** Moves wei into the account's bankroll as a Mines house. */
  async fundBankroll(amount: bigint): Promise<Receipt> {
    return this.perform({ data: calldata("fundBankroll", [checkAmount(amount, "amount")]), ...staking(amount) });
  }

  /** Moves wei that no round has reserved back to the account's balance. */
  async withdrawBankroll(amount: bigint): Promise<Receipt> {
    return this.perform({ data: calldata("withdrawBankroll", [checkAmount(amount, "amount")]) });
  }

  /** Offers a round for each commitment. Store the seeds first: a house that cannot reveal loses the reserve. */
  async publishCommitments(
    commitments: readonly Hex[],
    { minStake, maxStake, maxMultiplier, clock = 0n }: Omit<HouseTerms, "clock"> & { clock?: bigint | number },
  ): Promise<Receipt> {
    const stakes = [checkAmount(minStake, "least stake"), checkAmount(maxStake, "greatest stake")] as const;
    return this.perform({
      data: calldata("publishCommitments", [commitments, ...stakes, maxMultiplier, Number(clock)]),
    });
  }

  /** Takes back those of the commitments that are still unused. */
  async withdrawCommitments(commitments: readonly Hex[]): Promise<Receipt> {
    return this.perform({ data: calldata("withdrawCommitments", [commitments]) });
  }

  /** Says which hold'em tables the account would deal, for `listDealers`. Null withdraws the offer. */
  async offerToDeal(offer: Offer | null): Promise<Receipt> {
    const { minStake, maxStake, minClock, minFeeBps = 0 } = offer ?? { minStake: 0n, maxStake: 0n, minClock: 0 };
    const stakes = [checkAmount(minStake, "least stake"), checkAmount(maxStake, "greatest stake")] as const;
    const terms = [...stakes, Number(minClock)] as const;
    const data = minFeeBps ? calldata("offerToDealForFee", [...terms, minFeeBps]) : calldata("offerToDeal", terms);
    return this.perform({ data });
  }

  /** Locks the bond of a table that names the account as its dealer. `leave` takes it back until the game starts. */
  async acceptTable(id: bigint, { token }: Pick<JoinOptions, "token"> = {}): Promise<Receipt> {
    const app = await this.client.settledApp(id, { game: "holdem" });
    checkToken(app, token);
    return this.perform({ data: calldata("acceptTable", [id]), ...staking(app.view.bond, dealerGas, token) });
  }

  /**
   * Pays a ZBC or Bitcoin account's balance, or an EVM address in coins. With `ledger`, an address gets a ledger balance, which it
   * needs gas and a call of `withdraw` to reach.
   */
  async transfer(to: Account, amount: bigint, { ledger = false }: { ledger?: boolean } = {}): Promise<Receipt> {
    const account = parseAccount(to);
    if (isAddress(account) && !ledger) return this.withdraw(account, amount);
    const data = calldata("transfer", [encodeOwner(to), checkAmount(amount, "amount")]);
    return this.perform({ data, native: { type: "SendZBC", to, amount }, outlay: { amount } });
  }

  /** Pays coins out of the ledger. A ZBC key can pay only an address with no code. */
  async withdraw(to: Address, amount: bigint): Promise<Receipt> {
    return this.perform({ data: calldata("withdraw", [to, checkAmount(amount, "amount")]), outlay: { amount } });
  }

  /** Pays tokens to a ZBC or Bitcoin account's balance or, only with `ledger`, to an EVM address's balance in the ledger. */
  async transferToken(token: TokenRef, to: Account, amount: bigint, { ledger = false } = {}): Promise<Receipt> {
    if (isAddress(parseAccount(to)) && !ledger)
      throw badInput("tokens reach an EVM address by a withdrawal; to pay its ledger balance instead, give `ledger`");
    const data = calldata("transferToken", [tokenAddress(token), encodeOwner(to), checkTokens(amount, "amount")]);
    return this.perform({ data, ...feeOnly });
  }

  /** Gives tokens to that token's app pool, for good. */
  async fundTokenPool(token: TokenRef, amount: bigint): Promise<Receipt> {
    const data = calldata("fundTokenPool", [tokenAddress(token), checkTokens(amount, "amount")]);
    return this.perform({ data, ...feeOnly });
  }

  /**
   * Lets any wallet send tokens from the account to an address, once, with `withdrawFor`. Nothing moves until then. This
   * is how a ZBC key withdraws. An amount of 0 takes it back, which is all that a linked wallet may do.
   */
  async approveWithdrawal(token: TokenRef, to: Address, amount: bigint): Promise<Receipt> {
    const data = calldata("approveWithdrawal", [tokenAddress(token), to, checkTokens(amount, "amount")]);
    return this.perform({ data, ...feeOnly });
  }

  /** Stops an EVM address from acting for the account. */
  async unlink(linked: Address): Promise<Receipt> {
    return this.perform({ data: calldata("unlink", [linked]) });
  }

  #asSent(id: bigint, round: GameApp<"mines">): GameApp<"mines"> {
    const sent = this.#rounds.get(id);
    if (sent) checkRound(round, sent);
    return round;
  }

  /** Acts on the chain. Nothing watches it afterwards, so any channel is first brought there whole. */
  async #plainly(
    target: Position | bigint,
    what: "move" | "claim" | "other",
    act: () => Promise<Receipt>,
  ): Promise<Receipt> {
    const { client, channels } = this;
    const { id, channel }: Partial<App> & { id: bigint } = typeof target === "object" ? target : { id: target };
    if (channel === null || (channel?.stage === "over" && !channels)) return act();
    const found = await client.getApp(id);
    if (!found?.channel) return act();
    const account = await this.seatHolder();
    const seat = found.seats.indexOf(account);
    let receipt: Receipt | undefined;
    if (seat >= 0 && isInChannel(found)) {
      const journal = await Journal.open(client, found, seat, channels);
      const send = async (data: Hex): Promise<void> => {
        receipt = await this.perform({ data });
      };
      const { app, refusal } = await post({ client, journal, send });
      if (what === "move" && refusal) throw refusal;
      if (what === "move" && app.turn === seat) {
        const known = this.vouched.has(id) || Boolean(selfAddress(account)) || (await hasJustBegun(client, app));
        checkStart(app, journal, known);
      }
      if (what !== "claim" || !isOver(app)) receipt = undefined;
    }
    receipt ??= await act();
    if (what !== "claim" && !channels) return receipt;
    // The action has taken effect, whatever becomes of this look, unless it is a claim.
    const after = await existingApp(client, id).catch((error: unknown) => {
      if (what === "claim") throw error;
      return found;
    });
    if (isOver(after)) await channels?.update(recordName(client, account, id), () => undefined);
    else if (what === "claim") {
      const why = "the other seat may have moved in the channel, so it has one more clock";
      throw new ParlorError("refused", `app ${id} is not over: ${why}. Claim again after block ${after.deadline}`);
    }
    return receipt;
  }

  #moveAt({ id, ply }: Position, move: Hex): Promise<Receipt> {
    const message = plyMessage(ply);
    return this.perform({
      data: calldata("appMoveAt", [id, ply, move]),
      native: { type: "AppMove", app: id, move },
      message,
    });
  }

  async #entry({ id, inviteKey, invited }: App, secret?: Hex): Promise<Intent> {
    const plain: Intent = { data: calldata("joinApp", [id]), native: { type: "JoinApp", app: id } };
    if (!inviteKey) return plain;
    const joiner = await this.seatHolder();
    if (invited.includes(joiner)) return plain;
    if (secret === undefined) throw badInput(`app ${id} is private, so joining it needs the secret in its link`);
    if (inviteKeyOf(secret) !== inviteKey) throw badInput(`the secret is not that of app ${id}`);
    const signature = signInvitation(secret, { networkId: this.client.networkId, app: id, joiner });
    return { data: calldata("joinAppWithKey", [id, signature]) };
  }

  #openSolo(game: GameName, stake: bigint, params: Hex, more: Pick<Terms, "invited" | "token">): Promise<bigint> {
    return this.#open({ game: gameNumber(game), seats: 1, stake, params, ...more, keepAlives: "unlimited" });
  }

  async #open(terms: Terms, hosted = false): Promise<bigint> {
    let encoded = encodeTerms(terms, hosted);
    if (terms.game === "holdem" && terms.dealer && terms.feeBps === undefined && terms.feeTo === undefined) {
      const { offer } = await this.client.getDealer(terms.dealer);
      if (offer?.minFeeBps) encoded = encodeTerms({ ...terms, feeTo: terms.dealer, feeBps: offer.minFeeBps }, hosted);
    }
    const rules = encoded.rules === zeroAddress ? null : await existingRules(this.client, encoded.rules);
    const channel = terms.channel ?? (this.channels !== undefined && canChannel({ ...encoded, rules }));
    encoded = { ...encoded, channel };
    const cost = hosted ? {} : staking(encoded.stake, seatGas(encoded.game, rules, channel), encoded.token);
    const receipt = await this.perform({ data: calldata("openApp", [encoded]), ...cost }).catch((cause: unknown) => {
      if (!isRefusal(cause, "UnknownFunction")) throw cause;
      const advice = "so open games with the earlier release until it upgrades";
      throw new ParlorError("wrongNetwork", `nothing was opened: the network runs rules version 1, ${advice}`, {
        cause,
      });
    });
    const id = this.createdApp(receipt);
    if (!id) throw new ParlorError("nodeError", "the node's receipt does not name the app that was created");
    if (channel) this.vouch(id);
    return id;
  }
}
