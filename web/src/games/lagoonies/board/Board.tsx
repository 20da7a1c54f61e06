import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Glow } from "../../../kit/board/Glow";
import { Stage } from "../../../kit/board/Stage";
import type { Disc } from "../../../kit/geometry";
import type { Target } from "../../../kit/input/targets";
import type { Sprites } from "../animation/sprites";
import { GLASS, LENS, LensPaints } from "../art/lens";
import { FIGURE, WINDOW } from "../art/Rock";
import { TileStencils } from "../art/Tile";
import { offered, type Play } from "../input/play";
import { words } from "../words";
import { CloseUp, Dusk } from "./CloseUp";
import { Corners, Rims, Swimmers } from "./Corners";
import { Countdown } from "./Countdown";
import { DragHint } from "./DragHint";
import { Glide } from "./Glide";
import { Island } from "./Island";
import { Lenses } from "./Lenses";
import { Seabed } from "./Seabed";
import { Call, TurningIsland, TurningSea } from "./Turning";

function Camera({ sprites, children }: { sprites: Sprites; children: ComponentChildren }) {
  return (
    <Glide {...sprites.onScreen({ x: 0, y: 0 })} ms={sprites.glideMs.peek()}>
      {children}
    </Glide>
  );
}

/** A fisher with two lenses picks the one to lift first. */
function lifts({ table, sprites }: Play): Target[] {
  return offered(table, "lift").map(({ question, action, meaning: { hole } }) => ({
    id: `lens ${hole}`,
    ...sprites.layout.value.lens(hole),
    radius: LENS,
    label: `${words.lift(hole)}: ${words.shows(sprites.sea.seenThrough(hole))}`,
    choice: action,
    act: () => table.answer(question, action),
  }));
}

function Lifts(play: Play) {
  const { sprites } = play;
  if (sprites.open.value !== null) return null;
  return (
    <>
      {lifts(play).map((lens) => (
        <Glow
          key={lens.id}
          centre={lens}
          rx={LENS + 6}
          paint={sprites.skin(sprites.fisher.value ?? 0).paint}
          hollow
        />
      ))}
    </>
  );
}

/** What the guide must not cover: the open hole and what hangs beside it, or else every lens. */
function KeptClear({ sprites }: { sprites: Sprites }) {
  const { lenses, zoom, net } = sprites.layout.value;
  const discs =
    sprites.open.value !== null
      ? [
          { x: 0, y: 0, r: zoom * LENS },
          ...[sprites.sought, ...(sprites.hasNet ? [net] : [])].map((spot) => ({ ...spot, r: 80 })),
        ]
      : [
          { ...WINDOW, r: WINDOW.radius },
          ...(sprites.target.value ? lenses : []).map((lens) => ({ ...lens, r: GLASS })),
        ];
  return (
    <g fill="none">
      {discs.map(({ x, y, r }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={r} data-keep-clear="" />
      ))}
    </g>
  );
}

/** The figure is turned by a tap, or by the first bit of a swipe. */
function figure({ table }: Play): Target[] {
  return offered(table, "turn").map(({ question, action }) => {
    const act = () => void table.answer(question, action);
    const drag = { move: act, drop() {} };
    return { id: "figure", ...FIGURE, radius: 110, label: words.turn, shortCut: true, act, drag };
  });
}

/** The island and the hiding places or, round an open hole, the sought ghost and the net. */
function bystanders(sprites: Sprites): Disc[] {
  const { taken, corners } = sprites.layout.value;
  if (sprites.open.value === null) return taken;
  return [...corners, sprites.sought, sprites.net].map((spot) => ({ ...spot, radius: LENS }));
}

function Scene(play: Play) {
  const { table, sprites, race, fishing, peering } = play;
  const asksToTurn = useComputed(() => offered(table, "turn").length > 0);
  // Where all who play on this device are counting, it shuts their eyes for them.
  const veiled = useComputed(() => {
    const here = table.seats.flatMap(({ holder }, seat) => (holder === "here" ? seat : []));
    const areCounting = here.every((seat) => sprites.counting.value.includes(seat));
    return table.veiled.value || (here.length > 0 && areCounting);
  });
  return (
    <>
      <LensPaints />
      <TileStencils />
      <Camera sprites={sprites}>
        <Lenses sprites={sprites} peering={peering} veiled={veiled} />
        <Rims sprites={sprites} race={race} />
        <Island sprites={sprites} asks={asksToTurn} />
      </Camera>
      <Dusk sprites={sprites} />
      <Corners sprites={sprites} fishing={fishing} />
      <Lifts {...play} />
      <KeptClear sprites={sprites} />
      <Countdown table={table} sprites={sprites} />
      <Swimmers sprites={sprites} race={race} />
      <DragHint sprites={sprites} race={race} />
      <CloseUp table={table} sprites={sprites} fishing={fishing} />
    </>
  );
}

export function Board(play: Play) {
  const { sprites, race, fishing, peering } = play;
  // The picture follows signals of its own, so a change of targets does not redraw it.
  const scene = useMemo(() => <Scene {...play} />, []);
  const [seabed, under, over] = useMemo(
    () => [
      <Camera key="seabed" sprites={sprites}>
        <Seabed sprites={sprites} />
      </Camera>,
      <TurningSea key="sea" sprites={sprites} />,
      <>
        <TurningIsland sprites={sprites} />
        <Call sprites={sprites} />
      </>,
    ],
    [],
  );
  const targets = useRef<Target[]>([]);
  const measured = sprites.shape.value !== null;
  // Each step of a drag brings a new question, but the finger needs only the target that it has.
  if (measured && !fishing.dragging.value) {
    targets.current = [...figure(play), ...race.targets(), ...lifts(play), ...fishing.targets()];
  }
  const board = measured ? sprites.layout.value.board : { x: 0, y: 0, width: 1, height: 1 };
  return (
    <Stage
      label={words.board}
      board={board}
      focus={board}
      needs={0}
      targets={targets.current}
      bystanders={measured ? bystanders(sprites) : []}
      backdrop={measured && seabed}
      under={under}
      over={over}
      onPoint={(pointer, at) => peering.point(pointer, at)}
      onSize={({ width, height }) => {
        sprites.glideMs.value = 0;
        sprites.stageWidth.value = width;
        sprites.shape.value = Math.round((50 * width) / height) / 50 || 1;
      }}
    >
      {() => measured && scene}
    </Stage>
  );
}
