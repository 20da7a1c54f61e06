/** Penguin Plunge in the workshop. */

import type { Scenery } from "../../generated/penguin-plunge";
import { outlined } from "../../kit/art/paint";
import { Put } from "../../kit/art/signs";
import type { Skin } from "../../kit/art/skin";
import { heading, middleOf } from "../../kit/geometry";
import { words as kit } from "../../kit/words";
import type { Description, Drawn, Track } from "../../workshop/description";
import { blankFace, dieOf } from "../../workshop/dice";
import { freshName } from "../../workshop/drawing/edits";
import {
  drop,
  get,
  listAt,
  type Mapping,
  numberAt,
  put,
  spotAt,
  tableAt,
  textOf,
} from "../../workshop/mapping";
import { Igloo } from "./art/Igloo";
import { LittlePenguin } from "./art/LittlePenguin";
import { CORAL, DEEP, PINK, POND, SHALLOWS, SNOW, WOOD, WOOD_EDGE } from "./art/palette";
import { Tower } from "./art/Tower";
import { Landscape, Space, Water } from "./board/Landscape";
import { Layout, POND_RX, POND_RY } from "./layout";
import { facesOf } from "./panels/Controls";
import { words } from "./words/workshop";

/** What a new igloo is painted. */
const PAINTS = { yellow: "#ffc53d", red: "#f2594b", green: "#3cb878", purple: "#9466e0" };
const ACTION_DIE = ["dice", "action"];

const nextColour = (board: Mapping) =>
  Object.entries(PAINTS).find(([name]) => !get(board, ["colours", name]));

const skinOf = ({ entry, number }: Drawn): Skin => ({
  look: number,
  paint: textOf(entry.paint) || PAINTS.yellow,
});

const floe =
  (kind: string, isBridge = false) =>
  ({ entry, number }: Drawn) => (
    <>
      {(isBridge || entry.bridge === true) && (
        <rect
          x="-44"
          y="-42"
          width="88"
          height="88"
          rx="20"
          fill={WOOD}
          {...outlined(3, WOOD_EDGE)}
        />
      )}
      <Put scale={isBridge ? 0.86 : 1}>
        <Space space={{ kind, x: 0, y: 0 }} seed={number} />
      </Put>
    </>
  );

const Pond = ({ number = 0 }) => <Water rx={POND_RX} ry={POND_RY} seed={number + 3} fill={POND} />;

/** A board file lists its colours clockwise, wherever the first one lives. */
function clockwise(board: Mapping): Mapping {
  const colours = Object.entries(tableAt(board, ["colours"]));
  const home = (colour: unknown) => spotAt(colour, ["igloo"]);
  const middle = middleOf(colours.map(([, colour]) => home(colour)));
  const turn = (colour: unknown) => heading(middle, home(colour));
  const round = (colour: unknown) => (turn(colour) - turn(colours[0]?.[1]) + 360) % 360;
  return put(
    board,
    ["colours"],
    Object.fromEntries([...colours].sort(([, a], [, b]) => round(a) - round(b))),
  );
}

const withoutFace = (board: Mapping, name: string) =>
  put(
    board,
    ACTION_DIE,
    listAt(board, ACTION_DIE).filter((face) => face !== name),
  );

const track = (): Track => ({
  ground: SNOW,
  linkPaint: SHALLOWS,
  plain: { id: "plain", name: words.plain, Art: floe("plain") },
  kinds: [
    ...(["action", "release"] as const).map((id) => ({
      id,
      key: "kind",
      value: id,
      name: words[id].name,
      ask: () => words[id].ask,
      Art: floe(id),
    })),
    {
      id: "bridge",
      key: "bridge",
      value: true,
      name: words.bridge.name,
      ask: () => words.bridge.ask,
      Art: floe("plain", true),
    },
    {
      id: "pond",
      at: ["ponds", "*"],
      name: words.pond.name,
      ask: () => words.pond.ask,
      Art: Pond,
      radius: 112,
      placeName: (name) => name,
      ties: [
        { at: "entrance", way: "in", paint: CORAL, ask: words.pond.entrance },
        { at: "exit", way: "out", paint: WOOD, ask: words.pond.exit },
      ],
      add(board, spot) {
        const taken = ["ponds", "spaces"].flatMap((key) => Object.keys(tableAt(board, [key])));
        const name = freshName("pond", taken);
        return [put(board, ["ponds", name], spot), name];
      },
    },
    {
      id: "igloo",
      at: ["colours", "*", "igloo"],
      name: words.igloo.name,
      ask: (board) => words.igloo.ask(kit.seat(nextColour(board)?.[0] ?? "")),
      Art: (igloo) => (
        <Put y={42} scale={0.85}>
          <Igloo {...skinOf(igloo)} />
        </Put>
      ),
      radius: 56,
      placeName: (name) => `${name} igloo`,
      ties: [{ at: "door", way: "in", paint: "#fff", ask: words.igloo.door }],
      add(board, igloo) {
        const [name, paint] = nextColour(board) ?? [];
        if (!name) return undefined;
        const faces = [name, ...listAt(withoutFace(board, name), ACTION_DIE)];
        return [
          clockwise(put(put(board, ["colours", name], { paint, igloo }), ACTION_DIE, faces)),
          name,
        ];
      },
      forget: withoutFace,
    },
    {
      id: "lake",
      at: ["scenery", "lake"],
      name: words.lake,
      radius: 75,
      Art: ({ entry }) => (
        <Water
          rx={numberAt(entry, ["width"]) / 2}
          ry={numberAt(entry, ["height"]) / 2}
          seed={1}
          fill={DEEP}
        />
      ),
    },
    {
      id: "tower",
      at: ["scenery", "tower"],
      name: words.tower.name,
      ask: () => words.tower.ask,
      isSingle: true,
      add: (board, spot) => [put(board, ["scenery", "tower"], spot), "tower"],
      radius: 60,
      Art: () => (
        <Put y={40} scale={0.4}>
          <Tower />
        </Put>
      ),
    },
  ],
  cleared: (board) => ({
    ...Object.keys(tableAt(board, ["colours"])).reduce(withoutFace, drop(board, ["scenery"])),
    paths: [],
    colours: {},
    ponds: {},
    spaces: {},
  }),
});

function Scene({ scenery }: { scenery: Scenery }) {
  const layout = new Layout(scenery);
  return (
    <svg viewBox={Object.values(layout.board).join(" ")} aria-hidden="true">
      <Landscape layout={layout} />
      <Put {...scenery.tower}>
        <Tower />
      </Put>
    </svg>
  );
}

export const workshop: Description = {
  track,
  Scene,
  sentences: () => words.problems,
  settings(board) {
    const colours = Object.entries(tableAt(board, ["colours"])).map(([name, colour]) => ({
      name,
      paint: textOf(get(colour, ["paint"])),
    }));
    const Face = facesOf(colours);
    const penguins = Object.fromEntries(colours.map(({ name }) => [name, kit.seat(name)]));
    const pictures = { ...penguins, release: words.release.name, "five more": words.fiveMore };
    const little = (
      <Put y={42} scale={1.15}>
        <LittlePenguin look={0} paint={PAINTS.yellow} />
      </Put>
    );
    const pond = (
      <Put scale={0.32}>
        <Pond />
      </Put>
    );
    return [
      {
        at: ["dice", "movement"],
        name: words.movement,
        faces: dieOf({ action: words.action.name, ...blankFace() }, Face),
      },
      {
        at: ACTION_DIE,
        name: words.actionDie,
        faces: dieOf({ ...pictures, ...blankFace() }, Face, PINK),
      },
      {
        at: ["penguins"],
        name: words.penguins,
        amounts: [
          { at: ["penguins", "per_colour"], name: words.perColour, picture: little },
          { at: ["penguins", "per_pond"], name: words.perPond, picture: pond },
        ],
      },
    ];
  },
};
