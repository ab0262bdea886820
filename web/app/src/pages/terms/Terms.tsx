import { type App, feeReserve, formatFee, type PotTerms, splitPot } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useSession } from "../../shell/session.js";
import { duration, gameClockText, money, plural, roughZbc, sentence } from "../../shell/text.js";
import { FaucetOffer } from "../../ui/Faucet.js";
import { LikelyFees } from "../../ui/Fees.js";
import { useLoaded } from "../../ui/hooks.js";
import "./terms.css";

/** What a seat pays and can win. */
export function Stakes(terms: PotTerms): JSX.Element {
  const { rake, fee, prize } = splitPot(terms);
  const hosts = terms.feeBps ? { [`Host's fee, ${formatFee(terms.feeBps)}`]: fee } : {};
  const figures = { "Each seat stakes": terms.stake, "Rake, 1%": rake, ...hosts, "Winner gets": prize };
  return (
    <dl class="well stakes">
      {Object.entries(figures).map(([name, amount]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{money(amount, terms.token)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The terms besides money. */
export function Conditions({ app }: { app: App }): JSX.Element {
  const chain = useSession().chain.value;
  return (
    <dl class="facts">
      <dt>Time for each move</dt>
      <dd>
        {duration(app.clock, chain)} {chain.blockTime > 0 && <span class="muted">({plural(app.clock, "block")})</span>}
      </dd>
      {app.gameClock && (
        <>
          <dt>Game clock</dt>
          <dd>{gameClockText(app.gameClock, chain)}</dd>
        </>
      )}
      <dt>Keep-alives</dt>
      <dd>{app.keepAlives === null ? "No limit" : app.keepAlives === 0 ? "None" : `${app.keepAlives} each`}</dd>
      {app.seatCount > 2 && (
        <>
          <dt>If a player leaves</dt>
          <dd>{app.splitOnExit ? "The others share the pot" : "The rest play on"}</dd>
        </>
      )}
      {app.startBy > 0n && (
        <>
          <dt>Time to join</dt>
          <dd>
            {app.startBy > chain.blockNumber ? duration(app.startBy - chain.blockNumber, chain) : "Over"}{" "}
            <span class="muted">(block {String(app.startBy)})</span>
          </dd>
        </>
      )}
    </dl>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {sentence(warning)}
        </p>
      ))}
    </>
  );
}

type Seat = Pick<App, "game" | "rules" | "stake" | "token"> & { channel: boolean };

/** The likely fees of a seat, and whether the player can afford it. */
export function Costs(seat: Seat): JSX.Element {
  return (
    <>
      <LikelyFees {...seat} />
      <ShortOfFunds {...seat} />
      <FaucetOffer stake={seat.token ? 0n : seat.stake} />
    </>
  );
}

/** Says beforehand that the balance would leave too little for the fees of the moves, or lacks the token. */
function ShortOfFunds({ game, rules, stake, token, channel }: Seat): JSX.Element | null {
  const session = useSession();
  const [account, balance] = [session.me.value?.account, session.balance.value];
  const { value: reserve } = useLoaded(
    async () => account && feeReserve(session.client, account, { game, rules, stake, channel }),
    [account, channel, game, rules?.address, stake > 0n],
  );
  const { value: held } = useLoaded(
    async () => account && token && session.client.getTokenBalance(account, token),
    [account, token?.address],
  );
  const { sponsored } = session.chain.value;
  if (sponsored && stake === 0n) return null;
  if (balance === 0n && stake === 0n) {
    return (
      <p class="warning">
        Your balance is 0 ZBC, and even a game with no stake has fees. <a href="#/account">Add funds</a>
      </p>
    );
  }
  if (held && held.balance < stake) {
    return (
      <p class="warning">
        You have {money(held.balance, token)}, which is less than the stake. <a href="#/account">Deposit more</a>
      </p>
    );
  }
  if (balance === null || reserve === undefined || balance >= (token ? 0n : stake) + reserve) return null;
  return (
    <p class="warning">
      You have {roughZbc(balance)}. You need {roughZbc(reserve)} for your games' fees beside the stake, since a seat
      that cannot pay for a move loses on time. <a href="#/account">Add funds</a>
      {sponsored && ", or play with no stake, which needs none."}
    </p>
  );
}
