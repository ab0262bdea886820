import { type Account, type Client, gameNumbers, type House, mines } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Route } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { plural, zbc } from "../../shell/text.js";
import { FaucetOffer } from "../../ui/Faucet.js";
import { LikelyFees } from "../../ui/Fees.js";
import { Field, useInput } from "../../ui/Field.js";
import { HowToPlay } from "../../ui/HowToPlay.js";
import { useAction } from "../../ui/hooks.js";
import { Problem } from "../../ui/Problem.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { Dock, Figures, Heading, percent, StakeButton, times } from "../../ui/solo/parts.js";
import { Recent } from "../../ui/solo/Recent.js";
import { parseBet } from "../../ui/solo/stake.js";
import { guide } from "./guide.js";
import { Houses, termsFor } from "./Houses.js";
import { Ladder } from "./Ladder.js";
import { Minefield } from "./Minefield.js";
import "./mines.css";
import type { Round } from "./round.js";
import { startRound } from "./sent.js";

const mostPages = 5;

/** Those with a round on offer. The largest bankroll comes first, since a record can be made by playing oneself. */
async function openHouses(client: Client): Promise<House[]> {
  const houses: House[] = [];
  let after: Account | undefined;
  for (let pages = 0; pages < mostPages && (pages === 0 || after); pages++) {
    const page = await client.listHouses({ after });
    houses.push(...page.houses.filter(({ unused, bankroll }) => unused > 0 && bankroll > 0n));
    after = page.next ?? undefined;
  }
  return houses.toSorted((a, b) => Number(b.bankroll - a.bankroll));
}

function linkedCount(query: URLSearchParams): number {
  const count = Number(query.get("mines"));
  return Number.isInteger(count) && count >= 1 && count < mines.tileCount ? count : 3;
}

/** Where a round is set up. A link may suggest its `stake` and `mines`. */
export default function MinesPage({ route: { query } }: { route: Route }): JSX.Element {
  const session = useSession();
  const me = session.me.value;
  const listed = useFresh(() => openHouses(session.client), []);
  const houses = listed.value?.filter(({ account }) => account !== me?.account) ?? [];
  const [account, setAccount] = useState<Account>();
  // The choice must not drift as bankrolls change.
  if (!account && houses[0]) setAccount(houses[0].account);
  const house = houses.find((one) => one.account === account);

  const clientSeed = useInput("", String);
  const [count, setCount] = useState(linkedCount(query));
  const firstTile = { mines: count, safe: 1 };
  const stake = useInput(query.get("stake") ?? "1", (text) =>
    parseBet(text, null, mines.multiplier(firstTile), (amount) => mines.payout(amount, firstTile)),
  );
  const opening = useAction();
  const terms = { mines: count, maxMultiplier: house && termsFor(house, stake.value)?.maxMultiplier };
  const most = mines.multiplier({ ...terms, safe: mines.tileCount - count });

  function onSubmit(event: Event): void {
    event.preventDefault();
    const amount = stake.value;
    if (!stake.check() || !me || amount === undefined) return;
    void opening.run(async () => {
      if (!house) throw new Error("choose a house that has a round on offer");
      await startRound(me, {
        house: house.account,
        stake: amount,
        mines: count,
        clientSeed: clientSeed.text || undefined,
      });
    });
  }

  return (
    <div class="stack">
      <Heading
        title="Mines"
        lead="Turn over tiles, and cash out before you hit a mine. The chain checks every answer."
      />
      <div class="solo">
        <div class="stack">
          <section class="card stack">
            <h2>House</h2>
            {listed.value && houses.length === 0 ? (
              <p class="muted">
                No house has a round on offer. Anyone can run one with <code>parlor house</code>.
              </p>
            ) : (
              <Houses houses={houses} chosen={house} stake={stake.value} choose={(one) => setAccount(one.account)} />
            )}
            <Problem error={listed.error} />
          </section>
          <section class="card stack mines-stage solo-late" aria-label="An example">
            <p class="muted">An example with {plural(count, "mine")}. Each round's seeds give a new layout.</p>
            <Ladder {...terms} safe={0} />
            <Minefield mines={mines.draw("example", count).mines} />
          </section>
        </div>
        <div class="stack">
          <form class="card stack" onSubmit={onSubmit}>
            <Field label="Stake in ZBC" input={stake} inputMode="decimal" />
            <label class="field">
              <span>Mines: {count}</span>
              <input
                type="range"
                class="solo-range"
                min={1}
                max={mines.tileCount - 1}
                value={count}
                onInput={(event) => setCount(event.currentTarget.valueAsNumber)}
              />
            </label>
            <Field
              label="Client seed"
              input={clientSeed}
              placeholder="Random"
              hint="Your part in the layout. One of your own protects you only if the house could not guess it."
            />
            <Figures
              of={[
                [
                  "First tile",
                  times(mines.multiplier({ ...terms, safe: 1 })),
                  `${percent(1 - count / mines.tileCount)} safe`,
                ],
                ["At most", stake.value === undefined ? "–" : zbc(mines.reserve(stake.value, terms)), times(most)],
              ]}
            />
            <HowToPlay guide={guide} />
            <FaucetOffer stake={stake.value} />
            <Dock
              summary={
                stake.value === undefined
                  ? (stake.error ?? false)
                  : `Stake ${zbc(stake.value)} on ${plural(count, "mine")}`
              }
            >
              <LikelyFees game={gameNumbers.mines} rules={null} stake={stake.value ?? 1n} />
              <StakeButton action={opening} terms={[account, stake.text, count, clientSeed.text]}>
                Start the round
              </StakeButton>
            </Dock>
            <p class="muted small">
              On average 99% of a stake comes back, or less at the cap. A house that lies or goes silent pays you the
              most that the round could. If you run out of time, you are cashed out, less 1% of the house's least stake.
            </p>
          </form>
          <Recent game="mines" noun="rounds" stakedOn={(app) => plural((app as Round).view.mineCount, "mine")} />
        </div>
      </div>
    </div>
  );
}
