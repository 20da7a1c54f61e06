import { outlined, shade, tint } from "../../../kit/art/paint";
import type { Skin } from "../../../kit/art/skin";
import { Face } from "./Face";
import { LittlePenguin } from "./LittlePenguin";
import { Emblem, Trim } from "./looks";
import { BEAK, FEATHERS } from "./palette";

export const RIDER_SCALE = 0.5;
/** Where the feet of the rider with this number are, above the big penguin's own. */
export const riderHeight = (number: number): number => 93 + (number - 1) * 33;

interface Props extends Skin {
  carried?: number;
  happy?: boolean;
}

/** A player's penguin, 95 tall, standing on the origin with its chicks on its cap. */
export function BigPenguin({ look, paint, carried = 0, happy }: Props) {
  const flipper = happy ? "M26-44q12-4 22-20 5 18-18 36z" : "M26-46q17 10 17 30-9 0-15-10z";
  return (
    <g {...outlined()}>
      <path d={flipper} fill={FEATHERS} />
      <path d={flipper} fill={FEATHERS} transform="scale(-1 1)" />
      <path d="M-26 1q1-10 12-10t11 10zM26 1q-1-10-12-10T3 1z" fill={BEAK} />
      <path
        d="M0-86c20 0 27 14 28 32 9 30 3 50-28 50s-37-20-28-50c1-18 8-32 28-32z"
        fill={FEATHERS}
      />
      <g fill="#fff" stroke="none">
        <path d="M0-67c7-10 22-6 22 9 0 8-4 16-22 16s-22-8-22-16c0-13 15-19 22-9z" />
        <ellipse cy="-15" rx="19" ry="9.5" />
      </g>
      <path d="M-30-46q30 11 60 0 4 16 1 29-31 11-62 0-3-13 1-29z" fill={paint} />
      <path d="M-29-42q29 10 58 0" fill="none" stroke={tint(paint, 0.55)} stroke-width="3.5" />
      <g transform="translate(0 -24.5) scale(.86)">
        <Emblem look={look} />
      </g>
      <path d="M-22-77l2-13q20-8 40 0l2 13z" fill={paint} />
      <path d="M-26-72q-2-7 3-9 23-5 46 0 5 2 3 9-26-5-52 0z" fill={shade(paint, 0.14)} />
      <g transform="translate(0 -62)">
        <Trim look={look} paint={paint} />
      </g>
      <g transform="translate(0 -59)">
        <Face happy={happy} delay={look * 1.1} />
      </g>
      {Array.from({ length: carried }, (_, n) => n + 1).map((number) => (
        <g key={number} transform={`translate(0 ${-riderHeight(number)}) scale(${RIDER_SCALE})`}>
          <LittlePenguin look={look} paint={paint} number={number} happy />
        </g>
      ))}
    </g>
  );
}

/** Fills (-50, -50) to (50, 50). */
export function Character({ look, paint }: Skin) {
  return (
    <g transform="translate(0 47)">
      <BigPenguin look={look} paint={paint} />
    </g>
  );
}
