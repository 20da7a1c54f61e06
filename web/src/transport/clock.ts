/** The table's running clock, which the page runs for itself between updates. */

import type { Update } from "../generated/protocol";

export class Clock {
  private left: number | null = null;
  private runsSince: number | null = null;

  set({ seconds_left, paused, waiting }: Update): void {
    this.left = seconds_left;
    this.runsSince = paused || waiting ? null : performance.now();
  }

  /** Until the next update. The table stops too, when it loses its players. */
  stop(): void {
    this.left = this.secondsLeft();
    this.runsSince = null;
  }

  secondsLeft(): number | null {
    if (this.left === null || this.runsSince === null) return this.left;
    return this.left - (performance.now() - this.runsSince) / 1000;
  }
}
