import { type Account, type App, type Client, constants, selfAddress, tokenLabel } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Address, type Hex, isAddress } from "viem";
import { exploreLink } from "../../shell/explore.js";
import { playerLink } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { money, zbc } from "../../shell/text.js";
import { Copy } from "../../ui/Copy.js";
import { useAction, useLoaded } from "../../ui/hooks.js";
import { Pager } from "../../ui/Pager.js";
import { Problem } from "../../ui/Problem.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { History } from "../account/History.js";
import { stages } from "./GameView.js";
import { type Link, type LinkSearch, linkOf, searchOn, startSearch } from "./links.js";
import { Card, Fact, Holder, Section, Waiting } from "./parts.js";

const gamesPerPage = 10;

/** What an EVM address has outside the ledger. */
async function readAddress(client: Client, address: Address) {
  const [[coins, code], link, token] = await Promise.all([
    client.batch<[Hex, Hex]>(["eth_getBalance", address, "latest"], ["eth_getCode", address, "latest"]),
    linkOf(client, address),
    client.getToken(address),
  ]);
  return { coins: BigInt(coins), hasCode: code !== "0x", link, token: token?.token };
}

async function readHoldings(client: Client, account: Account) {
  const [{ balance }, tokens, { bankroll, reserved }, { bonded }, evm] = await Promise.all([
    client.getAccount(account),
    client.tokenBalances(account),
    client.getHouse(account),
    client.getDealer(account),
    isAddress(account) ? readAddress(client, account) : null,
  ]);
  return { balance, tokens, bankroll, reserved, bonded, evm };
}

export function AccountView({ account }: { account: Account }): JSX.Element {
  const { client } = useSession();
  const { value: held, error } = useFresh(() => readHoldings(client, account), [account]);
  const [isZbc, owner] = [account.startsWith("ZBC_"), selfAddress(account)];
  return (
    <>
      <Card title="Account">
        <Copy what="the address" text={account} />
        <Waiting done={!!held} error={error} />
        {held && (
          <dl class="facts">
            <Fact name="Playing balance">{zbc(held.balance)}</Fact>
            {held.tokens.map(({ token, balance, bonded }) => (
              <Fact key={token.address} name="Token">
                <a href={exploreLink("account", token.address)}>{money(balance, token)}</a>
                {bonded > 0n && `, and ${money(bonded, token)} in bonds`}
              </Fact>
            ))}
            {held.bankroll + held.reserved > 0n && (
              <Fact name="Bankroll">
                {zbc(held.bankroll)}
                {held.reserved > 0n && `, and ${zbc(held.reserved)} reserved for open rounds`}
              </Fact>
            )}
            {held.bonded > 0n && <Fact name="Dealer's bonds">{zbc(held.bonded)}</Fact>}
            {held.evm && <Fact name="Wallet balance">{zbc(held.evm.coins)}</Fact>}
            {held.evm?.hasCode && (
              <Fact name="Code">{held.evm.token ? `The token ${tokenLabel(held.evm.token)}` : "A contract"}</Fact>
            )}
            {held.evm?.link && (
              <Fact name="Linked to">
                <Holder account={held.evm.link.account} /> <Powers link={held.evm.link} />
              </Fact>
            )}
            {owner && (
              <Fact name="Keyless account of">
                <Holder account={owner} />
              </Fact>
            )}
          </dl>
        )}
        {held?.evm && <p class="muted small">The history below is of the playing balance, and not of the wallet's.</p>}
        {isZbc && <a href={playerLink(account)}>Ratings and results</a>}
      </Card>
      {isZbc && <Links account={account} />}
      <Games account={account} />
      <History account={account} />
    </>
  );
}

function Powers({ link: { scope, expires } }: { link: Link }): JSX.Element {
  const over = expires !== 0n && expires <= useSession().chain.value.blockNumber;
  const power = scope === constants.scopeFull ? "can play and spend" : "can play, but not spend";
  const end = expires === 0n ? "" : `, until block ${expires}`;
  return <span class="muted">{over ? `expired after block ${expires}` : power + end}</span>;
}

function Links({ account }: { account: Account }): JSX.Element | null {
  const { client } = useSession();
  const first = useLoaded(() => startSearch(client, account), [account]);
  const [further, setFurther] = useState<LinkSearch>();
  const { busy, error, run } = useAction();
  const search = further ?? first.value;
  if (!first.error && (!search || (search.links.length === 0 && search.unseen <= 0n))) return null;
  return (
    <Section title="Linked addresses">
      <ul class="explorer-list">
        {search?.links.map((link) => (
          <li key={link.address}>
            <Holder account={link.address} /> <Powers link={link} />
          </li>
        ))}
      </ul>
      <Problem error={first.error ?? error} />
      {search && search.unseen > 0n && (
        <div class="row spread">
          <p class="muted" role="status">
            There may be links from before block {String(search.from)}.
          </p>
          <button
            type="button"
            class="button small"
            aria-busy={busy}
            onClick={() => run(async () => setFurther(await searchOn(client, account, search)))}
          >
            Look further back
          </button>
        </div>
      )}
    </Section>
  );
}

function resultOf(app: App, account: Account): string {
  const seat = app.seats.indexOf(account);
  if (app.status !== "finished" || seat < 0) return stages[app.status];
  const [payout = 0n, verdict] = [app.payouts[seat], app.winners.includes(seat) ? "Won" : "Finished"];
  return app.stake === 0n
    ? verdict
    : `${verdict}: staked ${money(app.stake, app.token)}, paid ${money(payout, app.token)}`;
}

function Games({ account }: { account: Account }): JSX.Element {
  const session = useSession();
  // Where each page after the first began.
  const [starts, setStarts] = useState<bigint[]>([]);
  const before = starts.at(-1);
  const { value: page, error } = useFresh(
    async () => ({ before, ...(await session.client.listApps({ player: account, before, limit: gamesPerPage })) }),
    [account, before],
  );
  const next = page && page.before === before ? page.next : null;
  return (
    <Section title="Games">
      <Waiting done={!!page} error={error} />
      {page?.apps.length === 0 && <p class="muted">No games.</p>}
      <ul class="explorer-list">
        {page?.apps.map((app) => (
          <li key={app.id} class="row spread">
            <a href={exploreLink("game", app.id)}>
              {session.titleOf(app)}, game {String(app.id)}
            </a>
            <span>{resultOf(app, account)}</span>
          </li>
        ))}
      </ul>
      <Pager starts={starts} next={next} onChange={setStarts} />
    </Section>
  );
}
