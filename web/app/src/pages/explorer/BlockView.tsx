import type { JSX } from "preact";
import { exploreLink } from "../../shell/explore.js";
import { useSession } from "../../shell/session.js";
import { useLoaded } from "../../ui/hooks.js";
import { Card, Fact, Raw, Section, Time, Waiting, Words } from "./parts.js";
import { producersOf } from "./producers.js";
import { readBlock } from "./reading.js";
import { Stories } from "./Stories.js";
import { tell } from "./telling.js";
import type { Entry } from "./words/entries.js";

const pageSize = 25;

export function BlockView({ number, skip }: { number: bigint; skip: number }): JSX.Element {
  const session = useSession();
  const { blockNumber: head, rulesHistory } = session.chain.value;
  const { value: found, error } = useLoaded(async () => {
    const contents = await readBlock(session.client, number);
    return contents && { ...contents, producer: (await producersOf(session, [contents.block]))[0] ?? [] };
  }, [number, number <= head]);
  const rules = rulesHistory.findLast(({ firstBlock }) => firstBlock <= number);
  return (
    <>
      <Card title={`Block ${number}`}>
        <Waiting done={found !== undefined} error={error} />
        {found === null && <p role="status">There is no such block yet. This node's latest is {String(head)}.</p>}
        {found && (
          <>
            <dl class="facts">
              <Fact name="Time">
                <Time seconds={Number(found.block.timestamp)} />
              </Fact>
              <Fact name="Made by">
                <Words line={found.producer} />
              </Fact>
              <Fact name="Hash">
                <code>{found.block.hash}</code>
              </Fact>
              <Fact name="Seed">
                <code>{found.block.mixHash}</code>
              </Fact>
              {rules && <Fact name="Rules">Version {rules.version}</Fact>}
            </dl>
            <Raw data={{ ...found.block, transactions: found.block.transactions.map(({ hash }) => hash) }} />
            <nav class="row explorer-pages" aria-label="Blocks beside this one">
              {number > 0n && (
                <a class="button small" href={exploreLink("block", number - 1n)}>
                  Previous block
                </a>
              )}
              {number < head && (
                <a class="button small" rel="next" href={exploreLink("block", number + 1n)}>
                  Next block
                </a>
              )}
            </nav>
          </>
        )}
      </Card>
      {found && <Happenings entries={found.entries} number={number} skip={skip} />}
    </>
  );
}

function Happenings({ entries, number, skip }: { entries: Entry[]; number: bigint; skip: number }): JSX.Element {
  const session = useSession();
  const { value: stories, error } = useLoaded(
    () => tell(session, entries.slice(skip, skip + pageSize)),
    [entries, skip],
  );
  const pages = Array.from({ length: Math.ceil(entries.length / pageSize) }, (_, page) => page * pageSize);
  return (
    <Section title="What happened">
      {entries.length === 0 && <p class="muted">This block has no transactions.</p>}
      {pages.length > 1 && (
        <nav class="row" aria-label="Pages of transactions">
          {pages.map((first) => (
            <a
              key={first}
              class={first === skip ? "button small primary" : "button small"}
              aria-current={first === skip ? "page" : undefined}
              href={`${exploreLink("block", number)}?skip=${first}`}
            >
              {first + 1} to {Math.min(first + pageSize, entries.length)}
            </a>
          ))}
        </nav>
      )}
      <Waiting done={!!stories} error={error} />
      {stories && <Stories stories={stories} />}
    </Section>
  );
}
