import type { Point } from "./geometry";
import { outlined } from "./paint";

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
