/** A hole in the cover and the lens on it, about the origin. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { INK, outlined } from "../../../kit/art/paint";
import type { Point } from "../../../kit/geometry";
import { ABYSS, DISC, GLOW, ROCK } from "./palette";
import { type Dot, dots } from "./parts";

/** To the outside of the rim, and of the glass. Everything else on the board is sized to suit. */
export const LENS = 100;
export const GLASS = 90;

/** What the lenses of the board share. */
export function LensPaints() {
  return (
    <defs>
      <clipPath id="sea-hole">
        <circle r={GLASS} />
      </clipPath>
      <radialGradient id="sea-glow">
        <stop offset="0.6" stop-color={GLOW} stop-opacity="0.6" />
        <stop offset="1" stop-color={GLOW} stop-opacity="0" />
      </radialGradient>
      <radialGradient id="sea-dome" fx="0.42" fy="0.38">
        <stop offset="0.66" stop-color="#0d5f8f" stop-opacity="0" />
        <stop offset="0.9" stop-color="#0d5f8f" stop-opacity="0.26" />
        <stop offset="1" stop-color={ABYSS} stop-opacity="0.55" />
      </radialGradient>
    </defs>
  );
}

export function Halo({ x, y, radius }: Partial<Point> & { radius: number }) {
  return <circle cx={x} cy={y} r={radius * 1.3} fill="url(#sea-glow)" />;
}

/** What stays when a lens is off. */
export function Rim({ paint, holes = [{ x: 0, y: 0 }] }: { paint: string; holes?: Point[] }) {
  const rings = dots(...holes.map(({ x, y }): Dot => [x, y, GLASS + 4]));
  return (
    <g fill="none">
      <path d={rings} stroke={INK} stroke-width="12" />
      <path d={rings} stroke={paint} stroke-width="8" />
    </g>
  );
}

/** A `flat` one needs no `LensPaints`. */
export function Dome({ flat }: { flat?: boolean }) {
  return (
    <g fill="none">
      {!flat && <circle r={GLASS} fill="url(#sea-dome)" />}
      <circle r={GLASS + 4} stroke={INK} stroke-width="14" />
      <circle r={GLASS + 4} stroke="#bdf7f0" stroke-width="8" />
      <path d="M-81-47A94 94 0 0 1 0-94" {...outlined(4.5, "#fff")} />
      <path d="M88 32A94 94 0 0 1-16 92.6" {...outlined(4.5, "#5fcfd0")} />
    </g>
  );
}

/** The light on the glass, which moves with the eye. */
export function Shine() {
  return (
    <g fill="#fff">
      <path d="M-76-22A79 79 0 0 1-22-76q5 5 0 10A96 96 0 0 0-66-22q-5 5-10 0z" opacity="0.6" />
      <circle cx="-7" cy="-75" r="4.5" opacity="0.7" />
      <path d="M74 28A79 79 0 0 1 28 74 130 130 0 0 0 74 28z" opacity="0.3" />
    </g>
  );
}

/** A hole for a picture outside the board, with whatever lies in it. */
export function LensPicture({ open, children }: { open?: boolean; children: ComponentChildren }) {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <circle r={GLASS} />
      </clipPath>
      <circle r={GLASS} fill={DISC} />
      <g clip-path={`url(#${id})`}>{children}</g>
      {open ? <Rim paint={ROCK} /> : <Dome flat />}
      {!open && <Shine />}
    </>
  );
}
