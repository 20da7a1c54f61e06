/** Piratjakten in the workshop. */

import type { ComponentChildren } from "preact";
import type { Scenery } from "../../generated/piratjakten";
import { outlined } from "../../kit/art/paint";
import { Put } from "../../kit/art/signs";
import type { Amount, Description, SpaceKind, Tie, Track } from "../../workshop/description";
import { blankFace, dieOf } from "../../workshop/dice";
import { freshName, moved } from "../../workshop/drawing/edits";
import { drop, get, type Mapping, type Path, tableAt } from "../../workshop/mapping";
import { Child } from "./art/Child";
import { Barrel, Boat, CageBack, CageFront, Hatch } from "./art/fittings";
import { DECK, GOLD, PALE_WOOD, RED, ROPE, TIMBER } from "./art/palette";
import { CHALLENGE_PAINT, ChallengeFace, OneToken } from "./art/pictures";
import { Token } from "./art/Token";
import { Chest, Lifebuoy, PlankSign } from "./art/things";
import { Seascape } from "./board/Seascape";
import { Ship } from "./board/Ship";
import { floorOf, Layout } from "./layout";
import { words } from "./words/workshop";

type Marked = keyof typeof words.kinds;

const Cage = () => (
  <>
    <CageBack />
    <CageFront open={0} />
  </>
);

const tile = (paint: string, y = 0, scale = 1, picture?: ComponentChildren) => (
  <>
    <rect x="-34" y="-34" width="68" height="68" rx="18" fill={paint} {...outlined()} />
    <Put y={y} scale={scale}>
      {picture}
    </Put>
  </>
);

/** In the order in which they are asked for. */
const ART: Record<Marked, () => ComponentChildren> = {
  start: () => tile("#8fd0ef", -2, 0.4, <Boat />),
  silver: () => <Token face="silver" />,
  gold: () => <Token face="gold" />,
  cage: () => tile(PALE_WOOD, 28, 0.46, <Cage />),
  storeroom: () => tile("#7d9cc0", 25, 1.1, <Barrel />),
  hatch: () => tile(PALE_WOOD, -2, 0.7, <Hatch open={0} />),
  chamber: () => tile("#e9a845", 23, 0.56, <Chest />),
};

function tiesOf(kind: Marked): Tie[] | undefined {
  if (kind === "hatch") return [{ at: "down", way: "out", paint: RED, ask: words.down }];
  if (kind !== "chamber") return undefined;
  return words.doors.map((ask, n) => ({ at: ["doors", n], way: "in", paint: GOLD, ask }));
}

const track = (): Track => ({
  ground: "#ffe3c4",
  linkPaint: TIMBER,
  plain: {
    id: "plain",
    name: words.plain,
    Art: () => <circle r="30" fill={DECK} {...outlined()} />,
  },
  kinds: [
    ...(Object.keys(ART) as Marked[]).map(
      (id): SpaceKind => ({
        id,
        key: "kind",
        value: id,
        name: words.kinds[id].name,
        ask: () => words.kinds[id].ask,
        Art: ART[id],
        ties: tiesOf(id),
        isSingle: ["cage", "storeroom", "chamber"].includes(id),
        standsApart: id === "chamber",
      }),
    ),
    {
      id: "plank",
      at: ["planks", "*"],
      name: words.plank.name,
      ask: () => words.plank.ask,
      radius: 34,
      Art: () => (
        <Put scale={1.25}>
          <PlankSign />
        </Put>
      ),
      ties: [{ at: "start", way: "out", paint: ROPE, ask: words.plank.start }],
      add(board, spot) {
        const names = Object.keys(tableAt(board, ["planks"]));
        const unplaced = names.find((name) => get(board, ["planks", name, "x"]) === undefined);
        const name = unplaced ?? freshName("plank", names);
        return [moved(board, ["planks", name], spot), name];
      },
    },
    {
      id: "lifebuoy",
      at: ["planks", "*", "lifebuoy"],
      name: words.things.lifebuoy,
      radius: 28,
      Art: Lifebuoy,
    },
  ],
  cleared: (board) => ({ ...drop(board, ["planks"]), paths: [], doors: [], spaces: {} }),
});

const FITTINGS: Record<string, ComponentChildren> = {
  start: <Boat />,
  cage: <Cage />,
  hatch: <Hatch open={0} />,
  chamber: <Chest />,
};

function Scene({ scenery }: { scenery: Scenery }) {
  const layout = new Layout(scenery);
  const planks = scenery.planks.map(({ root }, n) => `M${root.x} ${root.y + 7}H${layout.tip(n).x}`);
  return (
    <svg viewBox={Object.values(layout.board).join(" ")} aria-hidden="true">
      <Seascape layout={layout} />
      <Ship layout={layout} />
      <path d={planks.join("")} {...outlined(17)} />
      <path d={planks.join("")} {...outlined(11, DECK)} />
      {scenery.spaces.map(({ name, kind, x, y }) =>
        kind === "silver" || kind === "gold" ? (
          <Put key={name} x={x} y={y}>
            <Token face={kind} />
          </Put>
        ) : (
          <Put key={name} {...floorOf({ x, y })}>
            {FITTINGS[kind]}
          </Put>
        ),
      )}
    </svg>
  );
}

/** One amount for each thing that the engine counts there. */
const counts = (board: Mapping, at: Path): Amount[] =>
  (Object.keys(words.things) as (keyof typeof words.things)[])
    .filter((face) => get(board, [...at, face]) !== undefined)
    .map((face) => ({
      at: [...at, face],
      name: words.things[face],
      picture: <OneToken face={face} />,
    }));

export const workshop: Description = {
  track,
  Scene,
  sentences: () => words.problems,
  settings: (board) => [
    {
      at: ["dice", "movement"],
      name: words.movement,
      note: words.needsSix,
      faces: dieOf(blankFace()),
    },
    {
      at: ["dice", "challenge"],
      name: words.challenge,
      faces: dieOf(words.faces, ChallengeFace, CHALLENGE_PAINT),
    },
    ...(["silver", "gold"] as const).map((colour) => ({
      at: ["tokens", colour],
      name: words.tokens[colour],
      amounts: counts(board, ["tokens", colour]),
    })),
    { at: ["gear"], name: words.gear, amounts: counts(board, ["gear"]) },
    {
      at: ["pieces"],
      name: words.crew,
      amounts: [
        {
          at: ["pieces"],
          name: words.pieces,
          picture: (
            <Put y={47}>
              <Child piece={0} />
            </Put>
          ),
        },
      ],
    },
  ],
};
