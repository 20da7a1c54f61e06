/** What surrounds the open hole: the ghost that is sought, the net, the handles, and the kraken. */

import { useComputed } from "@preact/signals";
import type { Shapes } from "../../../generated/lagoonies";
import { Posed } from "../../../kit/animation/actor";
import { easeOut } from "../../../kit/animation/motion";
import { outlined, tint } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import type { Table } from "../../../kit/game";
import { at, between, heading } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { inNet, Net } from "../art/HidingPlace";
import { Kraken } from "../art/Kraken";
import { GLASS, LENS } from "../art/lens";
import { ABYSS } from "../art/palette";
import { dots } from "../art/parts";
import { PushSign, Sought } from "../art/signs";
import { Tile } from "../art/Tile";
import { type FishingInput, WAYS } from "../input/fishingInput";
import { Glide } from "./Glide";

const ORIGIN = { x: 0, y: 0 };
/** The rim starts to run out when this few moves are left. */
const FEW_MOVES = 30;

/** Dims all but the open hole. The neighbours still show, for their tiles move too. */
export function Dusk({ sprites }: { sprites: Sprites }) {
  const { board, zoom } = sprites.layout.value;
  const sheet = `M${-board.width} ${-board.height}h${2 * board.width}v${2 * board.height}h${-2 * board.width}z`;
  return (
    <Glide gone={sprites.open.value === null} ms={sprites.glideMs.peek()}>
      <path
        d={sheet + dots([0, 0, zoom * LENS])}
        fill={ABYSS}
        fill-opacity="0.36"
        fill-rule="evenodd"
      />
    </Glide>
  );
}

function Catch({ sprites }: { sprites: Sprites }) {
  const { netted } = sprites;

  const shown = netted.length > 0 || (sprites.hasNet && sprites.open.value !== null);
  return (
    <Glide {...sprites.net} gone={!shown} ms={sprites.glideMs.peek()}>
      <g data-target="net">
        <Net back />
        {netted.map((ghost, n) => (
          <g key={at(inNet(n, netted.length))} data-netted={ghost}>
            <Put {...inNet(n, netted.length)}>
              <Tile kind={ghost} />
            </Put>
          </g>
        ))}
        <Net />
      </g>
    </Glide>
  );
}

function Handles({ sprites, fishing }: { sprites: Sprites; fishing: FishingInput }) {
  if (fishing.dragging.value) return null;
  const { arrows } = fishing;
  const picked = arrows.length ? sprites.sea.sprite(fishing.picked.value ?? -1) : undefined;
  const { paint } = sprites.skin(sprites.fisher.value ?? 0);
  const { zoom } = sprites.layout.value;
  return (
    <>
      {fishing.reach
        .filter(({ id }) => fishing.canPull(id) && !sprites.unsettled.value)
        .map((one) => {
          const handle = fishing.handle(one);
          const spot = between(
            ORIGIN,
            handle,
            (zoom * (GLASS + 4)) / Math.hypot(handle.x, handle.y),
          );
          return (
            <Put
              key={one.id}
              {...spot}
              turn={heading(spot, ORIGIN)}
              scale={Math.max(1.1, sprites.fingertip / 34)}
            >
              <PushSign />
            </Put>
          );
        })}
      {picked && (
        <g transform={`scale(${zoom})`} clip-path="url(#sea-hole)" fill="none">
          <g transform={`scale(${1 / zoom}) ${at(sprites.inHole(picked.spot.value))}`}>
            <circle
              r={0.97 * sprites.scenery.tile_radius * sprites.magnified}
              {...outlined(13, paint)}
            />
          </g>
        </g>
      )}
      {arrows.map(({ way, x, y, radius }) => (
        <Put key={way} x={x} y={y} turn={heading(ORIGIN, WAYS[way])} scale={radius / 30}>
          <PushSign paint={tint(paint, 0.45)} />
        </Put>
      ))}
    </>
  );
}

function MovesLeft({ table, sprites }: { table: Table<Shapes>; sprites: Sprites }) {
  const left = useComputed(() =>
    Math.min(FEW_MOVES, table.view.value.fishing?.moves_left ?? FEW_MOVES),
  );
  if (left.value === FEW_MOVES || sprites.open.value === null) return null;
  return (
    <circle
      r={sprites.layout.value.zoom * (GLASS + 4)}
      transform="rotate(-90)"
      fill="none"
      stroke={ABYSS}
      stroke-width={sprites.layout.value.zoom * 8}
      pathLength={FEW_MOVES}
      stroke-dasharray={`${FEW_MOVES - left.value} ${FEW_MOVES}`}
    />
  );
}

function Scare({ sprites }: { sprites: Sprites }) {
  const rearing = useComputed(() => sprites.scare.value !== null).value;
  const pose = useComputed(() => {
    const { from, time } = sprites.scare.value ?? { from: ORIGIN, time: 0 };
    const risen = easeOut(Math.min(1, 3 * time));
    const size = sprites.layout.value.zoom * (0.9 + 1.1 * risen);
    return `${at(between(from, ORIGIN, risen))} rotate(${9 * Math.sin(time * 8 * Math.PI)}) scale(${size})`;
  });
  if (!rearing) return null;
  return (
    <g transform={pose} data-scare="">
      <circle r="47" fill="#ffb066" {...outlined(2, "#fff")} />
      <Kraken mean />
    </g>
  );
}

function Flights({ sprites }: { sprites: Sprites }) {
  return (
    <>
      {sprites.flights.value.map(({ id, kind, actor }) => (
        <Posed key={id} actor={actor} middle={0}>
          <circle cy="6" r="51" fill={ABYSS} fill-opacity="0.4" />
          <Tile kind={kind} />
        </Posed>
      ))}
    </>
  );
}

export function CloseUp({
  table,
  sprites,
  fishing,
}: {
  table: Table<Shapes>;
  sprites: Sprites;
  fishing: FishingInput;
}) {
  const target = sprites.target.value;
  return (
    <>
      <Glide {...sprites.sought} gone={sprites.open.value === null} ms={sprites.glideMs.peek()}>
        <g data-target="sought">
          <circle r="94" fill="#fff" />
          {target && <Sought kind={target} />}
        </g>
      </Glide>
      <Catch sprites={sprites} />
      <MovesLeft table={table} sprites={sprites} />
      <Handles sprites={sprites} fishing={fishing} />
      <Scare sprites={sprites} />
      <Flights sprites={sprites} />
    </>
  );
}
