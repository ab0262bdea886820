import { mkdirSync } from "node:fs";
import { parseZbc } from "@parlor-chain/sdk";
import { checkLooks, expect, test } from "./harness.js";
import { faucetFlags, makeKey, takeCoins } from "./newcomer.js";

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern.
  nodeFlags: ({}, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true });
    return use(["--instant", ...faucetFlags(outputDir)].join(" "));
  },
});

test("a new player is offered test coins wherever they are needed, and stakes them", async ({ chain, visit }) => {
  const id = await chain.player(0).create({ game: "tictactoe", stake: parseZbc("10") });
  const page = await visit("#/account");
  const offer = page.getByRole("button", { name: "Get 20 ZBC" });
  await makeKey(page);
  for (const [link, heading] of [
    ["account", "Your account"],
    ["", "Quick pairing"],
    ["mines", "Mines"],
    [`app/${id}`, "Tic-tac-toe"],
  ]) {
    await page.goto(`${chain.url}/ui/#/${link}`);
    await expect(page.getByRole("heading", { name: heading }).first()).toBeVisible();
    await expect(offer).toBeVisible();
  }
  await checkLooks(page, "faucet-offered");
  await takeCoins(page);
  await page.getByRole("button", { name: /^Join/ }).click();
  await expect(page.locator(".game-status")).toBeVisible();

  await page.goto(`${chain.url}/ui/#/`);
  await page.getByLabel("Play for").selectOption("1 ZBC");
  await expect(offer).toBeHidden();
  await page.getByLabel("Play for").selectOption("100 ZBC");
  await offer.click();
  await expect(page.getByRole("alert")).toHaveText(/^The faucet pays an account once a day.* come back in 2[34] h/);
  await checkLooks(page, "faucet-refused");
});

test("the news of a payment is not shown to the next player who signs in", async ({ chain, visit }) => {
  const page = await visit("#/account");
  await makeKey(page);
  await page.goto(`${chain.url}/ui/#/`);
  await expect(page.getByRole("heading", { name: "Quick pairing" })).toBeVisible();
  await takeCoins(page);
  const tab = await page.context().newPage();
  await tab.goto(`${chain.url}/ui/#/account`);
  await tab.getByRole("button", { name: "Lock", exact: true }).click();
  await tab.getByRole("button", { name: "Dev account 0" }).click();
  await expect(page.getByRole("link", { name: /Your account/ })).toContainText(/\d{3}(\.\d+)? ZBC/);
  await expect(page.getByText("of test coins arrived")).toHaveCount(0);
});
