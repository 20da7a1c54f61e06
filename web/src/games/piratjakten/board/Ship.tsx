import { outlined } from "../../../kit/art/paint";
import { Put } from "../../../kit/art/signs";
import { at, between, nearest, shifted } from "../../../kit/geometry";
import { Barrel, Cannon, Rope, Step } from "../art/fittings";
import { DECK, DEEP_WALL, FOAM, HULL, OLD_GOLD, TIMBER, WALL } from "../art/palette";
import { type Deck, FLOOR, floorOf, HULL_THICKNESS, type Hull, reachOf } from "../layout";
import { Masts } from "./Masts";
import { Ladders, Rooms, Trimmings } from "./rooms";
import { Floor, line, type Props, Rail, Wall } from "./timbers";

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
