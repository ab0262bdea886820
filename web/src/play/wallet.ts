import {
  type Address,
  BaseError,
  createClient,
  custom,
  type Hex,
  numberToHex,
  parseEventLogs,
  type TransactionReceipt,
  type Client as ViemClient,
} from "viem";
import { readContract, sendTransaction, waitForTransactionReceipt } from "viem/actions";
import { appsAddress, appsContract, parlorChain } from "../chain.js";
import { badInput, ParlorError } from "../errors.js";
import { appsAbi } from "../generated/abi.js";
import type { Client } from "../rpc/client.js";
import { answerError, type WireError } from "../rpc/transport.js";
import { type Account, decodeAccount, encodeAccount } from "../zbc/account.js";
import { checkAmount } from "../zbc/amount.js";
import { type Scope, type SignedLink, scopes } from "../zbc/link.js";
import { Actions, calldata, type Intent } from "./actions.js";
import { inDoubt } from "./pending.js";

export interface WalletOptions {
  /** With "coins", stakes and funding are sent along with the call. By default they come from the ledger. */
  stakeFrom?: "ledger" | "coins";
}

const revertCode = 3;

/** Acts through the ABI with a viem wallet client. To take a seat, its address must first `link` to a ZBC account. */
export class WalletPlayer extends Actions<TransactionReceipt> {
  readonly address: Address;
  readonly #wallet: ViemClient;
  readonly #reader: ViemClient;
  readonly #options: WalletOptions;
  /** Keeps two transactions from being given one nonce. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(client: Client, wallet: ViemClient, options: WalletOptions = {}) {
    super(client);
    if (!wallet.account) throw badInput("the wallet client has no account");
    this.address = wallet.account.address;
    this.#wallet = wallet;
    this.#options = options;
    const request = ({ method, params = [] }: { method: string; params?: unknown[] }): Promise<unknown> =>
      client.request(method, ...params);
    this.#reader = createClient({ transport: custom({ request }), pollingInterval: 200 });
  }

  /** The account that the address acts as: its own, until it is linked. */
  async actingAs(): Promise<{ account: Account; scope: Scope }> {
    const call = { ...appsContract, functionName: "accountOf", args: [this.address] } as const;
    const [account, scope] = await readContract(this.#reader, call).catch(rethrow);
    return { account: decodeAccount(account), scope: scope === scopes.play ? "play" : "full" };
  }

  /** Makes the address act for the account that signed, as with `Player.signLink`. */
  async link({ account, scope, expires, signature }: SignedLink): Promise<TransactionReceipt> {
    return this.#transact(calldata("link", [encodeAccount(account), scopes[scope], expires, signature]));
  }

  /** Pays coins into the ledger, for `to` or else for the account that the address acts as. */
  async deposit(amount: bigint, to?: Account): Promise<TransactionReceipt> {
    const data = calldata("deposit", [to === undefined ? "0x" : encodeAccount(to)]);
    return this.#transact(data, checkAmount(amount, "amount"));
  }

  /** Pays out the address's own ledger balance and, with a link of full scope, that account's too. */
  async withdrawAll(to: Address = this.address): Promise<TransactionReceipt> {
    return this.#transact(calldata("withdrawAll", [to]));
  }

  protected override perform({ data, stake }: Intent): Promise<TransactionReceipt> {
    return this.#transact(data, this.#options.stakeFrom === "coins" ? stake : 0n);
  }

  protected override createdApp({ logs }: TransactionReceipt): bigint | undefined {
    return parseEventLogs({ abi: appsAbi, eventName: "AppCreated", logs })[0]?.args.id;
  }

  async #transact(data: Hex, value = 0n): Promise<TransactionReceipt> {
    const sent = this.#queue.then(() => this.#send(data, value));
    this.#queue = sent.catch(() => {});
    const hash = await sent;

    let replaced = false;
    const receipt = await waitForTransactionReceipt(this.#reader, {
      hash,
      onReplaced: ({ reason }) => {
        replaced = reason !== "repriced";
      },
    }).catch((cause: unknown) => {
      throw inDoubt(hash, cause);
    });
    if (replaced) throw new ParlorError("dropped", "the wallet sent another transaction in its place", { hash });
    if (receipt.status === "success") return receipt;
    throw new ParlorError("reverted", `the transaction reverted in block ${receipt.blockNumber}`, { hash });
  }

  async #send(data: Hex, value: bigint): Promise<Hex> {
    // Asking the node first gives a refusal its name, and spares the wallet's owner a prompt for it.
    const call = { from: this.address, to: appsAddress, data, value: numberToHex(value) };
    const estimate = BigInt(await this.client.request<Hex>("eth_estimateGas", call));
    return sendTransaction(this.#wallet, {
      account: this.#wallet.account ?? this.address,
      // viem refuses to send from a wallet that is on another chain.
      chain: parlorChain({ id: this.client.chainId, url: this.client.url }),
      to: appsAddress,
      data,
      value,
      // The work can grow before the block, as when a join turns out to be the last. Unused gas costs nothing.
      gas: estimate * 2n,
    }).catch(rethrow);
  }
}

/** Digs the node's answer out of a viem error. The wallet's own errors, such as its owner's "no", pass through. */
function rethrow(error: unknown): never {
  const innermost = error instanceof BaseError ? error.walk() : error;
  if (innermost instanceof ParlorError) throw innermost;
  throw (innermost as WireError | null)?.code === revertCode ? answerError(innermost as WireError) : error;
}
