import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Glow } from "../../kit/Glow";
import { Stage } from "../../kit/Stage";
import type { Target } from "../../kit/targets";
import { GLASS, LENS, LensPaints } from "./art/lens";
import { FIGURE, WINDOW } from "./art/Rock";
import { TileStencils } from "./art/Tile";
import { CloseUp, Dusk } from "./CloseUp";
import { Corners, Rims, Swimmers } from "./Corners";
import { Countdown } from "./Countdown";
import type { Cast } from "./cast";
import { Glide } from "./Glide";
import { Island } from "./Island";
import { Lenses } from "./Lenses";
import { offered, type Play } from "./play";
import { Seabed } from "./Seabed";
import { words } from "./words";

function Camera({ cast, children }: { cast: Cast; children: ComponentChildren }) {
  return (
    <Glide {...cast.onScreen({ x: 0, y: 0 })} ms={cast.glideMs.peek()}>
      {children}
    </Glide>
  );
}

/** A fisher with two lenses picks the one to lift first. */
function lifts({ table, cast }: Play): Target[] {
  return offered(table, "lift").map(({ question, action, meaning: { hole } }) => ({
    id: `lens ${hole}`,
    ...cast.layout.value.lens(hole),
    radius: LENS,
    label: `${words.lift(hole)}: ${words.shows(cast.sea.seenThrough(hole))}`,
    choice: action,
    act: () => table.answer(question, action),
  }));
}

function Lifts(play: Play) {
  const { cast } = play;
  if (cast.open.value !== null) return null;
  return (
    <>
      {lifts(play).map((lens) => (
        <Glow
          key={lens.id}
          centre={lens}
          rx={LENS + 6}
          paint={cast.family(cast.fisher.value ?? 0).paint}
          hollow
        />
      ))}
    </>
  );
}

/** What the guide must not cover: the open hole and what hangs beside it, or else every lens. */
function KeptClear({ cast }: { cast: Cast }) {
  const { lenses, zoom, net } = cast.layout.value;
  const discs =
    cast.open.value !== null
      ? [
          { x: 0, y: 0, r: zoom * LENS },
          ...[cast.sought, ...(cast.hasNet ? [net] : [])].map((spot) => ({ ...spot, r: 80 })),
        ]
      : [
          { ...WINDOW, r: WINDOW.radius },
          ...(cast.target.value ? lenses : []).map((lens) => ({ ...lens, r: GLASS })),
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

function Scene(play: Play) {
  const { table, cast, race, angler, peering } = play;
  const asksToTurn = useComputed(() => offered(table, "turn").length > 0);
  return (
    <>
      <LensPaints />
      <TileStencils />
      <Camera cast={cast}>
        <Seabed cast={cast} />
        <Lenses cast={cast} peering={peering} />
        <Rims cast={cast} race={race} />
        <Island cast={cast} asks={asksToTurn} />
      </Camera>
      <Dusk cast={cast} />
      <Corners cast={cast} angler={angler} />
      <Lifts {...play} />
      <KeptClear cast={cast} />
      <Countdown table={table} cast={cast} />
      <Swimmers cast={cast} race={race} />
      <CloseUp table={table} cast={cast} angler={angler} />
    </>
  );
}

export function Board(play: Play) {
  const { cast, race, angler, peering } = play;
  // The picture follows signals of its own, so a change of targets does not redraw it.
  const scene = useMemo(() => <Scene {...play} />, []);
  const targets = useRef<Target[]>([]);
  const measured = cast.shape.value !== null;
  // Each step of a drag brings a new question, but the finger needs only the target that it has.
  if (measured && !angler.dragging.value) {
    targets.current = [...figure(play), ...race.targets(), ...lifts(play), ...angler.targets()];
  }
  const board = measured ? cast.layout.value.board : { x: 0, y: 0, width: 1, height: 1 };
  return (
    <Stage
      label={words.board}
      board={board}
      focus={board}
      needs={0}
      targets={targets.current}
      onPoint={(pointer, at) => peering.point(pointer, at)}
      onSize={({ width, height }) => {
        cast.glideMs.value = 0;
        cast.shape.value = Math.round((50 * width) / height) / 50 || 1;
      }}
    >
      {measured && scene}
    </Stage>
  );
}
