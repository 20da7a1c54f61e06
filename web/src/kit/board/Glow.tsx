import { INK, outlined, tint } from "../art/paint";
import { Sparkle } from "../art/signs";
import { at, type Point } from "../geometry";

interface Props {
  centre?: Point;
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
    <g transform={centre && at(centre)}>
      <g class="beckon" fill="none">
        <ellipse rx={rx} ry={ry} fill={hollow ? "none" : tint(paint, 0.6)} fill-opacity="0.72" />
        <ellipse rx={rx} ry={ry} stroke="#fff" stroke-width={band + 10} />
        <ellipse rx={rx} ry={ry} stroke={INK} stroke-width={band + 4} />
        <ellipse rx={rx} ry={ry} stroke={paint} stroke-width={band} />
      </g>
    </g>
  );
}

/** Sparkles on the rim of a light, where there is something to gain. */
export function Gain({ rx, ry, fill }: { rx: number; ry: number; fill: string }) {
  return (
    <g {...outlined(1.2)}>
      <Sparkle x={-rx * 0.8} y={-ry * 0.7} size={2.2} fill={fill} />
      <Sparkle x={rx * 0.85} y={-ry * 0.55} size={1.6} fill={fill} />
      <Sparkle x={rx * 0.7} y={ry * 0.8} size={2} fill={fill} />
    </g>
  );
}
