import { Pointer } from "lucide-preact";
import { INK, outlined } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { at, between, distance, heading } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { Starfish } from "../art/Starfish";
import type { RaceInput } from "../input/raceInput";

/** How far a trail starts from its starfish, and ends from the middle of the lens. */
const START = 85;
const END = 75;

/** Asks for a drag without a word: a finger carries each starfish to the lens that was tapped. */
export function DragHint({ sprites, race }: { sprites: Sprites; race: RaceInput }) {
  const asked = race.askedToDrag.value;
  if (!asked) return null;
  const layout = sprites.layout.value;
  const lens = layout.lens(asked.hole);
  return (
    <>
      {race.atHome.value
        .filter(({ colour }) => asked.colours.includes(colour))
        .map(({ colour }) => {
          const [home, skin] = [layout.corner(colour), sprites.skinOf(colour)];
          const length = distance(home, lens);
          const from = between(home, lens, Math.min(0.4, START / length));
          const to = between(lens, home, END / length);
          const shape = (
            <>
              <path d={`M${from.x} ${from.y}L${to.x} ${to.y}`} stroke-dasharray="0 30" />
              <path
                d="M-20-22l20 22-20 22"
                transform={`${at(to)} rotate(${heading(home, lens)})`}
              />
            </>
          );
          const px = ({ x, y }: typeof home) => `${x}px ${y}px`;
          const still = px(between(from, to, 0.35));
          return (
            <g key={`${colour} ${asked.hole}`} data-drag-it={colour}>
              <g fill="none" {...outlined(22, "#fff")}>
                {shape}
              </g>
              <g fill="none" {...outlined(14, skin.paint)}>
                {shape}
              </g>
              <g
                class="sea-carried"
                style={{ translate: still, "--from": px(home), "--to": px(to) }}
              >
                <Put scale={0.95}>
                  <Starfish {...skin} mood="happy" />
                </Put>
                <Pointer x={-30} y={8} size={92} color={INK} fill="#fff" strokeWidth={1.6} />
              </g>
            </g>
          );
        })}
    </>
  );
}
