/** The rock in the middle: the kraken figure, the count of its turn, and the window. */

import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { easeOut } from "../../../kit/animation/motion";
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
import { Sought, TurnSign } from "../art/signs";
import { Picture } from "../art/Tile";
import { words } from "../words";

/** The small disc as it is drawn: how far its hub is above the window, and its step in degrees. */
const HUB = 210;
const STEP = 40;
const PICTURE = { x: -45, y: -45, width: 90, height: 90 };

function Window({ sprites }: { sprites: Sprites }) {
  const pictures = sprites.scenery.window;
  const stop = useComputed(() => Math.floor(sprites.wheel.value)).value;
  const turned = useComputed(() => `rotate(${(sprites.wheel.value % 1) * STEP} 0 ${-HUB})`);
  return (
    <g transform={at(WINDOW)} data-target="window">
      {sprites.target.value && <Halo radius={WINDOW.radius + 24} />}
      <clipPath id="sea-window">
        <circle r={WINDOW.radius} />
      </clipPath>
      <circle r={WINDOW.radius} fill={TILE} />
      <g clip-path="url(#sea-window)">
        <g transform={turned}>
          {[0, 1].map((ahead) => (
            <g key={stop + ahead} transform={`rotate(${-ahead * STEP} 0 ${-HUB}) scale(1.55)`}>
              <Flattened box={PICTURE}>
                <Picture kind={pictures[(stop + ahead) % pictures.length] ?? "maggie"} />
              </Flattened>
            </g>
          ))}
        </g>
      </g>
      <WindowFrame paint={sprites.target.value ? GOLD : "#b9b5e8"} />
    </g>
  );
}

/** It pirouettes once for each picture. */
function Figure({ sprites, asks }: { sprites: Sprites; asks: boolean }) {
  const spun = useComputed(() => {
    const part = sprites.wheel.value % 1;
    const face = Math.cos(2 * Math.PI * part);
    const width = Math.sign(face) * (0.3 + 0.7 * Math.abs(face));
    return `translate(0 ${-14 * Math.sin(Math.PI * part)}) scale(${1.3 * width} 1.3)`;
  });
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
        <g transform={spun}>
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

function Name({ name }: { name: string }) {
  return (
    <g transform="translate(0 84)" data-sought="">
      <rect x="-58" y="-17" width="116" height="36" rx="18" fill="#fffaf0" {...outlined(3.5)} />
      <text y="9" font-size="27" font-weight="600" text-anchor="middle" fill={INK}>
        {name}
      </text>
    </g>
  );
}

/** The ghost that is sought swells out of the window as its name is called. */
function Call({ sprites }: { sprites: Sprites }) {
  const target = sprites.target.value;
  const calling = useComputed(() => sprites.calling.value !== null).value;
  const swollen = useComputed(() => {
    const time = sprites.calling.value ?? 1;
    const swell = easeOut(Math.min(1, 4 * time, 4 * (1 - time)));
    return `translate(0 ${WINDOW.y * (1 - swell)}) scale(${1 + 0.9 * swell})`;
  });
  if (!target || sprites.open.value !== null) return null;
  return (
    <g transform={swollen}>
      {calling && <Sought kind={target} />}
      <Name name={words.names[target]} />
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
      <Call sprites={sprites} />
    </>
  );
}
