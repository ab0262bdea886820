import type { JSX } from "preact";

interface PagerProps {
  /** Where each page after the first began, up to the one on show. */
  starts: bigint[];
  /** Where the next would begin, or null on the last. */
  next: bigint | null;
  onChange(starts: bigint[]): void;
}

/** Turns the pages of a list that the node gives newest first. It draws nothing if there is only one. */
export function Pager({ starts, next, onChange }: PagerProps): JSX.Element | null {
  if (starts.length === 0 && next === null) return null;
  return (
    <div class="row spread">
      <button
        type="button"
        class="button small"
        disabled={starts.length === 0}
        onClick={() => onChange(starts.slice(0, -1))}
      >
        Newer
      </button>
      <button
        type="button"
        class="button small"
        disabled={next === null}
        onClick={() => next !== null && onChange([...starts, next])}
      >
        Older
      </button>
    </div>
  );
}
