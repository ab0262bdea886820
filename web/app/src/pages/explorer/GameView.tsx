import type { App } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { numberToHex } from "viem";
import { appLink } from "../../shell/route.js";
import { type Session, useSession } from "../../shell/session.js";
import { money } from "../../shell/text.js";
import { useLoaded } from "../../ui/hooks.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { TokenNote } from "../../ui/Tokens.js";
import { BlockLink, Card, Fact, Holder, Raw, Section, Waiting } from "./parts.js";
import { least, logReach, readBlock, readLogs } from "./reading.js";
import { Stories } from "./Stories.js";
import { tell } from "./telling.js";
import { gameOf } from "./words/events.js";
import { eventOf, type Log, topicsOf } from "./words/logs.js";
import type { Story } from "./words/story.js";

export const stages: Record<App["status"], string> = {
  open: "Waiting for players",
  active: "Under way",
  finished: "Finished",
  closed: "Closed before it began",
};

export function GameView({ id }: { id: bigint }): JSX.Element {
  const session = useSession();
  const { value: app, error } = useFresh(() => session.client.getApp(id), [id]);
  return (
    <>
      <Card title={`Game ${id}`}>
        <Waiting done={app !== undefined} error={error} />
        {app === null && <p role="status">There is no such game yet.</p>}
        {app && (
          <>
            <dl class="facts">
              <Fact name="Game">{session.titleOf(app)}</Fact>
              <Fact name="Status">{stages[app.status]}</Fact>
              <Fact name="Stake">{app.stake === 0n ? "None" : `${money(app.stake, app.token)} a seat`}</Fact>
              {app.seats.map((account, seat) => (
                <Fact key={account} name={app.seatCount === 1 ? "Player" : `Player ${seat + 1}`}>
                  <Holder account={account} />
                </Fact>
              ))}
              {Object.entries({ House: app.house, Dealer: app.dealer }).map(
                ([name, account]) =>
                  account && (
                    <Fact key={name} name={name}>
                      <Holder account={account} />
                    </Fact>
                  ),
              )}
              {app.started > 0n && (
                <Fact name="Began in">
                  <BlockLink number={app.started} />
                </Fact>
              )}
            </dl>
            <TokenNote token={app.token} />
            <Raw data={app} />
            <a class="button" href={appLink(id)}>
              Open the game
            </a>
          </>
        )}
      </Card>
      {app?.status === "finished" && <Ending app={app} />}
    </>
  );
}

/** A game does not record the block that ended it, so its logs are searched from its start. */
async function readEnding(session: Session, { id, started }: App, signal: AbortSignal): Promise<[bigint, Story[]]> {
  const { client } = session;
  const topics = [topicsOf("AppFinished"), [numberToHex(id, { size: 32 })]];
  const ends = (log: Log): boolean => {
    const event = eventOf(log);
    return event?.eventName === "AppFinished" && gameOf(event) === id;
  };
  const { blockNumber: head } = await client.chainInfo();
  for (let first = started; first <= head && !signal.aborted; first += logReach) {
    const [log] = await readLogs(client, topics, first, least(first + logReach - 1n, head));
    if (!log?.blockNumber) continue;
    const number = BigInt(log.blockNumber);
    const entries = (await readBlock(client, number))?.entries ?? [];
    const ending = entries.filter((entry) => (entry.kind === "evm" ? entry.logs : entry.ran?.logs)?.some(ends));
    return [number, await tell(session, ending, id)];
  }
  throw new Error("this node has no log of the game's end");
}

function Ending({ app }: { app: App }): JSX.Element {
  const session = useSession();
  const { value, error } = useLoaded((signal) => readEnding(session, app, signal), [app.id]);
  return (
    <Section title="Result and payout">
      <Waiting done={!!value} error={error} />
      {value && (
        <>
          <Stories stories={value[1]} />
          <BlockLink number={value[0]} />
        </>
      )}
    </Section>
  );
}
