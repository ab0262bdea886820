import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

/** Starts a dev node that ends with the test. */
export async function startNode(flags = ["--http.port", "0"]): Promise<{ url: string; kill(): Promise<void> }> {
  const binary = process.env.PARLOR_BIN;
  if (!binary) throw new Error("set PARLOR_BIN to the built parlor binary, or run make test");
  const child = spawn(binary, ["node", "--dev", "--instant", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => stop(child, "SIGTERM"));
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
    if (url) return { url, kill: () => stop(child, "SIGKILL") };
  }
  throw new Error("the node did not start");
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, "exit");
}
