// Works the explorer as a player does.
import type { Account } from "@parlor-chain/sdk";
import { expect, type Locator, type Page } from "@playwright/test";
import { shortAccount } from "../src/shell/text.js";

/** Types into the explorer's search box, from any page of the client. */
export async function search(page: Page, text: string): Promise<void> {
  if (!page.url().includes("#/explorer")) await page.getByRole("link", { name: "Explorer", exact: true }).click();
  await page.getByLabel("Search the chain").fill(text);
  await page.keyboard.press("Enter");
}

/** The sentence that starts with an account and goes on with these words. */
export function sentenceOf(page: Page, account: Account, words: string): Locator {
  return page.locator(".explorer-sentences p").filter({ hasText: `${shortAccount(account)} ${words}` });
}

export interface Payout {
  account: Account;
  game: bigint;
  /** Such as "won 1.98 ZBC in Chess game 1; rake 0.02 ZBC". */
  words: string;
}

/** Finds a payout from the account's history, then in its block, and then from the game. It ends on the game's. */
export async function findPayout(page: Page, { account, game, words }: Payout): Promise<void> {
  const sentence = sentenceOf(page, account, words);
  const arrive = async (title: string | RegExp): Promise<void> => {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(sentence).toBeVisible();
  };
  await search(page, account);
  await page
    .getByRole("region", { name: "History" })
    .getByRole("listitem")
    .filter({ has: page.getByRole("link", { name: `game ${game}`, exact: true }) })
    .getByRole("link", { name: "Payout" })
    .click();
  await arrive("Transaction");
  await page.getByRole("link", { name: /^Block \d+$/ }).click();
  await arrive(/^Block \d+$/);
  await search(page, `game ${game}`);
  await arrive(`Game ${game}`);
}
