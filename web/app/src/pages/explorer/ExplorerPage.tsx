import type { JSX } from "preact";
import type { Route } from "../../shell/route.js";
import { sentence } from "../../shell/text.js";
import { Problem } from "../../ui/Problem.js";
import { AccountView } from "./AccountView.js";
import { Blocks } from "./Blocks.js";
import { BlockView } from "./BlockView.js";
import { GameView } from "./GameView.js";
import { Card } from "./parts.js";
import { readAccount, readHash, readNumber } from "./query.js";
import { Results, SearchBox } from "./Search.js";
import { TransactionView } from "./TransactionView.js";
import { Validators } from "./Validators.js";
import "./explorer.css";

/** `#/explorer`, and everything under it. */
export default function ExplorerPage({ route }: { route: Route }): JSX.Element {
  const section = route.path[1] ?? "";
  return (
    <div class="stack explorer">
      <div class="explorer-bar">
        <nav class="segments" aria-label="Explorer">
          <a href="#/explorer" aria-current={section === "" ? "page" : undefined}>
            Blocks
          </a>
          <a href="#/explorer/validators" aria-current={section === "validators" ? "page" : undefined}>
            Validators
          </a>
        </nav>
        <SearchBox key={route.query.get("q")} initial={route.query.get("q") ?? ""} />
      </div>
      <View route={route} />
    </div>
  );
}

function given<T>(value: T | null, what: string): T {
  if (value === null) throw new Error(`this link holds no ${what}`);
  return value;
}

function View({ route: { path, query } }: { route: Route }): JSX.Element {
  const [, section = "", which = ""] = path;
  const number = (name: string): bigint | null =>
    query.has(name) ? given(readNumber(query.get(name) ?? ""), `number as “${name}”`) : null;
  try {
    switch (section) {
      case "":
        return <Blocks before={number("before")} busyOnly={query.has("busy")} />;
      case "block":
        return <BlockView number={given(readNumber(which), "block's number")} skip={Number(number("skip") ?? 0)} />;
      case "tx":
        return <TransactionView hash={given(readHash(which), "transaction's hash")} />;
      case "account":
        return <AccountView account={readAccount(decodeURIComponent(which))} />;
      case "game":
        return <GameView id={given(readNumber(which), "game's number")} />;
      case "validators":
        return <Validators chosen={query.get("name")} />;
      case "search":
        return <Results key={String(query)} query={query} />;
      default:
        throw new Error(`the explorer has no page called “${section}”`);
    }
  } catch (cause) {
    return (
      <Card title="No such page">
        <Problem error={`${sentence(cause)} Check that the link is whole.`} />
      </Card>
    );
  }
}
