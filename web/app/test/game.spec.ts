import { parseZbc } from "@parlor-chain/sdk";
import { checkLooks, expect, test } from "./harness.js";

test("a player stays signed in after a reload", async ({ chain, visit }) => {
  const id = await chain.player(0).create({ game: "tictactoe", stake: parseZbc("1") });
  await chain.player(1).join(id);
  const page = await visit(`#/app/${id}`, 0);
  await page.reload();
  await expect(page.getByRole("link", { name: /Your account/ })).toContainText("998.99 ZBC");
  await expect(page.locator("[data-status=active]")).toBeVisible();
  await checkLooks(page, "game");
});
