import {
  type Account,
  formatAmount,
  isRefusal,
  ParlorError,
  parseAccount,
  parseAmount,
  type Token,
  type TokenBalance,
  tokenAddress,
  type WalletPlayer,
} from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, isAddress } from "viem";
import type { Me } from "../../shell/me.js";
import { useSession } from "../../shell/session.js";
import { money, shortAccount } from "../../shell/text.js";
import { Copy } from "../../ui/Copy.js";
import { Field, useInput } from "../../ui/Field.js";
import { Form } from "../../ui/Form.js";
import { Notice, Problem } from "../../ui/Problem.js";
import { Select } from "../../ui/Select.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { tokenOption } from "../../ui/Tokens.js";

interface TokensProps {
  me: Me;
  /** The address of the account's usual wallet. */
  usual?: Address;
  /** Absent until a wallet is connected. */
  payer?(): Promise<WalletPlayer>;
}

function parsePayment(text: string, token: Pick<Token, "decimals">): bigint {
  const amount = parseAmount(text, token);
  if (amount === 0n) throw new Error("the amount must be more than 0");
  return amount;
}

/** The account's ERC-20 balances, and the ways in and out. */
export function Tokens({ me, usual, payer }: TokensProps): JSX.Element {
  const { client } = useSession();
  const [done, setDone] = useState("");
  const { value: held = [], error } = useFresh(() => client.tokenBalances(me.account), [me, done]);
  return (
    <section class="card stack account-tokens" aria-label="Tokens">
      <h2>Tokens</h2>
      <Problem error={error} />
      {held.length > 0 && (
        <ul class="stack">
          {held.map(({ token, balance, bonded }) => (
            <li key={token.address}>
              <strong>{money(balance, token)}</strong> {bonded > 0n && `and ${money(bonded, token)} in bonds`}
              <p class="muted mono">{tokenAddress(token)}</p>
            </li>
          ))}
        </ul>
      )}
      <p class="muted small">
        ERC-20 tokens can be staked in place of ZBC. Anyone can copy a symbol, so go by the address.
      </p>
      <Notice>{done}</Notice>
      <details>
        <summary>Deposit a token</summary>
        {payer ? <Deposit {...{ me, payer, setDone }} /> : <p class="muted">Connect a wallet first.</p>}
      </details>
      {held[0] && (
        <details>
          <summary>Send or withdraw a token</summary>
          <Send key={usual} first={held[0].token} {...{ me, usual, payer, held, setDone }} />
        </details>
      )}
    </section>
  );
}

type Reporting = { setDone(text: string): void };

function Deposit({ me, payer, setDone }: Required<Omit<TokensProps, "usual">> & Reporting): JSX.Element {
  const { client } = useSession();
  const address = useInput("", (text) => tokenAddress(text as Address));
  // Only the token can say how many decimals it has.
  const amount = useInput("", (text) => text);
  async function deposit(): Promise<void> {
    const at = address.value as Address;
    const read = async (): Promise<Token | undefined> => (await client.getToken(at))?.token;
    setDone("");
    const before = (await read()) ?? { decimals: await client.tokenDecimals(at) };
    const sent = parsePayment(amount.text, before);
    const { credited } = await (await payer()).depositToken(at, sent, me.account);
    amount.set("");
    // The deposit stands, even if its name cannot be read now.
    const token = (await read().catch(() => undefined)) ?? before;
    setDone(`Deposited ${money(credited, token)}${credited < sent ? `, of ${money(sent, token)} sent` : ""}.`);
  }
  return (
    <Form verb="Approve and deposit" inputs={[address]} submit={deposit}>
      <Field label="Token's address" input={address} placeholder="0x…" />
      <Field label="Tokens to deposit" input={amount} inputMode="decimal" hint="The vault is approved for no more." />
    </Form>
  );
}

function Send(props: TokensProps & Reporting & { held: TokenBalance[]; first: Token }): JSX.Element {
  const { me, usual, payer, held, setDone } = props;
  // The choice outlasts its balance, so that an amount is never taken for one of another token.
  const [token, setToken] = useState(props.first);
  const tokens = new Map([token, ...held.map((one) => one.token)].map((one) => [one.address as string, one]));
  const balance = held.find((one) => one.token.address === token.address)?.balance ?? 0n;
  const amount = useInput("", (text) => parsePayment(text, token));
  const to = useInput(usual ?? "", parseAccount);
  const [approved, setApproved] = useState<{ token: Token; to: Address; text: string } | null>(null);

  async function withdraw(address: Address, sum: bigint, text: string): Promise<boolean> {
    const wallet = await payer?.();
    await me.player.approveWithdrawal(token, address, sum);
    try {
      await wallet?.withdrawFor(token, me.account, address);
    } catch (error) {
      // Anyone may deliver it, and somebody has.
      if (isRefusal(error, "NotApproved")) return true;
      if (!(error instanceof ParlorError && error.code === "inDoubt")) setApproved({ token, to: address, text });
      throw error;
    }
    if (!wallet) setApproved({ token, to: address, text });
    return wallet !== undefined;
  }

  async function send(): Promise<void> {
    const [sum, account] = [amount.value ?? 0n, to.value as Account];
    const text = `${money(sum, token)} to ${shortAccount(account)}`;
    setDone("");
    setApproved(null);
    if (sum > balance) throw new Error(`you have only ${money(balance, token)}`);
    if (!isAddress(account)) await me.player.transferToken(token, account, sum);
    else if (!(await withdraw(account, sum, text))) return;
    amount.set("");
    setDone(`Sent ${text}.`);
  }

  async function takeBack(): Promise<void> {
    if (approved) await me.player.approveWithdrawal(approved.token, approved.to, 0n);
    setApproved(null);
  }

  return (
    <div class="stack">
      <Form secondary verb="Send tokens" inputs={[amount, to]} submit={send}>
        <Select
          label="Token to send"
          value={token.address as string}
          options={[...tokens.values()].sort((a, b) => Number(a.number - b.number)).map(tokenOption)}
          onChange={(address) => setToken(tokens.get(address) ?? token)}
        />
        <div class="account-most">
          <Field label="Tokens to send" input={amount} inputMode="decimal" />
          <button type="button" class="button" onClick={() => amount.set(formatAmount(balance, token))}>
            All
          </button>
        </div>
        <Field
          label="Recipient"
          input={to}
          hint="A ZBC or Bitcoin account, or an EVM address, for which a wallet pays the gas."
        />
      </Form>
      {approved && (
        <Form secondary verb="Take back the approval" submit={takeBack}>
          <Notice>
            You have approved {approved.text}, but nothing moves until a wallet delivers it. Send it again with a wallet
            connected, or have anyone run:
          </Notice>
          <Copy
            what="the command"
            text={`parlor account deliver ${me.account} ${approved.to} --token ${tokenAddress(approved.token)} --rpc ${location.origin} --evm-keystore FILE`}
          />
        </Form>
      )}
    </div>
  );
}
