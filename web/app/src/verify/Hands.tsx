import type { shuffle } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, sentence } from "../ui/text.js";
import { HandSteps } from "./HandSteps.js";
import { Verdict } from "./Steps.js";

/** The verdict on a file, and the proof of one hand in it: to begin with, the first that fails. */
export function Hands({ hands }: { hands: shuffle.Proof[] }): JSX.Element {
  const failing = hands.filter(({ verdict }) => verdict === "fails");
  const [chosen, choose] = useState<shuffle.Proof | undefined>();
  const hand = (chosen && hands.includes(chosen) ? chosen : (failing[0] ?? hands[0])) as shuffle.Proof;
  const number = (one: shuffle.Proof): number => hands.indexOf(one) + 1;

  const [first] = failing;
  const several = hands.length > 1;
  const titles = several
    ? [`All ${hands.length} hands hold`, `${failing.length} of ${hands.length} hands failed`]
    : ["The hand holds", "The hand does not hold"];
  return (
    <>
      <Verdict asked check={first ? "fails" : "holds"} title={titles[first ? 1 : 0] ?? ""}>
        {first
          ? sentence(several ? `hand ${number(first)}: ${first.failure}` : first.failure)
          : "Everything that could be checked matches."}
      </Verdict>
      {several && (
        <label class="field">
          <span>Hand to show</span>
          <select onChange={({ currentTarget }) => choose(hands[currentTarget.selectedIndex])}>
            {hands.map((one, i) => (
              <option key={i} selected={one === hand}>
                {`${i + 1}${one.id && ` (ID ${one.id.slice(0, 40)})`}: ${one.verdict}`}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="muted small verify-file">
        {hand.id && `Hand ${hand.id.slice(0, 40)}: `}
        {plural(hand.order.length, "card")}, {plural(hand.seeds.length - 1, "player")},{" "}
        {hand.scheme === "parlor" ? "Parlor's" : "CoinPoker's"} shuffle.
        {several && hand.failure && ` ${sentence(hand.failure)}`}
      </p>
      <HandSteps proof={hand} />
    </>
  );
}
