/** The holes in the cover, each with its own part of the sea and a lens on top. */

import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Flattened } from "../../../kit/art/Flattened";
import { outlined } from "../../../kit/art/paint";
import { at, clamp } from "../../../kit/geometry";
import type { Sprite } from "../animation/sea";
import type { Sprites } from "../animation/sprites";
import { shoal, streaks } from "../art/disc";
import { Dome, GLASS, Rim, Shine } from "../art/lens";
import { DISC, PRINT, SHEET, TILE } from "../art/palette";
import { StampedTile } from "../art/Tile";
import type { Peering } from "../input/peering";
import { Glide } from "./Glide";

/** The tiles have melted into the blur after this many degrees. */
const MELTS = 13;

function Afloat({ sprite }: { sprite: Sprite }) {
  return (
    <g transform={sprite.transform} data-tile={sprite.tile.id}>
      <StampedTile kind={sprite.kind.value} />
    </g>
  );
}

function Water({ sprites, veiled, hole }: Props) {
  const { sea, scenery } = sprites;
  const size = scenery.tile_radius;
  const blur = useMemo(() => streaks(sea.hole(hole), size, hole * 31), [hole]);
  const fish = useMemo(
    () => shoal(sea.hole(hole), size, 360 / scenery.window.length, hole),
    [hole],
  );
  const travelled = (period: number) => `rotate(${(sea.swirl.value?.travelled ?? 0) % period})`;
  const melted = useComputed(() =>
    veiled.value ? 1 : clamp(Math.abs(sea.swirl.value?.off ?? 0) / MELTS, 0, 1) ** 2,
  );
  const solid = useComputed(() => 1 - melted.value);
  const blurShown = useComputed(() => (melted.value > 0 ? "inline" : "none"));
  const tilesShown = useComputed(() => (melted.value < 1 ? "inline" : "none"));
  const turned = useComputed(() => `rotate(${clamp(sea.swirl.value?.off ?? 0, -MELTS, MELTS)})`);
  const passing = useComputed(() => travelled(blur.period));
  const swimming = useComputed(() => travelled(fish.period));
  return (
    <>
      <path d={fish.path} transform={swimming} fill={PRINT} />
      <g display={blurShown} opacity={melted} transform={passing} fill="none">
        <path d={blur.path} {...outlined(2.1 * size, TILE)} stroke-opacity="0.45" />
        <path d={blur.path} {...outlined(1.55 * size, "#6cc3e0")} stroke-opacity="0.6" />
        <path d={blur.path} {...outlined(0.9 * size, SHEET)} stroke-opacity="0.6" />
      </g>
      <g display={tilesShown} opacity={solid} transform={turned}>
        {sea.under[hole]?.value.map((sprite) => (
          <Afloat key={sprite.tile.id} sprite={sprite} />
        ))}
      </g>
    </>
  );
}

interface Props {
  sprites: Sprites;
  peering: Peering;
  veiled: ReadonlySignal<boolean>;
  hole: number;
}

function useEye({ sprites, peering, hole }: Props) {
  const open = useComputed(() => sprites.open.value === hole).value;
  return { open, eye: (!open && peering.eyes[hole]?.value) || { x: 0, y: 0 } };
}

function Hole(props: Props) {
  const { sprites, hole } = props;
  const { hole_radius, from_side, tile_radius } = sprites.scenery;
  const { open, eye } = useEye(props);
  const middle = sprites.sea.hole(hole);
  const scale = GLASS / (open ? sprites.openRadius : hole_radius);
  // From the very side, most of the picture shows on the furthest tile that has a known kind.
  const lean = (from_side + 0.45 * tile_radius) * scale - GLASS;
  const seen = `translate(${eye.x * lean}px, ${eye.y * lean}px) scale(${scale}) translate(${-middle.x}px, ${-middle.y}px)`;
  return (
    <g data-hole={hole} clip-path="url(#sea-hole)">
      <circle r={GLASS} fill={DISC} />
      <g class="sea-peer" style={{ transform: seen }}>
        <Water {...props} />
      </g>
    </g>
  );
}

function Lid(props: Props) {
  const { sprites } = props;
  const { open, eye } = useEye(props);
  const glint = 24 * (eye.x - eye.y);
  const dome = useMemo(
    () => (
      <Flattened>
        <Dome />
      </Flattened>
    ),
    [],
  );
  return (
    <Glide y={open ? -70 : 0} scale={open ? 1.35 : 1} gone={open} ms={sprites.glideMs.peek()}>
      {dome}
      <g class="sea-peer" style={{ transform: glint ? `rotate(${glint}deg)` : "none" }}>
        <Flattened>
          <Shine />
        </Flattened>
      </g>
    </Glide>
  );
}

/** As one shape, which also keeps all the lids above it on one layer. */
function BareRims({ sprites }: { sprites: Sprites }) {
  return (
    <Rim
      holes={sprites.layout.value.lenses}
      paint={sprites.skin(sprites.fisher.value ?? 0).paint}
    />
  );
}

export function Lenses(props: Omit<Props, "hole">) {
  const { sprites } = props;
  const each = (Part: typeof Hole) =>
    sprites.layout.value.lenses.map((lens, hole) => (
      <g key={at(sprites.sea.hole(hole))} transform={at(lens)}>
        <Part {...props} hole={hole} />
      </g>
    ));
  return (
    <>
      <g class="sea-sheet">{each(Hole)}</g>
      <BareRims sprites={sprites} />
      <g>{each(Lid)}</g>
    </>
  );
}
