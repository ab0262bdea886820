import { expect, test } from "vitest";
import * as sdk from "../src/index.js";
import { stake, startNode, walletOf } from "./node.js";
import { checkTypes } from "./tools.js";

const reds = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

const bets: [bet: sdk.Bet, words: string, prize: string, wins: (roll: number) => boolean][] = [
  [{ game: "dice", chance: 7, stake }, "under 7", "14.14285714", (roll) => roll < 7],
  [{ game: "dice", chance: 95, stake }, "under 95", "1.04210526", (roll) => roll < 95],
  [{ game: "coinflip", side: 1, stake }, "side 1", "1.98", (roll) => roll === 1],
  [{ game: "roulette", on: 0, stake }, "number 0", "36", (roll) => roll === 0],
  [{ game: "roulette", on: "red", stake }, "red", "2", (roll) => reds.includes(roll)],
  [{ game: "roulette", on: "odd", stake }, "odd", "2", (roll) => roll % 2 === 1],
  [{ game: "roulette", on: "19-36", stake }, "19-36", "2", (roll) => roll >= 19],
  [{ game: "roulette", on: "25-36", stake }, "25-36", "3", (roll) => roll >= 25],
  [{ game: "roulette", on: "second column", stake }, "second column", "3", (roll) => roll % 3 === 2],
];

const sides = { dice: 100n, coinflip: 2n, roulette: 37n };

test.for(["natively", "through the ABI"])(
  "each bet is drawn from its block's seed and paid by the pool %s",
  async (way) => {
    const { client, players } = await startNode();
    const player = way === "natively" ? players[0] : walletOf(client, 0, { stakeFrom: "coins" });
    await player.fundPool(stake);
    let pool = sdk.parseZbc("100001");
    const samples: [string, unknown][] = [];
    for (const [bet, words, text, wins] of bets) {
      const app = await client.settledApp(await player.bet(bet), { game: bet.game });
      const { seed } = await client.getBlockSeed(app.view.drawBlock);
      const roll = Number(sdk.drawOf(seed, app.id) % sides[bet.game]);
      const prize = sdk.parseZbc(text);
      const paid = wins(roll) ? prize : 0n;
      expect(sdk.betPrize(bet)).toBe(prize);
      expect(app).toMatchObject({ outcome: paid ? "win" : "loss", payouts: [paid], view: { bet: words, prize, roll } });
      pool += stake - paid;
      samples.push(
        [`GameApp<"${bet.game}">`, app],
        [`GameApp<"${bet.game}">`, await client.getApp(app.id, app.started)],
      );
    }
    expect(await client.chainInfo()).toMatchObject({ appPool: pool, poolReserved: 0n });
    const huge = player.bet({ game: "roulette", on: 7, stake: 100n * stake });
    await expect(huge).rejects.toMatchObject({ refusal: { name: "PoolCannotCover" } });
    await checkTypes(samples);
  },
);

test.for<[string, object]>([
  ["from 1 to 95, not 0", { game: "dice", chance: 0 }],
  ["from 1 to 95, not 96", { game: "dice", chance: 96 }],
  ["side", { game: "coinflip", side: 2 }],
  ["from 0 to 36", { game: "roulette", on: 37 }],
  ["not green", { game: "roulette", on: "green" }],
  ["dice, coinflip or roulette", { game: "chess" }],
])("a bad bet is refused: %s", ([cause, bet]) => {
  expect(() => sdk.betPrize({ ...bet, stake } as sdk.Bet)).toThrow(cause);
});
