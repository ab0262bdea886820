import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Hex } from "viem";
import { exploreLink } from "../../shell/explore.js";
import { type Session, useSession } from "../../shell/session.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { BlockLink, Card, Fact, Raw, Section, Time, Waiting, Words } from "./parts.js";
import { type Block, locate, readBlock } from "./reading.js";
import { kinds, Sentences, StatusTag } from "./Stories.js";
import { tell } from "./telling.js";
import { shortHash, transaction } from "./words/line.js";
import type { Story } from "./words/story.js";

interface Told {
  story: Story;
  block?: Block;
  /** The native transactions that it carried. */
  carried: Hex[];
}

async function readTransaction(session: Session, hash: Hex): Promise<Told | null> {
  const place = await locate(session.client, hash);
  if (place === null) return null;
  const contents = typeof place === "bigint" ? await readBlock(session.client, place) : { entries: [place] };
  const entries = contents?.entries ?? [];
  const [story] = await tell(
    session,
    entries.filter(({ tx }) => tx.hash === hash),
  );
  const carried = entries.filter((entry) => entry.kind === "native" && entry.ran?.relay === hash);
  return story ? { ...contents, story, carried: carried.map(({ tx }) => tx.hash) } : null;
}

/** It is read again until it is in a block, which is final. */
export function TransactionView({ hash }: { hash: Hex }): JSX.Element {
  const session = useSession();
  const last = useRef<Told | null>(null);
  const { value: told, error } = useFresh(async () => {
    if (!last.current?.block) last.current = await readTransaction(session, hash);
    return last.current;
  }, [hash]);
  return (
    <>
      <Card title="Transaction">
        <Waiting done={told !== undefined} error={error} />
        <div role="status">
          {told === null && "This node knows no transaction with that hash. One that was just sent will appear here."}
          {told && <Sentences story={told.story} longest={Number.POSITIVE_INFINITY} />}
        </div>
        {told && <Details {...told} />}
      </Card>
      {!!told?.carried.length && (
        <Section title="Native transactions inside">
          <ol class="row">
            {told.carried.map((native) => (
              <li key={native}>
                <a href={exploreLink("tx", native)}>{shortHash(native)}</a>
              </li>
            ))}
          </ol>
        </Section>
      )}
    </>
  );
}

function Details({ story: { entry, status, sender, fee }, block }: Told): JSX.Element {
  return (
    <>
      <dl class="facts">
        <Fact name="Status">
          <StatusTag status={status} />
        </Fact>
        <Fact name="Kind">
          {kinds[entry.kind]}
          {entry.kind === "native" && entry.ran && <Words line={[", relayed in ", transaction(entry.ran.relay)]} />}
        </Fact>
        <Fact name="From">
          <Words line={sender} />
        </Fact>
        <Fact name="Fee">{fee}</Fact>
        {block && (
          <>
            <Fact name="In">
              <BlockLink number={BigInt(block.number)} />
            </Fact>
            <Fact name="Time">
              <Time seconds={Number(block.timestamp)} />
            </Fact>
          </>
        )}
        <Fact name="Hash">
          <code>{entry.tx.hash}</code>
        </Fact>
      </dl>
      <Raw
        data={entry.kind === "evm" ? { ...entry.tx, receipt: entry.receipt } : { ...entry.tx, logs: entry.ran?.logs }}
      />
    </>
  );
}
