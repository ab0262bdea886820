import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Me } from "../../shell/me.js";
import { go, type Route } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { plural } from "../../shell/text.js";
import type { Credentials } from "../../shell/unlocked.js";
import { Copy } from "../../ui/Copy.js";
import { FaucetOffer } from "../../ui/Faucet.js";
import { useAction, useTitle } from "../../ui/hooks.js";
import { DeadEnd, Problem } from "../../ui/Problem.js";
import { Avatar } from "../../ui/Who.js";
import "./account.css";
import { Backup } from "./Backup.js";
import { Funds } from "./Funds.js";
import { History } from "./History.js";
import { Settings } from "./Settings.js";
import { SignIn } from "./SignIn.js";

const insecure =
  "A browser encrypts keys only on https or on localhost, and this page is on neither. You can still watch games.";

/** `#/account`. With `?next=<path>` it goes there once signed in, and with `?switch` it offers another key. */
export default function AccountPage({ route }: { route: Route }): JSX.Element | null {
  const session = useSession();
  const me = session.me.value;
  const next = route.query.get("next");
  const leaving = me !== null && next !== null;
  useEffect(() => {
    if (leaving) go(`#/${next}`, { replace: true });
  }, [leaving]);

  async function enter(credentials: Credentials): Promise<void> {
    await session.signIn(credentials);
    if (next === null) go("#/account", { replace: true });
  }

  if (!isSecureContext) return <DeadEnd title="You cannot sign in here" error={insecure} />;
  if (!me || route.query.has("switch")) return <SignIn enter={enter} />;
  return leaving ? null : <Account key={me.account} me={me} />;
}

function Account({ me }: { me: Me }): JSX.Element {
  const session = useSession();
  const { error, run } = useAction();
  const running = session.mine.value.filter((app) => app.seats.includes(me.account)).length;
  useTitle("Your account");
  return (
    <div class="stack narrow account">
      <section class="card stack">
        <div class="row">
          <Avatar account={me.account} size={40} />
          <h1 class="account-grow">Your account</h1>
          <a class="button small" href="#/account?switch">
            Switch
          </a>
          <button type="button" class="button small" onClick={() => run(() => session.lock())}>
            Lock
          </button>
        </div>
        <Copy what="your address" text={me.account} />
        {me.source === "dev" && <p class="warning">Everybody knows this dev account's key.</p>}
        {running > 0 && <p class="muted small">Locking does not stop the clock in your {plural(running, "game")}.</p>}
        <Problem error={error} />
      </section>
      <FaucetOffer />
      <Funds me={me} />
      <Settings me={me} />
      {me.source !== "dev" && <Backup me={me} />}
      <History account={me.account} />
    </div>
  );
}
