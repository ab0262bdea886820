import type { Hex } from "viem";
import { hasCode, ParlorError } from "../errors.js";
import type { Client } from "../rpc/client.js";
import { poll } from "../rpc/poll.js";
import type { Receipt } from "../rpc/types.js";
import { transactionHash } from "../zbc/transaction.js";

export interface PatienceOptions {
  /** Milliseconds for which a transaction is pursued while its node is unreachable: 60,000 by default. */
  patience?: number;
  /** Stops the waiting. A transaction that was sent is then `inDoubt`. */
  signal?: AbortSignal;
}

/** A native transaction that a node has taken. */
export interface Pending {
  readonly hash: Hex;
  readonly raw: Hex;
  /**
   * Returns the receipt once the transaction is applied. If the node forgets it, as on a restart, the same bytes are
   * sent again, and they can apply only once. A no-op throws `refused`, and a drop throws `dropped`.
   */
  wait(): Promise<Receipt>;
}

/** Milliseconds between checks that the node still holds a transaction. */
const poolCheckInterval = 500;

export class Submission implements Pending {
  readonly hash: Hex;
  readonly raw: Hex;
  /** Whether the bytes were ever sent with no answer. */
  unanswered = false;
  readonly #client: Client;
  readonly #options: PatienceOptions;

  constructor(client: Client, raw: Hex, options: PatienceOptions) {
    this.hash = transactionHash(raw);
    this.raw = raw;
    this.#client = client;
    this.#options = options;
  }

  async submit(): Promise<this> {
    this.#options.signal?.throwIfAborted();
    return this.#persist(() => this.#send().then(() => this));
  }

  async wait(): Promise<Receipt> {
    let checked = Date.now();
    const receipt = await this.#persist(async () => {
      const found = await this.#client.getTransactionReceipt(this.hash);
      if (!found && Date.now() - checked >= poolCheckInterval) {
        checked = Date.now();
        await this.#keepInPool();
      }
      return found;
    });
    if (receipt.status === "applied") return receipt;
    throw new ParlorError("refused", receipt.reason, { hash: this.hash, refusal: receipt.refusal ?? undefined });
  }

  async #keepInPool(): Promise<void> {
    const known = await this.#client.getTransaction(this.hash);
    if (!known) await this.#send();
    if (known?.status === "dropped") {
      throw new ParlorError("dropped", `the transaction was dropped: ${known.reason}`, {
        hash: this.hash,
        raw: this.raw,
      });
    }
  }

  /** Succeeds if the node has the transaction afterwards, now or from before. */
  async #send(): Promise<void> {
    try {
      await this.#client.sendRawTransaction(this.raw);
    } catch (error) {
      if (hasCode(error, "alreadyWaiting")) return;
      if (hasCode(error, "unreachable")) {
        this.unanswered = true;
        throw error;
      }
      // Bytes that are already in a block are refused as a replay.
      const known = await this.#client.getTransaction(this.hash);
      if (!known || known.status === "dropped") throw error;
    }
  }

  /** Polls a step through an outage. If it has to give up, the error holds the bytes, which may yet be applied. */
  async #persist<T>(step: () => Promise<T | null>): Promise<T> {
    const { patience = 60_000, signal } = this.#options;
    const isOutage = (error: unknown): boolean => hasCode(error, "unreachable", "limit", "nodeError");
    let answered = Date.now();
    try {
      return await poll(async () => {
        try {
          const result = await step();
          answered = Date.now();
          return result;
        } catch (error) {
          if (isOutage(error) && Date.now() - answered < patience) return null;
          throw error;
        }
      }, signal);
    } catch (cause) {
      if (cause instanceof ParlorError && !isOutage(cause)) throw cause;
      throw inDoubt(this.hash, cause, this.raw);
    }
  }
}

export function inDoubt(hash: Hex, cause: unknown, raw?: Hex): ParlorError {
  const why = cause instanceof ParlorError ? cause.message : "the wait for it was cut short";
  return new ParlorError("inDoubt", `transaction ${hash} may still be applied: ${why}`, { hash, raw, cause });
}

/** Hands signed bytes to the node. It is safe to repeat, even once they are in a block. */
export async function submitRaw(client: Client, raw: Hex, options: PatienceOptions = {}): Promise<Pending> {
  return new Submission(client, raw, options).submit();
}
