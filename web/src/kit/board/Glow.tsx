import { INK, tint } from "../art/paint";
import { at, type Point } from "../geometry";

interface Props {
  centre: Point;
  rx: number;
  ry?: number;
  paint: string;
  /** Only a ring, around something that must stay visible. */
  hollow?: boolean;
}

/** Lights up a place that can be tapped. */
export function Glow({ centre, rx, ry = rx, paint, hollow }: Props) {
  const band = rx > 100 ? 13 : 7;
  return (
    <g transform={at(centre)}>
      <g class="beckon" fill="none">
        <ellipse rx={rx} ry={ry} fill={hollow ? "none" : tint(paint, 0.6)} fill-opacity="0.72" />
        <ellipse rx={rx} ry={ry} stroke="#fff" stroke-width={band + 10} />
        <ellipse rx={rx} ry={ry} stroke={INK} stroke-width={band + 4} />
        <ellipse rx={rx} ry={ry} stroke={paint} stroke-width={band} />
      </g>
    </g>
  );
}
