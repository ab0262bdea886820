import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface SelectProps<T> {
  label: string;
  value: T;
  options: (readonly [value: T, text: string])[];
  onChange(value: T): void;
  hint?: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
}

export function Select<T>({ label, value, options, onChange, hint, bare }: SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "visually-hidden" : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        aria-describedby={hint && `${id}-note`}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.[0] as T)}
      >
        {options.map(([option, text]) => (
          <option key={text} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
      {hint && (
        <p id={`${id}-note`} class="field-hint">
          {hint}
        </p>
      )}
    </div>
  );
}
