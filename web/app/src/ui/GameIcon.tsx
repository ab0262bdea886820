import type { JSX } from "preact";

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const tile = "M9 5h14a4 4 0 0 1 4 4v14a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4V9a4 4 0 0 1 4-4z";

/** On a square of 32: a path to stroke, and one to fill in the accent colour. */
const drawings: Record<string, [line: string, solid: string]> = {
  tictactoe: ["M16 4v24M4 16h24M5.5 5.5l6 6m0-6-6 6M20.5 20.5l6 6m0-6-6 6", ring(23.5, 8.5, 3.6)],
  chess: ["M9 28h15M11 24c0-5 5-6 5-10l-5 3-3-3 6-7V4l3 2c6 1 7 10 6 18z", ring(15.4, 10.4, 1.2)],
  connect4: [
    ring(7, 16, 2.8) + ring(16, 25, 2.8) + ring(25, 25, 2.8) + ring(25, 16, 2.8),
    ring(7, 25, 3.6) + ring(16, 16, 3.6) + ring(25, 7, 3.6),
  ],
  checkers: [ring(16, 16, 12), "M10.5 20 9 12l4.2 3L16 10l2.8 5 4.2-3-1.5 8z"],
  reversi: [ring(22.5, 9.5, 4.8) + ring(9.5, 22.5, 4.8), ring(9.5, 9.5, 5.6) + ring(22.5, 22.5, 5.6)],
  gomoku: [
    "M8 13v15M16 4v7m0 10v7M24 4v15M13 8h15M4 16h7m10 0h7M4 24h15",
    ring(8, 8, 3.4) + ring(16, 16, 3.4) + ring(24, 24, 3.4),
  ],
  battleship: ["M4 17h24l-3 6H7zM16 11V6M4 27.5q3-2 6 0t6 0 6 0 6 0", "M11 15v-4h10v4z"],
  dots: [`M6 6h20M6 6v20h10M16 6v10H6${ring(26, 16, 0.6)}${ring(26, 26, 0.6)}`, "M8.5 8.5h5v5h-5z"],
  ludo: ["M13.5 15 9 27h14l-4.5-12", ring(16, 9, 5)],
  pig: [
    `${ring(16, 17, 10.5)}M7.5 10.5 6 4.5l6.5 2.5M24.5 10.5 26 4.5 19.5 7M12 14h0M20 14h0`,
    "M14.5 17.5h3a3 3 0 0 1 0 6h-3a3 3 0 0 1 0-6z",
  ],
  race: ["M5 28 8 4m4 24 3-24M5.8 22h7M6.5 16h7M7.3 10h7M23 8c-6 5 5 7 3 12-1 3-6 4-4 8", ring(24.5, 6.5, 2.8)],
  monopoly: ["M4 16 16 5l12 11M7.5 13v14h17V13", "M13 18h6v8h-6z"],
  dice: [tile, ring(11, 11, 2) + ring(16, 16, 2) + ring(21, 21, 2)],
  coinflip: [ring(16, 16, 12), "M16 9a7 7 0 0 1 0 14z"],
  roulette: [`${ring(16, 16, 12)}M16 4v7m0 10v7M4 16h7m10 0h7`, ring(16, 16, 3)],
  mines: ["M16 4v24M4 16h24M7.5 7.5l17 17m0-17-17 17", ring(16, 16, 8)],
};

const card: [string, string] = [
  "M10 4h12a3 3 0 0 1 3 3v18a3 3 0 0 1-3 3H10a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z",
  "m16 10 4.5 6-4.5 6-4.5-6z",
];

export function GameIcon({ name, size = 32 }: { name: string; size?: number }): JSX.Element {
  const [line, solid] = drawings[name] ?? card;
  return (
    <svg class="game-icon" width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
      <path d={line} />
      <path d={solid} />
    </svg>
  );
}
