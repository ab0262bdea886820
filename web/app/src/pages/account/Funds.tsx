import { type Account, formatZbc, parseAccount, parseZbc } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Address, Hex } from "viem";
import type { Me } from "../../shell/me.js";
import { useSession } from "../../shell/session.js";
import { roughZbc, shortAccount, zbc } from "../../shell/text.js";
import { Field, useInput } from "../../ui/Field.js";
import { Form } from "../../ui/Form.js";
import { useAction, useLoaded } from "../../ui/hooks.js";
import { Notice, Problem } from "../../ui/Problem.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { rememberWallet, type UsualWallet, usualWallet } from "./derive.js";
import { keptBack, mostPayable, type Payment, payExactly } from "./most.js";
import { Tokens } from "./Tokens.js";
import { WalletButtons } from "./WalletButtons.js";
import { addressOf, payerOf, useWallets, type Wallet } from "./wallets.js";

/** What a dev chain gives, if its node has no faucet with terms of its own. */
const devAmount = parseZbc("100");

function parsePayment(text: string): bigint {
  const amount = parseZbc(text);
  if (amount === 0n) throw new Error("the amount must be more than 0");
  return amount;
}

/** Both balances, and the ways between them. */
export function Funds({ me }: { me: Me }): JSX.Element {
  const session = useSession();
  const balance = session.balance.value;
  const wallets = useWallets();
  const remembered = useLoaded(() => usualWallet(me.account), [me]);
  const [connected, setConnected] = useState<UsualWallet>();
  const usual = connected ?? remembered.value;
  const coins = useCoins(usual?.address);
  const wallet = wallets.find(({ info }) => info.rdns === usual?.rdns);

  async function connect(chosen: Wallet): Promise<Address> {
    const address = await addressOf(chosen);
    await rememberWallet(me.account, chosen, address);
    setConnected({ rdns: chosen.info.rdns, address });
    return address;
  }

  if (!("value" in remembered)) return <Problem error={remembered.error} />;
  return (
    <div class="account-pair">
      <section class="card stack" aria-label="Playing balance">
        <Balance name="Playing balance" note="Stakes, fees and winnings" amount={balance} owner={me.account} />
        <Withdraw key={usual?.address} me={me} usual={usual} />
      </section>
      <section class="card stack" aria-label="Wallet">
        {usual && (
          <Balance
            name="Wallet"
            note={`Coins at ${shortAccount(usual.address)}`}
            amount={coins}
            owner={usual.address}
          />
        )}
        {wallet ? (
          <Deposit me={me} wallet={wallet} connect={() => connect(wallet)} />
        ) : (
          <>
            {!usual && <h2>Wallet</h2>}
            <p class="muted">Connect an EVM wallet to see its coins, and to deposit them.</p>
            <WalletButtons wallets={wallets} use={async (chosen) => void (await connect(chosen))} />
          </>
        )}
      </section>
      <Tokens
        me={me}
        usual={usual?.address}
        payer={wallet && (async () => payerOf(wallet, await connect(wallet), session.client))}
      />
    </div>
  );
}

function useCoins(address: Address | undefined): bigint | null {
  const session = useSession();
  const [known, setKnown] = useState<{ address: Address; coins: bigint } | null>(null);
  useEffect(() => {
    if (!address) return;
    // The page's banner tells of a lost connection, and the last figure stands meanwhile.
    session.client.request<Hex>("eth_getBalance", address, "latest").then(
      (coins) => setKnown({ address, coins: BigInt(coins) }),
      () => {},
    );
  }, [address, session.chain.value.blockNumber]);
  return known && known.address === address ? known.coins : null;
}

function Balance(props: { name: string; note: string; amount: bigint | null; owner: Account }): JSX.Element {
  const { client, chain } = useSession();
  const { busy, error, run } = useAction();
  const { name, note, amount, owner } = props;
  const { faucet, dev } = chain.value;
  return (
    <>
      <div>
        <div class="row spread">
          <h2>{name}</h2>
          {(faucet || dev) && (
            <button
              type="button"
              class="button small"
              aria-busy={busy}
              onClick={() => run(() => (faucet ? client.takeCoins(owner) : client.devFund(owner, devAmount)))}
            >
              Faucet
            </button>
          )}
        </div>
        <p class="account-balance">{amount === null ? "…" : roughZbc(amount)}</p>
        <p class="muted small">
          {amount !== null && roughZbc(amount) !== zbc(amount) ? `Exactly ${zbc(amount)}` : note}
        </p>
      </div>
      <Problem error={error} />
    </>
  );
}

function Deposit({ me, wallet, connect }: { me: Me; wallet: Wallet; connect(): Promise<Address> }): JSX.Element {
  const { client } = useSession();
  const amount = useInput("", parsePayment);
  const [done, setDone] = useState("");
  async function deposit(): Promise<void> {
    const wei = amount.value ?? 0n;
    setDone("");
    const address = await connect();
    const coins = BigInt(await client.request<Hex>("eth_getBalance", address, "latest"));
    if (wei >= coins) {
      throw new Error(`your wallet has ${roughZbc(coins)}, and this needs ${zbc(wei)} and its gas. Deposit less`);
    }
    await (await payerOf(wallet, address, client)).deposit(wei, me.account);
    amount.set("");
    setDone(`Deposited ${zbc(wei)}.`);
  }
  return (
    <Form verb="Deposit" inputs={[amount]} submit={deposit}>
      <Field label="Amount to deposit" input={amount} inputMode="decimal" hint="It goes to your playing balance." />
      <Notice>{done}</Notice>
    </Form>
  );
}

function Withdraw({ me, usual }: { me: Me; usual: UsualWallet | undefined }): JSX.Element {
  const session = useSession();
  const amount = useInput("", parsePayment);
  const to = useInput(usual?.address ?? "", parseAccount);
  const [done, setDone] = useState("");
  const balance = session.balance.value ?? 0n;
  const games = session.mine.value;
  const { value: kept } = useFresh(() => keptBack(me, games), [me, games.map(({ id }) => id).join()]);
  const [most, setMost] = useState<Payment>();
  const pricing = useAction();
  async function fillMost(): Promise<void> {
    if (!to.check()) return;
    const payment = await mostPayable(me, to.value as Account, await keptBack(me, games));
    setMost(payment);
    amount.set(formatZbc(payment.amount));
  }
  const isMost = most !== undefined && most.amount === amount.value && most.to === to.value;
  async function withdraw(): Promise<void> {
    const [wei, account] = [amount.value ?? 0n, to.value as Account];
    setDone("");
    if (isMost && (await keptBack(me, games)) === 0n) await payExactly(me, most);
    else await me.player.transfer(account, wei);
    amount.set("");
    setDone(`Sent ${zbc(wei)} to ${shortAccount(account)}.`);
  }
  return (
    <Form secondary verb="Withdraw" inputs={[amount, to]} submit={withdraw}>
      <Field label="To" input={to} hint="An EVM address, or a ZBC or Bitcoin account on this chain." />
      <div class="account-most">
        <Field label="Amount to withdraw" input={amount} inputMode="decimal" />
        <button
          type="button"
          class="button"
          disabled={balance === 0n}
          aria-busy={pricing.busy}
          onClick={() => pricing.run(fillMost)}
        >
          Most
        </button>
      </div>
      <Problem error={pricing.error} />
      {isMost && kept === 0n && <p class="muted small">With its fee of {zbc(most.fee)}, that is all you have.</p>}
      {kept ? (
        <p class="muted small">{roughZbc(kept)} is kept back for the fees of your games until they end.</p>
      ) : null}
      <Notice>{done}</Notice>
    </Form>
  );
}
