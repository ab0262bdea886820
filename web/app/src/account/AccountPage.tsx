import { devKey } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { go, type Route } from "../route.js";
import { useSession } from "../session/session.js";

export default function AccountPage({ route }: { route: Route }): JSX.Element {
  const session = useSession();
  async function enter(index: number): Promise<void> {
    await session.signIn({ seed: devKey(index).exportSeed(), source: "dev" });
    go(`#/${route.query.get("next") ?? ""}`, { replace: true });
  }
  return (
    <div class="row">
      {[...Array(10).keys()].map((index) => (
        <button key={index} type="button" class="button" onClick={() => enter(index)}>
          Dev account {index}
        </button>
      ))}
    </div>
  );
}
