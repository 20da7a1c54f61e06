/** The walk along the plank, the splash, and the way to the boat or the beach. */

import type { View, Walked } from "../../../generated/piratjakten";
import { leap } from "../../../kit/animation/actor";
import { animate, easeInOut } from "../../../kit/animation/motion";
import { note, tune } from "../../../kit/audio/sound";
import { arc, between, type Point, shifted } from "../../../kit/geometry";
import type { Sprites } from "./sprites";

const STEPS = 4;
/** How many degrees the plank sags under somebody at its tip. */
const SAG = 9;

export async function walkPlank(
  sprites: Sprites,
  { piece: number, plank, rescued }: Walked,
  ms: number,
  after: View,
): Promise<void> {
  const { layout } = sprites;
  const piece = sprites.piece(number);
  const { root, lifebuoy: water } = layout.plank(plank);
  const tip = layout.tip(plank);
  const outwards = Math.sign(tip.x - root.x);
  const bend = (degrees: number) => {
    sprites.bend.value = degrees;
  };
  const onPlank = (share: number, degrees: number): Point => {
    const drop = Math.abs(tip.x - root.x) * share * Math.sin((degrees * Math.PI) / 180);
    return shifted(between(root, tip, share), 0, drop);
  };

  sprites.star.value = piece;
  sprites.walk.value = { piece, plank };
  sprites.trail.value = sprites.prop.value = null;
  sprites.look([piece.pose.value ?? root, root]);
  piece.mood.value = "worried";
  await leap(piece, root, ms * 0.15, { height: 140 });
  piece.pirate.value = false;

  sprites.closeIn([shifted(root, 0, -60), water], 90);
  for (let step = 0; step < STEPS; step += 1) {
    if (ms > 0) note(-8 + 2 * step, { to: -11 + 2 * step, seconds: 0.16 });
    await animate(ms * 0.065, (t) => {
      const share = (0.92 * (step + easeInOut(t))) / STEPS;
      const lift = Math.sin(t * Math.PI);
      bend(SAG * share);
      piece.pose.value = {
        ...shifted(onPlank(share, SAG * share), 0, -9 * lift),
        tilt: (step % 2 ? 12 : -12) * lift,
      };
    });
  }
  await animate(ms * 0.07, (t) => {
    const degrees = SAG * (0.92 + 1.3 * Math.sin(t * Math.PI));
    bend(degrees);
    piece.pose.value = { ...onPlank(0.92, degrees), stretch: 1 - 0.16 * Math.sin(t * Math.PI) };
  });

  if (ms > 0) note(19, { to: -7, seconds: (ms * 0.16) / 1000, volume: 0.1 });
  await animate(ms * 0.16, (t) => {
    bend(-SAG * Math.sin(t * 5 * Math.PI) * (1 - t));
    const height = (water.y - tip.y) / 4 + 70;
    piece.pose.value = {
      ...arc(onPlank(0.92, SAG), water, height, t),
      tilt: outwards * 360 * easeInOut(t),
    };
  });

  piece.afloat.value = rescued ? "in-lifebuoy" : "swimming";
  piece.mood.value = rescued ? "happy" : "calm";
  if (rescued)
    sprites.lifebuoys.value = sprites.lifebuoys.value.map((count, n) => count - +(n === plank));
  await sprites.splashAt(water, ms * 0.12);

  const safe = sprites.footing(after, number);
  // The way to the other beach leads down and round the front of the hull.
  const isAcross = layout.sideOf(safe) !== layout.sideOf(water);
  const landing = shifted(safe, outwards * (isAcross ? 130 : 50), rescued ? -70 : -45);
  sprites.look([water, safe]);
  // The way to the beach leads behind the boat.
  sprites.star.value = null;
  if (ms > 0) tune(rescued ? [0, 4, 7, 12] : [4, 2, 4, 2, 0], 0.16);
  await animate(ms * 0.16, (t) => {
    const stroke = Math.sin(t * 6 * Math.PI);
    const bow = rescued ? 0 : outwards * 45 * Math.sin(t * Math.PI);
    const { x } = between(water, landing, isAcross ? easeInOut(t) ** 2 : t);
    const { y } = between(
      water,
      shifted(landing, 0, isAcross ? 80 : 0),
      isAcross ? 1 - (1 - t) ** 4 : t,
    );
    piece.pose.value = {
      ...shifted({ x, y }, bow, 4 * stroke),
      tilt: 8 * stroke,
    };
  });
  piece.afloat.value = null;
  await leap(piece, safe, ms * 0.08, { height: 50 });
  sprites.walk.value = null;
}
