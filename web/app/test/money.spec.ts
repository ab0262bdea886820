import { readFileSync } from "node:fs";
import { devKey, formatZbc, parseAmount, parseZbc, WalletPlayer } from "@parlor-chain/sdk";
import type { Page } from "@playwright/test";
import { createWalletClient, http, parseEther } from "viem";
import { erc20, habits, issuer } from "../../test/erc20.js";
import { longTest } from "./boards.js";
import type { Chain } from "./chain.js";
import { expect } from "./harness.js";
import { checkHere } from "./looks.js";
import { atBothSizes } from "./sizes.js";
import { devWords, TestWallet } from "./wallet.js";

const { account } = devKey(0);
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const balanceOf = async (chain: Chain) => (await chain.client.getAccount(account)).balance;
const lastFee = async (chain: Chain) =>
  -((await chain.client.getHistory(account)).entries.find(({ kind }) => kind === "fee")?.amount ?? 0n);

/** The fees that a page foretells: to start, and then for a move. */
async function foretold(page: Page): Promise<bigint[]> {
  const text = (await page.locator(".likely-fees").textContent()) ?? "";
  return [...text.matchAll(/([\d.]+) ZBC/g)].map(([, sum]) => parseZbc(sum ?? ""));
}

function expectNear(paid: bigint, told = 0n): void {
  const ratio = Number(paid) / Number(told);
  expect(ratio > 0.5 && ratio < 2, `paid ${formatZbc(paid)}, told ${formatZbc(told)}`).toBe(true);
}

longTest("the fees foretold are within a factor of two of those paid", async ({ chain, visit }) => {
  chain.run("house", "--dev-account", "3");
  const page = await visit("#/", 0);
  for (const [link, verb] of [
    ["new/battleship", /open the game/],
    ["bets/dice", /^Bet on/],
    ["mines", "Start the round"],
    ["new/chess", /open the game/],
    ["new/pig", /open the game/],
  ] as const) {
    await page.goto("about:blank");
    await page.goto(`${chain.url}/ui/#/${link}`);
    if (link === "mines") await page.getByRole("radio", { name: /Bankroll/ }).waitFor();
    if (link.startsWith("new")) await page.getByLabel("Opponent").fill(devKey(1).account);
    const [[opening, move], before] = [await foretold(page), await balanceOf(chain)];
    await button(page, verb).click();
    await expect.poll(() => balanceOf(chain)).not.toBe(before);
    expectNear(await lastFee(chain), opening);
    if (link !== "new/pig") continue;
    const id = (await chain.client.listApps()).apps[0]?.id ?? 0n;
    await chain.player(1).join(id);
    const app = await chain.client.settledApp(id, { game: "pig" });
    expectNear((await chain.player(app.mover).move(app, { kind: "roll" })).fee, move);
  }
});

atBothSizes((test) => {
  test("an ending says what was paid, and the exported history adds up", async ({ chain, visit }) => {
    const tokens = erc20(chain.url);
    const token = await tokens.odd(habits.honest, 6, '=1+1,"x"');
    const wallet = new WalletPlayer(chain.client, createWalletClient({ account: issuer, transport: http(chain.url) }));
    await wallet.depositToken(token, 2_500_000n, account);
    const before = await balanceOf(chain);
    const id = await chain.player(0).create({ game: "tictactoe", stake: parseZbc("2") });
    await chain.player(1).join(id);
    for (const cell of [0, 3, 1, 4, 2]) {
      const app = await chain.client.settledApp(id, { game: "tictactoe" });
      await chain.player(app.mover).move(app, { cell });
    }
    const net = (await balanceOf(chain)) - before;
    const page = await visit(`#/app/${id}`, 0);
    await expect(page.locator(".paid")).toContainText(/Your stake−2 ZBC.*Your fees−0\.00/);
    await expect(page.locator(".paid")).toContainText(
      `In all${net < 0n ? "−" : "+"}${formatZbc(net).replace("-", "")} ZBC`,
    );
    await checkHere(page, "paid");

    // More than one page of entries.
    for (let count = 0; count < 50; count++) await chain.player(0).transferToken(token, devKey(1).account, 1n);
    await page.goto(`${chain.url}/ui/#/account`);
    await expect(page.getByRole("region", { name: "History" }).getByRole("listitem")).toHaveCount(20);
    await checkHere(page, "account-history");
    const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
    const [header, ...rows] = readFileSync(await saved.path(), "utf8")
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    const sums = new Map<string, bigint>();
    for (const [at, [number, , , , amount = "", , currency = "", ...rest]] of rows.entries()) {
      expect([Number(number), 7 + rest.length]).toEqual([at + 1, header?.length]);
      sums.set(currency, (sums.get(currency) ?? 0n) + parseEther(amount));
    }
    expect([...sums]).toEqual([
      ['"ZBC"', await balanceOf(chain)],
      [`"'?1?1??x?#1"`, parseAmount("2.49995", null)],
    ]);
  });

  test("Most keeps back the fees of any live game, and otherwise empties the account", async ({ chain, visit }) => {
    const id = await chain.player(0).create({ game: "chess", stake: 0n });
    await chain.player(1).join(id);
    const page = await visit("#/account", 0);
    async function withdrawMost(to: string): Promise<void> {
      await page.getByLabel("To", { exact: true }).fill(to);
      await button(page, "Most").click();
      await expect(page.getByLabel("Amount to withdraw")).not.toHaveValue("");
      await button(page, "Withdraw").click();
      await expect(page.getByLabel("Amount to withdraw")).toHaveValue("");
    }
    await expect(page.getByText("is kept back")).toBeVisible();
    await withdrawMost(devKey(4).account);
    await chain.player(0).resign(id);
    await expect(page.getByText("is kept back")).toBeHidden();
    await withdrawMost(`0x${"ab".repeat(20)}`);
    expect(await balanceOf(chain)).toBe(0n);

    await page.goto(`${chain.url}/ui/#/new/chess`);
    await page.getByLabel("Stake, in ZBC").fill("0");
    await expect(page.getByText("even a game with no stake has fees")).toBeVisible();
    await button(page, "Open the game").click();
    await expect(page.getByRole("alert")).toHaveText(
      /^Your balance is 0 ZBC, and the fee for this is 0\.\d+ ZBC\. Add funds/,
    );
  });

  test("a daily limit counts stakes in play, holds across tabs, and is slow to rise", async ({ chain, visit }) => {
    const page = await visit("#/account", 0);
    const card = page.getByRole("region", { name: "Daily limit" });
    async function setLimit(text: string): Promise<void> {
      await page.getByLabel("New limit").fill(text);
      await button(page, "Set the limit").click();
      await expect(page.getByLabel("New limit")).toHaveValue("");
    }
    async function later(hours: number): Promise<void> {
      await chain.client.request("evm_increaseTime", hours * 3600);
      await chain.client.devMine();
    }
    await setLimit("5");
    const lost = await chain.player(0).create({ game: "pig", stake: parseZbc("2") });
    await chain.player(1).join(lost);
    await chain.player(0).resign(lost);
    await chain.player(0).create({ game: "chess", stake: parseZbc("50") });
    await expect(card).toContainText("Your limit5 ZBCLost or in play2 ZBC");

    const tabs = [await page.context().newPage(), await page.context().newPage()] as const;
    for (const tab of tabs) {
      await tab.goto(`${chain.url}/ui/#/new/ludo`);
      await tab.getByLabel("Stake, in ZBC").fill("2");
      await tab.getByLabel("List it in the lobby").check();
    }
    await Promise.all(tabs.map((tab) => button(tab, /open the game/).click()));
    const ends = async (tab: Page) => tab.getByText(/Waiting for 1 more|daily limit/).textContent();
    expect((await Promise.all(tabs.map(ends))).sort()).toEqual([
      "That could pass your daily limit of 5 ZBC: 4 ZBC is lost or in play from the last 24 hours. Stake 1 ZBC or less, or come back later.",
      "Waiting for 1 more player.",
    ]);

    const [tab] = tabs;
    async function refusesBet(stake: string, figures: string): Promise<void> {
      await tab.goto(`${chain.url}/ui/#/bets/coinflip`);
      await tab.getByLabel("Stake in ZBC").fill(stake);
      await button(tab, /^Bet on/).click();
      await expect(tab.getByRole("alert")).toContainText(`daily limit of ${figures} is lost`);
    }
    await setLimit("9");
    await expect(card).toContainText(/Your limit5 ZBC.*It becomes 9 ZBC on/);
    await checkHere(page, "limit");
    await later(23);
    await refusesBet("2", "5 ZBC: 4 ZBC");
    await later(2);
    await refusesBet("8", "9 ZBC: 2 ZBC");

    await expect(card).toContainText("Your limit9 ZBC");
    await button(page, "Remove the limit").click();
    await expect(card).toContainText("It ends on");
    await tab.goto(`${chain.url}/ui/#/app/${await chain.player(1).create({ game: "race", stake: parseZbc("8") })}`);
    await button(tab, "Join for 8 ZBC").click();
    await expect(tab.getByRole("alert")).toContainText("daily limit of 9 ZBC");
    await setLimit("3");
    await expect(card).not.toContainText("It ends on");
    await later(25);
    await refusesBet("2", "3 ZBC: 2 ZBC");
  });

  test("errors are in the player's words, with what to do next", async ({ chain, extension, visit }) => {
    const page = await visit("#/account", 0);
    const alert = page.getByRole("alert");
    async function withdraw(amount: string): Promise<void> {
      await page.getByLabel("To", { exact: true }).fill(devKey(4).account);
      await page.getByLabel("Amount to withdraw").fill(amount);
      await button(page, "Withdraw").click();
    }
    await withdraw("10000");
    await expect(alert).toHaveText(
      /^Your balance is 10\s000 ZBC, and this needs 10\s000\.000\d+ ZBC with its fee\. Add/,
    );
    await withdraw("10001");
    await expect(alert).toContainText(/needs 10\s001 ZBC and a fee/);

    await new TestWallet().install(page, extension, "window.ethereum");
    await page.reload();
    await button(page, "Connect your wallet").click();
    await page.getByLabel("Amount to deposit").fill("20000");
    await button(page, "Deposit").click();
    await expect(alert).toHaveText(
      /^Your wallet has 10\s000 ZBC, and this needs 20\s000 ZBC and its gas\. Deposit less\.$/,
    );
    await page.reload();
    await page.clock.setSystemTime(Date.now() + 3 * 86_400_000);
    await withdraw("1");
    await expect(alert).toContainText("This device's clock is ahead of the chain's. Set its date and time");
    await checkHere(page, "account-error");

    for (const [link, cause] of [
      ["#/app/99", "There is no game 99. Check the link."],
      ["#/new/chess?opponent=<b>ZBC_1", "The link's opponent cannot be challenged"],
    ] as const) {
      await page.goto(`${chain.url}/ui/${link}`);
      await expect(alert).toContainText(cause);
    }
    await checkHere(page, "dead-end");
  });

  test("a key is flushed and kept from eviction, and its words replace a forgotten password", async ({ visit }) => {
    const page = await visit("#/account");
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        if (String(key).startsWith("key/")) document.body.dataset.durability = this.transaction.durability;
        return put.call(this, value, key);
      };
      navigator.storage.persist = async () => document.body.toggleAttribute("data-persisted", true);
    });
    async function importWith(password: string): Promise<void> {
      await page.getByLabel("Recovery words").fill(devWords);
      await page.getByLabel("New password").fill(password);
      await page.getByLabel("Password again").fill(password);
      await button(page, "Import the key").click();
      await button(page, "Lock").click();
      // The account's page has a password box too, until it goes.
      await expect(button(page, "Unlock")).toBeVisible();
    }
    await button(page, "Import a key").click();
    await importWith("forgotten");
    await expect(page.locator("body[data-persisted]")).toHaveAttribute("data-durability", "strict");
    await page.getByText("Forgot your password?").click();
    await checkHere(page, "forgot");
    await button(page, "Use my recovery words").click();
    await importWith("remembered");
    await page.getByLabel("Password", { exact: true }).fill("remembered");
    await button(page, "Unlock").click();
    await expect(page.getByText(account)).toBeVisible();
  });
});
