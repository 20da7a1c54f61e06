/** Looking through a lens from the side, which shows more of the far side of its hole. */

import { type Signal, signal } from "@preact/signals";
import { animate } from "../../../kit/animation/motion";
import { between, type Point, shifted } from "../../../kit/geometry";
import { within } from "../animation/sea";
import type { Sprites } from "../animation/sprites";
import { GLASS } from "../art/lens";

const ABOVE = { x: 0, y: 0 };
const LOOK_AROUND_MS = 2400;

export class Peering {
  /** For each lens, where the eye is: (0, 0) from straight above, and up to 1 away. */
  readonly eyes: Signal<Point>[];
  private readonly pointers = new Map<number, number>();
  /** The lens that the keyboard is on. Each new look is a new object, which ends the one before. */
  private look = { hole: -1 };

  constructor(private readonly sprites: Sprites) {
    this.eyes = sprites.scenery.holes.map(() => signal(ABOVE));
  }

  /** Follows one finger, or the mouse. */
  point(pointer: number, at: Point | null): void {
    const layout = this.sprites.layout.value;
    const hole = at && this.sprites.open.value === null ? layout.lensAt(at) : undefined;
    const before = this.pointers.get(pointer);
    if (before !== undefined && before !== hole) this.set(before, ABOVE);
    this.pointers.delete(pointer);
    if (!at || hole === undefined) return;
    const lens = layout.lens(hole);
    const aside = between(ABOVE, shifted(at, -lens.x, -lens.y), 1.4 / GLASS);
    this.pointers.set(pointer, hole);
    this.set(hole, within(ABOVE, aside, 1));
  }

  /** For the keyboard: shows what lies in that direction. */
  lookTowards(hole: number, way: Point): void {
    this.turnTo(hole);
    const { x, y } = this.eyes[hole]?.value ?? ABOVE;
    this.set(hole, within(ABOVE, { x: x - way.x, y: y - way.y }, 1));
  }

  /** For the keyboard: once round the lens that has just got the focus. */
  lookAround(hole: number): void {
    if (!document.activeElement?.matches(":focus-visible")) return;
    const mine = this.turnTo(hole);
    void animate(LOOK_AROUND_MS, (t) => {
      const [angle, reach] = [2 * Math.PI * t, Math.min(1, 6 * t, 6 * (1 - t))];
      if (this.look === mine)
        this.set(hole, { x: reach * Math.cos(angle), y: reach * Math.sin(angle) });
    });
  }

  /** Every lens is seen from above again. */
  rest(): void {
    this.turnTo(-1);
  }

  private turnTo(hole: number): { hole: number } {
    if (this.look.hole !== hole) this.set(this.look.hole, ABOVE);
    this.look = { hole };
    return this.look;
  }

  private set(hole: number, to: Point): void {
    const eye = this.eyes[hole];
    if (eye) eye.value = to;
  }
}
