import { outlined, shade, tint } from "../../../kit/art/paint";
import { blob } from "../../../kit/geometry";
import { ROCK, SAND } from "./palette";
import { dots } from "./parts";
import { Coral, Shell, Weed } from "./reef";

export const ISLAND = 150;
/** Where the window is, and where the kraken figure stands. */
export const WINDOW = { x: 0, y: 50, radius: 74 };
export const FIGURE = { x: 0, y: -88 };

/** The rock island, about the origin. */
export function Rock() {
  return (
    <g {...outlined(4)}>
      <path d={blob(144, 72, 5, 10, 0.06)} transform="translate(0 72)" fill={SAND} />
      <g transform="translate(-100 8) rotate(-16) scale(1.15)">
        <Weed />
      </g>
      <g transform="translate(98 4) rotate(20) scale(1.1)">
        <Coral />
      </g>
      <path
        d="M-118 92c-16-22-10-50 2-66-4-28 14-50 40-56 12-20 40-26 76-26s64 6 76 26c26 6 44 28 40 56 12 16 18 44 2 66C104 122 60 134 0 134s-104-12-118-42z"
        fill={ROCK}
      />
      <path
        d="M-116 90c22 14 50 22 116 22s94-8 116-22C102 120 60 132 0 132s-102-12-116-42z"
        fill={shade(ROCK, 0.28)}
        stroke="none"
      />
      <path
        d="M-106 20q2-28 28-38M106 20q-2-28-28-38"
        fill="none"
        stroke={tint(ROCK, 0.45)}
        stroke-width="6"
      />
      <path
        d={dots([-104, 52, 7], [-98, 74, 4.5], [104, 46, 5], [102, 66, 7.5])}
        fill={tint(ROCK, 0.3)}
        stroke-width="2.5"
      />
      <ellipse cy="-44" rx="58" ry="15" fill={tint(ROCK, 0.4)} />
      <g transform="translate(-104 118) rotate(-20) scale(.7)">
        <Shell />
      </g>
    </g>
  );
}

export function WindowFrame({ paint }: { paint: string }) {
  const r = WINDOW.radius + 5;
  return (
    <g fill="none">
      <circle r={r} {...outlined(19)} />
      <circle r={r} stroke={paint} stroke-width="12" />
      <circle r={r} {...outlined(5, shade(paint, 0.4))} pathLength="12" stroke-dasharray="0 1" />
    </g>
  );
}
