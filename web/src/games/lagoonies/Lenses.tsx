/** The holes in the cover, each with its own part of the sea and a lens on top. */

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { at, clamp, heading, type Point, wobble } from "../../kit/geometry";
import { outlined } from "../../kit/paint";
import { Dome, GLASS, Rim, Shine } from "./art/lens";
import { ABYSS, TILE } from "./art/palette";
import { Tile } from "./art/Tile";
import type { Cast } from "./cast";
import { Glide } from "./Glide";
import type { Peering } from "./peering";
import type { Sprite } from "./sea";

/** A lens magnifies this much more than the open hole, and so crops it. */
const MAGNIFIES = 1.08;
/** The tiles have melted into the blur after this many degrees. */
const MELTS = 13;

function Afloat({ sprite }: { sprite: Sprite }) {
  return (
    <g transform={sprite.transform}>
      <Tile kind={sprite.kind.value} />
    </g>
  );
}

/** Made-up streaks that circle the spindle past one hole, and repeat after `period` degrees. */
function streaks(hole: Point, size: number, seed: number): { path: string; period: number } {
  const out = Math.hypot(hole.x, hole.y);
  const period = (7.4 * size) / out;
  const middle = (heading({ x: 0, y: 0 }, hole) * Math.PI) / 180;
  const streak = (lane: number, n: number) => {
    const luck = seed + 7 * lane + (n & 1);
    const radius = out + size * (2 * lane + 0.7 * (wobble(luck) - 0.5));
    const angle = middle + period * (n / 2 + 0.25 * lane + 0.1 * wobble(luck + 3));
    const to = (turn: number) => `${radius * Math.cos(turn)} ${radius * Math.sin(turn)}`;
    return `M${to(angle)}L${to(angle + (0.9 * size) / out)}`;
  };
  const path = [-0.75, 0.25].flatMap((lane) =>
    [-4, -3, -2, -1, 0, 1].map((n) => streak(lane + 0.25, n)),
  );
  return { path: path.join(""), period: (period * 180) / Math.PI };
}

function Water({ cast, hole }: { cast: Cast; hole: number }) {
  const { sea, scenery } = cast;
  const size = scenery.tile_radius;
  const blur = useMemo(() => streaks(sea.hole(hole), size, hole * 31), [hole]);
  const melted = useComputed(() => clamp(Math.abs(sea.swirl.value?.off ?? 0) / MELTS, 0, 1) ** 2);
  const solid = useComputed(() => 1 - melted.value);
  const turned = useComputed(() => `rotate(${clamp(sea.swirl.value?.off ?? 0, -MELTS, MELTS)})`);
  const passing = useComputed(() => `rotate(${(sea.swirl.value?.travelled ?? 0) % blur.period})`);
  return (
    <>
      <g opacity={melted} transform={passing} fill="none">
        <path d={blur.path} {...outlined(1.8 * size, TILE)} />
        <path d={blur.path} {...outlined(1.1 * size, "#b6ecec")} />
      </g>
      <g opacity={solid} transform={turned}>
        {sea.under[hole]?.value.map((sprite) => (
          <Afloat key={sprite.tile.id} sprite={sprite} />
        ))}
      </g>
    </>
  );
}

function Lens({ cast, peering, hole }: { cast: Cast; peering: Peering; hole: number }) {
  const { hole_radius, from_side, tile_radius } = cast.scenery;
  const open = useComputed(() => cast.open.value === hole).value;
  const eye = (!open && peering.eyes[hole]?.value) || { x: 0, y: 0 };
  const middle = cast.sea.hole(hole);
  const scale = (GLASS / hole_radius) * (open ? 1 : MAGNIFIES);
  // From the very side, most of the picture shows on the furthest tile that has a known kind.
  const lean = (from_side + 0.45 * tile_radius) * scale - GLASS;
  const seen = `translate(${eye.x * lean}px, ${eye.y * lean}px) scale(${scale})`;
  const lid = useMemo(() => <Dome />, []);
  const fisher = cast.fisher.peek();
  return (
    <g data-hole={hole}>
      <g clip-path="url(#sea-hole)">
        <circle r={GLASS} fill={ABYSS} />
        <g class="sea-peer" style={{ transform: seen }}>
          <g transform={at({ x: -middle.x, y: -middle.y })}>
            <Water cast={cast} hole={hole} />
          </g>
        </g>
      </g>
      {open && <Rim paint={cast.family(fisher ?? 0).paint} />}
      <Glide y={open ? -70 : 0} scale={open ? 1.35 : 1} gone={open} ms={cast.glideMs.peek()}>
        {lid}
        <g class="sea-peer" style={{ transform: `rotate(${24 * (eye.x - eye.y)}deg)` }}>
          <Shine />
        </g>
      </Glide>
    </g>
  );
}

export function Lenses({ cast, peering }: { cast: Cast; peering: Peering }) {
  return (
    <>
      {cast.layout.value.lenses.map((lens, hole) => (
        <g key={at(cast.sea.hole(hole))} transform={at(lens)}>
          <Lens cast={cast} peering={peering} hole={hole} />
        </g>
      ))}
    </>
  );
}
