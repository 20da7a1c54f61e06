/**
 * Drawings that move without being drawn again. Whatever changes in an SVG has the browser go over
 * all of it, and paint the part that changed. A layer is painted once, and then moved as a picture.
 */

import { effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Disc, Point } from "../geometry";

/** Among layers an `em` is this many board units. The camera sets the font size to suit. */
export const UNITS_TO_AN_EM = 100;

const em = (units: number) => `${units / UNITS_TO_AN_EM}em`;

/** CSS transforms in board units and degrees. */
export const moved = ({ x, y }: Point): string => `translate(${em(x)}, ${em(y)})`;
export const turned = (degrees: number, { x, y }: Point): string =>
  `${moved({ x, y })} rotate(${degrees}deg) ${moved({ x: -x, y: -y })}`;

interface Props {
  /** It may read signals, and follows them. */
  pose?(): { transform: string; opacity?: number };
  children: ComponentChildren;
}

/** For a `Stage`'s `under` or `over`. */
export function Layer({ pose, children }: Props) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => effect(() => void Object.assign(layer.current?.style ?? {}, pose?.())));
  return (
    <div class="layer" ref={layer}>
      <svg viewBox={`0 0 ${UNITS_TO_AN_EM} ${UNITS_TO_AN_EM}`} aria-hidden="true">
        {children}
      </svg>
    </div>
  );
}

/** Crops layers to a disc, whose middle is their origin. */
export function Porthole({
  x,
  y,
  radius,
  fill,
  children,
}: Disc & { fill: string; children: ComponentChildren }) {
  const [left, top, width] = [x - radius, y - radius, 2 * radius].map(em);
  return (
    <div class="porthole" style={{ left, top, width, height: width, background: fill }}>
      {children}
    </div>
  );
}
