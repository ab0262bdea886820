import type { ComponentChildren, JSX } from "preact";
import { allValid, type Input } from "./Field.js";
import { useAction } from "./hooks.js";
import { Problem } from "./Problem.js";

interface FormProps {
  /** The button's words. */
  verb: string;
  /** Checked before `submit`, so that their values are set by then. */
  inputs?: Input<unknown>[];
  disabled?: boolean;
  /** Makes the button a plain one. */
  secondary?: boolean;
  /** What it throws is shown beside the button. */
  submit(): Promise<unknown>;
  children?: ComponentChildren;
}

export function Form({ verb, inputs = [], disabled, secondary, submit, children }: FormProps): JSX.Element {
  const { busy, error, run } = useAction();
  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!disabled && allValid(...inputs)) void run(submit);
  }
  return (
    <form class="stack" onSubmit={onSubmit} noValidate>
      {children}
      <Problem error={error} />
      <button type="submit" class={secondary ? "button" : "button primary"} disabled={disabled} aria-busy={busy}>
        {verb}
      </button>
    </form>
  );
}
