import { Pointer } from "lucide-preact";
import { INK } from "../../../kit/art/paint";
import { Arrow, Put } from "../../../kit/art/signs";
import { at, heading, type Point } from "../../../kit/geometry";
import type { Sprites } from "../animation/sprites";
import { Starfish } from "../art/Starfish";
import type { RaceInput } from "../input/raceInput";

/**
 * Asks for a drag without a word: a finger carries each starfish out of its corner. It leads to no
 * lens, for the one that was tapped may be another child's find.
 */
export function DragHint({ sprites, race }: { sprites: Sprites; race: RaceInput }) {
  const asked = race.askedToDrag.value;
  const layout = sprites.layout.value;
  const middle: Point = { x: 0, y: 0 };
  return (
    <>
      {race.atHome.value
        .filter(({ colour }) => asked.includes(colour))
        .map(({ colour }) => {
          const [home, skin] = [layout.corner(colour), sprites.skinOf(colour)];
          const way = heading(home, middle);
          return (
            <g key={colour} transform={`${at(home)} rotate(${way})`} data-drag-it={colour}>
              <Put scale={2.4}>
                <Arrow from={{ x: 24, y: -16 }} to={{ x: 52, y: -21 }} bend={6} />
              </Put>
              <g class="sea-carried">
                <Put turn={-way}>
                  <Starfish {...skin} mood="happy" />
                  <Pointer x={-30} y={14} size={92} color={INK} fill="#fff" strokeWidth={1.6} />
                </Put>
              </g>
            </g>
          );
        })}
    </>
  );
}
