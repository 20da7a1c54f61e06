/** Finds what a touch on a board has come down on. `touch.ts` follows it from there. */

import { signal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { note } from "../audio/sound";
import { toBoard } from "../board/camera";
import { type Disc, distance, type Point } from "../geometry";
import { begin, type Repeats, type Thing } from "./touch";

/** A tap may miss a target by this much, if every other is further off by a clear margin. */
const SLACK_PX = 44;
const CLEAR_PX = 6;

/** Where a slide has a meaning, only a quick tap may slip, and on a small target only a little. */
function steadySlip(radiusPx: number, ms: number): number {
  if (ms > 350) return 7;
  return radiusPx < 60 ? 12 : 0.3 * radiusPx;
}

export interface Target extends Disc {
  id: string;
  label: string;
  /** The action, if a tap here answers the question. It is shown as `data-choice`. */
  choice?: string;
  /** For fingers only: a button does the same, so the camera and the keyboard pass this by. */
  shortCut?: boolean;
  /** One of many that matters little. Where it has no room it stays small, and in place. */
  spare?: boolean;
  /** Set for a piece that is picked up before its place is chosen. */
  picked?: boolean;
  /** A finger slides over it to look, so only a steady tap counts. */
  steady?: boolean;
  repeats?: Repeats;
  /** A touch calls the `act` that it came down on. A mouse or a keyboard is no finger. */
  act(byFinger?: boolean): void;
  onFocus?(): void;
  /** Makes it draggable too. `drop` gets null when the piece must go back. */
  drag?: { move(to: Point, grabbed: Point): void; drop(to: Point | null): void };
  /** The keyboard's drag: Shift with an arrow key gives a direction. */
  nudge?(way: Point): void;
}

/** Counts taps that hit nothing. The guide answers each by wiggling what can be tapped. */
export const wrongTaps = signal(0);

export function wrongTap(): void {
  note(-12, { to: -15, volume: 0.07 });
  wrongTaps.value += 1;
}

const NOTHING: Thing = { key: undefined, idle: true, isStillThere: () => true, tap: wrongTap };

type BoardEvent = TargetedPointerEvent<SVGSVGElement>;

export class Fingers {
  targets: Target[] = [];
  /** Other things that a child would tap. A tap on one of them is no near miss of a target. */
  bystanders: Disc[] = [];
  /** Hears where each finger or hovering pointer is, and null when it has gone. */
  onPoint: ((pointer: number, at: Point | null) => void) | undefined;
  /** The ids of the targets under a finger. */
  readonly held = signal<string[]>([]);

  readonly handlers = {
    onPointerDown: (event: BoardEvent) => {
      // What the finger is on may be drawn afresh, and the board never is.
      event.currentTarget.setPointerCapture(event.pointerId);
      begin(event, this.thingAt(event.currentTarget, event));
    },
    onPointerMove: (event: BoardEvent) =>
      this.onPoint?.(event.pointerId, toBoard(event.currentTarget, event)),
    onPointerLeave: (event: BoardEvent) => this.onPoint?.(event.pointerId, null),
  };

  private thingAt(board: SVGSVGElement, from: Point): Thing {
    const grabbed = toBoard(board, from);
    const target = this.targetAt(grabbed, grabbed.unitsPerPixel);
    if (!target) return NOTHING;
    const { id, drag } = target;
    const radiusPx = target.radius / grabbed.unitsPerPixel;
    return {
      key: id,
      isStillThere: () => board.isConnected && this.targets.some((one) => one.id === id),
      showHeld: (held) => {
        const others = this.held.value.filter((other) => other !== id);
        this.held.value = held ? [...others, id] : others;
      },
      tap: target.act,
      refuse: wrongTap,
      repeats: target.repeats,
      slip: target.steady ? (ms) => steadySlip(radiusPx, ms) : undefined,
      drag: drag && {
        move: (to) => drag.move(toBoard(board, to), grabbed),
        drop: (to) => drag.drop(to && toBoard(board, to)),
      },
    };
  }

  private targetAt(point: Point, unitsPerPixel: number): Target | undefined {
    const depth = (disc: Disc) => distance(disc, point) / disc.radius;
    const gap = (disc: Disc) => (distance(disc, point) - disc.radius) / unitsPerPixel;
    // By depth, so that a small target keeps its middle where a large one overlaps it.
    const [hit] = [...this.targets].sort((a, b) => depth(a) - depth(b));
    if (hit && depth(hit) <= 1) return hit;
    if (this.bystanders.some((disc) => depth(disc) <= 1)) return undefined;
    const [near, next] = [...this.targets].sort((a, b) => gap(a) - gap(b));
    const isPlain = near && gap(near) < SLACK_PX && (!next || gap(next) - gap(near) > CLEAR_PX);
    return isPlain ? near : undefined;
  }
}
