/** The holes in the cover, each with its own part of the sea and a lens on top. */

import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Flattened } from "../../../kit/art/Flattened";
import { at } from "../../../kit/geometry";
import type { Sprite } from "../animation/sea";
import type { Sprites } from "../animation/sprites";
import { Blur, shoal } from "../art/disc";
import { Dome, GLASS, Rim, Shine } from "../art/lens";
import { DISC, PRINT } from "../art/palette";
import { StampedTile } from "../art/Tile";
import type { Peering } from "../input/peering";
import { Glide } from "./Glide";

function Afloat({ sprite }: { sprite: Sprite }) {
  return (
    <g transform={sprite.transform} data-tile={sprite.tile.id}>
      <StampedTile kind={sprite.kind.value} />
    </g>
  );
}

/** In the sea's millimetres. */
export function Water({ sprites, hole }: Pick<Props, "sprites" | "hole">) {
  const { sea, scenery } = sprites;
  const fish = useMemo(() => shoal(sea.hole(hole), scenery.tile_radius, hole), [hole]);
  return (
    <>
      <path d={fish} fill={PRINT} />
      {sea.under[hole]?.value.map((sprite) => (
        <Afloat key={sprite.tile.id} sprite={sprite} />
      ))}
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
  const { sprites, veiled, hole } = props;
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
      {veiled.value ? (
        <Blur hole={middle} size={tile_radius * scale} reach={GLASS} seed={hole} />
      ) : (
        <g class="sea-peer" style={{ transform: seen }}>
          <Water {...props} />
        </g>
      )}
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
      <g>{!sprites.sea.isTurning.value && each(Hole)}</g>
      <BareRims sprites={sprites} />
      <g>{each(Lid)}</g>
    </>
  );
}
