import { betPrize, gameNumbers, parseZbc, type Token, tokenLabel, unitOf } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { appLink, type Route } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { money, roughZbc } from "../../shell/text.js";
import { FaucetOffer } from "../../ui/Faucet.js";
import { LikelyFees } from "../../ui/Fees.js";
import { Field, useInput } from "../../ui/Field.js";
import { HowToPlay } from "../../ui/HowToPlay.js";
import { useAction, useLoaded } from "../../ui/hooks.js";
import { Paid } from "../../ui/Paid.js";
import { DeadEnd, Problem } from "../../ui/Problem.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { Dock, Figures, Heading, percent, StakeButton, times } from "../../ui/solo/parts.js";
import { Recent } from "../../ui/solo/Recent.js";
import { parseBet } from "../../ui/solo/stake.js";
import { linkedToken, TokenChoice, TokenNote } from "../../ui/Tokens.js";
import { guides } from "./guide.js";
import { type BetApp, type BetName, type Choice, choiceOf, choiceText, sides, winningRolls } from "./odds.js";
import { Result } from "./Result.js";
import { Stage } from "./Stage.js";

const games: Record<BetName, { title: string; returns: string; first: Choice }> = {
  dice: { title: "Dice", returns: "99%", first: { game: "dice", chance: 50 } },
  coinflip: { title: "Coinflip", returns: "99%", first: { game: "coinflip", side: 0 } },
  roulette: { title: "Roulette", returns: "97.3%", first: { game: "roulette", on: "red" } },
};

export default function BetsPage({ route }: { route: Route }): JSX.Element | null {
  const { client } = useSession();
  const [, game = "dice"] = route.path;
  const { value: token, error } = useLoaded(() => linkedToken(client, route.query), [route.query.get("token")]);
  if (!Object.hasOwn(games, game))
    return <DeadEnd title="No such bet" error={`The bets are dice, coinflip and roulette, not “${game}”.`} />;
  if (error) return <DeadEnd title="This bet cannot be set up" error={error} />;
  return token === undefined ? null : <Betting game={game as BetName} firstToken={token} />;
}

function Betting({ game, firstToken }: { game: BetName; firstToken: Token | null }): JSX.Element {
  const { title, returns, first } = games[game];
  const session = useSession();
  const [choice, setChoice] = useState(first);
  const [token, setToken] = useState(firstToken);
  const multiplier = Number(betPrize({ ...choice, stake: parseZbc("1") }) / 10n ** 14n) / 10_000;
  const stake = useInput("1", (text) =>
    parseBet(text, token, multiplier, (amount) => betPrize({ ...choice, stake: amount, token })),
  );
  const { value: books } = useFresh(async () => token && session.client.getToken(token), [token?.address]);
  const placing = useAction();
  const [id, setId] = useState<bigint | null>(null);
  const drawn = useLoaded(async (signal) => id && session.client.settledApp(id, { game, signal }), [id]);
  const bet = drawn.value || null;
  const drawing = id !== null && !bet && !drawn.error;
  const busy = placing.busy || drawing;

  function onSubmit(event: Event): void {
    event.preventDefault();
    const [player, amount] = [session.me.value?.player, stake.value];
    if (!stake.check() || !player || amount === undefined || busy) return;
    setId(null);
    void placing.run(async () => setId(await player.bet({ ...choice, stake: amount, token })));
  }

  function choose(next: Choice): void {
    // While a bet is under way, drawing the old choice again puts the control back.
    setChoice(busy ? { ...choice } : next);
    if (!busy) setId(null);
  }

  const pool = token ? books?.token.address === token.address && books : session.chain.value;
  const most = pool ? ((pool.appPool - pool.poolReserved) / 100n / unitOf(token)) * unitOf(token) : null;
  const winning = winningRolls(choice);
  const prize = stake.value === undefined ? "–" : money(betPrize({ ...choice, stake: stake.value, token }), token);
  return (
    <div class="stack">
      <Heading title={title} lead={guides[game].goal}>
        <nav class="segments" aria-label="Bets">
          {Object.entries(games).map(([name, one]) => (
            <a
              key={name}
              href={`#/bets/${name}${token ? `?token=${token.address}` : ""}`}
              aria-current={name === game ? "page" : undefined}
            >
              {one.title}
            </a>
          ))}
        </nav>
      </Heading>
      <div class="solo">
        <Stage choice={choice} choose={choose} roll={bet?.view.roll ?? null} drawing={busy} />
        <div class="stack">
          <form class="card stack" onSubmit={onSubmit}>
            <Field label={`Stake in ${tokenLabel(token)}`} input={stake} inputMode="decimal" />
            <TokenChoice value={token} first={firstToken} onChange={setToken} />
            <TokenNote token={token} />
            <Figures
              of={[
                ["Chance", percent(winning / sides[game]), `${winning} in ${sides[game]}`],
                ["A win pays", prize, `${times(multiplier)} the stake`],
              ]}
            />
            <FaucetOffer stake={token ? 0n : stake.value} />
            <Dock
              summary={
                stake.value === undefined
                  ? (stake.error ?? false)
                  : `Stake ${money(stake.value, token)} · a win pays ${prize}`
              }
            >
              <LikelyFees game={gameNumbers[game]} rules={null} stake={stake.value ?? 1n} />
              <StakeButton
                action={{ ...placing, busy }}
                terms={[stake.text, token?.address, choiceText(choice)]}
              >{`Bet on ${choiceText(choice)}`}</StakeButton>
              <div role="status" hidden={id === null}>
                {bet && <Result bet={bet} />}
                {id !== null && <a href={appLink(id)}>{bet ? "See the proof" : "Follow this bet"}</a>}
              </div>
              <Problem error={drawn.error} />
            </Dock>
            {bet && <Paid app={bet} />}
            <HowToPlay guide={guides[game]} playing />
            <p class="muted small">
              On average {returns} of a stake comes back.{" "}
              {most !== null && `The pool can pay up to ${token ? money(most, token) : roughZbc(most)} on one bet.`}
            </p>
          </form>
          <Recent game={game} noun="bets" stakedOn={(app) => choiceText(choiceOf(app as BetApp))} />
        </div>
      </div>
    </div>
  );
}
