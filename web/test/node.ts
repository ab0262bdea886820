import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { createWalletClient, http } from "viem";
import { mnemonicToAccount } from "viem/accounts";
import { expect, onTestFinished } from "vitest";
import * as sdk from "../src/index.js";

export const stake = sdk.parseZbc("1");

/** The flags of a node that seals only when told to. */
export const manual = ["--block-time", "0"];

export interface Table {
  url: string;
  client: sdk.Client;
  players: [sdk.Player, sdk.Player];
  kill(): Promise<void>;
}

export function binary(): string {
  if (!process.env.PARLOR_BIN) throw new Error("set PARLOR_BIN to the built parlor binary, or run make test");
  return process.env.PARLOR_BIN;
}

/** Starts a dev node, as `launch` does. */
export function startNode(flags = ["--instant"], port = "0"): Promise<Table> {
  return launch(["--dev", "--http.port", port, ...flags]);
}

/** Starts a node that ends with the test, and connects two funded players to it. */
export async function launch(flags: string[]): Promise<Table> {
  const child = spawn(binary(), ["node", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => stop(child, "SIGTERM"));
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
    if (!url) continue;
    const client = await sdk.connect(url);
    const players: Table["players"] = [new sdk.Player(client, sdk.devKey(0)), new sdk.Player(client, sdk.devKey(1))];
    return { url, client, players, kill: () => stop(child, "SIGKILL") };
  }
  throw new Error("the node did not start");
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, "exit");
}

export function scratchFolder(): string {
  const folder = mkdtempSync(`${tmpdir()}/parlor-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A funded EVM account that signs for itself. */
export function walletOf(client: sdk.Client, addressIndex: number, options?: sdk.WalletOptions): sdk.WalletPlayer {
  const account = mnemonicToAccount(`${"test ".repeat(11)}junk`, { addressIndex });
  return new sdk.WalletPlayer(client, createWalletClient({ account, transport: http(client.url) }), options);
}

export async function balanceOf(client: sdk.Client, account: sdk.Account): Promise<bigint> {
  return (await client.getAccount(account)).balance;
}

/** Opens tic-tac-toe between two players. */
export async function startGame(players: sdk.Actions<unknown>[], terms: { clock?: number } = {}): Promise<bigint> {
  const id = await players[0].create({ game: "tictactoe", stake, ...terms });
  await players[1].join(id, { acceptWarnings: terms.clock !== undefined });
  return id;
}

export async function playCells(players: sdk.Actions<unknown>[], id: bigint, cells: number[]): Promise<void> {
  for (const cell of cells) {
    const app = await players[0].client.settledApp(id, { game: "tictactoe" });
    await players[app.mover].move(app, { cell });
  }
}

/** Returns once the account has a native transaction in the pool. */
export async function untilWaiting({ client, account }: sdk.Player): Promise<void> {
  const { lastTimestamp } = await client.getAccount(account);
  const pending = async (): Promise<bigint> => (await client.getAccount(account, "pending")).lastTimestamp;
  await expect.poll(pending, { timeout: 30_000 }).toBeGreaterThan(lastTimestamp);
}
