/** The large disc as a hole shows it: its print when it is at rest, and a blur as it turns. */

import { outlined } from "../../../kit/art/paint";
import { heading, type Point, wobble } from "../../../kit/geometry";
import { DISC, PRINT, SHEET, TILE } from "./palette";

/** Gives the point that is `along` the way of the turn, and `out` from the spindle, from a hole. */
type Spot = (along: number, out: number) => string;

/** Rows of little fish, `length` apart, from `back` before a hole to `on` past it. */
function fish(to: Spot, size: number, length: number, [back, on]: [number, number], seed: number) {
  const first = -Math.ceil(back / length) - 1;
  const rows = [-1.3, -0.4, 0.5, 1.4].flatMap((lane, row) =>
    Array.from({ length: Math.ceil(on / length) - first }, (_, n) => {
      const along = length * (first + n + ((wobble(seed) + 0.42 * row) % 1));
      const small = size * (0.2 + 0.12 * wobble(seed + row));
      const at = (x: number, y: number) => to(along + x * small, lane * size + y * small);
      return `M${at(1.2, 0)}Q${at(0.3, 1.3)} ${at(-1.5, -0.55)}L${at(-1.5, 0.55)}Q${at(0.3, -1.3)} ${at(1.2, 0)}z`;
    }),
  );
  return rows.join("");
}

/** The fish that are printed round a hole, where a tile's radius is `size`. */
export function shoal(hole: Point, size: number, seed: number): string {
  const radius = Math.hypot(hole.x, hole.y);
  const middle = (heading({ x: 0, y: 0 }, hole) * Math.PI) / 180;
  const to: Spot = (along, out) =>
    [Math.cos, Math.sin]
      .map((part) => ((radius + out) * part(middle + along / radius)).toFixed(1))
      .join(" ");
  return fish(to, size, blurLength(size) / 2, [3 * size, 3 * size], seed);
}

/** The blur repeats after this distance. */
export const blurLength = (size: number): number => 7.4 * size;

interface BlurProps {
  hole: Point;
  size: number;
  reach: number;
  seed: number;
}

/**
 * Made-up, faceless streaks in place of the tiles. It covers `reach` round the origin, and goes on
 * doing so while it is moved up to its length along the way that the disc passes `hole`.
 */
export function Blur({ hole, size, reach, seed }: BlurProps) {
  const length = blurLength(size);
  const to: Spot = (along, out) => `${along.toFixed(1)} ${(-out).toFixed(1)}`;
  const streaks = [-1, 1].flatMap((lane) =>
    [-3, -2, -1, 0, 1].map((n) => {
      const luck = 31 * seed + 7 * lane + (n & 1);
      const out = size * (lane + 0.7 * (wobble(luck) - 0.5));
      return `M${to(length * (n / 2 + 0.12 * lane + 0.1 * wobble(luck + 3)), out)}h${0.9 * size}`;
    }),
  );
  const path = streaks.join("");
  const box = { x: -length - reach, y: -reach, width: length + 2 * reach, height: 2 * reach };
  return (
    <g transform={`rotate(${heading({ x: 0, y: 0 }, hole) + 90})`} fill="none">
      <rect {...box} fill={DISC} />
      <path d={fish(to, size, length / 2, [length + reach, reach], seed)} fill={PRINT} />
      <path d={path} {...outlined(2.1 * size, TILE)} stroke-opacity="0.45" />
      <path d={path} {...outlined(1.55 * size, "#6cc3e0")} stroke-opacity="0.6" />
      <path d={path} {...outlined(0.9 * size, SHEET)} stroke-opacity="0.6" />
    </g>
  );
}
