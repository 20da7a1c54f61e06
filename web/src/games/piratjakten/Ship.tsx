/** All of the ship that never moves, cut open along its length. */

import type { SpaceArt } from "../../generated/piratjakten";
import { at, between, nearest, type Point, shifted } from "../../kit/geometry";
import { INK, outlined, shade } from "../../kit/paint";
import { Put } from "../../kit/signs";
import {
  Barrel,
  CageBack,
  Cannon,
  Figurehead,
  Flag,
  Ladder,
  Lamp,
  Porthole,
  Rope,
  Sail,
  SmallDie,
  Step,
  SternLamp,
  Window,
} from "./art/fittings";
import {
  DECK,
  DEEP_WALL,
  FOAM,
  GOLD,
  HULL,
  OLD_GOLD,
  RED,
  ROPE,
  TIMBER,
  WALL,
} from "./art/palette";
import {
  type Deck,
  FLOOR,
  floorOf,
  HEADROOM,
  HULL_THICKNESS,
  type Hull,
  isFlat,
  type Layout,
  reachOf,
} from "./layout";

interface Props {
  layout: Layout;
}

const BEAM = 15;
const line = (points: Point[]) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** Down one side and up the other, so far outside the hull's inner wall. */
function outline({ middle, top, half, depth, squareness }: Hull, out: number, rise = 0): string {
  const bent = (share: number) => Math.sign(share) * Math.abs(share) ** (2 / squareness);
  const belly = Array.from({ length: 49 }, (_, n) => ({
    x: middle - (half + out) * bent(Math.cos((n * Math.PI) / 48)),
    y: top + (depth + out) * bent(Math.sin((n * Math.PI) / 48)),
  }));
  const gunwale = (side: number) => ({ x: middle + side * (half + out), y: top - rise });
  return line([gunwale(-1), ...belly, gunwale(1)]);
}

/** A wall of boards. */
function Wall({
  left,
  right,
  top,
  bottom,
  paint,
}: Record<"left" | "right" | "top" | "bottom", number> & { paint: string }) {
  const seams = Array.from({ length: Math.floor((bottom - top) / 28) }, (_, n) => {
    const y = bottom - 28 * (n + 1);
    const joints = Array.from(
      { length: Math.floor((right - left - 60) / 190) },
      (_, joint) => `M${left + 60 + 190 * joint + ((n * 71) % 170)} ${y}v28`,
    );
    return `M${left} ${y}H${right}${joints.join("")}`;
  });
  return (
    <>
      <rect x={left} y={top} width={right - left} height={bottom - top} fill={paint} />
      <path d={seams.join("")} stroke={shade(paint, 0.16)} stroke-width="2.5" />
    </>
  );
}

function Rail({ left, right, y }: Pick<Deck, "left" | "right" | "y">) {
  const posts = Math.round((right - left) / 24);
  const path = Array.from(
    { length: posts + 1 },
    (_, n) => `M${left + ((right - left) * n) / posts} ${y}v-34`,
  );
  return <path d={`${path.join("")}H${left}`} fill="none" {...outlined(7, shade(HULL, 0.15))} />;
}

function Floor({ spaces, left, right }: Pick<Deck, "spaces" | "left" | "right">) {
  const middle = spaces.map((space) => shifted(space, 0, FLOOR + BEAM / 2));
  const path = line([
    { x: left, y: middle[0]?.y ?? 0 },
    ...middle,
    { x: right, y: middle.at(-1)?.y ?? 0 },
  ]);
  return (
    <g fill="none">
      <path d={path} transform="translate(0 9)" opacity="0.22" {...outlined(BEAM, INK)} />
      <path d={path} {...outlined(BEAM + 6)} />
      <path d={path} {...outlined(BEAM, DECK)} />
    </g>
  );
}

function Masts({ layout: { hull, peak, decks, mainDeck } }: Props) {
  const [highest] = decks;
  const spread =
    highest && !highest.isLevel ? (highest.right - highest.left) / 2 - 45 : hull.half * 0.56;
  const width = Math.min(230, spread * 0.92);
  const mast = (side: number) => {
    const [x, top] = [hull.middle + side * spread, peak - (side ? 128 : 158)];
    return (
      <g key={side}>
        <path
          d={`M${x - 6} ${top}h12L${x + 11} ${mainDeck.y}h-22z`}
          fill={TIMBER}
          {...outlined()}
        />
        <Put x={x} y={top + (side ? 34 : 60)}>
          <Sail width={width * 0.9} height={side ? 118 : 128} />
        </Put>
        <Put x={x} y={top + 2}>
          <Flag jolly={!side} />
        </Put>
      </g>
    );
  };
  const stay = (side: number) => {
    const x = hull.middle + side * hull.half;
    const rail = decks.find(({ left, right }) => left - 40 < x && x < right + 40) ?? mainDeck;
    return line([
      { x: hull.middle + side * spread, y: peak - 110 },
      { x, y: rail.y - 34 },
    ]);
  };
  const open = mainDeck.y - peak - FLOOR - HEADROOM - 50;
  return (
    <g>
      <path d={stay(-1) + stay(1)} fill="none" opacity="0.55" {...outlined(3, ROPE)} />
      {[-1, 1, 0].map(mast)}
      {open > 90 && (
        <Put x={hull.middle} y={peak + FLOOR + 52}>
          <Sail width={Math.min(320, spread * 1.6)} height={Math.min(190, open + 30)} skull />
        </Put>
      )}
    </g>
  );
}

/** A deck above the hull: the roof of a cabin if it is level, and otherwise a rope bridge. */
function HighDeck({ deck, layout }: Props & { deck: Deck }) {
  const { left, right, y, spaces } = deck;
  if (!deck.isLevel) {
    const feet = spaces.map((space) => shifted(space, 0, FLOOR + 4));
    const hands = feet.map((foot) => shifted(foot, 0, -44));
    const hangers = feet
      .slice(1)
      .map((foot, n) => `${line([between(foot, feet[n] ?? foot, 0.5)])}v-44`);
    return (
      <g fill="none">
        <Rope path={line(hands) + hangers.join("")} />
        <path d={line(feet)} {...outlined(16)} />
        <path d={line(feet)} stroke={DECK} stroke-width="10" stroke-dasharray="13 3" />
      </g>
    );
  }
  const bottom = layout.mainDeck.y;
  return (
    <g>
      <Rail left={left} right={right} y={y} />
      <Wall left={left} right={right} top={y} bottom={bottom} paint={WALL} />
      <path d={`M${left} ${y + 8}V${bottom}M${right} ${y + 8}V${bottom}`} {...outlined(15)} />
      <path d={`M${left} ${y + 8}V${bottom}M${right} ${y + 8}V${bottom}`} {...outlined(9, HULL)} />
    </g>
  );
}

function Inside({ layout }: Props) {
  const { hull, decks, mainDeck } = layout;
  const [left, right] = [hull.middle - hull.half, hull.middle + hull.half];
  const inside = decks.filter((deck) => deck.y > mainDeck.y + 20);
  const upstairs = decks.filter((deck) => !deck.spaces[0]?.below);
  const dark = Math.max(...upstairs.map(({ y }) => y));
  const keel = hull.top + hull.depth;
  const isAlone = (deck: Deck) =>
    !inside.some((other) => other !== deck && Math.abs(other.y - deck.y) < 80);
  const ballast = Math.max(...decks.map(({ y }) => y));
  return (
    <g>
      <clipPath id="hold">
        <path d={outline(hull, 0)} />
      </clipPath>
      <path d={`${outline(hull, HULL_THICKNESS, 10)}z`} fill={HULL} {...outlined(4)} />
      <path
        d={outline(hull, HULL_THICKNESS / 2)}
        fill="none"
        stroke-dasharray="0 42"
        {...outlined(6, OLD_GOLD)}
      />
      <g clip-path="url(#hold)">
        <Wall left={left} right={right} top={hull.top} bottom={keel} paint={WALL} />
        <Wall
          left={left}
          right={right}
          top={Math.min(dark, keel)}
          bottom={keel}
          paint={DEEP_WALL}
        />
        <Wall left={left} right={right} top={ballast} bottom={keel} paint={HULL} />
        {inside.map((deck) => {
          const reach = reachOf(hull, deck.y);
          const spare = Math.min(deck.left - hull.middle + reach, hull.middle + reach - deck.right);
          return (
            <g key={deck.spaces[0]?.name}>
              {isAlone(deck) &&
                spare > 44 &&
                [deck.left - spare / 2, deck.right + spare / 2].map((x) => (
                  <Put key={x} x={x} y={deck.y}>
                    {deck === inside[0] && spare > 70 ? (
                      <g transform={x < hull.middle ? "scale(-1 1)" : undefined}>
                        <Cannon />
                      </g>
                    ) : (
                      <Barrel />
                    )}
                  </Put>
                ))}
              <Floor {...deck} {...(isAlone(deck) && { left, right })} />
            </g>
          );
        })}
      </g>
      <path d={outline(hull, 0)} fill="none" {...outlined()} />
    </g>
  );
}

/** Portholes, lamps and windows, in the gaps of a deck that no ladder comes near. */
function Trimmings({ layout }: Props) {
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

function Rooms({ layout }: Props) {
  const { storeroom, chamber, cage, scenery } = layout;
  const half = layout.halfWidth(storeroom);
  const rolls =
    scenery.cuff_rolls.length < new Set(scenery.movement_die).size ? scenery.cuff_rolls : [];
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

function Ladders({ layout }: Props) {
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

/** The swell that the keel sits in. */
function Wake({ hull }: { hull: Hull }) {
  const y = hull.top + hull.depth + HULL_THICKNESS - 6;
  const reach = reachOf(hull, y - 30) + 70;
  const waves = Math.round(reach / 26);
  const crests = `q${reach / waves} 20 ${(2 * reach) / waves} 0`.repeat(waves);
  return (
    <g>
      <path d={`M${hull.middle - reach} ${y}${crests}`} fill="none" {...outlined(7, FOAM)} />
    </g>
  );
}

export function Ship({ layout }: Props) {
  const { decks, mainDeck, hull, scenery } = layout;
  const high = decks.filter((deck) => deck.y < mainDeck.y - 20);
  const top = decks.filter((deck) => Math.abs(deck.y - mainDeck.y) <= 20);
  const gunwales = { left: hull.middle - hull.half - 20, right: hull.middle + hull.half + 20 };
  return (
    <g>
      <Masts layout={layout} />
      {scenery.planks.map(({ root }) => {
        // However far out a board file puts a plank, something holds it up.
        const ends = decks.flatMap(({ left, right, y }) =>
          [left, right].map((x) => ({ x, y: y + 7 })),
        );
        const strut = line([shifted(root, 0, 7), nearest(ends, root) ?? root]);
        return <path key={at(root)} d={strut} {...outlined(14, TIMBER)} />;
      })}
      <Rail left={gunwales.left + 20} right={gunwales.right - 20} y={mainDeck.y} />
      {high.map((deck) => (
        <HighDeck key={deck.spaces[0]?.name} deck={deck} layout={layout} />
      ))}
      <Inside layout={layout} />
      <Trimmings layout={layout} />
      <Wake hull={hull} />
      <Rooms layout={layout} />
      {[...high.filter(({ isLevel }) => isLevel), ...top].map((deck) => (
        <Floor
          key={deck.spaces[0]?.name}
          {...deck}
          {...(top.length === 1 && deck === mainDeck && gunwales)}
        />
      ))}
      <Ladders layout={layout} />
      {scenery.spaces.map(
        (space) =>
          !["start", "cage", "hatch", "chamber"].includes(space.kind) && (
            <g key={space.name} transform={at(floorOf(space))}>
              <Step />
            </g>
          ),
      )}
    </g>
  );
}
