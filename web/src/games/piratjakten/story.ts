/** Acts out each event with the cast. */

import type { Signal } from "@preact/signals";
import type {
  Collected,
  Freed,
  Hung,
  Met,
  Moved,
  Shapes,
  TokenEvent,
  Unlocked,
  View,
} from "../../generated/piratjakten";
import { leap } from "../../kit/actor";
import { toBoard } from "../../kit/camera";
import { arc, between, mix, type Point, shifted } from "../../kit/geometry";
import { animate, easeInOut, easeOut, wait } from "../../kit/motion";
import { countStep, note, rush, tune } from "../../kit/sound";
import type { Cast, Piece, Prop } from "./cast";
import { walkPlank } from "./plunge";

/** How high and how large a token is held up for all to see. */
const HELD = { rise: 125, scale: 2.1 };

function slide(part: Signal<number> | undefined, to: number, ms: number, ease = easeInOut) {
  const from = part?.value ?? to;
  return animate(ms, (t) => {
    if (part) part.value = mix(from, to, ease(t));
  });
}

function fly(cast: Cast, from: Prop, to: Point & { scale: number }, ms: number, height: number) {
  return animate(ms, (t) => {
    const scale = mix(from.scale ?? 1, to.scale, t);
    cast.prop.value = { ...from, ...arc(from, to, height, easeInOut(t)), scale };
  });
}

/** Makes room: everyone but the pieces that are on their way goes to where the view has them. */
function shuffleUp(cast: Cast, after: View, busy: number[], ms: number): void {
  for (const piece of cast.pieces) {
    const to = cast.footing(after, piece.number);
    const isOff = Math.abs((piece.pose.value?.x ?? to.x) - to.x) > 1;
    if (isOff && !busy.includes(piece.number)) void leap(piece, to, ms, { height: 12 });
  }
}

/** J13: the piece is turned over like a card, and comes up a pirate. */
async function turnOver(piece: Piece, ms: number): Promise<void> {
  const feet = piece.pose.value;
  if (!feet) return;
  if (ms > 0) tune([-5, 0, 4, 7], 0.07);
  await animate(ms, (t) => {
    const width = Math.max(0.05, Math.abs(Math.cos(t * Math.PI)));
    piece.pirate.value = t > 0.5;
    piece.pose.value = {
      ...arc(feet, feet, 26, t),
      scale: Math.sqrt(width),
      stretch: 1 / Math.sqrt(width),
    };
  });
}

async function move(cast: Cast, { piece: number, route }: Moved, ms: number, after: View) {
  const { layout } = cast;
  const piece = cast.piece(number);
  const spaces = route.map((name) => layout.space(name));
  const last = route.length - 1;
  const descends = !spaces[0]?.below && spaces[last]?.below;
  const beat = ms / (last + (descends ? 1.5 : 0));
  cast.look(spaces);
  cast.star.value = piece;
  for (const [step, space] of spaces.entries()) {
    if (step === 0) continue;
    cast.trail.value = { piece: number, route: route.slice(0, step + 1) };
    cast.thought.value = { ...shifted(space, 0, -70), kind: "count", steps: step };
    if (ms > 0) countStep(step);
    if (step === last) shuffleUp(cast, after, [number], beat);
    if (space === layout.cage) void slide(cast.cageDoor, 1, beat / 2);
    const to = step === last ? cast.footing(after, number) : layout.footing(space);
    await leap(piece, to, beat, { height: 30 });
    if (space.below && !piece.pirate.value) await turnOver(piece, 1.5 * beat);
  }
  cast.thought.value = null;
}

async function flip(cast: Cast, { space: name, face }: TokenEvent, ms: number): Promise<void> {
  const space = cast.layout.space(name);
  const back = cast.tokens.value[name] ?? "silver";
  const isBad = face === "pirate" || face === "plank";
  const up = shifted(space, 0, -Math.min(HELD.rise, space.y - cast.layout.board.y - 90));
  cast.look([space, up]);
  cast.lift(name);
  if (ms > 0) note(-5, { to: 14, seconds: ms / 2400, volume: 0.09 });
  await animate(ms * 0.42, (t) => {
    const turn = Math.cos(t * 3 * Math.PI);
    const scale = mix(1, HELD.scale, easeOut(t));
    cast.prop.value = {
      ...between(space, up, easeOut(t)),
      scale,
      width: Math.abs(turn),
      face: t > 5 / 6 ? face : back,
    };
  });
  if (ms > 0) tune(isBad ? [-8, -9, -13] : [7, 12, 16], isBad ? 0.16 : 0.08);
  if (cast.star.value) cast.star.value.mood.value = isBad ? "worried" : "happy";
  await animate(ms * 0.43, (t) => {
    const tilt = isBad ? 10 * Math.sin(t * 6 * Math.PI) * (1 - t) : 0;
    cast.prop.value = { ...up, scale: HELD.scale, face, tilt, shine: isBad ? 0 : 0.3 + 0.7 * t };
  });
  await fly(cast, { ...up, scale: HELD.scale, face }, { ...space, scale: 1 }, ms * 0.15, 0);
  cast.tokens.value = { ...cast.tokens.value, [name]: face };
  cast.prop.value = null;
}

async function meet(cast: Cast, { piece: number, space, hazard }: Met, ms: number) {
  const piece = cast.piece(number);
  const where = cast.layout.space(space);
  piece.mood.value = "worried";
  if (ms > 0) note(-20, { to: -26, seconds: 0.45, volume: 0.22 });
  void leap(piece, piece.pose.value ?? where, ms * 0.6, { height: 22 });
  await animate(ms, (t) => {
    cast.prop.value = cast.overhead(where, hazard, easeOut(t));
  });
}

/** Where an element of the page is, in the board's units. */
function onBoard(selector: string): Point | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  const board = document.querySelector<SVGSVGElement>(".board");
  if (!box || !board) return undefined;
  const { x, y } = toBoard(board, shifted(box, box.width / 2, box.height / 2));
  return { x, y };
}

async function collect(cast: Cast, { gear, space }: Collected, ms: number): Promise<void> {
  const had = cast.gear.value[gear];
  const from = gear === "cuff" ? cast.layout.peg(had) : cast.layout.space(space);
  const up = { ...shifted(from, 0, -100), scale: HELD.scale };
  cast.lift(space);
  cast.cuffsTaken.value += +(gear === "cuff");
  if (cast.star.value) cast.star.value.mood.value = "happy";
  if (ms > 0) tune([0, 4, 7, 12]);
  await fly(cast, { ...from, face: gear, shine: 1 }, up, ms * 0.3, 0);
  const marking = onBoard(`[data-marking="${gear} ${had}"]`) ?? up;
  await fly(cast, { ...up, face: gear }, { ...marking, scale: 1.1 }, ms * 0.5, 90);
  cast.prop.value = null;
  cast.gear.value = { ...cast.gear.value, [gear]: had + 1 };
  if (ms > 0) note(19);
  await wait(ms * 0.2);
}

async function setAside(cast: Cast, { space, face }: TokenEvent, ms: number): Promise<void> {
  const from = cast.layout.space(space);
  cast.lift(space);
  if (ms > 0) note(4, { to: 16, seconds: 0.3, volume: 0.07 });
  await fly(cast, { ...from, face }, { ...shifted(from, 60, -150), scale: 0 }, ms, 40);
}

async function hang(cast: Cast, { space, plank }: Hung, ms: number): Promise<void> {
  const [from, to] = [cast.layout.space(space), cast.layout.plank(plank).lifebuoy];
  cast.look([from, to]);
  cast.lift(space);
  await fly(
    cast,
    { ...from, face: "lifebuoy", bare: true, scale: 1.4 },
    { ...to, scale: 1.4 },
    ms * 0.75,
    220,
  );
  cast.prop.value = null;
  cast.lifebuoys.value = cast.lifebuoys.value.map((count, n) => count + +(n === plank));
  await cast.splashAt(to, ms * 0.25);
}

async function imprison(cast: Cast, number: number, ms: number, after: View): Promise<void> {
  const piece = cast.piece(number);
  const to = cast.footing(after, number);
  cast.prop.value = null;
  const isThere = cast.cageDoor.value === 1;
  cast.look([piece.pose.value ?? to, to]);
  cast.star.value = piece;
  piece.mood.value = "worried";
  shuffleUp(cast, after, [number], ms * 0.3);
  void slide(cast.cageDoor, 1, ms * 0.3);
  if (ms > 0 && !isThere) note(7, { to: -10, seconds: 0.7, volume: 0.09 });
  await leap(piece, to, ms * 0.55, isThere ? { height: 16 } : { height: 170, flips: 1 });
  cast.star.value = null;
  piece.pirate.value = false;
  await slide(cast.cageDoor, 0, ms * 0.12, (t) => t * t);
  if (ms > 0) rush(2600, { seconds: 0.3, volume: 0.6 });
  if (ms > 0) note(-17, { seconds: 0.4, volume: 0.25 });
  await animate(ms * 0.33, (t) => {
    cast.cageDoor.value = 0.14 * Math.abs(Math.sin(t * 3 * Math.PI)) * (1 - t) ** 2;
  });
}

async function free(cast: Cast, { pieces, space }: Freed, ms: number, after: View) {
  cast.look([cast.layout.cage, cast.layout.space(space)]);
  if (ms > 0) tune([0, 4, 7, 12, 16], 0.09);
  await slide(cast.cageDoor, 1, ms * 0.1);
  shuffleUp(cast, after, pieces, ms * 0.3);
  await Promise.all(
    pieces.map(async (number, n) => {
      cast.piece(number).mood.value = "happy";
      await wait((ms * 0.25 * n) / pieces.length);
      await leap(cast.piece(number), cast.footing(after, number), ms * 0.5, {
        height: 70,
        flips: 1,
      });
    }),
  );
  await slide(cast.cageDoor, 0, ms * 0.15);
}

async function unlock(cast: Cast, { space, door }: Unlocked, ms: number): Promise<void> {
  const padlock = cast.layout.padlock(door);
  // It strikes from outside the chamber, so at one door it is mirrored.
  const way = Math.sign(cast.layout.chamber.x - padlock.x);
  const hammer = (raised: number): Prop & { scale: number } => ({
    face: "sledgehammer",
    bare: true,
    scale: 1.9,
    width: way,
    tilt: way * (55 - 115 * raised),
    ...shifted(padlock, -way * (32 + 46 * raised), -62 - 26 * raised),
  });
  cast.closeIn([padlock], 190);
  cast.lift(space);
  const { x, y } = cast.layout.space(space);
  await fly(cast, { ...hammer(0), x, y }, hammer(0), ms * 0.2, 90);
  for (const blow of [0, 1, 2]) {
    await animate(ms * 0.14, (t) => {
      cast.prop.value = hammer(t < 0.75 ? easeOut(t / 0.75) : 4 * (1 - t));
    });
    if (ms > 0) rush(3200, { seconds: 0.12, volume: 0.7 });
    if (ms > 0) note(12 + 4 * blow, { seconds: 0.25 });
    await slide(cast.padlocks[door], 0.025 * (blow + 1), 0);
  }
  cast.prop.value = null;
  if (ms > 0) tune([7, 12, 16, 19], 0.08);
  await slide(cast.padlocks[door], 1, ms * 0.24, (t) => t);
  await slide(cast.doors[door], 1, ms * 0.14);
}

async function openHatches(cast: Cast, ms: number): Promise<void> {
  cast.look(cast.layout.scenery.hatches.map(([top]) => cast.layout.space(top)));
  await wait(ms * 0.3);
  if (ms > 0) tune([-5, 0, 4, 7, 12, 16], 0.12);
  await slide(cast.hatches, 1, ms * 0.4, easeOut);
  await wait(ms * 0.3);
}

async function findTreasure(cast: Cast, ms: number, after: View): Promise<void> {
  cast.closeIn([cast.layout.chamber], 200);
  if (ms > 0) rush(300, { seconds: ms / 2500, volume: 0.3 });
  await slide(cast.treasure, 1, ms * 0.4);
  if (ms > 0) tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.13);
  for (const piece of cast.pieces) piece.mood.value = "happy";
  for (const _ of [0, 1, 2]) {
    const jump = (piece: Piece) =>
      leap(piece, cast.footing(after, piece.number), ms * 0.2, { height: 34 });
    await Promise.all(cast.pieces.map(jump));
  }
}

function ponder(cast: Cast, kind: "passed" | "snored", steps: number, ms: number, after: View) {
  const stuck = after.pieces.findIndex(({ status }) => status === "free");
  const where =
    kind === "snored" ? cast.layout.storeroom : shifted(cast.footing(after, stuck), 0, -42);
  cast.look([where], 220);
  cast.thought.value = { ...shifted(where, 0, -70), kind, steps };
  if (ms > 0 && kind === "snored") note(-26, { to: -20, seconds: 0.8, volume: 0.25 });
  else if (ms > 0) tune([2, -1], 0.2);
  return wait(ms);
}

export function tell(cast: Cast, event: Shapes["event"], ms: number, after: View): Promise<void> {
  switch (event.kind) {
    case "rolled":
      cast.dieInHand.value = "movement";
      return cast.dice.movement.throwTo(String(event.pips), ms);
    case "challenged":
      cast.dieInHand.value = "challenge";
      return cast.dice.challenge.throwTo(event.face, ms).then(() => {
        if (ms > 0 && event.face === "happy") tune([4, 7, 12], 0.08);
      });
    case "moved":
      return move(cast, event, ms, after);
    case "passed":
    case "snored":
      return ponder(cast, event.kind, event.steps, ms, after);
    case "flipped":
      return flip(cast, event, ms);
    case "met":
      return meet(cast, event, ms);
    case "collected":
      return collect(cast, event, ms);
    case "set-aside":
      return setAside(cast, event, ms);
    case "hung":
      return hang(cast, event, ms);
    case "walked":
      return walkPlank(cast, event, ms, after);
    case "caged":
      return imprison(cast, event.piece, ms, after);
    case "freed":
      return free(cast, event, ms, after);
    case "unlocked":
      return unlock(cast, event, ms);
    case "hatches-opened":
      return openHatches(cast, ms);
    case "won":
      return findTreasure(cast, ms, after);
    case "lost":
      cast.piratesLaugh.value = true;
      if (ms > 0) tune([0, -1, -2, -5], 0.25);
      return wait(ms);
  }
}
