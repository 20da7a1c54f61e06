/** What stands on and between the decks: rooms, ladders, lamps and windows. */

import type { SpaceArt } from "../../../generated/piratjakten";
import { outlined } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { at, between, shifted } from "../../../kit/geometry";
import {
  Barrel,
  CageBack,
  Figurehead,
  Ladder,
  Lamp,
  Porthole,
  SmallDie,
  SternLamp,
  Window,
} from "../art/fittings";
import { DECK, GOLD, RED, ROPE } from "../art/palette";
import { FLOOR, floorOf, HEADROOM, isFlat } from "../layout";
import type { Props } from "./timbers";

/** Portholes, lamps and windows, in the gaps of a deck that no ladder comes near. */
export function Trimmings({ layout }: Props) {
  const { decks, mainDeck, links, scenery, hull } = layout;
  const climbs = [
    ...links,
    ...scenery.hatches.map((ends) => ends.map((name) => layout.space(name))),
  ];
  const feet = new Set(
    climbs.flatMap(([a, b]) => (a && b && !isFlat(a, b) ? (a.y > b.y ? a : b) : [])),
  );
  const cabins = decks.filter((deck) => deck.isLevel && deck.y < mainDeck.y - 20);
  const isClear = (space: SpaceArt) => !feet.has(space) && layout.halfWidth(space) < 50;
  const gaps = decks
    .filter((deck) => deck.y > mainDeck.y + 20)
    .flatMap(({ spaces }) =>
      spaces.slice(1).map((space, n) => [spaces[n] ?? space, space] as const),
    )
    .filter((pair) => pair.every(isClear));
  const walls = cabins.flatMap((cabin) =>
    cabin.spaces.filter(
      ({ x, y }) =>
        ![...feet, layout.storeroom, layout.cage].some(
          (other) =>
            other.y > y &&
            other.y < y + 200 &&
            Math.abs(other.x - x) < layout.halfWidth(other) + 10,
        ),
    ),
  );
  const [stern, bow] = [
    Math.min(...cabins.map((c) => c.left)),
    Math.max(...cabins.map((c) => c.right)),
  ];
  const ends = (x: number) => Math.abs(x - hull.middle) > hull.half - 60 && cabins.length > 0;
  return (
    <g>
      {gaps.map(([a, b]) => (
        <Put key={a.name} {...shifted(between(a, b, 0.5), 0, a.below ? -82 : -54)}>
          {a.below ? <Lamp /> : <Porthole />}
        </Put>
      ))}
      {walls.map((space) => (
        <Put key={space.name} {...shifted(space, 0, FLOOR + 42)}>
          <Window />
        </Put>
      ))}
      <Put
        x={ends(stern) ? stern - 6 : hull.middle - hull.half - 24}
        y={hull.top + (ends(stern) ? -62 : 50)}
      >
        <SternLamp />
      </Put>
      <Put
        x={ends(bow) ? bow + 6 : hull.middle + hull.half + 22}
        y={hull.top + (ends(bow) ? -34 : 100)}
      >
        <Figurehead />
      </Put>
    </g>
  );
}

function Room({
  space,
  half,
  paint,
  trim,
}: {
  space: SpaceArt;
  half: number;
  paint: string;
  trim: string;
}) {
  const swag = (2 * half) / Math.round(half / 20);
  const swags = `q${swag / 2} 20 ${swag} 0`.repeat(Math.round(half / 20));
  return (
    <g transform={at(floorOf(space))} {...outlined()}>
      <rect x={-half} y={4 - HEADROOM} width={2 * half} height={HEADROOM - 5} rx="6" fill={paint} />
      <path d={`M${-half} ${4 - HEADROOM}v5${swags}v-5z`} fill={trim} stroke-width="2.4" />
    </g>
  );
}

export function Rooms({ layout }: Props) {
  const { storeroom, chamber, cage, scenery } = layout;
  const half = layout.halfWidth(storeroom);
  const rolls =
    scenery.cuff_rolls.length < new Set(scenery.movement_die.filter(Boolean)).size
      ? scenery.cuff_rolls
      : [];
  return (
    <g>
      <Room space={storeroom} half={half} paint="#4d6a8c" trim="#38506e" />
      {[0.44, 0.76].map((across) => (
        <Put key={across} {...shifted(storeroom, half * across, FLOOR - 2)} scale={half / 162}>
          <Barrel />
        </Put>
      ))}
      {scenery.gear.cuff > 0 &&
        rolls.map((pips, n) => (
          <Put
            key={pips}
            x={storeroom.x + half * (0.6 + 0.22 * (n - (rolls.length - 1) / 2))}
            y={storeroom.y - 45}
            scale={half / 380}
          >
            <SmallDie pips={pips} />
          </Put>
        ))}
      <Room space={chamber} half={layout.halfWidth(chamber)} paint="#e9a845" trim={RED} />
      <g transform={at(floorOf(cage))}>
        <CageBack />
      </g>
    </g>
  );
}

export function Ladders({ layout }: Props) {
  const { links, scenery, decks, chamber } = layout;
  const aboard = new Set(decks.flatMap(({ spaces }) => spaces));
  return (
    <g>
      {links.map(([a, b]) => {
        const onDeck = aboard.has(a) && aboard.has(b);
        return (
          !(onDeck && isFlat(a, b)) && (
            <Ladder
              key={`${a.name} ${b.name}`}
              from={floorOf(a)}
              to={floorOf(b)}
              paint={onDeck ? DECK : ROPE}
            />
          )
        );
      })}
      {scenery.hatches.map(([top, foot]) => (
        <Ladder
          key={top}
          from={floorOf(layout.space(top))}
          to={floorOf(layout.space(foot))}
          paint={RED}
        />
      ))}
      {scenery.doors.map((name, number) => {
        const space = layout.space(name);
        const door = layout.door(number);
        const sill = shifted(door, Math.sign(door.x - chamber.x) * 64, 0);
        return (
          !isFlat(space, chamber) && (
            <Ladder key={name} from={floorOf(space)} to={sill} paint={GOLD} />
          )
        );
      })}
    </g>
  );
}
