/** Acts out each event with the sprites. */

import type { Signal } from "@preact/signals";
import type {
  Collected,
  Flipped,
  Freed,
  Hung,
  Met,
  Moved,
  SetAside,
  Shapes,
  Unlocked,
  View,
} from "../../../generated/piratjakten";
import { leap } from "../../../kit/animation/actor";
import { animate, easeInOut, easeOut, wait } from "../../../kit/animation/motion";
import { countStep, note, rush, tune } from "../../../kit/audio/sound";
import { toBoard } from "../../../kit/board/camera";
import { arc, between, mix, type Point, shifted } from "../../../kit/geometry";
import { walkPlank } from "./plank";
import type { Piece, Prop, Sprites } from "./sprites";

/** How high and how large a token is held up for all to see. */
const HELD = { rise: 125, scale: 2.1 };

function slide(part: Signal<number> | undefined, to: number, ms: number, ease = easeInOut) {
  const from = part?.value ?? to;
  return animate(ms, (t) => {
    if (part) part.value = mix(from, to, ease(t));
  });
}

function fly(
  sprites: Sprites,
  from: Prop,
  to: Point & { scale: number },
  ms: number,
  height: number,
) {
  return animate(ms, (t) => {
    const scale = mix(from.scale ?? 1, to.scale, t);
    sprites.prop.value = { ...from, ...arc(from, to, height, easeInOut(t)), scale };
  });
}

/** Makes room: everyone but the pieces that are on their way goes to where the view has them. */
function shuffleUp(sprites: Sprites, after: View, busy: number[], ms: number): void {
  for (const piece of sprites.pieces) {
    const to = sprites.footing(after, piece.number);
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

async function move(sprites: Sprites, { piece: number, route }: Moved, ms: number, after: View) {
  const { layout } = sprites;
  const piece = sprites.piece(number);
  const spaces = route.map((name) => layout.space(name));
  const last = route.length - 1;
  const descends = !spaces[0]?.below && spaces[last]?.below;
  const beat = ms / (last + (descends ? 1.5 : 0));
  sprites.look(spaces);
  sprites.star.value = piece;
  for (const [step, space] of spaces.entries()) {
    if (step === 0) continue;
    sprites.trail.value = { piece: number, route: route.slice(0, step + 1) };
    sprites.thought.value = { ...shifted(space, 0, -70), kind: "count", steps: step };
    if (ms > 0) countStep(step);
    if (step === last) shuffleUp(sprites, after, [number], beat);
    if (space === layout.cage) void slide(sprites.cageDoor, 1, beat / 2);
    const to = step === last ? sprites.footing(after, number) : layout.footing(space);
    await leap(piece, to, beat, { height: 30 });
    if (space.below && !piece.pirate.value) await turnOver(piece, 1.5 * beat);
  }
  sprites.thought.value = null;
}

async function flip(sprites: Sprites, { space: name, face }: Flipped, ms: number): Promise<void> {
  const space = sprites.layout.space(name);
  const back = sprites.tokens.value[name] ?? "silver";
  const isBad = face === "pirate" || face === "plank";
  const up = shifted(space, 0, -Math.min(HELD.rise, space.y - sprites.layout.board.y - 90));
  sprites.look([space, up]);
  sprites.lift(name);
  if (ms > 0) note(-5, { to: 14, seconds: ms / 2400, volume: 0.09 });
  await animate(ms * 0.42, (t) => {
    const turn = Math.cos(t * 3 * Math.PI);
    const scale = mix(1, HELD.scale, easeOut(t));
    sprites.prop.value = {
      ...between(space, up, easeOut(t)),
      scale,
      width: Math.abs(turn),
      face: t > 5 / 6 ? face : back,
    };
  });
  if (ms > 0) tune(isBad ? [-8, -9, -13] : [7, 12, 16], isBad ? 0.16 : 0.08);
  if (sprites.star.value) sprites.star.value.mood.value = isBad ? "worried" : "happy";
  await animate(ms * 0.43, (t) => {
    const tilt = isBad ? 10 * Math.sin(t * 6 * Math.PI) * (1 - t) : 0;
    sprites.prop.value = { ...up, scale: HELD.scale, face, tilt, shine: isBad ? 0 : 0.3 + 0.7 * t };
  });
  await fly(sprites, { ...up, scale: HELD.scale, face }, { ...space, scale: 1 }, ms * 0.15, 0);
  sprites.tokens.value = { ...sprites.tokens.value, [name]: face };
  sprites.prop.value = null;
}

async function meet(sprites: Sprites, { piece: number, space, hazard }: Met, ms: number) {
  const piece = sprites.piece(number);
  const where = sprites.layout.space(space);
  piece.mood.value = "worried";
  if (ms > 0) note(-20, { to: -26, seconds: 0.45, volume: 0.22 });
  void leap(piece, piece.pose.value ?? where, ms * 0.6, { height: 22 });
  await animate(ms, (t) => {
    sprites.prop.value = sprites.overhead(where, hazard, easeOut(t));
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

async function collect(sprites: Sprites, { gear, space }: Collected, ms: number): Promise<void> {
  const had = sprites.gear.value[gear];
  const from = gear === "cuff" ? sprites.layout.peg(had) : sprites.layout.space(space);
  const up = { ...shifted(from, 0, -100), scale: HELD.scale };
  sprites.lift(space);
  sprites.cuffsTaken.value += +(gear === "cuff");
  if (sprites.star.value) sprites.star.value.mood.value = "happy";
  if (ms > 0) tune([0, 4, 7, 12]);
  await fly(sprites, { ...from, face: gear, shine: 1 }, up, ms * 0.3, 0);
  const marking = onBoard(`[data-marking="${gear} ${had}"]`) ?? up;
  await fly(sprites, { ...up, face: gear }, { ...marking, scale: 1.1 }, ms * 0.5, 90);
  sprites.prop.value = null;
  sprites.gear.value = { ...sprites.gear.value, [gear]: had + 1 };
  if (ms > 0) note(19);
  await wait(ms * 0.2);
}

async function setAside(sprites: Sprites, { space, face }: SetAside, ms: number): Promise<void> {
  const from = sprites.layout.space(space);
  sprites.lift(space);
  if (ms > 0) note(4, { to: 16, seconds: 0.3, volume: 0.07 });
  await fly(sprites, { ...from, face }, { ...shifted(from, 60, -150), scale: 0 }, ms, 40);
}

async function hang(sprites: Sprites, { space, plank }: Hung, ms: number): Promise<void> {
  const [from, to] = [sprites.layout.space(space), sprites.layout.plank(plank).lifebuoy];
  sprites.look([from, to]);
  sprites.lift(space);
  await fly(
    sprites,
    { ...from, face: "lifebuoy", bare: true, scale: 1.4 },
    { ...to, scale: 1.4 },
    ms * 0.75,
    220,
  );
  sprites.prop.value = null;
  sprites.lifebuoys.value = sprites.lifebuoys.value.map((count, n) => count + +(n === plank));
  await sprites.splashAt(to, ms * 0.25);
}

async function imprison(sprites: Sprites, number: number, ms: number, after: View): Promise<void> {
  const piece = sprites.piece(number);
  const to = sprites.footing(after, number);
  sprites.prop.value = null;
  const isThere = sprites.cageDoor.value === 1;
  sprites.look([piece.pose.value ?? to, to]);
  sprites.star.value = piece;
  piece.mood.value = "worried";
  shuffleUp(sprites, after, [number], ms * 0.3);
  void slide(sprites.cageDoor, 1, ms * 0.3);
  if (ms > 0 && !isThere) note(7, { to: -10, seconds: 0.7, volume: 0.09 });
  await leap(piece, to, ms * 0.55, isThere ? { height: 16 } : { height: 170, flips: 1 });
  sprites.star.value = null;
  piece.pirate.value = false;
  await slide(sprites.cageDoor, 0, ms * 0.12, (t) => t * t);
  if (ms > 0) rush(2600, { seconds: 0.3, volume: 0.6 });
  if (ms > 0) note(-17, { seconds: 0.4, volume: 0.25 });
  await animate(ms * 0.33, (t) => {
    sprites.cageDoor.value = 0.14 * Math.abs(Math.sin(t * 3 * Math.PI)) * (1 - t) ** 2;
  });
}

/** A lifebuoy rises over the child, who hops out of the pirate's reach. */
async function slipAway(sprites: Sprites, number: number, ms: number): Promise<void> {
  const piece = sprites.piece(number);
  const feet = piece.pose.value;
  if (!feet) return wait(ms);
  piece.mood.value = "happy";
  sprites.prop.value = { ...shifted(feet, 0, -150), face: "lifebuoy", bare: true, scale: 1.4 };
  if (ms > 0) tune([0, 7, 12, 16], 0.08);
  await leap(piece, feet, ms * 0.6, { height: 70, flips: 1 });
  await wait(ms * 0.4);
  sprites.prop.value = null;
}

async function free(sprites: Sprites, { pieces, space }: Freed, ms: number, after: View) {
  sprites.look([sprites.layout.cage, sprites.layout.space(space)]);
  if (ms > 0) tune([0, 4, 7, 12, 16], 0.09);
  await slide(sprites.cageDoor, 1, ms * 0.1);
  shuffleUp(sprites, after, pieces, ms * 0.3);
  await Promise.all(
    pieces.map(async (number, n) => {
      sprites.piece(number).mood.value = "happy";
      await wait((ms * 0.25 * n) / pieces.length);
      await leap(sprites.piece(number), sprites.footing(after, number), ms * 0.5, {
        height: 70,
        flips: 1,
      });
    }),
  );
  await slide(sprites.cageDoor, 0, ms * 0.15);
}

async function unlock(sprites: Sprites, { space, door }: Unlocked, ms: number): Promise<void> {
  const padlock = sprites.layout.padlock(door);
  // It strikes from outside the chamber, so at one door it is mirrored.
  const way = Math.sign(sprites.layout.chamber.x - padlock.x);
  const hammer = (raised: number): Prop & { scale: number } => ({
    face: "sledgehammer",
    bare: true,
    scale: 1.9,
    width: way,
    tilt: way * (55 - 115 * raised),
    ...shifted(padlock, -way * (32 + 46 * raised), -62 - 26 * raised),
  });
  sprites.closeIn([padlock], 190);
  sprites.lift(space);
  const { x, y } = sprites.layout.space(space);
  await fly(sprites, { ...hammer(0), x, y }, hammer(0), ms * 0.2, 90);
  for (const blow of [0, 1, 2]) {
    await animate(ms * 0.14, (t) => {
      sprites.prop.value = hammer(t < 0.75 ? easeOut(t / 0.75) : 4 * (1 - t));
    });
    if (ms > 0) rush(3200, { seconds: 0.12, volume: 0.7 });
    if (ms > 0) note(12 + 4 * blow, { seconds: 0.25 });
    await slide(sprites.padlocks[door], 0.025 * (blow + 1), 0);
  }
  sprites.prop.value = null;
  if (ms > 0) tune([7, 12, 16, 19], 0.08);
  await slide(sprites.padlocks[door], 1, ms * 0.24, (t) => t);
  await slide(sprites.doors[door], 1, ms * 0.14);
}

async function openHatches(sprites: Sprites, ms: number): Promise<void> {
  sprites.look(sprites.layout.scenery.hatches.map(([top]) => sprites.layout.space(top)));
  await wait(ms * 0.3);
  if (ms > 0) tune([-5, 0, 4, 7, 12, 16], 0.12);
  await slide(sprites.hatches, 1, ms * 0.4, easeOut);
  await wait(ms * 0.3);
}

async function findTreasure(sprites: Sprites, ms: number, after: View): Promise<void> {
  sprites.closeIn([sprites.layout.chamber], 200);
  if (ms > 0) rush(300, { seconds: ms / 2500, volume: 0.3 });
  await slide(sprites.treasure, 1, ms * 0.4);
  if (ms > 0) tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.13);
  for (const piece of sprites.pieces) piece.mood.value = "happy";
  for (const _ of [0, 1, 2]) {
    const jump = (piece: Piece) =>
      leap(piece, sprites.footing(after, piece.number), ms * 0.2, { height: 34 });
    await Promise.all(sprites.pieces.map(jump));
  }
}

function ponder(
  sprites: Sprites,
  kind: "passed" | "snored",
  steps: number,
  ms: number,
  after: View,
) {
  const stuck = after.pieces.findIndex(({ status }) => status === "free");
  const where =
    kind === "snored" ? sprites.layout.storeroom : shifted(sprites.footing(after, stuck), 0, -42);
  sprites.look([where], 220);
  sprites.thought.value = { ...shifted(where, 0, -70), kind, steps };
  if (ms > 0 && kind === "snored") note(-26, { to: -20, seconds: 0.8, volume: 0.25 });
  else if (ms > 0) tune([2, -1], 0.2);
  return wait(ms);
}

export function playEvent(
  sprites: Sprites,
  event: Shapes["event"],
  ms: number,
  after: View,
): Promise<void> {
  switch (event.kind) {
    case "rolled":
      sprites.dieInHand.value = "movement";
      return sprites.dice.movement.throwTo(String(event.pips), ms);
    case "challenged":
      sprites.dieInHand.value = "challenge";
      return sprites.dice.challenge.throwTo(event.face, ms).then(() => {
        if (ms > 0 && event.face === "happy") tune([4, 7, 12], 0.08);
      });
    case "moved":
      return move(sprites, event, ms, after);
    case "passed":
    case "snored":
      return ponder(sprites, event.kind, event.steps, ms, after);
    case "flipped":
      return flip(sprites, event, ms);
    case "met":
      return meet(sprites, event, ms);
    case "collected":
      return collect(sprites, event, ms);
    case "set-aside":
      return setAside(sprites, event, ms);
    case "hung":
      return hang(sprites, event, ms);
    case "walked":
      return walkPlank(sprites, event, ms, after);
    case "escaped":
      return slipAway(sprites, event.piece, ms);
    case "caged":
      return imprison(sprites, event.piece, ms, after);
    case "freed":
      return free(sprites, event, ms, after);
    case "unlocked":
      return unlock(sprites, event, ms);
    case "hatches-opened":
      return openHatches(sprites, ms);
    case "won":
      return findTreasure(sprites, ms, after);
    case "lost":
      sprites.piratesLaugh.value = true;
      if (ms > 0) tune([0, -1, -2, -5], 0.25);
      return wait(ms);
  }
}
