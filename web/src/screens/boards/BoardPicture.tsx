import type { Patch, Thumbnail } from "../../generated/protocol";
import { boxAround, shifted } from "../../kit/geometry";
import "./boards.css";

function Shape({ x, y, width, height, fill, is_box }: Patch) {
  const round = Math.min(width, height) / 4;
  return is_box ? (
    <rect x={x - width / 2} y={y - height / 2} {...{ width, height, fill }} rx={round} />
  ) : (
    <ellipse cx={x} cy={y} rx={width / 2} ry={height / 2} fill={fill} />
  );
}

/** Small, and with no words. */
export function BoardPicture({ picture: { patches, links } }: { picture: Thumbnail }) {
  const { x, y, width, height } = boxAround(
    patches.flatMap((one) =>
      [-0.5, 0.5].map((to) => shifted(one, to * one.width, to * one.height)),
    ),
    0,
  );
  const line = Math.max(width, height * 1.3) / 150;
  const shapes = (arePlaces: boolean) =>
    patches.map((patch, n) => patch.is_place === arePlaces && <Shape key={n} {...patch} />);
  return (
    <svg class="board-picture" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
      <g class="ground" stroke-width={line / 2}>
        {shapes(false)}
      </g>
      <path d={links} stroke-width={1.6 * line} />
      <g stroke-width={line}>{shapes(true)}</g>
    </svg>
  );
}
