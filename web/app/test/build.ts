import { build } from "vite";

/** With `PARLOR_UI` set, builds the client into that folder, for the tests to use in place of the binary's own. */
export default async function buildClient(): Promise<void> {
  const outDir = process.env.PARLOR_UI;
  if (!outDir) return;
  await build({ root: `${import.meta.dirname}/..`, logLevel: "warn", build: { outDir, emptyOutDir: false } });
}
