/** Turns the path of a finger into the steps of a drag. All in the sea's millimetres. */

import { distance, heading, type Point } from "../../../kit/geometry";
import { type Sprite, STEP_MS, within } from "../animation/sea";

/** As shares of a step: how far a finger leads before a step is due, and a step that is a jam. */
const SLACK = 0.6;
const JAMMED = 0.15;
const DIRECTIONS = 16;

export const directionOf = (from: Point, to: Point): number =>
  (Math.round((heading(from, to) * DIRECTIONS) / 360) + DIRECTIONS) % DIRECTIONS;

export class Drag {
  /** Where the finger wants the tile. */
  wish: Point;
  hasSlid = false;
  /** The finger has gone, and the tile is on its way to the last wish. */
  released = false;
  private lastStep: { from: Point; aim: Point } | undefined;
  /** What the wish was when the tile jammed. */
  private jammedAt: Point | undefined;

  constructor(
    readonly sprite: Sprite,
    /** From the finger to the tile's middle. */
    readonly offset: Point,
    private readonly step: number,
  ) {
    this.wish = sprite.tile;
  }

  get tile(): number {
    return this.sprite.tile.id;
  }

  /** Draws the tile a little ahead of its steps, so that it stays under the finger. */
  lead(): void {
    const ahead = this.released ? 0 : this.jammedAt ? JAMMED : SLACK;
    this.sprite.glide(within(this.sprite.tile, this.wish, ahead * this.step), STEP_MS / 2);
  }

  /** The direction of the next step, if one is due. The one before must have been played. */
  nextStep(): number | undefined {
    const { lastStep, step, wish } = this;
    const { tile } = this.sprite;
    this.lastStep = undefined;
    // Steps are limited, so none is spent on a jammed tile until the finger tries another way.
    if (lastStep) {
      const gained = distance(lastStep.from, lastStep.aim) - distance(tile, lastStep.aim);
      if (gained < JAMMED * step) this.jammedAt = lastStep.aim;
    }
    if (this.jammedAt && distance(this.jammedAt, wish) > step) this.jammedAt = undefined;
    if (this.jammedAt || distance(tile, wish) <= SLACK * step) return undefined;
    this.hasSlid = true;
    this.lastStep = { from: tile, aim: wish };
    return directionOf(tile, wish);
  }
}
