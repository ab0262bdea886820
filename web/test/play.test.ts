import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createTestClient, createWalletClient, http } from "viem";
import { expect, onTestFinished, test } from "vitest";
import * as sdk from "../src/index.js";
import { startNode } from "./node.js";

const stake = sdk.parseZbc("1");

async function table(url: string): Promise<[sdk.Client, sdk.Player, sdk.Player]> {
  const client = await sdk.connect(url);
  return [client, new sdk.Player(client, sdk.devKey(0)), new sdk.Player(client, sdk.devKey(1))];
}

test("a linked wallet and a native player play to the payout", async () => {
  const { url } = await startNode();
  const [client, owner, rival] = await table(url);
  const [account] = await createWalletClient({ transport: http(url) }).getAddresses();
  const wallet = new sdk.WalletPlayer(client, createWalletClient({ account, transport: http(url) }));
  await wallet.link(await owner.signLink(wallet.address, { scope: "full" }));
  const id = await wallet.create({ game: "tictactoe", stake, keepAlives: "unlimited" });
  await expect(rival.join(id)).rejects.toMatchObject({ code: "warned" });
  await rival.join(id, { acceptWarnings: true });
  for (const cell of [0, 3, 1, 4, 2]) {
    const app = await client.settledApp(id, { game: "tictactoe" });
    const [mover, waiter] = app.turn === 0 ? [wallet, rival] : [rival, wallet];
    const refusal = { name: "NotYourTurn", values: { id, turn: app.turn } };
    await expect(waiter.move(app, { cell })).rejects.toMatchObject({ refusal });
    await mover.move(app, { cell });
  }
  const app = await client.settledApp(id);
  expect(app.payouts[app.first ?? -1]).toBe(sdk.parseZbc("1.98"));

  const tester = createTestClient({ mode: "ganache", transport: http(url) });
  const head = (await client.chainInfo()).blockNumber;
  const snapshot = await tester.snapshot();
  await tester.request({ method: "evm_mine", params: [] as never });
  expect((await client.chainInfo()).blockNumber).toBe(head + 1n);
  await tester.revert({ id: snapshot });
  expect((await client.chainInfo()).blockNumber).toBe(head);
});

test("every game takes typed moves, and Battleship ends in an audit", async () => {
  const [client, ...players] = await table((await startNode()).url);
  const secrets = [sdk.battleship.newSecret(), sdk.battleship.newSecret()];
  for (const game of Object.keys(sdk.gameNumbers) as sdk.GameName[]) {
    const id = await players[0].create({ game, stake, secret: secrets[0] } as sdk.Terms);
    await players[1].join(id);
    const targets = secrets.map((secret) => sdk.battleship.fleetCells(secret.fleet).flat());
    const plies = game === "battleship" ? 68 : 4;
    for (let ply = 0; ply < plies; ply++) {
      const app = await client.settledApp(id, { game });
      const seat = app.mover;
      const move = sdk.isGame(app, "battleship")
        ? (sdk.battleship.duty(secrets[seat], app, seat) ?? { kind: "shoot", cell: targets[1 - seat].pop() })
        : sdk.decodeMove(game, (await client.legalMoves(id))[0]);
      await players[seat].move(app, move);
    }
    const app = await client.settledApp(id);
    expect(app.ply).toBe(plies);
    if (game === "battleship") expect(app).toMatchObject({ variant: "audited", outcome: "win", winners: [0] });
  }
});

test("a subscription outlasts a kill -9", async () => {
  const folder = mkdtempSync(`${tmpdir()}/parlor-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const node = await startNode(["--datadir", folder, "--http.port", "0"]);
  const [client, ...players] = await table(node.url);
  const id = await players[0].create({ game: "tictactoe", stake });
  await players[1].join(id);
  const play = async (cells: number[]): Promise<void> => {
    for (const cell of cells) {
      const app = await client.settledApp(id, { game: "tictactoe" });
      await players[app.mover].move(app, { cell });
    }
  };
  await play([0, 3]);
  const updates: sdk.AppUpdate[] = [];
  for await (const update of sdk.watchApp(client, id)) {
    updates.push(update);
    if (update.kind === "whole") await node.kill();
    if (update.kind === "offline") {
      await startNode(["--datadir", folder, "--http.port", new URL(node.url).port]);
      await play([1, 4, 2]);
    }
  }
  expect(updates.map((update) => update.kind)).toEqual(["whole", "offline", "change"]);
  expect(updates.flatMap((update) => update.moves.map((move) => move.ply))).toEqual([0, 1, 2, 3, 4]);
});
