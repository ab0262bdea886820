import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that `PARLOR_CHROMIUM` names, or else `chromium` on the PATH. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  return process.env.PARLOR_CHROMIUM ?? onPath.find((file) => existsSync(file));
}
