import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type Client, connect, devKey, Player } from "@parlor-chain/sdk";
import { expect } from "@playwright/test";

/** A dev node of the built binary, and the programs beside it. */
export class Chain {
  url = "";
  client!: Client;
  readonly #flags: string[];
  readonly #folder = mkdtempSync(`${tmpdir()}/parlor-`);
  readonly #children: ChildProcess[] = [];
  #node?: ChildProcess;

  /** With `stored`, the chain is kept on disk, and so outlasts `stop`. */
  constructor(flags: string, stored: boolean) {
    this.#flags = [...flags.split(" "), ...(stored ? ["--datadir", `${this.#folder}/chain`] : [])];
  }

  /** Starts the node: on a free port at first, and on the same one after `stop`. */
  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    this.#node = this.#spawn("node", "--dev", "--http.port", port, ...this.#flags);
    let log = "";
    this.#node.stderr?.on("data", (data: Buffer) => {
      log = `${log}${data}`.slice(-2000);
    });
    const output = this.#node.stdout as NodeJS.ReadableStream;
    for await (const line of createInterface(output)) {
      const url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
      if (!url) continue;
      this.url = url;
      this.client = await connect(url);
      output.resume();
      return;
    }
    throw new Error(`the node did not start: ${log}`);
  }

  /** Uses a node that is running already, in place of `start`. */
  async attach(url: string): Promise<void> {
    this.url = url;
    this.client = await connect(url);
  }

  /** Starts a test network in place of the dev node, and uses its first validator, whose config.toml `edit` may change. */
  async startNetwork(validators: number, edit = (config: string): string => config): Promise<void> {
    await this.stop();
    const dir = ["--dir", `${this.#folder}/network`];
    const made = await text(
      this.#spawn("testnet", "init", "--validators", String(validators), ...dir).stdout as Readable,
    );
    this.url = /http:\/\/[\d.]+:\d+/.exec(made)?.[0] ?? "";
    const config = `${this.#folder}/network/node0/config.toml`;
    writeFileSync(config, edit(readFileSync(config, "utf8")));
    this.#node = this.#spawn("testnet", "up", ...dir);
    this.#node.stdout?.resume();
    this.#node.stderr?.resume();
    await expect(async () => {
      this.client = await connect(this.url);
      expect((await this.client.chainInfo()).blockNumber).toBeGreaterThan(1n);
    }).toPass();
  }

  async stop(): Promise<void> {
    await end(this.#node, "SIGTERM");
  }

  /** A funded dev account, from 0 to 9, to act with from the test itself. */
  player(index: number): Player {
    return new Player(this.client, devKey(index));
  }

  /** Starts `parlor bot` as a dev account, at its quickest level. */
  bot(index: number, ...flags: string[]): void {
    this.run("bot", "--dev-account", String(index), "--level", "1", ...flags);
  }

  /** Starts any other command against this node. It ends with the test. */
  run(...args: string[]): ChildProcess {
    const child = this.#spawn(...args, "--rpc", this.url);
    child.stdout?.resume();
    child.stderr?.resume();
    return child;
  }

  async close(): Promise<void> {
    // A network's nodes are ended by the process that started them.
    if (this.#node?.spawnargs.includes("testnet")) await this.stop();
    await Promise.all(this.#children.map((child) => end(child, "SIGKILL")));
    rmSync(this.#folder, { recursive: true });
  }

  #spawn(...args: string[]): ChildProcess {
    const binary = process.env.PARLOR_BIN;
    if (!binary) throw new Error("set PARLOR_BIN to the built parlor binary, or run make test");
    const env = { ...process.env, PARLOR_HOME: `${this.#folder}/home`, TMPDIR: this.#folder };
    const child = spawn(binary, args, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.#children.push(child);
    return child;
  }
}

async function end(child: ChildProcess | undefined, signal: NodeJS.Signals): Promise<void> {
  if (child?.kill(signal)) await once(child, "exit");
}
