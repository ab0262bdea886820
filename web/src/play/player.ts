import { type Address, type Hex, numberToHex } from "viem";
import { badInput, hasCode, isRefusal, ParlorError } from "../errors.js";
import { type Secret, sealPhrase, tableSecret } from "../games/holdem/secret.js";
import { defaultMaxFee } from "../generated/constants.js";
import type { App, Receipt } from "../generated/rpc.js";
import type { Client } from "../rpc/client.js";
import { poll } from "../rpc/poll.js";
import { type Account, keyOfAccount, type ZbcAddress } from "../zbc/account.js";
import type { Action } from "../zbc/action.js";
import { formatZbc } from "../zbc/amount.js";
import type { ZbcKey } from "../zbc/key.js";
import { type Scope, type SignedLink, signLink } from "../zbc/link.js";
import {
  decodeTransaction,
  encodeTransaction,
  type NativeTransaction,
  signTransaction,
  transactionHash,
  verifyTransaction,
} from "../zbc/transaction.js";
import { Actions, type Intent } from "./actions.js";
import type { ChannelStore } from "./channel/record.js";
import { Seat, type SeatOptions } from "./channel/seat.js";
import { Overtaken, type PatienceOptions, type Pending, Submission } from "./pending.js";
import { Queue } from "./queue.js";
import { type Budget, budget, checkReserve, type Outlay } from "./reserve.js";
import { findRival, Signings } from "./rivals.js";

export interface PlayerOptions extends PatienceOptions {
  /** The most wei that one transaction will offer, whatever the node asks: 0.05 ZBC by default. */
  maxFee?: bigint;
  /** Lets stakes and payments take the fees that live games need, which can lose them on time. */
  force?: boolean;
  /** Where to save what is signed in channels. With it, games are opened with a channel, and `sit` plays in them. */
  channels?: ChannelStore;
}

/** Bounds what a node that lies about receipts could make of one order, given as many rivals. */
const mostSignings = 32;
/** Scatters the programs that have clashed, so that one block takes many. */
const timestampSpread = 32;
/** Gives programs that count on the same money one timestamp, so that only one spends it. */
const coarseSeconds = 300;

/** One thing to be done once, however often it has to be signed. */
interface Order {
  action: Action;
  message?: Hex;
  outlay?: Outlay;
  signed: number;
  /** The last signing, until a rival is found for it. */
  last?: { hash: Hex; head: bigint; timestamp: bigint };
  /** The last rival's timestamp. */
  beaten?: bigint;
}

type Offer = { submission: Submission; taken: boolean };

/**
 * Signs and sends native transactions for one key. Calls may overlap, with each other and with other programs', though
 * the node takes one for each app. An Ethereum or Bitcoin key can do all that needs no seat at a table.
 */
export class Player<Owner extends Account = ZbcAddress> extends Actions<Receipt> {
  readonly account: Owner;
  readonly #key: ZbcKey<Owner>;
  readonly #options: PlayerOptions;
  /** Makes transactions reach the node in order of timestamp, since one that is overtaken becomes invalid. */
  readonly #sending = new Queue();
  /** The last timestamp that was signed. */
  #stamped = 0n;
  readonly #own = new Signings();
  /** Makes each outlay see those before it. */
  readonly #spending = new Queue();

  constructor(client: Client, key: ZbcKey<Owner>, options: PlayerOptions = {}) {
    super(client, options.channels);
    this.account = key.account;
    this.#key = key;
    this.#options = options;
  }

  /**
   * Signs an action and hands it to the node. It waits for a block only if another program has taken its timestamp. It
   * keeps back no fees for live games.
   */
  submit(action: Action, message?: Hex): Promise<Pending> {
    return this.#submit({ action, message, signed: 0 });
  }

  /**
   * Sits at a game until it is paid, or the signal aborts. Moves go through its channel while they can, if the player has
   * `channels`. It works for any app, and for an account with no seat it only watches.
   */
  sit(id: bigint, options: SeatOptions = {}): Seat {
    const send = (data: Hex): Promise<Receipt> => this.perform({ data });
    return new Seat(
      { player: this, key: this.#zbcKey(), store: this.channels, send, vouched: this.vouched },
      id,
      options,
    );
  }

  /** Consents to a link, for `WalletPlayer.link`. The consent lapses at the account's next link or unlink. */
  async signLink(address: Address, { scope, expires = 0n }: { scope: Scope; expires?: bigint }): Promise<SignedLink> {
    const { linkNonce } = await this.client.getAccount(this.account);
    return signLink(this.#zbcKey(), { networkId: this.client.networkId, address, scope, expires, nonce: linkNonce });
  }

  /**
   * The account's secret at a hold'em table that has begun. Any device with the key finds the same one. A seat plays
   * each hand with `holdem.forHand` of it.
   */
  async tableSecret({ id, started }: Pick<App, "id" | "started">): Promise<Secret> {
    if (started === 0n) throw badInput(`app ${id} has not begun, so it has no secret yet`);
    const start = await this.client.request<{ hash: Hex } | null>("eth_getBlockByNumber", numberToHex(started), false);
    if (!start) throw new ParlorError("notFound", `the node lacks block ${started}, in which app ${id} began`);
    return tableSecret(this.#zbcKey(), this.client.networkId, id, start.hash);
  }

  /**
   * Changes the `tableSecret` of each table that begins afterwards, but adds no secrecy. It puts a keyed hash of the
   * phrase on the chain, on which the hash of every later block depends.
   */
  async postPhrase(phrase: string): Promise<Receipt> {
    const pending = await this.submit(
      { type: "SendZBC", to: this.account, amount: 0n },
      sealPhrase(this.#zbcKey(), phrase),
    );
    return pending.wait();
  }

  protected override async perform({ data, native, message, outlay }: Intent): Promise<Receipt> {
    const pending = await this.#submit({ action: native ?? { type: "Call", data }, message, outlay, signed: 0 });
    return pending.wait();
  }

  protected override async seatHolder(): Promise<Account> {
    return this.account;
  }

  protected override createdApp(receipt: Receipt): bigint | null {
    return receipt.appId;
  }

  #zbcKey(): ZbcKey {
    if (!keyOfAccount(this.account))
      throw badInput(`only a ZBC account can sit at a table or be linked, not ${this.account}`);
    return this.#key as ZbcKey<Account> as ZbcKey;
  }

  async #submit(order: Order): Promise<Pending> {
    let current = await this.#place(order);
    let renewal = Promise.resolve(current);
    const pursue = async (): Promise<Receipt> => {
      for (;;) {
        try {
          return await current.wait();
        } catch (error) {
          if (!(error instanceof Overtaken)) throw error;
        }
        // After a renewal that failed, as one in doubt, there is no other.
        renewal = renewal.then(() => this.#place(order));
        current = await renewal;
      }
    };
    // One wait at a time, so that two cannot each sign afresh.
    const waits = new Queue();
    return {
      get hash() {
        return current.hash;
      },
      get raw() {
        return current.raw;
      },
      wait: () => waits.run(pursue),
    };
  }

  /** Signs afresh only once earlier bytes are `Overtaken` by a rival. Any others could still apply. */
  #place(order: Order): Promise<Submission> {
    return poll(async () => {
      if (order.signed >= mostSignings) throw new Overtaken();
      const { last } = order;
      if (last) {
        order.beaten = await findRival(this.client, last, (block) => this.#rivalIn(block, last), this.#options);
        order.last = undefined;
      }
      try {
        const offer = await this.#offerWithinBudget(order);
        if (offer && !offer.taken) await offer.submission.contend();
        return offer?.submission ?? null;
      } catch (error) {
        if (error instanceof Overtaken) return null;
        throw error;
      }
    }, this.#options.signal);
  }

  /** The timestamp of what another program signed with the key, at or after ours. */
  async #rivalIn(block: bigint, ours: { hash: Hex; timestamp: bigint }): Promise<bigint | undefined> {
    type Listed = { hash: Hex; sender?: string; raw?: Hex };
    const listed = await this.client.request<Listed[] | null>("zbc_getBlockTransactions", numberToHex(block));
    for (const { hash, sender: named, raw } of listed ?? []) {
      if (hash === ours.hash) throw new ParlorError("inDoubt", "it is in a block, but has no receipt");
      if (!raw || named !== this.account) continue;
      const { sender, timestamp } = decodeTransaction(raw);
      const foreign = sender === this.account && this.#own.lacks(transactionHash(raw), timestamp);
      if (foreign && timestamp >= ours.timestamp && verifyTransaction(raw, this.client.networkId)) return timestamp;
    }
    return undefined;
  }

  #offerWithinBudget(order: Order): Promise<Offer | null> {
    const { outlay } = order;
    if (!outlay || this.#options.force) return this.#sending.run(() => this.#offer(order));
    return this.#spending.run(async () => {
      const funds = await budget(this.client, this.account, outlay, this.#options.signal);
      return this.#sending.run(() => this.#offer(order, funds));
    });
  }

  /** Signs nothing if another program has just taken the timestamp, or may have spent what was counted on. */
  async #offer(order: Order, funds?: Budget): Promise<Offer | null> {
    const head = await this.client.chainInfo();
    const last = (await this.client.getAccount(this.account, "pending")).lastTimestamp;
    if (funds?.tight && last > funds.asOf && last > this.#stamped) return null;
    const spread = order.signed > 0 && !funds?.tight ? Math.floor(Math.random() * timestampSpread) : 0;
    const now = Math.max(Math.floor(Date.now() / 1000), Number(head.timestamp));
    const least = Math.max(
      funds?.tight ? now - (now % coarseSeconds) : now,
      Number(last) + 1,
      Number(order.beaten ?? 0n) + 1,
    );
    const fields = { timestamp: BigInt(least + spread), action: order.action, message: order.message };

    for (let submission: Submission | undefined, cheaper: Hex[] = []; ; ) {
      const fee = await this.#price(fields);
      if (fee === null) return submission ? { submission, taken: false } : null;
      if (funds) checkReserve((order.outlay?.amount ?? 0n) + fee, funds.reserve, funds.balance);
      const raw = signTransaction(this.#key, this.client.networkId, { ...fields, fee }, { unique: true });
      submission = new Submission(this.client, raw, this.#options, cheaper);
      this.#stamped = fields.timestamp;
      this.#own.add(submission.hash, fields.timestamp);
      order.last = { hash: submission.hash, head: head.blockNumber, timestamp: fields.timestamp };
      order.signed++;
      try {
        return { submission, taken: await submission.offer() };
      } catch (error) {
        // Another seat's action can make this one dearer after it is priced, as when it becomes the last join. The
        // timestamp stays, so that only one version can apply.
        if (!hasCode(error, "feeTooLow") || order.signed >= mostSignings) throw error;
        cheaper = [...cheaper, raw];
      }
    }
  }

  /** Null if the timestamp has been used. */
  async #price(fields: Omit<NativeTransaction, "sender" | "fee">): Promise<bigint | null> {
    const unsigned = encodeTransaction({ ...fields, sender: this.account, fee: 0n });
    const { fee } = await this.client.estimateFee(unsigned).catch((error: unknown) => {
      if (isRefusal(error, "StaleTimestamp")) return { fee: null };
      throw error;
    });
    const { maxFee = defaultMaxFee } = this.#options;
    if (fee !== null && fee > maxFee) {
      const asked = `the node asks a fee of ${formatZbc(fee)} ZBC`;
      throw new ParlorError("feeTooHigh", `${asked}, over the limit of ${formatZbc(maxFee)} ZBC`);
    }
    return fee;
  }
}
