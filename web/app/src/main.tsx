import { catalogOf } from "./shell/catalog.js";
import type { Entry, Game } from "./shell/game.js";
import "@fontsource/fraunces/latin-600.css";
import "@fontsource-variable/inter/wght.css";
import { options, render } from "preact";
import { Frame } from "./pages/Frame.js";
import { Session, SessionContext } from "./shell/session.js";
import { sentence } from "./shell/text.js";

// Each folder is typed for its own game alone, and its name is what vouches for the match.
const catalog = catalogOf(
  import.meta.glob<Game>("./games/*/game.{ts,tsx}", { import: "default" }),
  import.meta.glob<Entry | Entry[]>("./games/*/entry.ts", { import: "default", eager: true }),
);

// Preact would run effects a frame after it draws. A key pressed meanwhile would meet an old handler, or lose the focus.
options.requestAnimationFrame = queueMicrotask;

const retryInterval = 2000;
const root = document.getElementById("root") as HTMLElement;

async function start(): Promise<void> {
  try {
    const session = await Session.start(catalog);
    render(
      <SessionContext.Provider value={session}>
        <Frame />
      </SessionContext.Provider>,
      root,
    );
  } catch (cause) {
    render(
      <p class="banner warning" role="alert">
        {sentence(cause)} Trying again…
      </p>,
      root,
    );
    setTimeout(start, retryInterval);
  }
}

void start();
