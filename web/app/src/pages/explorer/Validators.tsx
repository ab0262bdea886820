import type { Client } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useSession } from "../../shell/session.js";
import { plural } from "../../shell/text.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { BlockLink, Card, Section, Waiting, Words } from "./parts.js";
import { proposersOf, type Roster } from "./producers.js";
import { countDown } from "./reading.js";
import { upgradeWords } from "./words/upgrade.js";

const lately = 100;

export function Validators({ chosen }: { chosen: string | null }): JSX.Element {
  return useSession().chain.value.dev ? (
    <Card title="Validators">
      <p>
        This is a dev chain, so it has no validators. One node makes every block, and can rewrite them. The key behind
        its dice is public, and its coins are play money.
      </p>
    </Card>
  ) : (
    <Network chosen={chosen} />
  );
}

async function readRoster(client: Client): Promise<Roster & { recent: { number: bigint; name: string }[] }> {
  const roster = await client.request<Roster>("validators_get");
  const numbers = countDown(BigInt(roster.blockNumber), 1n, lately);
  const names = await proposersOf(client, numbers);
  return { ...roster, recent: numbers.flatMap((number, i) => (names[i] ? { number, name: names[i] } : [])) };
}

function Network({ chosen }: { chosen: string | null }): JSX.Element {
  const { client, chain } = useSession();
  const { value: roster, error } = useFresh(() => readRoster(client), []);
  const members = roster?.current.committee.members ?? [];
  const upgrade = roster && upgradeWords(roster.upgrades, chain.value);
  const isGone = chosen !== null && roster && !members.some(({ name }) => name === chosen);
  return (
    <>
      <Card title="Validators">
        <Waiting done={!!roster} error={error} />
        {isGone && (
          <p class="notice">
            <bdi>{chosen.slice(0, 32)}</bdi> is not a validator now.
          </p>
        )}
        {roster && (
          <p>
            Validators take turns to propose blocks, and vote on each. The present set has served since block{" "}
            {Math.max(roster.current.height, 1)}.
          </p>
        )}
        <ul class="explorer-list" aria-label="Validators">
          {members.map(({ name }) => {
            const own = roster?.recent.filter((block) => block.name === name) ?? [];
            return (
              <li key={name} class="row spread" aria-current={name === chosen ? "true" : undefined}>
                <strong>{name}</strong>
                <span>
                  Proposed {own.length} of the last {plural(roster?.recent.length ?? 0, "block")}
                  {own[0] && (
                    <>
                      . Latest: <BlockLink number={own[0].number} />
                    </>
                  )}
                </span>
              </li>
            );
          })}
        </ul>
      </Card>
      {roster && (
        <Section title="Changes to come">
          {roster.next && (
            <p>
              From block {roster.next.height} the validators are{" "}
              {roster.next.committee.members.map(({ name }) => name).join(", ")}.
            </p>
          )}
          {upgrade && (
            <p>
              <Words line={upgrade} />
            </p>
          )}
          {!roster.next && !upgrade && <p class="muted">No change of validators and no upgrade is scheduled.</p>}
        </Section>
      )}
    </>
  );
}
