export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, t: number): Point => ({
  x: mix(a.x, b.x, t),
  y: mix(a.y, b.y, t),
});

export const middleOf = (points: Point[]): Point =>
  points.reduce((mean, point, n) => between(mean, point, 1 / (n + 1)), { x: 0, y: 0 });

export const shifted = (point: Point, x: number, y: number): Point => ({
  x: point.x + x,
  y: point.y + y,
});

/** A point along a jump from `a` to `b`. */
export const arc = (a: Point, b: Point, height: number, t: number): Point =>
  shifted(between(a, b, t), 0, -4 * height * t * (1 - t));

/** The direction from `a` to `b` in degrees, clockwise from the right. */
export const heading = (a: Point, b: Point): number =>
  (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;

export const at = (point: Point): string => `translate(${point.x} ${point.y})`;

export function boxAround(points: Point[], margin: number): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function nearest<T extends Point>(points: readonly T[], to: Point): T | undefined {
  return [...points].sort((a, b) => distance(a, to) - distance(b, to))[0];
}

/** A number from 0 to 1 that looks random and is always the same for a seed. */
export function wobble(seed: number): number {
  const wave = Math.sin(seed * 12.9898 + 4.1) * 43758.5453;
  return wave - Math.floor(wave);
}

/** The path of a rounded shape about the origin, as if cut from paper by hand. */
export function blob(rx: number, ry: number, seed: number, corners = 9, rough = 0.1): string {
  const corner = (index: number): Point => {
    const n = index % corners;
    const angle = ((n + wobble(seed) + 0.3 * wobble(seed + n * 3)) / corners) * 2 * Math.PI;
    const reach = (1 + rough * (wobble(seed * 7 + n) - 0.5)) / Math.cos(Math.PI / corners) ** 0.85;
    return { x: Math.cos(angle) * rx * reach, y: Math.sin(angle) * ry * reach };
  };
  const text = (point: Point) => `${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
  const midway = (n: number) => text(between(corner(n), corner(n + 1), 0.5));
  const curves = Array.from(
    { length: corners },
    (_, n) => `Q${text(corner(n + 1))} ${midway(n + 1)}`,
  );
  return `M${midway(0)}${curves.join("")}Z`;
}
