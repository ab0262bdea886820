import { badInput } from "../errors.js";
import type { App } from "../rpc/types.js";
import type { Views } from "./views.js";

export type GameName = keyof Views;

/** The number that the chain knows each game by. */
export const gameNumbers = {
  tictactoe: 1,
  chess: 2,
  connect4: 3,
  checkers: 4,
  reversi: 5,
  gomoku: 6,
  battleship: 7,
  dots: 8,
  dice: 16,
  coinflip: 17,
  roulette: 18,
  ludo: 32,
  pig: 33,
  race: 34,
  monopoly: 35,
  mines: 64,
  holdem: 65,
} as const satisfies Record<GameName, number>;

/** An app that is known to be of one game, and so has that game's view. */
export interface GameApp<Name extends GameName> extends App {
  name: Name;
  view: Views[Name];
}

export function isGame<Name extends GameName>(app: App, name: Name): app is GameApp<Name> {
  return app.name === name;
}

/** Whether the app can change no more. */
export function isOver(app: App): boolean {
  return app.status === "finished" || app.status === "closed";
}

export function checkGame(name: string): GameName {
  if (!Object.hasOwn(gameNumbers, name)) {
    throw badInput(`unknown game ${name}; the games are ${Object.keys(gameNumbers).join(", ")}`);
  }
  return name as GameName;
}

/** A number passes through, so that a game newer than this SDK can be named. */
export function gameNumber(game: GameName | number): number {
  return typeof game === "number" ? game : gameNumbers[checkGame(game)];
}
