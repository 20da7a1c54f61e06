/** Acts out each event with the sprites. */

import { batch } from "@preact/signals";
import type {
  Busted,
  Closed,
  Lifted,
  Shapes,
  Taken,
  Turned,
  View,
} from "../../../generated/lagoonies";
import { Actor, leap, type Pose } from "../../../kit/animation/actor";
import { animate, easeInOut, wait } from "../../../kit/animation/motion";
import { countStep, note, rush, tune } from "../../../kit/audio/sound";
import { mix, type Point, shifted, wobble } from "../../../kit/geometry";
import { inNet } from "../art/HidingPlace";
import type { Kind } from "../art/Tile";
import { STEP_MS } from "./sea";
import type { Sprites } from "./sprites";

let flown = 0;

/** Puts a tile in the air, above everything else, until `land` is called. */
export function takeOff(sprites: Sprites, kind: Kind, from: Pose): { actor: Actor; land(): void } {
  const flight = { id: ++flown, kind, actor: new Actor() };
  flight.actor.pose.value = from;
  sprites.flights.value = [...sprites.flights.value, flight];
  const land = () => {
    sprites.flights.value = sprites.flights.value.filter((other) => other !== flight);
  };
  return { actor: flight.actor, land };
}

async function fly(sprites: Sprites, kind: Kind, from: Pose, to: Pose, ms: number): Promise<void> {
  const { actor, land } = takeOff(sprites, kind, from);
  await leap(actor, to, ms, { height: 70, flips: 1 });
  land();
}

function netPose(sprites: Sprites, index: number, count: number): Pose {
  const { x, y, scale } = inNet(index, count);
  return { ...shifted(sprites.net, x, y), scale };
}

async function turn(
  sprites: Sprites,
  { pictures, degrees, tiles }: Turned,
  ms: number,
): Promise<void> {
  const { sea } = sprites;
  const pips = pictures.length;
  const start = sprites.wheel.value;
  let arriving = false;
  for (let passed = 0; passed < pips; passed++) {
    if (ms > 0) rush(380 + 60 * passed, { seconds: ms / pips / 800, volume: 0.5 });
    await animate(ms / pips, (t) =>
      batch(() => {
        const come = passed + mix(t, easeInOut(t), 0.7);
        const travelled = (come / pips) * degrees;
        // Halfway, under the blur, the tiles that swept away give place to those that sweep in.
        if (!arriving && come > pips / 2) {
          arriving = true;
          sea.show(tiles);
        }
        sea.swirl.value = { travelled, off: arriving ? travelled - degrees : travelled };
        sprites.wheel.value = start + come;
      }),
    );
    sprites.count.value = { pips, passed: passed + 1 };
    if (ms > 0) countStep(passed + 1);
  }
  sea.swirl.value = null;
}

async function call(sprites: Sprites, target: View["target"], ms: number): Promise<void> {
  sprites.count.value = null;
  sprites.target.value = target;
  if (ms > 0) tune([4, 7, 12], 0.09);
  await animate(ms, (t) => {
    sprites.calling.value = t < 1 ? t : null;
  });
}

function moveLid(
  sprites: Sprites,
  { kind, seat, hole }: Lifted | Closed,
  ms: number,
): Promise<void> {
  const lifted = kind === "lifted";
  if (ms > 0) note(lifted ? -10 : 4, { to: lifted ? 9 : -10, seconds: 0.16 });
  batch(() => {
    sprites.glideMs.value = ms * 0.9;
    sprites.open.value = lifted ? hole : null;
    sprites.fisher.value = seat;
    sprites.active.value = [seat];
    sprites.starfish.value = sprites.starfish.value.map((one) =>
      one.hole === hole ? { ...one, hole: null } : one,
    );
  });
  return wait(ms);
}

async function take(sprites: Sprites, event: Taken, ms: number): Promise<void> {
  const { tile, ghost, place, provisional } = event;
  const from =
    sprites.letGoAt ??
    sprites.inHole(sprites.sea.sprite(tile)?.spot.value ?? sprites.inSea(sprites.net));
  const caught = sprites.places.value.find(({ colour }) => colour === place)?.ghosts.length ?? 0;
  const netted = sprites.netted.length;
  const to = provisional ? netPose(sprites, netted, netted + 1) : sprites.inHollow(place, caught);
  sprites.letGoAt = null;
  sprites.sea.shift([], [tile], 0);
  sprites.feel([place], "happy", 1500);
  if (ms > 0) {
    rush(1200, { seconds: 0.25, volume: 0.35 });
    tune(provisional ? [0, 4, 7] : [0, 4, 7, 12]);
  }
  await fly(sprites, ghost, from, to, ms);
  sprites.changePlace(place, ({ ghosts, held }) =>
    provisional ? { held: [...held, ghost] } : { ghosts: [...ghosts, ghost] },
  );
}

/** The wrong ghost comes up, shakes its head and drops back. */
async function drop(sprites: Sprites, id: number, ms: number): Promise<void> {
  const sprite = sprites.sea.sprite(id);
  if (!sprite?.tile.kind || ms <= 0) return;
  const from = sprites.inHole(sprite.spot.value);
  const { actor, land } = takeOff(sprites, sprite.tile.kind, from);
  const lying = (sprite.turn.value % 360) - (sprite.turn.value % 360 > 180 ? 360 : 0);
  sprite.lifted.value = true;
  tune([-3, -6], 0.16);
  await animate(ms, (t) => {
    const up = easeInOut(Math.min(1, 4 * t, 4 * (1 - t)));
    actor.pose.value = {
      ...from,
      scale: (from.scale ?? 1) * (1 + 0.2 * up),
      tilt: mix(lying, 14 * Math.sin(t * 6 * Math.PI), up),
    };
  });
  sprite.lifted.value = false;
  land();
}

async function scare(sprites: Sprites, seat: number, kraken: number, ms: number): Promise<void> {
  const spot = sprites.sea.sprite(kraken)?.tile;
  const from: Point = spot ? sprites.inHole(spot) : { x: 0, y: 0 };
  sprites.feel(sprites.coloursOf(seat), "sad", ms + 1200);
  if (ms <= 0) return;
  for (const n of [0, 1, 2]) note(-14 - 2 * n, { to: -20, after: 0.22 * n, volume: 0.22 });
  // It ends at full height, which is then all that reduced motion shows.
  await animate(ms, (time) => {
    sprites.scare.value = { from, time };
  });
  sprites.scare.value = null;
}

async function bust(sprites: Sprites, event: Busted, ms: number): Promise<void> {
  const { seat, kraken, lost, returned, tiles, gone } = event;
  const fallen = tiles.filter(({ id }) => returned.includes(id));
  await scare(sprites, seat, kraken, ms * (lost.length ? 0.5 : 1));
  const poses = lost.map((_, n) => netPose(sprites, n, lost.length));
  sprites.places.value = sprites.places.value.map((place) => ({ ...place, held: [] }));
  sprites.sea.shift(
    tiles.filter((tile) => !fallen.includes(tile)),
    gone,
    ms * 0.3,
  );
  if (!lost.length) return;
  if (ms > 0) note(7, { to: -12, seconds: 0.6 });
  await Promise.all(
    lost.map((ghost, n) => {
      const tile = fallen[n];
      const here = tile?.hole === event.hole && tile.sight === "view";
      const sunk = { x: 90 * wobble(n) - 45, y: 90 * wobble(n + 9) - 45, scale: 0.1 };
      return fly(
        sprites,
        ghost,
        poses[n] ?? sprites.net,
        here ? sprites.inHole(tile) : sunk,
        ms * 0.35,
      );
    }),
  );
  sprites.sea.shift(fallen, [], 0);
  if (ms > 0) rush(800, { seconds: 0.4, volume: 0.45 });
  await wait(ms * 0.15);
}

async function bank(sprites: Sprites, seat: number, ms: number): Promise<void> {
  const count = sprites.netted.length;
  const catches = sprites.places.value.flatMap(({ colour, ghosts, held }) =>
    held.map((ghost, n) => ({ colour, ghost, to: sprites.inHollow(colour, ghosts.length + n) })),
  );
  sprites.places.value = sprites.places.value.map((place) => ({ ...place, held: [] }));
  sprites.feel(sprites.coloursOf(seat), "happy", ms + 800);
  if (ms > 0) tune([0, 4, 7, 12, 16]);
  await Promise.all(
    catches.map(({ ghost, to }, n) => fly(sprites, ghost, netPose(sprites, n, count), to, ms)),
  );
  for (const { colour, ghost } of catches) {
    sprites.changePlace(colour, ({ ghosts }) => ({ ghosts: [...ghosts, ghost] }));
  }
}

export async function playEvent(
  sprites: Sprites,
  event: Shapes["event"],
  ms: number,
): Promise<void> {
  if (ms > 0 && event.kind !== "dropped") sprites.unsettled.value = true;
  switch (event.kind) {
    case "scattered":
      sprites.sea.shift(event.tiles, [], ms);
      return wait(ms);
    case "rolled":
      return sprites.die.throwTo(String(event.pips), ms);
    case "turned":
      return turn(sprites, event, ms);
    case "called":
      return call(sprites, event.target, ms);
    case "claimed":
      note(2 * event.seat - 3, { to: 2 * event.seat + 7, seconds: 0.1 });
      sprites.glideMs.value = 380;
      sprites.starfish.value = sprites.starfish.value.map((one) =>
        one.colour === event.starfish ? { ...one, hole: event.hole } : one,
      );
      return wait(ms);
    case "timed-out":
      sprites.feel(sprites.coloursOf(event.seat), "sad", ms + 2000);
      if (ms > 0) tune([2, -1, -5], 0.2);
      return wait(ms);
    case "lifted":
    case "closed":
      return moveLid(sprites, event, ms);
    case "dragged":
      if (event.tiles.length > 1) rush(1500, { seconds: 0.04, volume: 0.16 });
      // The finger moves on while the tiles catch up, so a step holds nothing back.
      return sprites.sea.shift(event.tiles, event.gone, Math.max(ms, STEP_MS));
    case "pulled":
      if (ms > 0) note(-12, { to: 0, seconds: 0.25 });
      sprites.sea.shift(event.tiles, event.gone, ms);
      return wait(ms);
    case "taken":
      return take(sprites, event, ms);
    case "dropped":
      return drop(sprites, event.tile, ms);
    case "blocked":
      return scare(sprites, event.seat, event.kraken, ms);
    case "busted":
      return bust(sprites, event, ms);
    case "banked":
      return bank(sprites, event.seat, ms);
    case "passed":
      sprites.fisher.value = null;
      sprites.target.value = null;
      sprites.active.value = [event.seat];
      return wait(ms);
  }
}
