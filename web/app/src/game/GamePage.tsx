import type { GameApp } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import type { BoardName } from "../boards/index.js";
import type { Extension } from "../extensions.js";
import { useSession } from "../session/session.js";
import { Problem } from "../ui/Problem.js";
import { useMoving } from "./moving.js";
import type { Watched } from "./watch.js";

export function GamePage({ app, moves, extension }: Watched & { extension: Extension }): JSX.Element {
  const session = useSession();
  const seat = session.seatIn(app);
  const { refusal, ...moving } = useMoving(app, seat !== null && app.turn === seat);
  const game = app as GameApp<BoardName>;
  const secrets = session.me.value?.secrets ?? null;
  return (
    <div class="stack narrow" data-ply={app.ply} data-status={app.status}>
      <h1>{session.titleOf(app)}</h1>
      <p role="status">{seat !== null && app.turn === seat ? "Your move" : app.reason}</p>
      {extension.Board && (
        <extension.Board
          client={session.client}
          app={game}
          latest={game}
          seat={seat}
          moves={moves}
          secrets={secrets}
          {...moving}
        />
      )}
      <Problem error={refusal} />
    </div>
  );
}
