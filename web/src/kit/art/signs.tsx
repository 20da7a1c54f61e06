import type { ComponentChildren } from "preact";
import { at, between, distance, heading, type Point } from "../geometry";
import { INK, outlined, shade } from "./paint";

/** Points down at the origin. */
export function GoalArrow({ paint }: { paint: string }) {
  return (
    <g class="point-down">
      <path d="M0 0l-19-21h10v-16h18v16h10z" {...outlined(10, "#fff")} />
      <path d="M0 0l-19-21h10v-16h18v16h10z" fill={paint} {...outlined()} />
    </g>
  );
}

export function Sparkle({
  x,
  y,
  size = 1,
  fill = "#fff",
}: {
  x: number;
  y: number;
  size?: number;
  fill?: string;
}) {
  return (
    <path
      d="M0-10Q2-2 10 0 2 2 0 10-2 2-10 0-2-2 0-10z"
      transform={`translate(${x} ${y}) scale(${size})`}
      fill={fill}
    />
  );
}

/** A sunburst, for behind a winner. */
export function Rays({ x, y }: Point) {
  return (
    <g fill="#fff" opacity="0.35">
      {Array.from({ length: 12 }, (_, n) => n * 30).map((turn) => (
        <path
          key={turn}
          d="M0 0l-120-900h240z"
          transform={`translate(${x} ${y}) rotate(${turn})`}
        />
      ))}
    </g>
  );
}

/** Places a drawing in a picture. */
export function Put({
  x = 0,
  y = 0,
  scale = 1,
  turn = 0,
  children,
}: Partial<Point> & { scale?: number; turn?: number; children: ComponentChildren }) {
  return <g transform={`${at({ x, y })} rotate(${turn}) scale(${scale})`}>{children}</g>;
}

/** "From here to there" in a rule's picture. It bows `bend` to the left of its way. */
export function Arrow({ from, to, bend = 0 }: { from: Point; to: Point; bend?: number }) {
  const middle = between(from, to, 0.5);
  const out = (2 * bend) / distance(from, to);
  const pull = { x: middle.x + (to.y - from.y) * out, y: middle.y - (to.x - from.x) * out };
  const shape = (
    <>
      <path d={`M${from.x} ${from.y}Q${pull.x} ${pull.y} ${to.x} ${to.y}`} />
      <path d="M-8-7l8 7-8 7" transform={`${at(to)} rotate(${heading(pull, to)})`} />
    </>
  );
  return (
    <g fill="none">
      <g {...outlined(8, "#fff")}>{shape}</g>
      <g {...outlined(4, INK)}>{shape}</g>
    </g>
  );
}

/** "Not this", 36 across, about the origin. */
export function Cross() {
  return (
    <>
      <path d="M-14-14l28 28m0-28l-28 28" {...outlined(12, "#fff")} />
      <path d="M-14-14l28 28m0-28l-28 28" {...outlined(7, "#d6362b")} />
    </>
  );
}

/** A die lying still, about the origin. Its face is drawn in a square of side 56. */
export function DiePicture({
  paint = "#fffdf7",
  children,
}: {
  paint?: string;
  children: ComponentChildren;
}) {
  return (
    <>
      <g {...outlined(3.5)}>
        <rect x="-36" y="-32" width="72" height="72" rx="17" fill={shade(paint, 0.22)} />
        <rect x="-36" y="-39" width="72" height="70" rx="17" fill={paint} />
      </g>
      <g transform="translate(0 -4)">{children}</g>
    </>
  );
}

/** A cloud 130 across, lying on the origin. */
export function Cloud() {
  return (
    <path
      d="M-52 0a15 15 0 0 1 2-30 22 22 0 0 1 32-12 27 27 0 0 1 50 8A18 18 0 1 1 44 0z"
      fill="#fff"
    />
  );
}
