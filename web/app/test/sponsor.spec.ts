import { devKey, Player } from "@parlor-chain/sdk";
import { cell, click } from "./boards.js";
import { expect, test } from "./harness.js";
import { makeKey } from "./newcomer.js";

test.use({ nodeFlags: "--instant --sponsor" });

test("a new key with no coins plays a whole game at a sponsor's cost", async ({ chain, visit }) => {
  const page = await visit("#/account");
  await makeKey(page);

  const rival = new Player(chain.client, devKey(20));
  const id = await rival.create({ game: "tictactoe", stake: 0n });
  await page.goto(`${chain.url}/ui/#/app/${id}`);
  await expect(page.getByText("This site pays the fees")).toBeVisible();
  await page.getByRole("button", { name: /^Join/ }).click();
  await expect(page.locator(".game-status")).toBeVisible();
  for (const [ply, at] of [0, 3, 1, 4, 2].entries()) {
    const app = await chain.client.settledApp(id, { game: "tictactoe" });
    if (app.mover === 0) await rival.move(app, { cell: at });
    else await click(page, [cell(page, `${"abc"[at % 3]}${Math.floor(at / 3) + 1}`)]);
    await expect.poll(async () => (await chain.client.getApp(id))?.ply).toBe(ply + 1);
  }
  await expect(page.locator(".game-status")).toContainText(/You (won|lost)/);
});
