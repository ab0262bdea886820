import type { Address, Hex } from "viem";
import { hasCode, isRefusal, ParlorError } from "../errors.js";
import type { Client } from "../rpc/client.js";
import type { Receipt } from "../rpc/types.js";
import type { ZbcAddress } from "../zbc/account.js";
import type { Action } from "../zbc/action.js";
import { formatZbc } from "../zbc/amount.js";
import type { ZbcKey } from "../zbc/key.js";
import { type Scope, type SignedLink, signLink } from "../zbc/link.js";
import { encodeTransaction, signTransaction } from "../zbc/transaction.js";
import { Actions, type Intent } from "./actions.js";
import { type PatienceOptions, type Pending, Submission } from "./pending.js";

export interface PlayerOptions extends PatienceOptions {
  /** The most wei that one transaction will offer, whatever the node asks: 0.05 ZBC by default. */
  maxFee?: bigint;
}

const defaultMaxFee = 50_000_000_000_000_000n;
const timestampRetries = 8;

/** Signs and sends native transactions for one ZBC key. Calls may overlap, though the node takes one for each app. */
export class Player extends Actions<Receipt> {
  readonly account: ZbcAddress;
  readonly #key: ZbcKey;
  readonly #options: PlayerOptions;
  /** Makes transactions reach the node in order of timestamp, since one that is overtaken becomes invalid. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(client: Client, key: ZbcKey, options: PlayerOptions = {}) {
    super(client);
    this.account = key.account;
    this.#key = key;
    this.#options = options;
  }

  /** Signs an action and hands it to the node, without waiting for a block. */
  submit(action: Action, message?: Hex): Promise<Pending> {
    const submitted = this.#queue.then(() => this.#submit(action, message));
    this.#queue = submitted.catch(() => {});
    return submitted;
  }

  /** Consents to a link, for `WalletPlayer.link`. The consent lapses at the account's next link or unlink. */
  async signLink(address: Address, { scope, expires = 0n }: { scope: Scope; expires?: bigint }): Promise<SignedLink> {
    const { linkNonce } = await this.client.getAccount(this.account);
    return signLink(this.#key, { networkId: this.client.networkId, address, scope, expires, nonce: linkNonce });
  }

  protected override async perform({ data, native, message }: Intent): Promise<Receipt> {
    const pending = await this.submit(native ?? { type: "Call", data }, message);
    return pending.wait();
  }

  protected override createdApp(receipt: Receipt): bigint | null {
    return receipt.appId;
  }

  async #submit(action: Action, message?: Hex): Promise<Pending> {
    let last = await this.#lastTimestamp();
    for (let retries = timestampRetries; ; retries--) {
      let submission: Submission | undefined;
      try {
        submission = new Submission(this.client, await this.#signAfter(last, action, message), this.#options);
        return await submission.submit();
      } catch (error) {
        const clashed = isRefusal(error, "StaleTimestamp") || hasCode(error, "conflict");
        // Bytes that may have arrived must never be signed afresh: both could apply.
        if (!clashed || retries === 0 || submission?.unanswered) throw error;
        // Another program with this key may have taken the timestamp.
        const newer = await this.#lastTimestamp();
        if (newer === last) throw error;
        last = newer;
      }
    }
  }

  async #lastTimestamp(): Promise<bigint> {
    return (await this.client.getAccount(this.account, "pending")).lastTimestamp;
  }

  async #signAfter(last: bigint, action: Action, message?: Hex): Promise<Hex> {
    const head = await this.client.chainInfo();
    const timestamp = BigInt(Math.max(Math.floor(Date.now() / 1000), Number(head.timestamp), Number(last) + 1));
    const fields = { timestamp, action, message };
    const { fee } = await this.client.estimateFee(encodeTransaction({ ...fields, sender: this.account, fee: 0n }));
    const { maxFee = defaultMaxFee } = this.#options;
    if (fee > maxFee) {
      const asked = `the node asks a fee of ${formatZbc(fee)} ZBC`;
      throw new ParlorError("feeTooHigh", `${asked}, over the limit of ${formatZbc(maxFee)} ZBC`);
    }
    return signTransaction(this.#key, this.client.networkId, { ...fields, fee });
  }
}
