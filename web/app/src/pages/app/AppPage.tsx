import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { exploreLink } from "../../shell/explore.js";
import type { Route } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { useLoaded } from "../../ui/hooks.js";
import { DeadEnd } from "../../ui/Problem.js";
import { GamePage } from "./GamePage.js";
import { Invitation } from "./Invitation.js";
import { useWatched } from "./watch.js";

/** `#/app/<id>`, and `#/app/<id>/proof`. */
export default function AppPage({ route }: { route: Route }): JSX.Element {
  const [, id = "", ...rest] = route.path;
  const part = rest.join("/");
  if (!/^\d{1,18}$/.test(id) || !["", "proof"].includes(part)) {
    const error = `A game's link ends in its number, such as #/app/12, and this one ends in “${route.path.at(-1)}”.`;
    return <DeadEnd title="No such game" error={error} />;
  }
  return (
    <>
      <Followed id={BigInt(id)} proof={part === "proof"} />
      <ExplorerLink />
    </>
  );
}

function ExplorerLink(): JSX.Element | null {
  const app = useSession().shown.value;
  return app?.status === "finished" ? (
    <p class="page-foot small">
      <a href={exploreLink("game", app.id)}>Find its ending in the explorer</a>
    </p>
  ) : null;
}

function Followed({ id, proof }: { id: bigint; proof: boolean }): JSX.Element | null {
  const { watched, error } = useWatched(id);
  const { catalog, shown } = useSession();
  useEffect(() => {
    shown.value = watched?.app ?? null;
    return () => {
      shown.value = null;
    };
  }, [watched?.app]);
  const name = watched?.app.name;
  const { value: parts, error: unloaded } = useLoaded(
    async () =>
      name !== undefined && Promise.all([catalog.get(name)?.load(), proof ? import("../proof/Proof.js") : null]),
    [name],
  );
  if (error || unloaded) return <DeadEnd title={`Game ${id} cannot be shown`} error={error ?? unloaded ?? ""} />;
  if (!watched || !parts) return null;
  const { app, moves } = watched;
  const [game = {}, proofs] = parts;
  if (app.status === "open" || app.status === "closed") return <Invitation app={app} game={game} />;
  if (game.Page) return <game.Page app={app} moves={moves} />;
  if (proofs && game.Board) return <proofs.Proof app={app} moves={moves} game={game} />;
  return <GamePage watched={watched} game={game} />;
}
