import type { Game } from "./board.js";

export type { BoardName, BoardProps, Game, Prepare, Secrets, SetupProps, Side } from "./board.js";

/** By game number. Each import is a chunk of its own. */
const modules: Record<number, () => Promise<{ default: unknown }>> = {};

/** Fetches a game's module, or resolves to null if the game has no board here. */
export async function loadGame(game: number): Promise<Game | null> {
  const load = modules[game];
  // A module is typed for its own game alone, and the number is what vouches for the match.
  return load ? ((await load()).default as Game) : null;
}
