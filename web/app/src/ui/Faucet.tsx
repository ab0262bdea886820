import { parseZbc } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Me } from "../shell/me.js";
import { useSession } from "../shell/session.js";
import { zbc } from "../shell/text.js";
import { useAction } from "./hooks.js";
import { Problem } from "./Problem.js";

/** About what a long game's fees come to. */
const forFees = parseZbc("0.5");

/** Offers the node's test coins to a player who has too few for a game at this stake in ZBC. */
export function FaucetOffer({ stake = 0n }: { stake?: bigint }): JSX.Element | null {
  const session = useSession();
  const [me, balance, { faucet }] = [session.me.value, session.balance.value, session.chain.value];
  const { busy, error, run } = useAction();
  const [paid, setPaid] = useState<Me>();
  const news = useRef<HTMLParagraphElement>(null);
  // The button goes, so the keyboard and a screen reader are taken to what stands in its place.
  useEffect(() => news.current?.focus(), [paid]);
  if (!me || !faucet || balance === null) return null;
  if (paid === me) {
    return (
      <p ref={news} class="notice" role="status" tabIndex={-1}>
        {zbc(faucet.amount)} of test coins arrived in your balance.
      </p>
    );
  }
  if (!busy && balance >= stake + forFees) return null;
  if (faucet.empty && !busy) return <p class="notice">This site has run out of free test coins. Try again later.</p>;
  const take = async (): Promise<void> => {
    await session.client.takeCoins(me.account);
    await session.refresh();
    setPaid(me);
  };
  return (
    <div class="notice stack">
      <div class="row spread">
        <p>You need coins to play. This is a test network, so they are free, and worth nothing.</p>
        <button type="button" class="button primary small" aria-busy={busy} onClick={() => run(take)}>
          {busy ? "Waiting for the block…" : `Get ${zbc(faucet.amount)}`}
        </button>
      </div>
      <Problem error={error} />
    </div>
  );
}
