/**
 * The one model of touch, for every button and everything on a board.
 *
 * A touch belongs to the thing that it came down on, as that thing was then. It is a tap if it is
 * brief, small, steady and no repeat, a drag if it moves a thing that can be dragged, and otherwise
 * nothing. All times are the events' own, so a busy page judges a touch as an idle one does.
 */

import { distance, type Point } from "../geometry";

/** A finger that stays down for longer is resting. */
const TAP_MS = 1000;
/** A lone, still finger may be pressing firmly for this long. */
const FIRM_MS = 1800;
/** How far a tap may slip, and a resting finger may drift. */
const SLIP_PX = 44;
/** A fresh finger is dragging once it has gone this far. */
const DRAG_PX = 14;
/** A tap this soon after another, and this near it or on the same thing, repeats it. */
const REPEAT_MS = 600;
const REPEAT_PX = 36;
/** Whoever taps a button that is not ready is drumming, and may do so more slowly. */
const DRUM_MS = 1200;
/** How long a spot is guarded after a tap on a final thing, and after one that closed a sheet. */
const FINAL_MS = 1500;
const SHEET_MS = 1200;
/** Fingers that land this close together are one hand. */
const HAND_MS = 80;
const HAND_PX = 130;
/** No fingertip is this wide. */
const PALM_PX = 150;
/** The browser's own click comes within this time of a finger's release. */
const CLICK_MS = 1000;

/** Repeated taps are swallowed, unless "each" counts, or the "first" that finds the thing ready. */
export type Repeats = "each" | "first";

/** What a touch came down on, as it was at that moment. */
export interface Thing {
  /** The same for every touch on it. */
  key: unknown;
  isStillThere(): boolean;
  showHeld?(held: boolean): void;
  tap(byFinger: boolean): void;
  /** A tap on it chooses nothing. */
  idle?: boolean;
  repeats?: Repeats;
  /** It gives something up, so even slow drumming on it does only one thing. */
  final?: boolean;
  /** For what cannot be undone: a firm press calls this instead of `tap`. */
  refuse?(): void;
  /** How many pixels a tap of this length may slip, where that is fewer than usual. */
  slip?(ms: number): number;
  /** `drop` gets null when the thing must go back. */
  drag?: { move(to: Point): void; drop(to: Point | null): void };
}

/** Where a tap or a drag ended. With no `at`, it counts as everywhere. */
interface Release {
  at?: Point;
  key?: unknown;
  /** Until when a tap repeats it. */
  until: number;
  /** It has done something, or an earlier tap of its burst has. */
  acted: boolean;
  drums?: boolean;
  /** It guards its own spot, whoever plays next, until the taps there pause for this long. */
  guardMs?: number;
}

interface Touch {
  /** Nothing, if it came down on nothing or has lost its thing. */
  thing: Thing | undefined;
  readonly key: unknown;
  readonly from: Point;
  readonly time: number;
  readonly byFinger: boolean;
  readonly screen: string;
  /** The other fingers of its hand. */
  readonly fellows: Touch[];
  /** The release that it repeats. */
  repeats: Release | undefined;
  /** No other finger has been down at the same time. */
  alone: boolean;
  furthest: number;
  dragging: boolean;
}

const touches = new Map<number, Touch>();
let releases: Release[] = [];
let lastTap: { at: Point; key: unknown; time: number } | undefined;
let lastFinger: { target: EventTarget | null; time: number } | undefined;

const screenSize = () => `${innerWidth} ${innerHeight}`;
export const isPalm = (event: PointerEvent): boolean =>
  Math.max(event.width, event.height) >= PALM_PX;
const othersOn = (key: unknown, touch?: Touch) =>
  [...touches.values()].filter((other) => other !== touch && other.thing && other.key === key);

/** Takes its thing away from a touch. What it was dragging is dropped at `to`, or else goes back. */
function end(touch: Touch, to: Point | null = null): void {
  const { thing } = touch;
  touch.thing = undefined;
  if (!isHeld(touch.key)) thing?.showHeld?.(false);
  if (touch.dragging) thing?.drag?.drop(to);
}

/** The first touch to use a thing has it, and any other finger on it is then only resting. */
function win(touch: Touch): void {
  for (const other of othersOn(touch.key, touch)) end(other);
}

function endAll(): void {
  for (const touch of touches.values()) end(touch);
}

/** The screen passes to another player, so no touch or quick run of taps carries over. */
export function handOver(): void {
  endAll();
  releases = releases.map((one) => (one.guardMs ? one : { until: one.until, acted: true }));
}

/** Swallows further taps where the last one was. */
export function guardLastTap(guardMs = SHEET_MS): void {
  if (lastTap)
    releases.unshift({ ...lastTap, until: lastTap.time + guardMs, acted: true, guardMs });
}

export const isHeld = (key: unknown): boolean => othersOn(key).length > 0;

/** It was under a finger at the last tap, and that finger had not yet come to rest. */
export const isPressed = (key: unknown): boolean =>
  othersOn(key).some(({ time }) => !lastTap || lastTap.time - time <= FIRM_MS);

/** Gives a touch that is coming down to a thing. */
export function begin(event: PointerEvent, thing: Thing | undefined): void {
  if (event.button !== 0 || isPalm(event) || touches.has(event.pointerId)) return;
  const [from, time, key] = [{ x: event.x, y: event.y }, event.timeStamp, thing?.key];
  const byFinger = event.pointerType !== "mouse";
  releases = releases.filter((release) => time < release.until);
  const isRepeated = ({ at, key: before }: Release) =>
    !at || distance(at, from) < REPEAT_PX || (key !== undefined && key === before);
  const repeated = byFinger ? releases.filter(isRepeated) : [];
  const touch: Touch = {
    thing: othersOn(key).some(({ dragging }) => dragging) ? undefined : thing,
    key,
    from,
    time,
    byFinger,
    screen: screenSize(),
    fellows: [...touches.values()].filter(
      (other) => time - other.time < HAND_MS && distance(other.from, from) < HAND_PX,
    ),
    repeats: repeated.find(({ guardMs }) => guardMs) ?? repeated[0],
    alone: touches.size === 0,
    furthest: 0,
    dragging: false,
  };
  for (const fellow of touch.fellows) fellow.fellows.push(touch);
  for (const other of touches.values()) other.alone = false;
  touches.set(event.pointerId, touch);
  touch.thing?.showHeld?.(true);
}

/** Brings a touch up to date with one of its events. */
function follow(event: PointerEvent): Touch | undefined {
  const touch = touches.get(event.pointerId);
  if (!touch) return undefined;
  touch.furthest = Math.max(touch.furthest, distance(touch.from, event));
  const spread = !touch.dragging && isPalm(event);
  // A turned device may tell of a touch before it tells of the turn.
  if (spread || touch.screen !== screenSize() || !touch.thing?.isStillThere()) end(touch);
  return touch;
}

const isResting = (touch: Touch, event: PointerEvent) =>
  touch.byFinger && event.timeStamp - touch.time > TAP_MS;

/** Whether, at this event, a pointer is a palm or a finger that has lain still for a while. */
export function liesIdle(pointerId: number, event: PointerEvent): boolean {
  const touch = touches.get(pointerId);
  return !touch || (isResting(touch, event) && !touch.dragging && touch.furthest <= SLIP_PX);
}

/** Two fingers may press one thing together. Any more, or on different things, are a slap. */
const isSlap = ({ fellows, key }: Touch) =>
  fellows.length > 1 || fellows.some((fellow) => fellow.key !== key);

const isFirm = (touch: Touch, event: PointerEvent) =>
  touch.alone && touch.furthest <= DRAG_PX && event.timeStamp - touch.time <= FIRM_MS;

/** It was brief and stayed put, which a tap must but a repeat or a slap does too. */
function isBrief(touch: Touch, event: PointerEvent): boolean {
  const slip = touch.thing?.slip?.(event.timeStamp - touch.time) ?? SLIP_PX;
  const stayed = !touch.dragging && touch.furthest <= Math.min(slip, SLIP_PX);
  return stayed && (!isResting(touch, event) || isFirm(touch, event));
}

const isSwallowed = ({ repeats }: Touch, thing: Thing) =>
  repeats && thing.repeats !== "each" && (thing.repeats !== "first" || repeats.acted);

function onMove(event: PointerEvent): void {
  const touch = follow(event);
  const drag = touch?.thing?.drag;
  if (!touch || !drag) return;
  const isDoubtful = touch.repeats || isResting(touch, event) || isSlap(touch);
  touch.dragging ||= touch.furthest > (isDoubtful ? SLIP_PX : DRAG_PX);
  if (!touch.dragging) return;
  win(touch);
  drag.move(event);
}

function onUp(event: PointerEvent): void {
  const time = event.timeStamp;
  if (event.pointerType !== "mouse") lastFinger = { target: event.target, time };
  const touch = follow(event);
  if (!touch) return;
  const { thing, key, from, dragging, repeats } = touch;
  const refuse = isResting(touch, event) ? thing?.refuse : undefined;
  if (isBrief(touch, event)) refuse?.();
  const brief = isBrief(touch, event) && !refuse;
  const taps = brief && thing !== undefined && !isSwallowed(touch, thing) && !isSlap(touch);
  if (dragging) {
    releases.unshift({ at: { x: event.x, y: event.y }, until: time + REPEAT_MS, acted: true });
  } else if (brief && touch.byFinger) {
    // A swallowed tap counts too, so a burst of any length does one thing.
    const acted = (taps && !thing.idle) || !!repeats?.acted;
    const drums = !acted && key !== undefined && (thing?.idle || repeats?.drums);
    releases.unshift({ at: from, key, until: time + (drums ? DRUM_MS : REPEAT_MS), acted, drums });
    lastTap = { at: from, key, time };
    if (thing?.final) guardLastTap(FINAL_MS);
    else if (!taps && repeats?.guardMs) guardLastTap(repeats.guardMs);
  }
  touches.delete(event.pointerId);
  if (taps) win(touch);
  end(touch, event);
  if (taps) thing.tap(touch.byFinger);
}

function onCancel(event: PointerEvent): void {
  const touch = touches.get(event.pointerId);
  touches.delete(event.pointerId);
  if (touch) end(touch);
}

/** A browser sends no click while another finger rests, so links and labels are tapped here too. */
function plainControl({ target, pointerType }: PointerEvent): Thing | undefined {
  const control = (target as Element).closest<HTMLElement>("a, button, label");
  if (!control || pointerType === "mouse") return undefined;
  return { key: control, isStillThere: () => control.isConnected, tap: () => control.click() };
}

const followsFinger = (event: MouseEvent) =>
  lastFinger !== undefined && event.timeStamp - lastFinger.time < CLICK_MS;

function onMouseDown(event: MouseEvent): void {
  if (followsFinger(event) && event.target !== lastFinger?.target) event.preventDefault();
  // The system knows how quick its user's double click is.
  for (const touch of touches.values()) {
    if (!touch.byFinger && event.detail > 1) touch.repeats = { until: touch.time, acted: true };
  }
}

/** The click that a browser adds to a tap would land on whatever the tap has brought up. */
function onClick(event: MouseEvent): void {
  if (event.detail === 0 || (event.detail === 1 && !followsFinger(event))) return;
  event.preventDefault();
  event.stopPropagation();
}

// A pointer's id comes again, even if the browser never told of its release.
addEventListener("pointerdown", onCancel, { capture: true });
addEventListener("pointerdown", (event) => {
  lastFinger = undefined;
  begin(event, plainControl(event));
});
addEventListener("pointermove", onMove);
addEventListener("pointerup", onUp);
addEventListener("pointercancel", onCancel);
addEventListener("mousedown", onMouseDown, { capture: true });
addEventListener("click", onClick, { capture: true });
addEventListener("resize", endAll);
addEventListener("orientationchange", endAll);
