import { INK, outlined, shade } from "../../../kit/art/paint";
import { type Point, shifted } from "../../../kit/geometry";
import { DECK, HULL } from "../art/palette";
import { type Deck, FLOOR, type Layout } from "../layout";

export interface Props {
  layout: Layout;
}

const BEAM = 15;
export const line = (points: Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** A wall of boards. */
export function Wall({
  left,
  right,
  top,
  bottom,
  paint,
}: Record<"left" | "right" | "top" | "bottom", number> & { paint: string }) {
  const seams = Array.from({ length: Math.floor((bottom - top) / 28) }, (_, n) => {
    const y = bottom - 28 * (n + 1);
    const joints = Array.from(
      { length: Math.floor((right - left - 60) / 190) },
      (_, joint) => `M${left + 60 + 190 * joint + ((n * 71) % 170)} ${y}v28`,
    );
    return `M${left} ${y}H${right}${joints.join("")}`;
  });
  return (
    <>
      <rect x={left} y={top} width={right - left} height={bottom - top} fill={paint} />
      <path d={seams.join("")} stroke={shade(paint, 0.16)} stroke-width="2.5" />
    </>
  );
}

export function Rail({ left, right, y }: Pick<Deck, "left" | "right" | "y">) {
  const posts = Math.round((right - left) / 24);
  const path = Array.from(
    { length: posts + 1 },
    (_, n) => `M${left + ((right - left) * n) / posts} ${y}v-34`,
  );
  return <path d={`${path.join("")}H${left}`} fill="none" {...outlined(7, shade(HULL, 0.15))} />;
}

export function Floor({ spaces, left, right }: Pick<Deck, "spaces" | "left" | "right">) {
  const middle = spaces.map((space) => shifted(space, 0, FLOOR + BEAM / 2));
  const path = line([
    { x: left, y: middle[0]?.y ?? 0 },
    ...middle,
    { x: right, y: middle.at(-1)?.y ?? 0 },
  ]);
  return (
    <g fill="none">
      <path d={path} transform="translate(0 9)" opacity="0.22" {...outlined(BEAM, INK)} />
      <path d={path} {...outlined(BEAM + 6)} />
      <path d={path} {...outlined(BEAM, DECK)} />
    </g>
  );
}
