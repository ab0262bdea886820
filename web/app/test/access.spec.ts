// Every game at a phone's size and a desktop's: its rules, its main control, the keyboard, a screen reader and its ending.
import { type App, battleship, betPrize, type GameApp, gameNumbers, isOver, type Token } from "@parlor-chain/sdk";
import type { Locator, Page } from "@playwright/test";
import { placeRules } from "../../test/rulebook.js";
import { parseBet } from "../src/ui/solo/stake.js";
import {
  aim,
  type BoardName,
  cell,
  click,
  type Hand,
  keys,
  longTest,
  makeMove,
  middle,
  resign,
  setUp,
  tap,
  targetsOf,
  until,
  untilTurn,
} from "./boards.js";
import type { Chain } from "./chain.js";
import { checkLooks, checkOnScreen, desktop, expect, phone, screenshot, test } from "./harness.js";

test.use({ hasTouch: true });

const status = (page: Page): Locator => page.locator(".game-status");
const guide = (page: Page): Locator => page.getByRole("region", { name: "How to play" });
const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name });

/** Each game, how a finger plays it, a word of its goal, and its score after a resignation. */
const games: [game: BoardName, finger: Hand, goal: string, score: string][] = [
  ["tictactoe", tap, "three of your marks", ""],
  ["chess", tap, "Checkmate", "Score: you 0, \\w+ 1."],
  ["connect4", tap, "four of your discs", ""],
  ["checkers", tap, "you must", "Pieces: you \\d+, \\w+ \\d+."],
  ["reversi", tap, "more discs", "Discs: you \\d+, \\w+ \\d+."],
  ["gomoku", aim, "five of your stones", ""],
  ["dots", tap, "more boxes", "Boxes: you \\d+, Blue \\d+."],
  ["battleship", aim, "17 cells", "Hits: you \\d, Blue \\d."],
  ["ludo", tap, "four pieces", "Pieces home: you 0, Blue 0."],
  ["pig", tap, "100 points", "Points: you \\d+, Blue \\d+."],
  ["race", tap, "square 49", "Squares: you \\d+, Blue \\d+."],
  ["monopoly", tap, "richest", "Worth: you \\d+, Blue \\d+."],
];

/** Waits for seat 0's turn, and plays the other's first legal moves until then. */
async function ownTurn(chain: Chain, id: bigint): Promise<App> {
  for (;;) {
    const app = await chain.client.settledApp(id);
    if (app.name === "battleship") return untilTurn(chain, id, 0);
    if (app.mover === 0 || isOver(app)) return app;
    await chain.player(1).move(app, (await chain.client.legalMoves(id)).at(-1) ?? "0x");
  }
}

for (const [game, finger, goal, score] of games) {
  longTest(`${game} explains itself, and is played by touch on a phone and by keys`, async ({ chain, visit }) => {
    const page = await visit(`#/new/${game}`, 0);
    await page.setViewportSize(phone);
    await expect(guide(page).getByText(goal).first()).toBeVisible();
    await page.getByLabel("Stake, in ZBC").fill("0");
    const secret = game === "battleship" ? battleship.newSecret() : undefined;
    const id = await chain
      .player(0)
      .create({ ...(secret ? { game: "battleship", secret } : { game: gameNumbers[game] }), stake: 0n });
    await page.goto(`${chain.url}/ui/#/app/${id}`);
    await expect(page.getByRole("region", { name: "Terms" }).getByText(goal).first()).toBeVisible();
    await screenshot(page, `open-${game}`);
    if (secret) chain.bot(1);
    else await chain.player(1).join(id);

    let app = await ownTurn(chain, id);
    const [move = "0x"] = await chain.client.legalMoves(id);
    await expect(status(page)).toContainText("Your move");
    await checkOnScreen(page.locator(".board-picture, .board-felt").first());
    for (const target of targetsOf(page, app, move)) await checkOnScreen(target);
    await makeMove(chain, page, app, move, finger);
    await expect(page.getByRole("log").locator("p").first()).toHaveText(/^\w+: .+/);

    // This browser does not have that fleet, so the test answers for it.
    if (secret) {
      const shot = await until(chain, id, ({ ply, turn }) => ply === 4 && turn === 0);
      const waters = shot as GameApp<"battleship">;
      await chain.player(0).move(waters, battleship.duty(secret, waters, 0) ?? { kind: "shoot", cell: 0 });
    }
    app = await ownTurn(chain, id);
    await page.locator(`[data-ply="${app.ply}"]`).waitFor();
    await checkOnScreen(page.locator(".game-seat[data-running]"));
    await checkLooks(page, `play-${game}`);
    await makeMove(chain, page, app, (await chain.client.legalMoves(id))[0] ?? "0x", keys);
    await guide(page).getByText("Rules", { exact: true }).click();
    await expect(guide(page).getByText(goal).first()).toBeVisible();

    // A resignation is for the position shown, so the bot must be done moving.
    if (secret) {
      const { ply } = await until(chain, id, ({ ply, turn }) => ply > app.ply && turn === 0);
      await page.locator(`[data-ply="${ply}"]`).waitFor();
    }
    await resign(page);
    await expect(status(page)).toHaveText(new RegExp(`^You lostYou resigned\\. ?${score}$`));
    if (game === "pig") await expect(page.getByRole("img", { name: "at risk" })).toHaveCount(0);
  });
}

longTest("quick pairing gives the rules of the game that is chosen", async ({ visit }) => {
  const page = await visit("#/");
  await page.getByLabel("Play", { exact: true }).selectOption({ label: "Reversi" });
  await expect(guide(page).getByText("more discs")).toBeVisible();
});

longTest("a game in Solidity says that its rules are unknown, and fits a phone", async ({ chain, visit }) => {
  const rules = await chain.player(1).registerGame(await placeRules(chain.client, "Mancala"));
  const id = await chain.player(0).create({ game: "contract", rules, stake: 0n });
  const page = await visit(`#/app/${id}`, 0);
  await expect(guide(page)).toContainText("anyone could have written");
  await page.setViewportSize(phone);
  await chain.player(1).join(id, { acceptWarnings: true });
  const { ply } = await ownTurn(chain, id);
  const pit = page.locator(".contract-cells button:enabled").first();
  await checkOnScreen(pit);
  await checkOnScreen(page.locator(".contract-moves button").first());
  await checkLooks(page, "play-contract");
  await pit.press("Enter");
  await expect(page.locator(`[data-ply="${ply + 1}"]`)).toBeVisible();
  await expect(page.getByRole("log")).toContainText("Red: ");
});

longTest("a tap on a narrow cell only aims, and a click plays at once", async ({ chain, visit }) => {
  const app = await setUp(chain, gameNumbers.gomoku, "70");
  const page = await visit(`#/app/${app.id}`, app.mover);
  await page.setViewportSize(phone);
  await tap(page, [cell(page, "c3"), cell(page, "d3")]);
  await checkOnScreen(button(page, "Play d3"));
  await screenshot(page, "gomoku-aiming");
  await tap(page, [cell(page, "d3")]);
  await expect(page.getByRole("log")).toHaveText("White: d3");
  await chain.player(1 - app.mover).move({ id: app.id, ply: 2 }, "0x00");
  await click(page, [cell(page, "e3")]);
  await expect(page.getByRole("log")).toContainText("White: e3");
});

for (const [size, viewport] of Object.entries({ phone, desktop })) {
  longTest(`a forced capture and half a jump say so, on a ${size}`, async ({ chain, visit }) => {
    const app = await setUp(chain, gameNumbers.checkers, "080c 1410 0508 100d 0811");
    const page = await visit(`#/app/${app.id}`, app.mover);
    await page.setViewportSize(viewport);
    await expect(status(page)).toContainText("You must capture");
    await tap(page, [cell(page, "Square 22"), cell(page, "Square 15")]);
    await expect(status(page)).toContainText("Jump again");
    await checkOnScreen(status(page));
    await screenshot(page, `checkers-jump-${size}`);
    await tap(page, [cell(page, "Square 6")]);
    await expect(page.getByRole("log")).toHaveText("White: 22x15x6");
  });

  longTest(`a pass says so, and an ending gives the score, on a ${size}`, async ({ chain, visit }) => {
    // After these eight moves Black has none.
    const app = await setUp(chain, gameNumbers.reversi, "13 12 11 09 25 10 00 02");
    const [white, black] = [await visit(`#/app/${app.id}`, app.mover), await visit(`#/app/${app.id}`, 1 - app.mover)];
    await black.setViewportSize(viewport);
    await expect(status(white)).toContainText("Black had no move, and passed.");
    await expect(status(black)).toContainText("You had no move, and passed.");
    await expect(button(black, /c1, forcing a pass/)).toBeVisible();

    // The shortest game, which Black wins 13 to 0.
    const won = await setUp(chain, gameNumbers.reversi, "2c 1d 14 2d 26 2b 34 25 22");
    const loser = await visit(`#/app/${won.id}`, 1 - (won.winners[0] ?? 0));
    await loser.setViewportSize(viewport);
    await expect(status(loser)).toHaveText("You lostBlack had more discs. Discs: you 0, Black 13.");
  });
}

longTest("a swipe on the board scrolls the page, unless it carries a piece", async ({ chain, visit }) => {
  const app = await setUp(chain, gameNumbers.checkers, "");
  const page = await visit(`#/app/${app.id}`, app.mover);
  await page.setViewportSize(phone);
  await expect(cell(page, "Square 11")).toHaveAttribute("aria-disabled", "false");
  const screen = await page.context().newCDPSession(page);
  async function swipe(from: string, to: string): Promise<void> {
    const [[x0, y0], [x1, y1]] = [await middle(cell(page, from)), await middle(cell(page, to))];
    for (let i = 0; i <= 5; i++) {
      const touchPoints = [{ x: x0 + ((x1 - x0) * i) / 5, y: y0 + ((y1 - y0) * i) / 5 }];
      await screen.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await swipe("Square 11", "Square 15");
  await expect(page.getByRole("log")).toHaveText("Black: 11-15");
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await chain.player(1 - app.mover).move({ id: app.id, ply: 1 }, "0x1410");
  await expect(cell(page, "Square 9")).toHaveAttribute("aria-disabled", "false");
  await swipe("Square 18", "Square 26");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  const numberHeight = await page
    .locator(".board-coordinates text")
    .first()
    .evaluate((text) => {
      const scale = (text as SVGTextElement).getScreenCTM()?.a ?? 0;
      return Number.parseFloat(getComputedStyle(text).fontSize) * scale;
    });
  expect(numberHeight).toBeGreaterThan(10);
});

longTest("a seat that is out has no buttons, and the rest are told who left last", async ({ chain, visit }) => {
  const id = await chain.player(0).create({ game: "monopoly", seats: 3, stake: 0n });
  for (const account of [1, 2]) await chain.player(account).join(id, { acceptWarnings: true });
  await chain.client.settledApp(id);
  const [page, last] = [await visit(`#/app/${id}`, 0), await visit(`#/app/${id}`, 2)];
  await expect(button(page, "Roll")).toBeVisible();
  await resign(page);
  await expect(status(page)).toContainText("You are out");
  await expect(button(page, /Roll|Resign/)).toHaveCount(0);
  await chain.player(1).resign(id);
  await expect(status(last)).toContainText("You wonBlue resigned. Worth: you 1500");
});

longTest("Ludo's story counts the steps to home, and marks a forced move", async ({ chain, visit }) => {
  const { id } = await setUp(chain, gameNumbers.ludo, "");
  let found: RegExpExecArray | null = null;
  while (!found) {
    const app = await chain.client.settledApp(id);
    await chain.player(app.mover).move(app, (await chain.client.legalMoves(id))[0] ?? "0x");
    await chain.client.settledApp(id);
    const { moves } = await chain.client.getMoves(id, { from: app.ply });
    found = /^rolls \d and moves \w+ to (\d+)$/.exec(moves[0]?.narration ?? "");
  }
  const page = await visit(`#/app/${id}`);
  await expect(page.locator(".board-story")).toContainText(`, now ${56 - Number(found[1])} from home (forced).`);
});

test("a stake in a token is refused if rounding would eat into its prize", () => {
  const token = { address: `0x${"11".repeat(20)}`, number: 1, symbol: "CHIP", decimals: 0 } as unknown as Token;
  const read = (text: string): bigint =>
    parseBet(text, token, 1.98, (stake) => betPrize({ game: "coinflip", side: 0, stake, token }));
  expect(() => read("0")).toThrow("more than 0");
  expect(() => read("1")).toThrow("would pay only 1 CHIP#1");
  expect([read("50"), read("201")]).toEqual([50n, 201n]);
});

test.describe("hold'em", () => {
  test.use({ nodeFlags: "--instant --dealer" });

  longTest("explains itself, and keeps its bets on a phone's screen", async ({ chain, visit }) => {
    chain.bot(1);
    await expect.poll(async () => (await chain.client.listDealers()).dealers).toHaveLength(1);
    const page = await visit("#/new/holdem", 0);
    await page.setViewportSize(phone);
    await expect(guide(page)).toContainText("1,500 chips");
    await page.getByRole("radio", { name: /No record yet/ }).check();
    await page.getByLabel("List it in the lobby").check();
    await button(page, /open the game/).click();
    const fold = button(page, "Fold").and(page.locator("[aria-disabled=false]"));
    await checkOnScreen(fold);
    await screenshot(page, "holdem-phone");
    await expect(guide(page)).toContainText("fold, check or call");
    await fold.tap();
    await expect(page.getByRole("log")).toContainText(/(?<!: )You fold/);
  });
});

test.describe("the games for one", () => {
  test.use({ nodeFlags: "--instant --house" });

  longTest("keep their button on a phone's screen, and refuse dust", async ({ chain, visit }) => {
    const page = await visit("#/", 0);
    for (const link of ["bets/dice", "bets/coinflip", "bets/roulette", "mines"]) {
      await page.setViewportSize(phone);
      await page.goto(`${chain.url}/ui/#/${link}`);
      await page.getByRole("heading", { level: 1, name: link.replace("bets/", "") }).waitFor();
      await expect(guide(page)).toBeVisible();
      const stake = button(page, /^(Bet on|Start the round)/);
      await checkOnScreen(stake);
      for (const dust of ["0", "0.00000001"]) {
        await page.getByLabel("Stake in ZBC").fill(dust);
        await stake.tap();
        await expect(page.getByRole("alert")).toHaveText("The least stake is 0.0001 ZBC.");
      }
      await page.getByLabel("Stake in ZBC").fill("1");
      if (link === "mines") await page.getByLabel("Client seed").fill("mine");
      await stake.tap();
      if (link === "mines") break;
      await checkOnScreen(page.getByRole("heading", { name: /^(Won|Lost)/ }));
      await checkLooks(page, link.replace("/", "-"));
    }

    // The refused stakes made no game.
    await page.waitForURL(/app\/4$/);
    await checkOnScreen(page.getByRole("grid"));
    await checkOnScreen(button(page, /^Cash out/));
    await checkLooks(page, "mines-round");
    await page.setViewportSize(phone);
    await tap(page, [cell(page, "Tile 7")]);
    await expect(page.getByRole("log")).toContainText("The player picks tile 7The house");
    if (!(await chain.client.settledApp(4n)).outcome) await button(page, /^Cash out \d/).tap();
    await expect(page.getByText(/^You (hit a mine|cashed out)\./)).toBeVisible();
    await checkOnScreen(page.getByText("Staking again uses a new random client seed"));
    await screenshot(page, "mines-over");
  });
});
