import type { Hex } from "viem";
import * as sdk from "../src/index.js";
import { stake, walletOf } from "./node.js";

export type Round = sdk.GameApp<"mines">;

/** A house that acts through the ABI, and only when it is told to. */
export class TestHouse {
  readonly wallet: sdk.WalletPlayer;
  readonly #seeds = new Map<Hex, string>();

  constructor(client: sdk.Client) {
    this.wallet = walletOf(client, 9, { stakeFrom: "coins" });
  }

  async publish(count: number, terms: Partial<sdk.HouseTerms> = {}): Promise<Hex[]> {
    const commitments = Array.from({ length: count }, sdk.mines.newSeed).map((seed) => {
      this.#seeds.set(sdk.mines.commitmentOf(seed), seed);
      return sdk.mines.commitmentOf(seed);
    });
    await this.wallet.publishCommitments(commitments, {
      minStake: stake,
      maxStake: stake,
      maxMultiplier: 3000,
      ...terms,
    });
    return commitments;
  }

  seedOf(round: Round): string {
    return this.#seeds.get(round.view.commitment) ?? "";
  }

  tilesOf(round: Round): { mines: number[]; safe: number[] } {
    const { clientSeed, nonce, mineCount } = round.view;
    const { mines } = sdk.mines.verify({ serverSeed: this.seedOf(round), clientSeed, nonce, mines: mineCount });
    return { mines, safe: Array.from({ length: 25 }, (_, tile) => tile).filter((tile) => !mines.includes(tile)) };
  }

  /** Waits for its turn in a round, and answers honestly unless it is given a move. */
  async answer(id: bigint, lie?: sdk.Moves["mines"]): Promise<void> {
    for await (const { app } of sdk.watchApp(this.wallet.client, id)) {
      if (!sdk.isGame(app, "mines")) break;
      const honest = sdk.mines.answer(app, this.seedOf(app));
      if (honest) return void (await this.wallet.move(app, lie ?? honest));
    }
    throw new Error(`round ${id} ended with nothing to answer`);
  }
}
