/** Acts out each event with the cast. */

import { batch } from "@preact/signals";
import type { Busted, Lid, Shapes, Taken, Turned, View } from "../../generated/lagoonies";
import { Actor, leap, type Pose } from "../../kit/actor";
import { mix, type Point, shifted, wobble } from "../../kit/geometry";
import { animate, easeInOut, wait } from "../../kit/motion";
import { countStep, note, rush, tune } from "../../kit/sound";
import { inNet } from "./art/HidingPlace";
import type { Kind } from "./art/Tile";
import type { Cast } from "./cast";
import { STEP_MS } from "./sea";

let flown = 0;

/** Puts a tile in the air, above everything else, until `land` is called. */
export function takeOff(cast: Cast, kind: Kind, from: Pose): { actor: Actor; land(): void } {
  const flight = { id: ++flown, kind, actor: new Actor() };
  flight.actor.pose.value = from;
  cast.flights.value = [...cast.flights.value, flight];
  const land = () => {
    cast.flights.value = cast.flights.value.filter((other) => other !== flight);
  };
  return { actor: flight.actor, land };
}

async function fly(cast: Cast, kind: Kind, from: Pose, to: Pose, ms: number): Promise<void> {
  const { actor, land } = takeOff(cast, kind, from);
  await leap(actor, to, ms, { height: 70, flips: 1 });
  land();
}

function netPose(cast: Cast, index: number, count: number): Pose {
  const { x, y, scale } = inNet(index, count);
  return { ...shifted(cast.net, x, y), scale };
}

async function turn(cast: Cast, { pictures, degrees, tiles }: Turned, ms: number): Promise<void> {
  const { sea } = cast;
  const pips = pictures.length;
  const start = cast.wheel.value;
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
        cast.wheel.value = start + come;
      }),
    );
    cast.count.value = { pips, passed: passed + 1 };
    if (ms > 0) countStep(passed + 1);
  }
  sea.swirl.value = null;
}

async function call(cast: Cast, target: View["target"], ms: number): Promise<void> {
  cast.count.value = null;
  cast.target.value = target;
  if (ms > 0) tune([4, 7, 12], 0.09);
  await animate(ms, (t) => {
    cast.calling.value = t < 1 ? t : null;
  });
}

function moveLid(cast: Cast, { kind, seat, hole }: Lid, ms: number): Promise<void> {
  const lifted = kind === "lifted";
  if (ms > 0) note(lifted ? -10 : 4, { to: lifted ? 9 : -10, seconds: 0.16 });
  batch(() => {
    cast.glideMs.value = ms * 0.9;
    cast.open.value = lifted ? hole : null;
    cast.fisher.value = seat;
    cast.active.value = [seat];
    cast.starfish.value = cast.starfish.value.map((one) =>
      one.hole === hole ? { ...one, hole: null } : one,
    );
  });
  return wait(ms);
}

async function take(cast: Cast, event: Taken, ms: number): Promise<void> {
  const { tile, ghost, place, provisional } = event;
  const from =
    cast.letGoAt ?? cast.inHole(cast.sea.sprite(tile)?.spot.value ?? cast.inSea(cast.net));
  const caught = cast.places.value.find(({ colour }) => colour === place)?.ghosts.length ?? 0;
  const netted = cast.netted.length;
  const to = provisional ? netPose(cast, netted, netted + 1) : cast.inHollow(place, caught);
  cast.letGoAt = null;
  cast.sea.shift([], [tile], 0);
  cast.feel([place], "happy", 1500);
  if (ms > 0) {
    rush(1200, { seconds: 0.25, volume: 0.35 });
    tune(provisional ? [0, 4, 7] : [0, 4, 7, 12]);
  }
  await fly(cast, ghost, from, to, ms);
  cast.changePlace(place, ({ ghosts, held }) =>
    provisional ? { held: [...held, ghost] } : { ghosts: [...ghosts, ghost] },
  );
}

/** The wrong ghost comes up, shakes its head and drops back. */
async function drop(cast: Cast, id: number, ms: number): Promise<void> {
  const sprite = cast.sea.sprite(id);
  if (!sprite?.tile.kind || ms <= 0) return;
  const from = cast.inHole(sprite.spot.value);
  const { actor, land } = takeOff(cast, sprite.tile.kind, from);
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

async function scare(cast: Cast, seat: number, kraken: number, ms: number): Promise<void> {
  const spot = cast.sea.sprite(kraken)?.tile;
  const from: Point = spot ? cast.inHole(spot) : { x: 0, y: 0 };
  cast.feel(cast.coloursOf(seat), "sad", ms + 1200);
  if (ms <= 0) return;
  for (const n of [0, 1, 2]) note(-14 - 2 * n, { to: -20, after: 0.22 * n, volume: 0.22 });
  // It ends at full height, which is then all that reduced motion shows.
  await animate(ms, (time) => {
    cast.scare.value = { from, time };
  });
  cast.scare.value = null;
}

async function bust(cast: Cast, event: Busted, ms: number): Promise<void> {
  const { seat, kraken, lost, returned, tiles, gone } = event;
  const fallen = tiles.filter(({ id }) => returned.includes(id));
  await scare(cast, seat, kraken, ms * (lost.length ? 0.5 : 1));
  const poses = lost.map((_, n) => netPose(cast, n, lost.length));
  cast.places.value = cast.places.value.map((place) => ({ ...place, held: [] }));
  cast.sea.shift(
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
      return fly(cast, ghost, poses[n] ?? cast.net, here ? cast.inHole(tile) : sunk, ms * 0.35);
    }),
  );
  cast.sea.shift(fallen, [], 0);
  if (ms > 0) rush(800, { seconds: 0.4, volume: 0.45 });
  await wait(ms * 0.15);
}

async function bank(cast: Cast, seat: number, ms: number): Promise<void> {
  const count = cast.netted.length;
  const catches = cast.places.value.flatMap(({ colour, ghosts, held }) =>
    held.map((ghost, n) => ({ colour, ghost, to: cast.inHollow(colour, ghosts.length + n) })),
  );
  cast.places.value = cast.places.value.map((place) => ({ ...place, held: [] }));
  cast.feel(cast.coloursOf(seat), "happy", ms + 800);
  if (ms > 0) tune([0, 4, 7, 12, 16]);
  await Promise.all(
    catches.map(({ ghost, to }, n) => fly(cast, ghost, netPose(cast, n, count), to, ms)),
  );
  for (const { colour, ghost } of catches) {
    cast.changePlace(colour, ({ ghosts }) => ({ ghosts: [...ghosts, ghost] }));
  }
}

export async function tell(cast: Cast, event: Shapes["event"], ms: number): Promise<void> {
  if (ms > 0 && event.kind !== "dropped") cast.unsettled.value = true;
  switch (event.kind) {
    case "scattered":
      cast.sea.shift(event.tiles, [], ms);
      return wait(ms);
    case "rolled":
      return cast.die.throwTo(String(event.pips), ms);
    case "turned":
      return turn(cast, event, ms);
    case "called":
      return call(cast, event.target, ms);
    case "claimed":
      note(2 * event.seat - 3, { to: 2 * event.seat + 7, seconds: 0.1 });
      cast.glideMs.value = 380;
      cast.starfish.value = cast.starfish.value.map((one) =>
        one.colour === event.starfish ? { ...one, hole: event.hole } : one,
      );
      return wait(ms);
    case "timed-out":
      cast.feel(cast.coloursOf(event.seat), "sad", ms + 2000);
      if (ms > 0) tune([2, -1, -5], 0.2);
      return wait(ms);
    case "lifted":
    case "closed":
      return moveLid(cast, event, ms);
    case "dragged":
      if (event.tiles.length > 1) rush(1500, { seconds: 0.04, volume: 0.16 });
      // The finger moves on while the tiles catch up, so a step holds nothing back.
      return cast.sea.shift(event.tiles, event.gone, Math.max(ms, STEP_MS));
    case "pulled":
      if (ms > 0) note(-12, { to: 0, seconds: 0.25 });
      cast.sea.shift(event.tiles, event.gone, ms);
      return wait(ms);
    case "taken":
      return take(cast, event, ms);
    case "dropped":
      return drop(cast, event.tile, ms);
    case "blocked":
      return scare(cast, event.seat, event.kraken, ms);
    case "busted":
      return bust(cast, event, ms);
    case "banked":
      return bank(cast, event.seat, ms);
    case "passed":
      cast.fisher.value = null;
      cast.target.value = null;
      cast.active.value = [event.seat];
      return wait(ms);
  }
}
