/** Makes each target large enough for a finger, however far the camera has had to pull back. */

import { type Box, between, clamp, distance } from "../geometry";
import type { Target } from "../input/targets";

/** The least width of anything to tap, with a little to spare. */
export const FINGER_PX = 46;
const GAP_PX = 2;
const ROUNDS = 60;

/** Whatever is drawn for a target should be `grown` times its usual size. */
export type Fitted<T> = T & { grown: number };

/** Moves two that are too close an equal way apart, and says whether it had to. */
function part(a: Target, b: Target, gap: number): boolean {
  const overlap = a.radius + b.radius + gap - distance(a, b);
  if (overlap < gap / 4) return false;
  // A little askew, or a straight row could never fold.
  const angle = Math.atan2(b.y - a.y, b.x - a.x) + 0.05;
  const way = { x: Math.cos(angle), y: Math.sin(angle) };
  for (const axis of ["x", "y"] as const) {
    a[axis] -= (way[axis] * overlap) / 2;
    b[axis] += (way[axis] * overlap) / 2;
  }
  return true;
}

/** Spare targets give way, or a crowd would be pushed far from what it stands for. */
function thinned<T extends Target>(targets: T[], scale: number): T[] {
  const least = FINGER_PX / 2 / scale;
  const reach = ({ radius }: Target) => Math.max(radius, least);
  const kept = targets.filter(({ spare, shortCut }) => !spare && !shortCut);
  return targets.map((target) => {
    if (!target.spare || target.radius >= least) return target;
    if (kept.some((other) => distance(target, other) < least + reach(other)))
      return { ...target, shortCut: true };
    kept.push(target);
    return target;
  });
}

/** Each ends up within `room` and clear of the others. `scale` is in pixels to a board unit. */
export function fit<T extends Target>(wanted: T[], room: Box, scale: number): Fitted<T>[] {
  const targets = thinned(wanted, scale);
  const fitted = targets.map((target) => {
    const grown = target.shortCut ? 1 : Math.max(1, FINGER_PX / (2 * target.radius * scale));
    return { ...target, radius: target.radius * grown, grown };
  });
  const shown = fitted.filter(({ shortCut }) => !shortCut);
  const homes = targets.filter(({ shortCut }) => !shortCut);
  for (let round = 0, crowded = true; crowded && round < 2 * ROUNDS; round += 1) {
    crowded = false;
    // A pull towards home, which fades, folds a crowded row into a zigzag instead of stretching it.
    const pull = 0.3 * Math.max(0, 1 - round / ROUNDS);
    for (const [n, one] of shown.entries()) {
      const { x, y } = between(one, homes[n] ?? one, pull);
      one.x = clamp(x, room.x + one.radius, room.x + room.width - one.radius);
      one.y = clamp(y, room.y + one.radius, room.y + room.height - one.radius);
      for (const other of shown.slice(0, n)) crowded = part(other, one, GAP_PX / scale) || crowded;
    }
  }
  return fitted;
}
