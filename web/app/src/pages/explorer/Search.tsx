import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { exploreLink } from "../../shell/explore.js";
import { go } from "../../shell/route.js";
import { type Session, useSession } from "../../shell/session.js";
import { Field, useInput } from "../../ui/Field.js";
import { useLoaded } from "../../ui/hooks.js";
import { Card, Waiting } from "./parts.js";
import { type Roster, validatorLink } from "./producers.js";
import { type Guess, readQuery } from "./query.js";
import { type Header, locate, readHeaders } from "./reading.js";
import { quoted } from "./words/line.js";

export function SearchBox({ initial }: { initial: string }): JSX.Element {
  const input = useInput(initial, readQuery);
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!input.check()) return;
    // The time makes a second search for the same text a new one.
    go(`#/explorer/search?${new URLSearchParams({ q: input.text.trim(), at: String(Date.now()) })}`);
  }
  return (
    <search>
      <form class="explorer-search" onSubmit={onSubmit} noValidate>
        <Field label="Search the chain" input={input} placeholder="Block, hash, account, game or validator" />
        <button type="submit" class="button primary">
          Search
        </button>
      </form>
    </search>
  );
}

interface Found {
  text: string;
  link: string;
}

const foundBlock = ({ number }: Header): Found => ({
  text: `Block ${BigInt(number)}`,
  link: exploreLink("block", BigInt(number)),
});

async function check(session: Session, guess: Guess): Promise<Found | null> {
  const { client } = session;
  switch (guess.kind) {
    case "block":
      return (await readHeaders(client, [guess.number])).map(foundBlock)[0] ?? null;
    case "game": {
      const app = await client.getApp(guess.number);
      return app && { text: `Game ${app.id}: ${session.titleOf(app)}`, link: exploreLink("game", app.id) };
    }
    case "hash": {
      const header = await client.request<Header | null>("eth_getBlockByHash", guess.hash, false);
      if (header) return foundBlock(header);
      const found = (await locate(client, guess.hash)) !== null;
      return found ? { text: "Transaction", link: exploreLink("tx", guess.hash) } : null;
    }
    case "account":
      return { text: `Account ${guess.account}`, link: exploreLink("account", guess.account) };
    case "validator": {
      if (session.chain.peek().dev) return null;
      const { current, next } = await client.request<Roster>("validators_get");
      const known = [current, next].some((term) => term?.committee.members.some(({ name }) => name === guess.name));
      return known ? { text: `Validator ${guess.name}`, link: validatorLink(guess.name) } : null;
    }
  }
}

/** Goes straight to the only thing found, or offers each. */
export function Results({ query }: { query: URLSearchParams }): JSX.Element {
  const session = useSession();
  const text = query.get("q") ?? "";
  const { value: found, error } = useLoaded(async () => {
    const answers = await Promise.all(readQuery(text).map((guess) => check(session, guess)));
    return answers.filter((answer) => answer !== null);
  }, [query]);
  useEffect(() => {
    if (found?.length === 1 && found[0]) go(found[0].link, { replace: true });
  }, [found]);
  return (
    <Card title="Search">
      <Waiting done={!!found} error={error} />
      <p role="status">
        {found?.length === 0 && `Nothing was found for ${quoted(text)}.`}
        {found && found.length > 1 && `${quoted(text)} could be any of these.`}
      </p>
      {found?.length === 0 && (
        <p class="muted">
          You can search for a block's number or hash, a transaction's hash, an account or address, a game's number or a
          validator's name.
        </p>
      )}
      <ul class="explorer-list">
        {found?.map(({ text, link }) => (
          <li key={link}>
            <a href={link}>{text}</a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
