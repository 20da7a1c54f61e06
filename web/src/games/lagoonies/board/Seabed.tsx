/** The cover of the box: deep water, with a reef in whatever room the lenses leave. */

import { useMemo } from "preact/hooks";
import { Flattened } from "../../../kit/art/Flattened";
import { Sparkle } from "../../../kit/art/signs";
import type { Disc } from "../../../kit/geometry";
import { at, blob, distance, wobble } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { Halo, LENS } from "../art/lens";
import { CORAL, DEPTHS, GLOW, GOLD, SHALLOWS, WATER } from "../art/palette";
import { Bubbles, Coral, Fish, Shell, Weed } from "../art/reef";
import type { Layout } from "../layout";
import { Glide } from "./Glide";

const GRID = 20;
const SMALLEST_ROOM = 17;

/** The gaps between everything else, the roomiest first. */
function gaps({ board, taken }: Layout): Disc[] {
  const room = (point: Disc, other: Disc) =>
    Math.min(point.radius, distance(point, other) - other.radius);
  let spots: Disc[] = [];
  for (let x = board.x + GRID; x < -board.x; x += GRID) {
    for (let y = board.y + GRID; y < -board.y; y += GRID) {
      const toSide = Math.min(-board.x - Math.abs(x), -board.y - Math.abs(y));
      const spot = { x, y, radius: Math.min(44, toSide + 4) };
      for (const other of taken) spot.radius = room(spot, other);
      spots.push(spot);
    }
  }
  const found: Disc[] = [];
  for (;;) {
    spots = spots.filter(({ radius }) => radius >= SMALLEST_ROOM);
    const best = spots.sort((a, b) => b.radius - a.radius).shift();
    if (!best) return found;
    found.push(best);
    for (const spot of spots) spot.radius = room(spot, { ...best, radius: best.radius + 40 });
  }
}

function Life({ gap, n }: { gap: Disc; n: number }) {
  if (gap.radius < 26) {
    return n % 2 ? (
      <Sparkle {...gap} size={gap.radius / 18} fill={GLOW} />
    ) : (
      <g transform={`${at(gap)} scale(${gap.radius / 32})`}>
        <Bubbles />
      </g>
    );
  }
  // The fish swim the way that the sea turns.
  const fish = (paint: string) => (
    <g transform={`scale(${gap.y < 0 ? 1 : -1} 1) rotate(${30 * wobble(n) - 15})`}>
      <Fish paint={paint} />
    </g>
  );
  const plants = [<Weed key="weed" />, <Coral key="coral" />, <Coral key="gold" paint="#ffb066" />];
  const plant = (
    <g transform="translate(0 24) scale(.85)">
      {plants[n % plants.length]}
      <path
        d="M-20 4q2-12 13-11 7-7 15 0 11 0 12 11z"
        fill="#6563b0"
        stroke={DEPTHS}
        stroke-width="2"
      />
    </g>
  );
  const others = [fish(GOLD), <Bubbles key="bubbles" />, fish(CORAL), <Shell key="shell" />];
  return (
    <g transform={`${at(gap)} scale(${gap.radius / 36})`}>
      {gap.y > 0 && n % 4 < 3 ? plant : others[gap.y > 0 ? 3 : n % 3]}
    </g>
  );
}

function Water({ layout }: { layout: Layout }) {
  const { width, height } = layout.board;
  return (
    <g>
      <rect x={-2 * width} y={-2 * height} width={4 * width} height={4 * height} fill={DEPTHS} />
      <path d={blob(width * 0.56, height * 0.56, 3, 13, 0.14)} fill="#184889" />
      <path d={blob(width * 0.42, height * 0.42, 8, 11, 0.16)} fill={WATER} />
      <path d={blob(width * 0.29, height * 0.29, 2, 9, 0.16)} fill="#226aae" />
      <path d={blob(196, 196, 6, 9, 0.14)} fill={SHALLOWS} />
      <g fill={GLOW} opacity="0.07">
        {[-0.3, -0.04, 0.24].map((share, n) => (
          <path
            key={share}
            d={`M${share * width} ${-height}h${40 + 20 * n}l${-0.1 * width} ${2 * height}h${-190 - 30 * n}z`}
          />
        ))}
      </g>
      {layout.lenses.map((lens) => (
        <Halo key={at(lens)} {...lens} radius={LENS} />
      ))}
    </g>
  );
}

export function Seabed({ sprites }: { sprites: Sprites }) {
  const layout = sprites.layout.value;
  const water = useMemo(
    () => (
      <Flattened>
        <Water layout={layout} />
      </Flattened>
    ),
    [layout],
  );
  const life = useMemo(
    () => gaps(layout).map((gap, n) => <Life key={at(gap)} gap={gap} n={n} />),
    [layout],
  );
  return (
    <>
      {water}
      {/* Seen close, it would be as large as the tiles. */}
      <Glide gone={sprites.open.value !== null} ms={sprites.glideMs.peek()}>
        <Flattened>{life}</Flattened>
      </Glide>
    </>
  );
}
