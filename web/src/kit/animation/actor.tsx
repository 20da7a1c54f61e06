/** Something on a board that moves about: where it is, how it jumps, and how it is drawn there. */

import { signal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { arc, at, mix, type Point } from "../geometry";
import { animate, easeInOut } from "./motion";

export interface Pose extends Point {
  scale?: number;
  tilt?: number;
  /** Above 1 it is tall and thin, below 1 squashed. */
  stretch?: number;
}

export class Actor {
  /** Null while it is off the board. */
  readonly pose = signal<Pose | null>(null);
  readonly happy = signal(false);
}

interface Leap {
  height: number;
  /** Whole turns in the air. */
  flips?: number;
}

export function leap(
  actor: Actor,
  to: Pose,
  ms: number,
  { height, flips = 0 }: Leap,
): Promise<void> {
  const from = actor.pose.value ?? to;
  const way = to.x < from.x ? -1 : 1;
  return animate(ms, (t) => {
    const air = Math.min(1, t / 0.8);
    const landing = Math.sin(Math.max(0, (t - 0.8) / 0.2) * Math.PI);
    actor.pose.value = {
      ...arc(from, to, height, air),
      scale: mix(from.scale ?? 1, to.scale ?? 1, air),
      tilt: way * (flips ? 360 * flips * easeInOut(air) : 9 * Math.sin(air * Math.PI)),
      stretch: 1 + 0.08 * Math.sin(air * Math.PI) - 0.14 * landing,
    };
  });
}

/** Tilts about the belly, which is `middle` above the feet. */
export function Posed({
  actor,
  middle,
  children,
}: {
  actor: Actor;
  middle: number;
  children: ComponentChildren;
}) {
  const transform = useComputed(() => {
    const pose = actor.pose.value;
    if (!pose) return "scale(0)";
    const { scale = 1, tilt = 0, stretch = 1 } = pose;
    return `${at(pose)} scale(${scale / stretch} ${scale * stretch}) rotate(${tilt} 0 ${-middle})`;
  });
  return (
    <g class="actor" transform={transform}>
      {children}
    </g>
  );
}
