import { type App, type ChainInfo, canChannel, constants, isExpired, parseZbc, splitPot } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { blocksIn, meet, type Offer, openOffer, sameTerms } from "../../shell/pairing.js";
import { prefer, preferences } from "../../shell/preferences.js";
import { appLink, go, signInLink } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { plural, zbc } from "../../shell/text.js";
import { FaucetOffer } from "../../ui/Faucet.js";
import { LikelyFees } from "../../ui/Fees.js";
import { HowToPlay } from "../../ui/HowToPlay.js";
import { useAction, useLoaded } from "../../ui/hooks.js";
import { Problem } from "../../ui/Problem.js";
import { Select } from "../../ui/Select.js";
import { gameClocks, longestClock } from "./choices.js";
import { useListing } from "./listing.js";

/** Few, so that players who would like the same game ask for the very same. */
const stakes = ["0", "1", "10", "100"];
/** Whoever asks and walks away can be paired for no longer than this. */
const seekSeconds = 300;

/** The game clock does the timing, so a move may take the whole bank and there are no keep-alives. */
function timing(minutes: number, seconds: number, chain: ChainInfo): Pick<Offer, "clock" | "keepAlives" | "gameClock"> {
  const bank = blocksIn(minutes * 60, chain);
  return {
    clock: BigInt(Math.min(Math.max(bank, Number(chain.moveBlocks)), longestClock(chain))),
    keepAlives: 0,
    gameClock: { bank: BigInt(bank), increment: BigInt(blocksIn(seconds, chain)) },
  };
}

function isSeek(app: App, offer: Offer): boolean {
  return !app.hosted && !app.inviteKey && app.invited.length === 0 && sameTerms(app, offer);
}

/** A game, a stake, and one tap on a clock to be paired with whoever wants the same. */
export function QuickPairing(): JSX.Element | null {
  const session = useSession();
  const [me, chain, chosen] = [session.me.value, session.chain.value, preferences.value];
  const { busy, error, run } = useAction();
  const [pressed, setPressed] = useState("");
  const offered = session.games.filter(({ name, minSeats }) => minSeats === 2 && session.presetOf(name, null));
  const info = offered.find(({ name }) => name === chosen.game) ?? offered[0];
  const { apps: open = [] } = useListing({ status: "open", game: info?.game }, () => true, constants.maxAppPage, []);
  const { value: game } = useLoaded(async () => info && session.catalog.get(info.name)?.load(), [info?.name]);
  const preset = info && session.presetOf(info.name, null);
  if (!info || !preset) return null;

  const amount = stakes.includes(chosen.stake) ? chosen.stake : "0";
  const plain = { seatCount: 2, token: null, splitOnExit: false, feeTo: null, feeBps: 0 };
  const terms = { ...plain, game: info.game, variant: preset.variant, stake: parseZbc(amount) };
  const { prize, rake } = splitPot(terms);

  function pair(name: string, offer: Offer): void {
    if (!me) go(signInLink());
    if (!me || busy || !preset) return;
    setPressed(name);
    const open = (): Promise<bigint> => openOffer(me, offer, { params: preset.params, seconds: seekSeconds });
    const seek = { among: { game: offer.game }, matches: (app: App) => isSeek(app, offer), agrees: () => true, open };
    void run(async () => go(appLink(await meet(me, seek))));
  }

  const isWaiting = (app: App, offer: Offer): boolean =>
    isSeek(app, offer) && session.seatIn(app) === null && !isExpired(app, chain.blockNumber);
  return (
    <section class="card stack lobby-quick" aria-labelledby="quick">
      <div class="row spread">
        <h2 id="quick">Quick pairing</h2>
        <a class="small" href={`#/new/${info.name}`}>
          Other terms
        </a>
      </div>
      <div class="fields">
        <Select
          label="Play"
          value={info.name}
          options={offered.map(({ name, title }) => [name, title] as const)}
          onChange={(game) => prefer({ game })}
        />
        <Select
          label="Play for"
          value={amount}
          options={stakes.map((stake) => [stake, stake === "0" ? "Nothing" : `${stake} ZBC`] as const)}
          onChange={(stake) => prefer({ stake })}
        />
      </div>
      <FaucetOffer stake={terms.stake} />
      <div class="lobby-clocks">
        {gameClocks.map(([minutes, seconds, pace]) => {
          const [name, offer] = [`${minutes}+${seconds}`, { ...terms, ...timing(minutes, seconds, chain) }];
          const waiting = open.filter((app) => isWaiting(app, offer)).length;
          return (
            <button
              key={name}
              type="button"
              class="button"
              title={`${plural(minutes, "minute")} each, and ${plural(seconds, "second")} more for every move`}
              disabled={blocksIn(minutes * 60, chain) < constants.minClock}
              aria-busy={busy && pressed === name}
              data-waiting={waiting > 0}
              onClick={() => pair(name, offer)}
            >
              <strong>{name}</strong> <span>{waiting > 0 ? `${waiting} waiting` : pace}</span>
            </button>
          );
        })}
      </div>
      <Problem error={error} />
      <div>
        {terms.stake > 0n && (
          <p class="small">
            Each stakes {zbc(terms.stake)}. The winner gets <strong>{zbc(prize)}</strong>, after a rake of {zbc(rake)}.
          </p>
        )}
        <LikelyFees
          game={info.game}
          rules={null}
          stake={terms.stake}
          channel={canChannel({ game: info.game, seats: 2 })}
        />
      </div>
      <HowToPlay guide={game?.guide?.(null)} />
    </section>
  );
}
