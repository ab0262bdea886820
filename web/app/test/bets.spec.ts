import { type Bet, betPrize, drawOf, formatZbc, keyFromSecp256k1, Player, parseZbc } from "@parlor-chain/sdk";
import type { Page } from "@playwright/test";
import { toHex } from "viem";
import { checkLooks, expect, test } from "./harness.js";

const stake = parseZbc("2");

const bets: { bet: Bet; words: string; chance: string; choose(page: Page): Promise<void> }[] = [
  {
    bet: { game: "dice", chance: 49, stake },
    words: "under 49",
    chance: "49%",
    choose: (page) => page.getByRole("slider").press("ArrowLeft"),
  },
  {
    bet: { game: "coinflip", side: 1, stake },
    words: "side 1",
    chance: "50%",
    choose: (page) => page.getByRole("radio", { name: "Tails" }).tap(),
  },
  {
    bet: { game: "roulette", on: "second column", stake },
    words: "second column",
    chance: "32.4%",
    choose: (page) => page.getByRole("radio", { name: "second column" }).click(),
  },
];

test.use({ hasTouch: true });

test("each bet shows its odds, its result and its proof", async ({ chain, visit }) => {
  const page = await visit("#/bets", 0);
  await page.getByLabel("Stake in ZBC").fill("900");
  await page.getByRole("slider").fill("1");
  await page.getByRole("button", { name: "Bet on under 1" }).click();
  await expect(page.getByRole("alert")).toContainText("The app pool cannot cover");

  for (const [i, { bet, words, chance, choose }] of bets.entries()) {
    await page.goto(`${chain.url}/ui/#/bets/${bet.game}`);
    await page.getByRole("heading", { name: bet.game }).waitFor();
    if (bet.game === "dice") await expect(page.getByRole("slider")).toHaveValue("50");
    await choose(page);
    await page.getByLabel("Stake in ZBC").fill("2");
    const prize = `${formatZbc(betPrize(bet))} ZBC`;
    await expect(page.locator("[data-figure=Chance]")).toContainText(chance);
    await expect(page.locator("[data-figure='A win pays']")).toContainText(prize);
    await page.getByRole("button", { name: /^Bet on/ }).click();

    const proof = page.getByRole("link", { name: "See the proof" });
    await proof.waitFor();
    const { view, outcome } = await chain.client.settledApp(BigInt(i + 1), { game: bet.game });
    expect(view.bet).toBe(words);
    await expect(page.getByRole("heading", { name: outcome === "win" ? `Won ${prize}` : "Lost 2 ZBC" })).toBeVisible();
    await checkLooks(page, `bet-${bet.game}`);
    await proof.click();
    await expect(page.getByRole("heading", { name: "The draw holds" })).toBeVisible();
    await expect(page.locator("[data-step][data-check=holds]")).toHaveCount(3);
  }
  await checkLooks(page, "bet-proof");

  // The node now gives a seed under which the last bet's roll is another.
  const { view } = await chain.client.settledApp(3n, { game: "roulette" });
  const seed = [1, 2, 3].map((n) => toHex(n, { size: 32 })).find((one) => Number(drawOf(one, 3n) % 37n) !== view.roll);
  const { signature, parentConsensusHash } = await chain.client.getBlockSeed(view.drawBlock);
  await page.route(`${chain.url}/`, (route) => {
    const { id, method } = route.request().postDataJSON();
    return method === "zbc_getBlockSeed"
      ? route.fulfill({ json: { jsonrpc: "2.0", id, result: { seed, signature, parentConsensusHash } } })
      : route.fallback();
  });
  await page.reload();
  await expect(page.getByRole("heading", { name: "The draw does not hold" })).toBeVisible();
  for (const step of ["Seed", "Roll"])
    await expect(page.locator(`[data-step=${step}]`)).toHaveAttribute("data-check", "fails");
});

test("a Bitcoin account is paid from the page, and its bet is shown", async ({ chain, visit }) => {
  const bettor = new Player(chain.client, keyFromSecp256k1(toHex(1, { size: 32 }), "p2wpkh"));
  const page = await visit("#/account", 0);
  await page.getByLabel("To", { exact: true }).fill(bettor.account.toUpperCase());
  await page.getByLabel("Amount to withdraw").fill("5");
  await page.getByRole("button", { name: "Withdraw", exact: true }).click();
  await expect(page.getByText("Sent 5 ZBC to bc1qw5…f3t4.")).toBeVisible();

  const { id } = await chain.client.settledApp(await bettor.bet({ game: "coinflip", side: 1, stake }));
  await page.goto(`${chain.url}/ui/#/app/${id}`);
  await expect(page.getByRole("definition").getByText("bc1qw5…f3t4")).toBeVisible();
  await page.goto(`${chain.url}/ui/#/explorer/account/${bettor.account}`);
  await expect(page.getByRole("term").getByText("Playing balance")).toBeVisible();
});
