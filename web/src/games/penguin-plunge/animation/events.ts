/** Acts out each event with the sprites. */

import type {
  Collected,
  Dealt,
  Moved,
  Placed,
  Plunged,
  Shapes,
  Towered,
  View,
} from "../../../generated/penguin-plunge";
import { type Actor, leap } from "../../../kit/animation/actor";
import { animate, easeOut, wait } from "../../../kit/animation/motion";
import { countStep, note, rush, tune } from "../../../kit/audio/sound";
import { arc, between, clamp, mix, type Point, shifted } from "../../../kit/geometry";
import { RIDER_SCALE, riderHeight } from "../art/BigPenguin";
import { onSlide } from "../art/Tower";
import { nameOf } from "../layout";
import type { Little, Sprites } from "./sprites";

const SPLASH_MS = 700;

function splash(sprites: Sprites, id: string, where: Point, scale: number, ms: number): void {
  if (ms <= 0) return;
  rush(900, { seconds: 0.5, volume: 0.45 * scale });
  note(-14, { to: -2, seconds: 0.12 });
  void animate(SPLASH_MS, (time) => {
    const others = sprites.splashes.value.filter((other) => other.id !== id);
    sprites.splashes.value = time < 1 ? [...others, { ...where, id, scale, time }] : others;
  });
}

async function slideIn(sprites: Sprites, actor: Actor, to: Point, ms: number): Promise<void> {
  const from = actor.pose.value ?? to;
  actor.happy.value = true;
  if (ms > 0) note(12, { to: -3, seconds: ms / 1000, volume: 0.09 });
  await animate(ms, (t) => {
    const lean = Math.min(1, 5 * t, 5 * (1 - t));
    actor.pose.value = { ...between(from, to, t * t), tilt: (to.x < from.x ? -72 : 72) * lean };
  });
  splash(sprites, "slide", to, 0.8, ms);
}

async function move(
  sprites: Sprites,
  { seat, route, walked }: Moved,
  ms: number,
  after: View,
): Promise<void> {
  const { layout } = sprites;
  const big = sprites.big(seat);
  const spaces = route.map((name) => layout.space(name));
  const end = sprites.footing(after, seat);
  const intoPond = spaces.at(-1)?.kind === "pond";
  const last = route.length - 1;
  const beat = ms / (last + (intoPond ? 1 : 0));
  const beneath = (name: string) =>
    after.pals.some((pal, other) => other !== seat && pal.space === name);
  sprites.look(spaces);
  sprites.toFront(big);
  for (const [step, name] of route.entries()) {
    if (step === 0) continue;
    sprites.trail.value = { seat, route: route.slice(0, step) };
    if (step === last && intoPond) {
      for (const [other, pal] of after.pals.entries()) {
        if (other !== seat && pal.space === name)
          void leap(sprites.big(other), sprites.footing(after, other), beat, { height: 14 });
      }
      sprites.thought.value = { seat, steps: step };
      await slideIn(sprites, big, end, 2 * beat);
    } else {
      // A penguin in the way is bounced off, so that each step can still be counted.
      const to = step === last ? end : shifted(layout.footing(name), 0, beneath(name) ? -84 : 0);
      const jump = step > walked;
      sprites.thought.value = jump ? null : { seat, steps: step };
      if (ms > 0 && jump) note(-5, { to: 12, seconds: 0.3 });
      else if (ms > 0) countStep(step);
      await leap(big, to, beat, { height: jump ? 70 : 34 });
    }
  }
  sprites.trail.value = { seat, route };
  sprites.thought.value = null;
}

async function collect(sprites: Sprites, { seat, penguin }: Collected, ms: number): Promise<void> {
  const big = sprites.big(seat);
  const little = sprites.little(penguin);
  const feet = big.pose.value ?? sprites.layout.splash;
  sprites.look([feet]);
  sprites.toFront(little);
  big.happy.value = little.happy.value = true;
  if (ms > 0) tune([0, 4, 7, 12]);
  const cap = { ...shifted(feet, 0, -riderHeight(penguin.number)), scale: RIDER_SCALE };
  await leap(little, cap, ms * 0.65, { height: 110, flips: 1 });
  little.pose.value = null;
  big.carried.value = penguin.number;
  await leap(big, feet, ms * 0.35, { height: 22 });
}

async function sendToTower(sprites: Sprites, { penguin }: Towered, ms: number): Promise<void> {
  const little = sprites.little(penguin);
  const perch = sprites.perch(little, "tower");
  sprites.look([little.pose.value ?? perch, perch]);
  sprites.toFront(little);
  if (ms > 0) note(-5, { to: 14, seconds: 0.6, volume: 0.1 });
  await leap(little, perch, ms, { height: 150, flips: 1 });
}

async function dive(sprites: Sprites, little: Little, ms: number): Promise<void> {
  const { layout } = sprites;
  const { tower } = layout.scenery;
  const from = little.pose.value ?? tower;
  const slide = (t: number) => shifted(tower, onSlide(t).x, onSlide(t).y + 4);
  little.happy.value = true;
  sprites.toFront(little);
  await animate(ms * 0.12, (t) => {
    little.pose.value = { ...between(from, slide(0), t * t), scale: 0.72, stretch: 1.15 };
  });
  if (ms > 0) note(19, { to: 0, seconds: (ms * 0.5) / 1000, volume: 0.08 });
  await animate(ms * 0.46, (t) => {
    const sideways = slide(Math.min(1, t + 0.04)).x - slide(Math.max(0, t - 0.04)).x;
    little.pose.value = {
      ...slide(t),
      scale: mix(0.72, 0.9, t),
      tilt: clamp(-2 * sideways, -38, 38),
    };
  });
  await animate(ms * 0.2, (t) => {
    little.pose.value = { ...arc(slide(1), layout.splash, 70, t), scale: 0.9, tilt: 200 * t };
  });
  splash(sprites, nameOf(little.penguin), layout.splash, 1.3, ms);
  const spot = sprites.perch(little, "lake");
  await animate(ms * 0.22, (t) => {
    little.pose.value = {
      ...between(layout.splash, spot, easeOut(t)),
      scale: clamp(2 * t - 0.6, 0, 1),
    };
  });
}

async function plunge(sprites: Sprites, { penguins }: Plunged, ms: number): Promise<void> {
  // The handle, one whole dive, and then a gap for each further diver.
  const share = ms / (6.4 + penguins.length - 1);
  const already = sprites.pulled.value;
  sprites.look(sprites.layout.plunge);
  if (ms > 0) rush(2400, { seconds: 0.35, volume: 0.3 });
  await animate(1.3 * share, (t) => {
    sprites.pulled.value = mix(already, 1, easeOut(t));
  });
  const divers = penguins.map((penguin) => sprites.little(penguin)).sort((a, b) => a.slot - b.slot);
  await Promise.all(
    divers.map((little, n) => wait(n * share).then(() => dive(sprites, little, 5.1 * share))),
  );
}

async function putInPond(
  sprites: Sprites,
  { penguin, pond }: Dealt | Placed,
  ms: number,
): Promise<void> {
  const little = sprites.little(penguin);
  const perch = sprites.perch(little, pond);
  little.pose.value ??= { ...sprites.layout.splash, scale: 0.3 };
  little.happy.value = true;
  sprites.toFront(little);
  await leap(little, perch, ms, { height: 130 });
  if (ms > 0) note(pond * 2, { to: pond * 2 + 7, seconds: 0.1 });
}

export async function playEvent(
  sprites: Sprites,
  event: Shapes["event"],
  ms: number,
  after: View,
): Promise<void> {
  sprites.animating.value = true;
  switch (event.kind) {
    case "rolled":
      sprites.dieInHand.value = event.die;
      return sprites.dice[event.die].throwTo(event.face, ms);
    case "moved":
      return move(sprites, event, ms, after);
    case "collected":
      return collect(sprites, event, ms);
    case "towered":
      return sendToTower(sprites, event, ms);
    case "plunged":
      return plunge(sprites, event, ms);
    case "dealt":
      // All are in the air together, so that nobody waits for the deal.
      void putInPond(sprites, event, ms * 30);
      return wait(ms);
    case "placed":
      return putInPond(sprites, event, ms);
    case "nothing":
      sprites.thought.value = { seat: event.seat, why: event.why };
      if (ms > 0) tune([2, -1], 0.2);
      return wait(ms);
  }
}
