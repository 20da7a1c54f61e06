import { INK, outlined, shade, tint } from "../../../kit/art/paint";
import type { Skin } from "../../../kit/art/skin";
import { Emblem } from "./looks";

/** A home 130 across, standing on the origin, with its door on the right. */
export function Igloo({ look, paint }: Skin) {
  return (
    <g>
      <g {...outlined()}>
        <path d="M-6-70v-42" />
        <path d="M-6-114q12-4 22 0t20 0v27q-10 4-20 0t-22 0z" fill={paint} />
        <path d="M-60 0c-3-44 22-74 56-74S55-44 52 0Q-4 12-60 0z" fill={tint(paint, 0.72)} />
        <path
          d="M-57-24q52 12 106 0M-47-48q42 10 86 0M-36-20v23M-8-18v23M-24-43v23M8-43v23M-8-72v28M-34-62l-4 15M22-64l4 17"
          fill="none"
          stroke={tint(paint, 0.1)}
          stroke-width="2.5"
        />
        <path
          d="M-35-62q30-25 62 0-6 9-14 4-8 9-17 1-10 8-17 0-9 3-14-5z"
          fill="#fff"
          stroke-width="2.5"
        />
        <path d="M4 6c-2-30 10-46 28-46S62-24 60 3Q32 10 4 6z" fill={paint} />
        <path d="M18 6c-1-20 5-32 15-32S49-14 48 5z" fill={shade(paint, 0.8)} stroke={INK} />
      </g>
      <g transform="translate(15 -100.5) scale(.9)">
        <Emblem look={look} />
      </g>
    </g>
  );
}
