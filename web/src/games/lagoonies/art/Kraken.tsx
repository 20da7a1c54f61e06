import { INK, outlined, shade, tint } from "../../../kit/art/paint";
import { FRILL, GOLD, KRAKEN } from "./palette";
import { dots, Eyes, Limb } from "./parts";

const OUTER_ARMS = "M-15 8c-6 8-22 10-22-1 0-4 2-6 5-6M15 8c6 8 22 10 22-1 0-4-2-6-5-6";
const MIDDLE_ARMS = "M-10 12c-2 12-11 20-19 13M10 12c2 12 11 20 19 13";
const INNER_ARMS = "M-4 12c0 12 0 23-9 24M4 12c0 12 0 23 9 24";

/** Fits a circle of radius 44. The figure on the island is kind, and the one on a tile is `mean`. */
export function Kraken({ mean }: { mean?: boolean }) {
  const paint = mean ? "#9a55e0" : KRAKEN;
  const eyes = (
    <Eyes
      at={[
        [-10, 0, 8.5],
        [10, 0, 8.5],
      ]}
      aside={0}
    />
  );
  return (
    <g {...outlined(2.6)}>
      <Limb d={OUTER_ARMS} width={7} paint={shade(paint, 0.14)} />
      <Limb d={MIDDLE_ARMS + INNER_ARMS} width={7.5} paint={paint} />
      <path d="M0-38c19 0 29 12 29 26C29 6 18 18 0 18S-29 6-29-12c0-14 10-26 29-26z" fill={paint} />
      <path
        d={dots([-15, -27, 3.6], [-6, -31, 2.2], [18, -24, 2.6], [-24, 26, 1.6], [24, 26, 1.6])}
        fill={tint(paint, 0.55)}
        stroke="none"
      />
      {mean ? (
        <>
          <g transform="translate(0 -10)">{eyes}</g>
          <path d="M-20-22L-2-13 -2-21zM20-22L2-13 2-21z" fill={paint} stroke="none" />
          <path d="M-20-21l17 8M20-21L3-13" fill="none" stroke-width="3.6" />
          <path d="M-13 3q13 5 26 0Q9 14 0 14T-13 3z" fill={INK} stroke-width="2" />
          <path d="M-9 4.5l3 6 3-5zM9 4.5l-3 6-3-5z" fill="#fff" stroke="none" />
        </>
      ) : (
        <>
          <path d={dots([-20, 2, 4], [20, 2, 4])} fill={FRILL} stroke="none" />
          <g transform="translate(0 -10)">
            <g class="blink">{eyes}</g>
          </g>
          <path d="M-7 3q7 3 14 0Q5 12 0 12T-7 3z" fill={INK} stroke-width="2" />
          <path d="M-11-35l-3-14 8 5 6-9 6 9 8-5-3 14q-11 4-22 0z" fill={GOLD} stroke-width="2.4" />
        </>
      )}
    </g>
  );
}
