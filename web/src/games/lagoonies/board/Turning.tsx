/** The layers that stand in for the lenses' water and for the island while the discs turn. */

import { useComputed } from "@preact/signals";
import { easeOut } from "../../../kit/animation/motion";
import { Layer, moved, Porthole, turned } from "../../../kit/board/Layer";
import { at, between, clamp, distance } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { Blur, blurLength } from "../art/disc";
import { Kraken } from "../art/Kraken";
import { GLASS } from "../art/lens";
import { DISC, TILE } from "../art/palette";
import { FIGURE, WINDOW } from "../art/Rock";
import { Sought } from "../art/signs";
import { Picture } from "../art/Tile";
import { Name } from "./Island";
import { Water } from "./Lenses";

const ORIGIN = { x: 0, y: 0 };
/** The tiles have melted into the blur after this many degrees. */
const MELTS = 13;
/** The small disc as it is drawn: its hub, from the window, and its step in degrees. */
const HUB = { x: 0, y: -210 };
const STEP = 40;
const SWOLLEN = 1.9;

interface Props {
  sprites: Sprites;
}

function Swirl({ sprites, hole }: Props & { hole: number }) {
  const { sea, scenery } = sprites;
  const scale = GLASS / scenery.hole_radius;
  const middle = between(ORIGIN, sea.hole(hole), scale);
  const spindle = between(ORIGIN, middle, -1);
  const size = scenery.tile_radius * scale;
  const off = useComputed(() => clamp(sea.swirl.value?.off ?? 0, -MELTS, MELTS));
  const sweeping = () => ({
    transform: turned(off.value, spindle),
    opacity: +(Math.abs(off.value) < MELTS),
  });
  const radius = distance(ORIGIN, middle);
  const pixels = sprites.stageWidth.value / sprites.layout.value.board.width;
  // By whole pixels and unturned, a layer is copied rather than resampled.
  const passing = () => {
    const way = (radius * Math.PI * (sea.swirl.value?.travelled ?? 0)) / 180;
    const share = (pixels * (way % blurLength(size))) / radius;
    const [x, y] = [-middle.y * share, middle.x * share].map(Math.round);
    return { transform: `translate(${x}px, ${y}px)`, opacity: (off.value / MELTS) ** 2 };
  };
  return (
    <Porthole {...sprites.layout.value.lens(hole)} radius={GLASS} fill={DISC}>
      <Layer pose={sweeping}>
        <g transform={`${at(spindle)} scale(${scale})`}>
          <Water sprites={sprites} hole={hole} />
        </g>
      </Layer>
      <Layer pose={passing}>
        <Blur hole={middle} size={size} reach={GLASS} seed={hole} />
      </Layer>
    </Porthole>
  );
}

export function TurningSea({ sprites }: Props) {
  if (!sprites.sea.isTurning.value) return null;
  return sprites.scenery.holes.map((spot, hole) => (
    <Swirl key={at(spot)} sprites={sprites} hole={hole} />
  ));
}

function PassingPictures({ sprites }: Props) {
  const pictures = sprites.scenery.window;
  const stop = useComputed(() => Math.floor(sprites.wheel.value)).value;
  return (
    <Porthole {...WINDOW} radius={WINDOW.radius - 4} fill={TILE}>
      {[stop, stop + 1].map((n) => (
        <Layer key={n} pose={() => ({ transform: turned((sprites.wheel.value - n) * STEP, HUB) })}>
          <g transform="scale(1.55)">
            <Picture kind={pictures[n % pictures.length] ?? "maggie"} />
          </g>
        </Layer>
      ))}
    </Porthole>
  );
}

export function TurningIsland({ sprites }: Props) {
  // The figure pirouettes once for each picture.
  const spun = () => {
    const part = sprites.wheel.value % 1;
    const face = Math.cos(2 * Math.PI * part);
    const spot = moved({ x: FIGURE.x, y: FIGURE.y - 14 * Math.sin(Math.PI * part) });
    return { transform: `${spot} scaleX(${Math.sign(face) * (0.3 + 0.7 * Math.abs(face))})` };
  };
  if (!sprites.sea.isTurning.value) return null;
  return (
    <>
      <PassingPictures sprites={sprites} />
      <Layer pose={spun}>
        <g transform="scale(1.3)">
          <Kraken />
        </g>
      </Layer>
    </>
  );
}

/** The ghost that is sought swells out of the window as its name is called. */
export function Call({ sprites }: Props) {
  const target = sprites.target.value;
  const calling = useComputed(() => sprites.calling.value !== null).value;
  const swelling = () => {
    const time = sprites.calling.value ?? 1;
    const swell = easeOut(Math.min(1, 4 * time, 4 * (1 - time)));
    const size = (1 + (SWOLLEN - 1) * swell) / SWOLLEN;
    return { transform: `${moved(between(WINDOW, ORIGIN, swell))} scale(${size})` };
  };
  if (!target || !calling) return null;
  return (
    <Layer pose={swelling}>
      <g transform={`scale(${SWOLLEN})`}>
        <Sought kind={target} />
        <Name kind={target} />
      </g>
    </Layer>
  );
}
