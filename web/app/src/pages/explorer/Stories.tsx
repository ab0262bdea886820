import type { JSX } from "preact";
import { capital } from "../../shell/text.js";
import { Words } from "./parts.js";
import { quoted, say, transaction } from "./words/line.js";
import type { Status, Story } from "./words/story.js";

const tones: Record<Status, string> = {
  applied: "good",
  pending: "caution",
  dropped: "bad",
  refused: "bad",
  reverted: "bad",
};

export function StatusTag({ status }: { status: Status }): JSX.Element {
  return <span class={`tag ${tones[status]}`}>{capital(status)}</span>;
}

export const kinds = { native: "Native", evm: "EVM" };

/** What a transaction did, and any message in it. `longest` cuts that short. */
export function Sentences({ story: { lines, entry }, longest }: { story: Story; longest: number }): JSX.Element {
  const message = (entry.kind === "native" && entry.tx.message) || "";
  return (
    <div class="explorer-sentences">
      {lines.map((line, i) => (
        <p key={i}>
          <Words line={line} />
        </p>
      ))}
      {!/^(ply:\d+)?$/.test(message) && (
        <p class="muted">
          The sender's message: <bdi>{quoted(message, longest)}</bdi>
        </p>
      )}
    </div>
  );
}

export function Stories({ stories }: { stories: Story[] }): JSX.Element {
  return (
    <ol class="explorer-list">
      {stories.map((story) => (
        <li key={story.entry.tx.hash} data-kind={story.entry.kind}>
          <Sentences story={story} longest={80} />
          <p class="muted small">
            {story.status !== "applied" && <StatusTag status={story.status} />}{" "}
            <Words
              line={say`${kinds[story.entry.kind]} transaction ${transaction(story.entry.tx.hash)} from ${story.sender}, fee ${story.fee}`}
            />
          </p>
        </li>
      ))}
    </ol>
  );
}
