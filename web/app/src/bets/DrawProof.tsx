import { betPrize, drawOf } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useSession } from "../session/session.js";
import { useLoaded } from "../ui/hooks.js";
import { Problem } from "../ui/Problem.js";
import { zbc } from "../ui/text.js";
import { combine, Step, Steps, Values, Verdict } from "../verify/Steps.js";
import { type BetApp, choiceOf, choiceText, rollText, sides, wins } from "./odds.js";

const drawDelay = 2n;

/** A bet's roll and payout, worked out again from its block's seed. */
export function DrawProof({ bet }: { bet: BetApp }): JSX.Element | null {
  const { client } = useSession();
  const block = bet.started + drawDelay;
  const { value, error } = useLoaded(() => client.getBlockSeed(block), [block]);
  if (!value) return <Problem error={error} />;

  const choice = choiceOf(bet);
  const draw = drawOf(value.seed, bet.id);
  const roll = Number(draw % BigInt(sides[bet.name]));
  const due = wins(choice, roll) ? betPrize({ ...choice, stake: bet.stake }) : 0n;
  const [paid = 0n] = bet.payouts;
  const rollCheck = roll === bet.view.roll ? "holds" : "fails";
  const payoutCheck = paid === due ? "holds" : "fails";
  const verdict = combine(rollCheck, payoutCheck);
  return (
    <section class="card stack solo-late" aria-label="Proof">
      <Verdict check={verdict} title={verdict === "holds" ? "The draw holds" : "The draw does not hold"}>
        {verdict === "holds"
          ? "This browser worked out the same roll and payout from the block's seed."
          : "The node's account of this bet does not follow from its seed. Look at it through another node."}
      </Verdict>
      <Steps>
        <Step title="Seed" check="not checked">
          <p>
            The bet was placed in block {String(bet.started)}, before this seed existed. It is taken from the node here;{" "}
            <code>parlor verify app {String(bet.id)}</code> also checks the validators' signature on it.
          </p>
          <Values of={{ [`Seed of block ${block}`]: value.seed.slice(2) }} />
        </Step>
        <Step title="Roll" check={rollCheck}>
          <p>The draw is eight bytes of the SHA3-256 of the seed and the bet's number, {String(bet.id)}.</p>
          <Values
            of={{
              Draw: String(draw),
              [`Its remainder by ${sides[bet.name]}`]:
                bet.name === "coinflip" ? `${roll}, ${rollText(bet.name, roll)}` : rollText(bet.name, roll),
            }}
          />
        </Step>
        <Step title="Payout" check={payoutCheck}>
          <p>
            On that roll a bet on {choiceText(choice)} is owed {zbc(due)}. It was paid {zbc(paid)}.
          </p>
        </Step>
      </Steps>
    </section>
  );
}
