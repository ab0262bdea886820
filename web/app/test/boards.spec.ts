import { type App, gameNumbers, isGame, isOver, parseZbc } from "@parlor-chain/sdk";
import type { Hex } from "viem";
import type { BoardName } from "../src/boards/board.js";
import { click, drag, type Hand, keys, makeMove, resign, tap, untilTurn } from "./boards.js";
import { checkLooks, expect, test } from "./harness.js";

const stake = parseZbc("1");
const toTheEnd = process.env.PARLOR_E2E === "1";

test.use({ hasTouch: true });

/** Each game, how it is played, after how many moves it is looked at, and whether it is always played out. */
const games: [game: BoardName, hand: Hand, moves: number, whole?: boolean][] = [
  ["tictactoe", keys, 2, true],
  ["chess", drag, 3],
  ["connect4", tap, 3, true],
  ["checkers", keys, 3],
  ["reversi", click, 3],
  ["gomoku", tap, 3],
  ["dots", keys, 3],
  ["ludo", click, 4],
  ["pig", keys, 4, true],
  ["race", tap, 3, true],
  ["monopoly", click, 4],
];

function choose(app: App, legal: Hex[]): Hex {
  if (isGame(app, "pig")) return app.view.points < 20 ? "0x00" : "0x01";
  return legal[(app.ply * 37 + (legal.length >> 1)) % legal.length] ?? "0x";
}

for (const [game, hand, moves, whole = toTheEnd] of games) {
  test(`${game} is played against a bot by ${hand.name}, to its payout`, async ({ chain, visit }) => {
    chain.bot(1);
    const id = await chain.player(0).create({ game: gameNumbers[game], stake });
    const page = await visit(`#/app/${id}`, 0);

    let app = await untilTurn(chain, id, 0);
    async function playOn(most: number): Promise<void> {
      for (let made = 0; made < most && !isOver(app); made++) {
        await makeMove(chain, page, app, choose(app, await chain.client.legalMoves(id)), hand);
        app = await untilTurn(chain, id, 0);
      }
    }

    await playOn(moves);
    await page.locator(`[data-ply="${app.ply}"]`).waitFor();
    await checkLooks(page, `board-${game}`);
    if (whole) await playOn(Infinity);
    else await resign(page);

    await expect(page.locator("[data-status=finished]")).toBeVisible();
    app = await untilTurn(chain, id, 0);
    expect(whole ? ["win", "draw"] : ["resign"]).toContain(app.outcome);
    expect(app.payouts.reduce((sum, payout) => sum + payout, app.rake)).toBe(2n * stake);
    await expect(page.locator(".board [aria-disabled=false]")).toHaveCount(0);
  });
}
