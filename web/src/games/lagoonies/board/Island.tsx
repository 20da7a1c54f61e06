/** The rock in the middle: the kraken figure, the count of its turn, and the window. */

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Flattened } from "../../../kit/art/Flattened";
import { Pips } from "../../../kit/art/Pips";
import { INK, outlined } from "../../../kit/art/paint";
import { DiePicture, Put } from "../../../kit/art/signs";
import { at } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { Kraken } from "../art/Kraken";
import { Halo } from "../art/lens";
import { GOLD, TILE } from "../art/palette";
import { FIGURE, Rock, WINDOW, WindowFrame } from "../art/Rock";
import { TurnSign } from "../art/signs";
import { type Kind, Picture } from "../art/Tile";
import { words } from "../words";

const PICTURE = { x: -45, y: -45, width: 90, height: 90 };

function Window({ sprites }: { sprites: Sprites }) {
  const pictures = sprites.scenery.window;
  const stop = useComputed(() => (sprites.sea.isTurning.value ? null : sprites.wheel.value)).value;
  return (
    <g transform={at(WINDOW)} data-target="window">
      {sprites.target.value && <Halo radius={WINDOW.radius + 24} />}
      <circle r={WINDOW.radius} fill={TILE} />
      {stop !== null && (
        <g transform="scale(1.55)">
          <Flattened box={PICTURE}>
            <Picture kind={pictures[stop % pictures.length] ?? "maggie"} />
          </Flattened>
        </g>
      )}
      <WindowFrame paint={sprites.target.value ? GOLD : "#b9b5e8"} />
    </g>
  );
}

function Figure({ sprites, asks }: { sprites: Sprites; asks: boolean }) {
  if (sprites.sea.isTurning.value) return null;
  return (
    <g transform={at(FIGURE)} data-target="figure">
      <g class={asks ? "beckon" : undefined}>
        {asks && (
          <>
            <circle
              r="72"
              fill={sprites.skin(sprites.active.value[0] ?? 0).paint}
              {...outlined(6, "#fff")}
            />
            <g class="sea-circling">
              <g transform="scale(1.68)">
                <TurnSign />
              </g>
            </g>
          </>
        )}
        <g transform="scale(1.3)">
          <Flattened box={PICTURE}>
            <Kraken />
          </Flattened>
        </g>
      </g>
    </g>
  );
}

/** The die beside the figure. Its pips are counted off as the pictures pass. */
function Count({ sprites }: { sprites: Sprites }) {
  const count = sprites.count.value;
  if (!count) return null;
  return (
    <Put x={104} y={-4} scale={0.85} turn={10}>
      <DiePicture paint={count.passed ? GOLD : undefined}>
        {count.passed ? (
          <text y="20" font-size="58" font-weight="700" text-anchor="middle" fill={INK}>
            {count.passed}
          </text>
        ) : (
          <Pips count={count.pips} size={50} />
        )}
      </DiePicture>
    </Put>
  );
}

export function Name({ kind }: { kind: Kind }) {
  return (
    <g transform="translate(0 84)" data-sought="">
      <rect x="-58" y="-17" width="116" height="36" rx="18" fill="#fffaf0" {...outlined(3.5)} />
      <text y="9" font-size="27" font-weight="600" text-anchor="middle" fill={INK}>
        {words.names[kind]}
      </text>
    </g>
  );
}

function Named({ sprites }: { sprites: Sprites }) {
  const target = sprites.target.value;
  const calling = useComputed(() => sprites.calling.value !== null).value;
  if (!target || calling || sprites.open.value !== null) return null;
  return (
    <g transform={at(WINDOW)}>
      <Name kind={target} />
    </g>
  );
}

export function Island({ sprites, asks }: { sprites: Sprites; asks: { value: boolean } }) {
  return (
    <>
      {useMemo(
        () => (
          <Flattened>
            <Rock />
          </Flattened>
        ),
        [],
      )}
      <Window sprites={sprites} />
      <Figure sprites={sprites} asks={asks.value} />
      <Count sprites={sprites} />
      <Named sprites={sprites} />
    </>
  );
}
