/** What passes one hole as the large disc turns. Each pattern repeats after `period` degrees. */

import { heading, type Point, wobble } from "../../../kit/geometry";

interface Pattern {
  path: string;
  period: number;
}

/** Gives the point that is `along` the way of the turn, and `out` from the spindle, from a hole. */
function around(hole: Point) {
  const radius = Math.hypot(hole.x, hole.y);
  const middle = (heading({ x: 0, y: 0 }, hole) * Math.PI) / 180;
  const to = (along: number, out: number) =>
    [Math.cos, Math.sin]
      .map((part) => ((radius + out) * part(middle + along / radius)).toFixed(1))
      .join(" ");
  return { to, perDegree: (radius * Math.PI) / 180 };
}

/** Made-up, faceless streaks in place of the tiles, whose radius is `size`. */
export function streaks(hole: Point, size: number, seed: number): Pattern {
  const { to, perDegree } = around(hole);
  const length = 7.4 * size;
  const path = [-1, 1].flatMap((lane) =>
    [-3, -2, -1, 0, 1].map((n) => {
      const luck = seed + 7 * lane + (n & 1);
      const out = size * (lane + 0.7 * (wobble(luck) - 0.5));
      const along = length * (n / 2 + 0.12 * lane + 0.1 * wobble(luck + 3));
      return `M${to(along, out)}L${to(along + 0.9 * size, out)}`;
    }),
  );
  return { path: path.join(""), period: length / perDegree };
}

/** The little fish that are printed on the disc. They look the same at each stop of `stop` degrees. */
export function shoal(hole: Point, size: number, stop: number, seed: number): Pattern {
  const { to, perDegree } = around(hole);
  const period = stop / Math.ceil((stop * perDegree) / (4 * size));
  const length = period * perDegree;
  const repeats = Math.ceil((3 * size) / length);
  const path = [-1.3, -0.4, 0.5, 1.4].flatMap((lane, row) =>
    Array.from({ length: 2 * repeats + 1 }, (_, n) => {
      const along = length * (n - repeats - 1 + ((wobble(seed) + 0.42 * row) % 1));
      const small = size * (0.2 + 0.12 * wobble(seed + row));
      const at = (x: number, y: number) => to(along + x * small, lane * size + y * small);
      return `M${at(1.2, 0)}Q${at(0.3, 1.3)} ${at(-1.5, -0.55)}L${at(-1.5, 0.55)}Q${at(0.3, -1.3)} ${at(1.2, 0)}z`;
    }),
  );
  return { path: path.join(""), period };
}
