import { outlined, shade, tint } from "../../../kit/art/paint";
import type { Point } from "../../../kit/geometry";
import { type Dot, dots } from "./parts";

export const PLACE = 118;
const RING = 80;

/** The hollows go clockwise from the top. */
export function hollow(index: number, count: number): Point & { radius: number } {
  const angle = (2 * Math.PI * index) / count;
  const radius = Math.min(26, 0.95 * RING * Math.sin(Math.PI / Math.max(2, count)));
  return { x: RING * Math.sin(angle), y: -RING * Math.cos(angle), radius };
}

const around = (count: number, size: (radius: number) => number) =>
  dots(
    ...Array.from({ length: count }, (_, n): Dot => {
      const { x, y, radius } = hollow(n, count);
      return [x, y, size(radius)];
    }),
  );

/** A sea anemone with a hollow for each ghost, and a bed for the starfish in the middle. */
export function HidingPlace({ paint, holds }: { paint: string; holds: number }) {
  const petals = around(holds, () => 35) + dots([0, 0, 92]);
  return (
    <g>
      <path d={petals} transform="translate(0 7)" fill={shade(paint, 0.4)} {...outlined(7)} />
      <path d={petals} {...outlined(7)} />
      <path d={petals} transform="translate(0 7)" fill={shade(paint, 0.4)} />
      <path d={petals} fill={paint} />
      <circle r="48" fill={tint(paint, 0.62)} {...outlined(3, shade(paint, 0.25))} />
      <path
        d={around(holds, (radius) => radius - 2)}
        fill={shade(paint, 0.5)}
        {...outlined(3, tint(paint, 0.5))}
      />
    </g>
  );
}

/** Where the tile number `index` of `count` lies in the net: a heap, from the bottom up. */
export function inNet(index: number, count: number): Point & { scale: number } {
  const across = count > 6 ? 4 : count > 4 ? 3 : 2;
  const step = 136 / across;
  const [row, column] = [Math.floor(index / across), index % across];
  const inRow = Math.min(across, count - row * across);
  return { x: (column - (inRow - 1) / 2) * step, y: 22 - row * step * 0.8, scale: step / 98 };
}

/** Holds a catch that is not yet safe. The catch goes between its `back` and its front. */
export function Net({ back }: { back?: boolean }) {
  const bag = "M-84-46C-96 30-56 84 0 84S96 30 84-46";
  return back ? (
    <g {...outlined(4)}>
      <path d={`${bag}z`} fill="#fff6dd" />
      <ellipse cy="-46" rx="84" ry="22" fill="#e8d3a4" />
    </g>
  ) : (
    <g fill="none">
      <path
        d="M-85-8L4 83M-66-32L40 74M-14-24L68 52M30-25L84 18M85-8L-4 83M66-32L-40 74M14-24L-68 52M-30-25L-84 18"
        {...outlined(2, "#a9793f")}
        opacity="0.55"
      />
      <path d="M-84-46a84 22 0 0 0 168 0" {...outlined(15)} />
      <path d="M-84-46a84 22 0 0 0 168 0" {...outlined(8, "#e0a562")} />
    </g>
  );
}
