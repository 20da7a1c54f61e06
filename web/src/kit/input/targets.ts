/** Turns fingers on a board into choices. Each finger is followed by itself. */

import { signal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import { note } from "../audio/sound";
import { toBoard } from "../board/camera";
import { distance, type Point } from "../geometry";

/** How far outside a target a tap still counts, and how far a finger goes before it is a drag. */
const SLACK_PX = 44;
const DRAG_PX = 14;
/** A finger that stays down longer than this is resting, and is no wrong tap. */
const TAP_MS = 700;

export interface Target extends Point {
  id: string;
  radius: number;
  label: string;
  /** The action, if a tap here answers the question. It is shown as `data-choice`. */
  choice?: string;
  /** For fingers only: a button does the same, so the camera and the keyboard pass this by. */
  shortCut?: boolean;
  act(): void;
  onFocus?(): void;
  /** Makes it draggable too. `drop` gets null when the browser cancels the touch. */
  drag?: { move(to: Point, grabbed: Point): void; drop(to: Point | null): void };
  /** The keyboard's drag: Shift with an arrow key gives a direction. */
  nudge?(way: Point): void;
}

/** Counts taps that hit nothing. The frame answers each by wiggling what can be tapped. */
export const wrongTaps = signal(0);

type BoardEvent = TargetedPointerEvent<SVGSVGElement>;

interface Finger {
  target: Target | undefined;
  /** Where it came down: on the screen, and on the board. */
  from: Point;
  grabbed: Point;
  time: number;
  dragging: boolean;
}

const onBoard = (event: BoardEvent) => toBoard(event.currentTarget, event);

export class Fingers {
  targets: Target[] = [];
  /** Hears where each finger or hovering pointer is, and null when it has gone. */
  onPoint: ((pointer: number, at: Point | null) => void) | undefined;
  /** The ids of the targets under a finger. */
  readonly held = signal<string[]>([]);
  private readonly down = new Map<number, Finger>();

  readonly handlers = {
    onPointerDown: (event: BoardEvent) => {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const from = { x: event.x, y: event.y };
      const target = this.under(event);
      const finger = { target, from, grabbed: onBoard(event), time: event.timeStamp };
      this.down.set(event.pointerId, { ...finger, dragging: false });
      this.showHeld();
    },
    onPointerLeave: (event: BoardEvent) => this.onPoint?.(event.pointerId, null),
    onPointerMove: (event: BoardEvent) => {
      this.onPoint?.(event.pointerId, onBoard(event));
      const finger = this.down.get(event.pointerId);
      if (!finger?.target?.drag) return;
      finger.dragging ||= distance(finger.from, event) > DRAG_PX;
      if (finger.dragging) this.current(finger)?.drag?.move(onBoard(event), finger.grabbed);
    },
    onPointerUp: (event: BoardEvent) => {
      const finger = this.lift(event);
      if (!finger) return;
      const target = this.current(finger);
      if (finger.dragging) {
        (target ?? finger.target)?.drag?.drop(target ? onBoard(event) : null);
      } else if (
        target &&
        (distance(finger.from, event) < SLACK_PX || this.under(event) === target)
      ) {
        target.act();
      } else if (!finger.target && event.timeStamp - finger.time < TAP_MS) {
        note(-12, { to: -15, volume: 0.07 });
        wrongTaps.value += 1;
      }
    },
    onPointerCancel: (event: BoardEvent) => {
      const finger = this.lift(event);
      if (finger?.dragging) finger.target?.drag?.drop(null);
    },
  };

  /** The finger's target, if it is still on offer. */
  private current(finger: Finger): Target | undefined {
    return this.targets.find((target) => target.id === finger.target?.id);
  }

  private under(event: BoardEvent): Target | undefined {
    const point = onBoard(event);
    const gap = (target: Target) => distance(target, point) - target.radius;
    const [closest] = [...this.targets].sort((a, b) => gap(a) - gap(b));
    return closest && gap(closest) < SLACK_PX * point.unitsPerPixel ? closest : undefined;
  }

  private lift(event: BoardEvent): Finger | undefined {
    const finger = this.down.get(event.pointerId);
    this.down.delete(event.pointerId);
    this.showHeld();
    return finger;
  }

  private showHeld(): void {
    this.held.value = [...this.down.values()].flatMap(({ target }) => target?.id ?? []);
  }
}
