import type { Account, EntryKind, HistoryEntry } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exploreLink } from "../../shell/explore.js";
import { appLink } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { dateText, money, shortAccount, signed } from "../../shell/text.js";
import { blockTimes } from "../../shell/times.js";
import { download } from "../../ui/download.js";
import { useAction } from "../../ui/hooks.js";
import { Pager } from "../../ui/Pager.js";
import { Problem } from "../../ui/Problem.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { Who } from "../../ui/Who.js";
import { historyCsv } from "./csv.js";
import "./account.css";

const kinds: Record<EntryKind, string> = {
  genesis: "Opening balance",
  deposit: "Deposit",
  withdrawal: "Withdrawal",
  transfer: "Transfer",
  fee: "Fee",
  relaying: "Fees earned by relaying",
  stake: "Stake",
  refund: "Stake returned",
  payout: "Payout",
  hosting: "Host's fee earned",
  rake: "Rake earned",
  bond: "Dealer's bond",
  bankroll: "Mines bankroll",
  donation: "Gift to the app pool",
};

/** Every change of the account's balances, a page at a time. */
export function History({ account }: { account: Account }): JSX.Element {
  const { client, balance } = useSession();
  // Where each page after the first began.
  const [starts, setStarts] = useState<bigint[]>([]);
  const before = starts.at(-1);
  const { value: page, error } = useFresh(async () => {
    const found = await client.getHistory(account, { before });
    const blocks = found.entries.map(({ blockNumber }) => blockNumber);
    return { ...found, before, times: await blockTimes(client, blocks) };
  }, [account, before, balance.value]);
  const next = page && page.before === before ? page.next : null;
  const exporting = useAction();
  const save = async (): Promise<void> =>
    download(`parlor-history-${account}.csv`, await historyCsv(client, account), "text/csv");
  return (
    <section class="card stack" aria-label="History">
      <div class="row spread">
        <h2>History</h2>
        <button type="button" class="button small" aria-busy={exporting.busy} onClick={() => exporting.run(save)}>
          Export CSV
        </button>
      </div>
      <Problem error={error ?? exporting.error} />
      {page?.entries.length === 0 && <p class="muted">Nothing has changed this balance yet.</p>}
      <ul class="account-history">
        {page?.entries.map((entry) => (
          <Entry key={entry.number} entry={entry} time={page.times.get(entry.blockNumber)} />
        ))}
      </ul>
      <Pager starts={starts} next={next} onChange={setStarts} />
    </section>
  );
}

function Entry({ entry, time }: { entry: HistoryEntry; time?: number }): JSX.Element {
  const { kind, amount, appId, party, token, transaction } = entry;
  return (
    <li>
      <span class="row">
        {transaction ? <a href={exploreLink("tx", transaction)}>{kinds[kind]}</a> : kinds[kind]}
        {party && <span class="muted">{amount < 0n ? "to" : "from"}</span>}
        {party && <Who account={party} link={exploreLink("account", party)} />}
        {appId !== null && <a href={appLink(appId)}>game {String(appId)}</a>}
      </span>
      <span class="amount">{signed(amount, token)}</span>
      <span class="muted small">
        {time && kind !== "genesis" ? dateText(time) : `Block ${entry.blockNumber}`}
        {token && <span title={token.address}>, token {shortAccount(token.address)}</span>}
      </span>
      <span class="muted small">leaves {money(entry.balance, token)}</span>
    </li>
  );
}
