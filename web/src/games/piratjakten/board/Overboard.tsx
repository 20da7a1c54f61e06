/** The walk along a plank and the splash, as layers in front of a ship that keeps still. */

import { Splash } from "../../../kit/art/Splash";
import { Put } from "../../../kit/art/signs";
import { Layer, moved, turned } from "../../../kit/board/Layer";
import type { Piece, Sprites } from "../animation/sprites";
import { Boats, Body, Timber } from "./Pieces";

const BELLY = { x: 0, y: -42 };

function Walk({ sprites, piece, plank }: { sprites: Sprites; piece: Piece; plank: number }) {
  const { root } = sprites.layout.plank(plank);
  const outwards = Math.sign(sprites.layout.tip(plank).x - root.x);
  const walking = () => {
    const { scale = 1, tilt = 0, stretch = 1, ...feet } = piece.pose.value ?? { ...root };
    const size = `scale(${scale / stretch}, ${scale * stretch})`;
    return { transform: `${moved(feet)} ${size} ${turned(tilt, BELLY)}` };
  };
  return (
    <div class="walk">
      <Layer pose={() => ({ transform: turned(outwards * sprites.bend.value, root) })}>
        <Timber sprites={sprites} number={plank} />
      </Layer>
      <Layer pose={walking}>
        <Body piece={piece} />
      </Layer>
      {sprites.star.value !== piece && (
        <Layer>
          <Boats sprites={sprites} />
        </Layer>
      )}
    </div>
  );
}

function Spray({ sprites }: { sprites: Sprites }) {
  const splash = sprites.splash.value;
  return (
    splash && (
      <Layer>
        <Put {...splash} scale={1.2}>
          <Splash time={splash.time} />
        </Put>
      </Layer>
    )
  );
}

export function Overboard({ sprites }: { sprites: Sprites }) {
  const walk = sprites.walk.value;
  return (
    <>
      {walk && <Walk sprites={sprites} {...walk} />}
      <Spray sprites={sprites} />
    </>
  );
}
