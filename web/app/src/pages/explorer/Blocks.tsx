import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { go } from "../../shell/route.js";
import { useSession } from "../../shell/session.js";
import { Check } from "../../ui/Check.js";
import { useFresh } from "../../ui/solo/fresh.js";
import { BlockLink, Card, Time, Waiting, Words } from "./parts.js";
import { least } from "./reading.js";
import { extend, pageSize, readStretch, type Stretch } from "./stretch.js";

function listLink(before: bigint | null, busyOnly: boolean): string {
  const query = [before !== null && `before=${before}`, busyOnly && "busy"].filter(Boolean).join("&");
  return `#/explorer${query && `?${query}`}`;
}

/** The newest blocks as they come, or a page of those under `before`. */
export function Blocks({ before, busyOnly }: { before: bigint | null; busyOnly: boolean }): JSX.Element {
  const session = useSession();
  const held = useMemo((): { stretch?: Stretch } => ({}), [before, busyOnly]);
  const { value: stretch, error } = useFresh(async () => {
    const head = session.chain.peek().blockNumber;
    const top = before === null ? head : least(before - 1n, head);
    held.stretch = await (held.stretch
      ? extend(session, held.stretch, top, busyOnly)
      : readStretch(session, top, 0n, busyOnly));
    return held.stretch;
  }, [held]);
  // Until the first answer, `stretch` is still the last page's.
  const shown = held.stretch && stretch;
  return (
    <Card title={before === null ? "Latest blocks" : `Blocks before ${before}`}>
      <div class="row spread">
        <Check checked={busyOnly} onChange={(checked) => go(listLink(before, checked))}>
          Hide empty blocks
        </Check>
        {before === null ? (
          shown && (
            <a class="button small" href={listLink(shown.top + 1n, busyOnly)}>
              Pause
            </a>
          )
        ) : (
          <a class="button small" href={listLink(null, busyOnly)}>
            Follow the latest
          </a>
        )}
      </div>
      <Waiting done={!!shown} error={error} />
      <ol class="explorer-list explorer-blocks" aria-label="Blocks">
        {shown?.rows.map(({ number, time, producer, summary }) => (
          <li key={number}>
            <BlockLink number={number} />
            <span class={summary ? undefined : "muted"}>{summary || "Empty"}</span>
            <span class="muted small">
              <span class="visually-hidden">made by </span>
              <Words line={producer} />
            </span>
            <span class="muted small">
              <Time seconds={time} />
            </span>
          </li>
        ))}
      </ol>
      {shown && busyOnly && shown.rows.length < pageSize && shown.top >= 0n && (
        <p class="muted">
          {shown.rows.length > 0 ? "All other" : "All"} blocks from {String(shown.bottom)} to {String(shown.top)} are
          empty.
        </p>
      )}
      {shown && (
        <nav class="row explorer-pages" aria-label="Pages of blocks">
          {before !== null && !busyOnly && before <= session.chain.value.blockNumber && (
            <a class="button small" href={listLink(before + BigInt(pageSize), false)}>
              Newer
            </a>
          )}
          {shown.bottom > 0n && (
            <a class="button small" rel="next" href={listLink(shown.bottom, busyOnly)}>
              Older
            </a>
          )}
        </nav>
      )}
    </Card>
  );
}
