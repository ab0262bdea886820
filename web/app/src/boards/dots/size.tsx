import { isGame } from "@parlor-chain/sdk";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { bytesToHex } from "viem";
import type { SetupProps } from "../board.js";
import { range } from "../parts/geometry.js";

const sides = range(6, 2);

function Side({ label, value, set }: { label: string; value: number; set(value: number): void }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => set(Number(event.currentTarget.value))}>
        {sides.map((side) => (
          <option key={side} value={side}>
            {side}
          </option>
        ))}
      </select>
    </label>
  );
}

export function SizeFields({ app, onChange }: SetupProps): JSX.Element {
  const usual = app && isGame(app, "dots") ? app.view : { rows: 5, columns: 5 };
  const [rows, setRows] = useState(usual.rows);
  const [columns, setColumns] = useState(usual.columns);
  useLayoutEffect(() => onChange(async () => bytesToHex(Uint8Array.of(rows, columns))), [rows, columns]);
  return (
    <div class="fields">
      <Side label="Rows of boxes" value={rows} set={setRows} />
      <Side label="Columns of boxes" value={columns} set={setColumns} />
    </div>
  );
}
