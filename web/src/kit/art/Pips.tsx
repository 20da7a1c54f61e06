import { INK } from "./paint";

/** Places on a three by three grid, counted row by row. */
const LAYOUTS = [
  "",
  "4",
  "26",
  "246",
  "0268",
  "02468",
  "023568",
  "0234568",
  "01235678",
  "012345678",
];

/** A number as on a die, about the origin, in a square of side `size`. Nought is a blank. */
export function Pips({ count, size, fill = INK }: { count: number; size: number; fill?: string }) {
  const step = size * 0.36;
  if (count >= LAYOUTS.length) {
    return (
      <text
        y={size * 0.3}
        font-size={size * 0.86}
        font-weight="700"
        text-anchor="middle"
        fill={fill}
        stroke="none"
      >
        {count}
      </text>
    );
  }
  return (
    <g fill={fill} stroke="none">
      {[...(LAYOUTS[count] ?? "")].map(Number).map((place) => (
        <circle
          key={place}
          cx={((place % 3) - 1) * step}
          cy={(Math.floor(place / 3) - 1) * step}
          r={size * (count === 1 ? 0.2 : 0.135)}
        />
      ))}
    </g>
  );
}
