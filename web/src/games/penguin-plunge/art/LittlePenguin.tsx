import { INK, outlined, shade } from "../../../kit/art/paint";
import type { Skin } from "../../../kit/art/skin";
import { Face } from "./Face";
import { Trim } from "./looks";
import { BEAK } from "./palette";

interface Props extends Skin {
  /** Left out for a picture of the colour alone. */
  number?: number;
  happy?: boolean;
}

/** A chick 72 tall, standing on the origin. */
export function LittlePenguin({ look, paint, number = 0, happy }: Props) {
  const wing = `M24-38q12 ${happy ? "-16 14-12q0 14-11 26" : "8 11 21q-6 2-10-4"}z`;
  const pips = Array.from(
    { length: number },
    (_, n) => (n - (number - 1) / 2) * Math.min(8.5, 28 / number),
  );
  return (
    <g {...outlined(2.6)}>
      <path d={wing} fill={shade(paint, 0.16)} />
      <path d={wing} fill={shade(paint, 0.16)} transform="scale(-1 1)" />
      <path d="M-19 0q1-8 9-8t8 8zM19 0q-1-8-9-8t-8 8z" fill={BEAK} />
      <path d="M0-72c17 0 24 13 25 27 7 26-1 42-25 42s-32-16-25-42c1-14 8-27 25-27z" fill={paint} />
      <path
        d="M0-58c6-9 19-5 19 8 0 4-1 6-2 8 8 20 4 36-17 36s-25-16-17-36c-1-2-2-4-2-8 0-13 13-17 19-8z"
        fill="#fff"
        stroke="none"
      />
      <g transform="translate(0 -53) scale(.8)">
        <Trim look={look} paint={paint} />
      </g>
      <g transform="translate(0 -52) scale(.86)">
        <Face happy={happy} delay={look + number * 1.3} />
      </g>
      {number > 0 && (
        <g fill={INK} stroke="none">
          <text y="-18.5" font-size="27" font-weight="700" text-anchor="middle">
            {number}
          </text>
          {pips.map((x) => (
            <circle key={x} cx={x} cy="-12.5" r="3.1" />
          ))}
        </g>
      )}
    </g>
  );
}
