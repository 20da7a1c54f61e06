/** What the creatures of the deep have in common. */

import { INK } from "../../../kit/art/paint";

export type Dot = [x: number, y: number, radius: number];

/** Any number of circles as one path: the sea holds dozens of tiles, and each shape costs time. */
export const dots = (...all: Dot[]): string =>
  all
    .map(([x, y, r]) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`)
    .join("");

/** Goggle eyes. They look `aside` by that share of their size. */
export function Eyes({ at, aside = 0.12 }: { at: Dot[]; aside?: number }) {
  const within = (across: number, down: number, size: number) =>
    dots(...at.map(([x, y, r]): Dot => [x + across * r, y + down * r, size * r]));
  return (
    <>
      <path d={dots(...at)} fill="#fff" stroke-width="2.2" />
      <path d={within(aside, 0.08, 0.56)} fill={INK} stroke="none" />
      <path d={within(aside + 0.2, -0.16, 0.2)} fill="#fff" stroke="none" />
    </>
  );
}

/** A tentacle or a tail: a thick line with an outline. */
export function Limb({ d, width, paint }: { d: string; width: number; paint: string }) {
  return (
    <>
      <path d={d} fill="none" stroke-width={width + 5.2} />
      <path d={d} fill="none" stroke={paint} stroke-width={width} />
    </>
  );
}

/** A path with `count` points, which alternate between two distances from the origin. */
export function spikes(count: number, inner: number, outer: number): string {
  const corners = Array.from({ length: 2 * count }, (_, n) => {
    const [angle, reach] = [(n * Math.PI) / count, n % 2 ? inner : outer];
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}
