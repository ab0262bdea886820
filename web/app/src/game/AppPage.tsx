import type { JSX } from "preact";
import { loadExtension } from "../extensions.js";
import type { Route } from "../route.js";
import { useLoaded } from "../ui/hooks.js";
import { DeadEnd } from "../ui/Problem.js";
import { GamePage } from "./GamePage.js";
import { useWatched } from "./watch.js";

export default function AppPage({ route }: { route: Route }): JSX.Element {
  const [, id = ""] = route.path;
  if (!/^\d{1,18}$/.test(id)) {
    return <DeadEnd title="No such game" error={`A game's link ends in its number, such as #/app/12, not “${id}”.`} />;
  }
  return <Followed id={BigInt(id)} />;
}

function Followed({ id }: { id: bigint }): JSX.Element | null {
  const { watched, error } = useWatched(id);
  const game = watched?.app.game;
  const { value: extension, error: unloaded } = useLoaded(async () => (game ? loadExtension(game) : null), [game]);
  if (error || unloaded) return <DeadEnd title={`Game ${id} cannot be shown`} error={error ?? unloaded ?? ""} />;
  if (!watched || !extension) return null;
  if (extension.Page) return <extension.Page app={watched.app} moves={watched.moves} />;
  return <GamePage {...watched} extension={extension} />;
}
