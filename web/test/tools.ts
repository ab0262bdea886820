import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { scratchFolder } from "./node.js";

export const packageRoot = fileURLToPath(new URL("..", import.meta.url));

/** Runs a program and returns what it printed, which is also the error if it fails. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd }, (error, stdout) =>
      error ? reject(new Error(error.message + stdout)) : resolve(stdout),
    );
  });
}

export function compile(folder: string, file: string, ...flags: string[]): Promise<string> {
  const strict = ["--strict", "--module", "nodenext", "--target", "es2023"];
  return run(folder, `${packageRoot}../node_modules/.bin/tsc`, ...strict, ...flags, file);
}

/** Has the compiler hold values against the SDK's types, so that a missing, extra or mistyped field fails. */
export async function checkTypes(samples: [type: string, value: unknown][]): Promise<void> {
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Number.POSITIVE_INFINITY };
  const lines = new Set(samples.map(([type, value]) => `(${inspect(value, whole)}) satisfies sdk.${type};`));
  const folder = scratchFolder();
  const header = `import type * as sdk from ${JSON.stringify(`${packageRoot}src/index.js`)};`;
  writeFileSync(`${folder}/samples.mts`, [header, ...lines].join("\n"));
  await compile(folder, "samples.mts", "--noEmit", "--skipLibCheck");
}
