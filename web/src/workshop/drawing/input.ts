/** Fingers, the mouse and the keyboard on a drawing. */

import { signal } from "@preact/signals";
import type { TargetedKeyboardEvent, TargetedPointerEvent, TargetedWheelEvent } from "preact";
import { note } from "../../kit/audio/sound";
import { between, distance, type Point, shifted } from "../../kit/geometry";
import { wiggle } from "../../kit/input/focus";
import { begin, isPalm, liesIdle, type Thing as Touched } from "../../kit/input/touch";
import type { Bench } from "./bench";
import { erased, moved, rounded } from "./edits";
import type { Thing } from "./things";
import { reachAt } from "./tools";

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Three presses of an arrow lead from one space to the next. */
const [KEY_STEP, FINE_STEP] = [30, 5];
/** Two taps this close are on one spot. On a phone, neighbouring spaces are hardly further apart. */
const BOUNCE_PX = 8;
export const ZOOM_STEP = 1.5;

function pixelOf(element: Element, { x, y }: Point): Point {
  const box = element.getBoundingClientRect();
  return { x: x - box.x, y: y - box.y };
}

export function inputFor(bench: Bench) {
  const { draft, viewport } = bench;
  const dragged = signal<Thing | null>(null);
  const cursor = signal<Point | null>(null);
  const fingers = new Map<number, Point>();
  // A second finger makes a pinch of both, and then neither taps nor drags.
  let pinches = 0;
  let lastTap: Point | undefined;
  const canEdit = () => draft.step.value === "draw";

  function tapAt(point: Point): void {
    if (!canEdit()) return;
    const things = bench.things.value;
    const [at, reach] = [rounded(point, things.unit), reachAt(viewport.zoom.value)];
    if (bench.tool.value.tap({ draft, things, at, reach }) === false)
      wiggle([...document.querySelectorAll<HTMLElement>(".coach p")]);
    else note(4, { to: 9, seconds: 0.07, volume: 0.06 });
  }

  function dragOf(thing: Thing, from: Point, onBoard: (at: Point) => Point): Touched["drag"] {
    const under = (finger: Point) => {
      const { x, y } = onBoard(finger);
      return rounded(shifted(thing, x - from.x, y - from.y), bench.things.value.unit);
    };
    return {
      move(to) {
        dragged.value = { ...thing, ...under(to) };
      },
      drop(to) {
        dragged.value = null;
        if (to && bench.things.value.find(thing.id))
          draft.change(moved(draft.board.value, thing.path, under(to)));
      },
    };
  }

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>): void {
    const element = event.currentTarget;
    const onBoard = (at: Point) => viewport.onBoard(pixelOf(element, at));
    const pixel = pixelOf(element, event);
    if (isPalm(event)) return;
    for (const id of fingers.keys()) if (event.isPrimary || liesIdle(id, event)) fingers.delete(id);
    fingers.set(event.pointerId, pixel);
    cursor.value = null;
    if (fingers.size > 1) {
      pinches++;
      return;
    }
    const [from, pinchesBefore] = [onBoard(event), pinches];
    const thing = canEdit() ? bench.things.value.near(from, 0) : undefined;
    const pan = (to: Point) => viewport.pan(from.x - onBoard(to).x, from.y - onBoard(to).y);
    const isAgain =
      (lastTap && distance(lastTap, pixel) < BOUNCE_PX) || (thing && thing.id === draft.held.value);
    begin(event, {
      key: element,
      // Neighbours are tapped in quick succession, but a double tap does one thing.
      repeats: isAgain ? undefined : "each",
      isStillThere: () => element.isConnected && pinches === pinchesBefore,
      tap() {
        lastTap = pixel;
        tapAt(from);
      },
      drag: thing ? dragOf(thing, from, onBoard) : { move: pan, drop() {} },
    });
  }

  function onPointerMove(event: TargetedPointerEvent<HTMLElement>): void {
    const before = fingers.get(event.pointerId);
    if (!before) return;
    const now = pixelOf(event.currentTarget, event);
    const [other] = [...fingers].flatMap(([id, at]) => (id === event.pointerId ? [] : at));
    fingers.set(event.pointerId, now);
    if (!other) return;
    const pivot = viewport.onBoard(between(before, other, 0.5));
    viewport.zoomBy((distance(now, other) + 1) / (distance(before, other) + 1), pivot);
    const after = viewport.onBoard(between(now, other, 0.5));
    viewport.pan(pivot.x - after.x, pivot.y - after.y);
  }

  function onWheel(event: TargetedWheelEvent<HTMLElement>): void {
    event.preventDefault();
    const about = viewport.onBoard(pixelOf(event.currentTarget, event));
    viewport.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), about);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const things = bench.things.value;
    const at = cursor.value ?? things.find(draft.held.value) ?? viewport.middle;
    const under = things.near(at, 0);
    const goTo = ({ x, y }: Point = at) => {
      cursor.value = { x, y };
      viewport.reveal({ x, y });
    };
    const jump = (by: number) =>
      goTo(things.all.at(under ? (things.all.indexOf(under) + by) % things.all.length : 0));
    const arrow = ARROWS[event.key];
    const step = (event.shiftKey ? FINE_STEP : KEY_STEP) * things.unit;
    if (arrow) goTo(shifted(at, arrow.x * step, arrow.y * step));
    else if (["Enter", " "].includes(event.key)) {
      goTo();
      if (!event.repeat) tapAt(at);
    } else if (["Delete", "Backspace"].includes(event.key)) {
      if (under && canEdit()) draft.change(erased(things, under), null);
    } else if (event.key === "Escape") draft.hold(null);
    else if (event.key === "n") jump(1);
    else if (event.key === "p") jump(-1);
    else if (["+", "="].includes(event.key)) viewport.zoomBy(ZOOM_STEP, at);
    else if (event.key === "-") viewport.zoomBy(1 / ZOOM_STEP, at);
    else return;
    event.preventDefault();
  }

  const lift = ({ pointerId }: PointerEvent) => fingers.delete(pointerId);
  const handlers = { onPointerDown, onPointerMove, onWheel, onKeyDown };
  return {
    dragged,
    cursor,
    handlers: { ...handlers, onPointerUp: lift, onPointerCancel: lift, onPointerLeave: lift },
  };
}
