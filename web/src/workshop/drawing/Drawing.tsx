/**
 * The drawing, over its photograph. It is two panes, each painted once and then moved: one for all
 * that lies still, and one for the little that follows a finger.
 */

import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardProblem } from "../../generated/protocol";
import { INK, outlined } from "../../kit/art/paint";
import { Put } from "../../kit/art/signs";
import { between, distance, heading, type Point } from "../../kit/geometry";
import { Bitmap } from "../photo/Bitmap";
import { FAULT, isOn } from "../problems";
import { words } from "../words";
import type { Bench } from "./bench";
import { inputFor } from "./input";
import { type Link, RADIUS, type Thing, type Things } from "./things";
import { extentOf, sheetFor, type Viewport } from "./viewport";

const lineOf = ([a, b]: [Point, Point]) => `M${a.x} ${a.y}L${b.x} ${b.y}`;

/** From the edge of one thing's art to the other's. */
function betweenEdges([a, b]: Link, unit: number): [Point, Point] {
  const share = ({ radius }: Thing) => Math.min(0.42, (0.76 * radius * unit) / distance(a, b));
  return [between(a, b, share(a)), between(b, a, share(b))];
}

function Pane({ viewport, children }: { viewport: Viewport; children: ComponentChildren }) {
  const { x, y } = viewport.origin.value;
  return (
    <div class="pane" style={{ transform: `translate(${x}px, ${y}px)` }}>
      {children}
    </div>
  );
}

function Zoomed({ viewport, children }: { viewport: Viewport; children: ComponentChildren }) {
  return (
    <svg aria-hidden="true">
      <g transform={`scale(${viewport.zoom.value})`}>{children}</g>
    </svg>
  );
}

function Photo({ viewport, picture }: { viewport: Viewport; picture: ImageBitmap }) {
  const width = sheetFor(picture).width * viewport.zoom.value;
  return <Bitmap picture={picture} style={{ width: `${width}px` }} />;
}

const Ring = () => (
  <g fill="none">
    <circle r={RADIUS - 4} {...outlined(11)} />
    <circle r={RADIUS - 4} {...outlined(5, "#fff")} />
  </g>
);

/** Over a photograph a plain space is a ring, so that what is printed on it can still be seen. */
function Art({ thing, things, isTraced }: { thing: Thing; things: Things; isTraced: boolean }) {
  const { kind, name, entry, number } = thing;
  const Shown = isTraced && kind === things.track.plain ? Ring : kind.Art;
  const art = useMemo(
    () => <Shown name={name} entry={entry} number={number} />,
    [Shown, entry, number],
  );
  return (
    <g data-thing={thing.id} class={thing.isSpace ? undefined : "beside"}>
      <Put x={thing.x} y={thing.y} scale={things.unit}>
        {art}
      </Put>
    </g>
  );
}

/** Dotted, so that it is not taken for a link. */
function Arrow({ ends, paint, unit }: { ends: Link; paint: string; unit: number }) {
  const [start, end] = betweenEdges(ends, unit);
  const dots = { d: lineOf([start, end]), "stroke-dasharray": `0 ${20 * unit}` };
  return (
    <>
      <path {...dots} {...outlined(15 * unit)} />
      <path {...dots} {...outlined(10 * unit, paint)} />
      <Put {...between(start, end, 0.5)} turn={heading(start, end)} scale={unit}>
        <path d="M-12-19l28 19-28 19z" fill={paint} {...outlined()} />
      </Put>
    </>
  );
}

/** The links and ties whose ends `place` gives a place. */
function Lines({ things, place }: { things: Things; place(ends: Link): Link | undefined }) {
  const { unit, links, all, track } = things;
  const placed = links.map(place).filter((link) => link !== undefined);
  const path = placed.map((link) => lineOf(betweenEdges(link, unit))).join("");
  const arrows = all.flatMap((thing) =>
    thing.ties.map(({ tie, to }, n) => {
      const space = things.space(to);
      const ends = space && place(tie.way === "in" ? [space, thing] : [thing, space]);
      return ends && <Arrow key={`${thing.id} ${n}`} ends={ends} paint={tie.paint} unit={unit} />;
    }),
  );
  return (
    <g fill="none">
      <path d={path} stroke={INK} stroke-width={22 * unit} />
      <path d={path} stroke={track.linkPaint} stroke-width={16 * unit} />
      {arrows}
    </g>
  );
}

/** A ring round each thing at fault, with its first problem's number in the list. */
function Faults({ bench, problems }: { bench: Bench; problems: BoardProblem[] }) {
  const { all, unit } = bench.things.value;
  // A number stays readable however far out the drawing is zoomed.
  const scale = Math.min(1.8 * unit, Math.max(unit, 0.65 / bench.viewport.zoom.value));
  return all.map((thing) => {
    const number = problems.findIndex((problem) => isOn(problem, thing));
    const radius = (thing.radius + 8) * unit;
    const paint = problems[number]?.is_error ? FAULT : "#8a5a00";
    return (
      number >= 0 && (
        <g key={thing.id} data-fault={thing.id}>
          <circle cx={thing.x} cy={thing.y} r={radius} fill="none" {...outlined(7 * unit, paint)} />
          <Put x={thing.x + 0.7 * radius} y={thing.y - 0.7 * radius} scale={scale}>
            <circle r="16" fill={paint} {...outlined(3, "#fff")} />
            <text y="8" font-size="23" font-weight="700" text-anchor="middle" fill="#fff">
              {number + 1}
            </text>
          </Put>
        </g>
      )
    );
  });
}

const Held = ({ thing, unit }: { thing: Thing; unit: number }) => (
  <Put x={thing.x} y={thing.y} scale={unit}>
    <circle r={thing.radius + 8} fill="none" {...outlined(18)} />
    <circle r={thing.radius + 8} fill="none" {...outlined(12, "#ffc53d")} />
  </Put>
);

interface Layer {
  bench: Bench;
  input: ReturnType<typeof inputFor>;
  isTraced: boolean;
}

function Still({ bench, input, isTraced }: Layer) {
  const things = bench.things.value;
  const lifted = useComputed(() => input.dragged.value?.id).value;
  const held = things.find(bench.draft.held.value);
  const arts = (isSpace: boolean) =>
    things.all.map(
      (thing) =>
        thing.isSpace === isSpace &&
        thing.id !== lifted && (
          <Art key={thing.id} thing={thing} things={things} isTraced={isTraced} />
        ),
    );
  return (
    <>
      {arts(false)}
      <Lines
        things={things}
        place={(ends) => (ends.some(({ id }) => id === lifted) ? undefined : ends)}
      />
      {arts(true)}
      {held && !lifted && <Held thing={held} unit={things.unit} />}
    </>
  );
}

function InHand({ bench, input, isTraced }: Layer) {
  const [things, dragged, cursor] = [bench.things.value, input.dragged.value, input.cursor.value];
  const place = ([a, b]: Link): Link | undefined =>
    a.id === dragged?.id ? [dragged, b] : b.id === dragged?.id ? [a, dragged] : undefined;
  return (
    <>
      {dragged && <Lines things={things} place={place} />}
      {dragged && <Art thing={dragged} things={things} isTraced={isTraced} />}
      {dragged && <Held thing={dragged} unit={things.unit} />}
      {cursor && (
        <Put {...cursor} scale={1 / bench.viewport.zoom.value}>
          {[outlined(7, "#fff"), outlined(3, INK)].map((pen) => (
            <path key={pen.stroke} d="M-18 0h12m12 0h12M0-18v12m0 12v12" {...pen} />
          ))}
        </Put>
      )}
    </>
  );
}

function UnderCursor({ bench, input }: Layer) {
  const [things, cursor] = [bench.things.value, input.cursor.value];
  const thing = cursor && things.near(cursor, 0);
  const links = thing ? things.neighbours(thing).map(({ name }) => name) : [];
  return (
    <p class="keys" id="drawing-keys">
      {words.keys}
      <span class="unseen" role="status">
        {thing && words.thing(thing.kind.name, thing.name, links)}
      </span>
    </p>
  );
}

interface Props {
  bench: Bench;
  picture: ImageBitmap | null;
  problems: BoardProblem[];
}

export function Drawing({ bench, picture, problems }: Props) {
  const { viewport } = bench;
  const input = useMemo(() => inputFor(bench), [bench]);
  const layer = { bench, input, isTraced: picture !== null };
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const watch = new ResizeObserver(([seen]) => {
      if (seen?.contentRect.height) viewport.size.value = seen.contentRect;
    });
    if (element.current) watch.observe(element.current);
    return () => watch.disconnect();
  }, [viewport]);
  const isOnlyShown = bench.draft.step.value !== "draw";
  const showWhole = () => viewport.showWhole(extentOf(bench.things.peek(), picture));
  useLayoutEffect(showWhole, [picture]);
  useLayoutEffect(() => (isOnlyShown ? showWhole() : undefined), [isOnlyShown]);
  return (
    <div
      class="drawing"
      role="application"
      aria-label={words.drawing}
      aria-describedby="drawing-keys"
      data-traced={picture ? "" : undefined}
      tabindex={0}
      ref={element}
      {...input.handlers}
    >
      <Pane viewport={viewport}>
        {picture && <Photo viewport={viewport} picture={picture} />}
        <Zoomed viewport={viewport}>
          <Still {...layer} />
          <Faults bench={bench} problems={problems} />
        </Zoomed>
      </Pane>
      <Pane viewport={viewport}>
        <Zoomed viewport={viewport}>
          <InHand {...layer} />
        </Zoomed>
      </Pane>
      <UnderCursor {...layer} />
    </div>
  );
}
