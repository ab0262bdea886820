import { parseZbc } from "@parlor-chain/sdk";
import { cell } from "./boards.js";
import { findPayout } from "./explorer.js";
import { expect, test } from "./harness.js";
import { makeKey, takeCoins } from "./newcomer.js";

test.skip(!process.env.PARLOR_NODE, "tests/network/public_test.go founds the network for this, and runs it");

test("a new player takes coins, wins a staked game and finds its payout", async ({ chain, visit }) => {
  const opponent = chain.player(1);
  const id = await opponent.create({ game: "tictactoe", stake: parseZbc("5") });
  const page = await visit("#/account");
  await makeKey(page);
  await takeCoins(page);
  await page.goto(`${chain.url}/ui/#/`);
  await page.getByRole("link", { name: /Tic-tac-toe.*5 ZBC/ }).click();
  await page.getByRole("button", { name: "Join for 5 ZBC" }).click();
  await expect(page.locator(".game-status")).toBeVisible();

  // Whoever starts, the newcomer fills a row, and the opponent makes no line.
  const { mover, seats } = await chain.client.settledApp(id);
  const [ours, theirs] = [["a1", "b1", "c1"], ["0x03", "0x07", "0x08"] as const];
  for (let ply = 0; ply < (mover === 1 ? 5 : 6); ply++) {
    if ((mover + ply) % 2 === 0) {
      await opponent.move({ id, ply }, theirs[ply >> 1] ?? "0x");
    } else {
      await expect(page).toHaveTitle(/^Your move/);
      await cell(page, ours[ply >> 1] ?? "").click();
      await expect.poll(async () => (await chain.client.getApp(id))?.ply).toBe(ply + 1);
      await expect(page).not.toHaveTitle(/^Your move/);
    }
  }
  await expect(page.locator(".game-status")).toContainText(/^You won.*You received 9\.9 ZBC/);

  const account = seats[1] ?? "0x";
  await findPayout(page, { account, game: id, words: `won 9.9 ZBC in Tic-tac-toe game ${id}; rake 0.1 ZBC.` });
});
