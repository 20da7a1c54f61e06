import { effect } from "@preact/signals";
import { setting } from "../setting";

/** Asks for what `prefers-reduced-motion` does, on a device where that is hard to set. */
export const lessMotion = setting("less-motion", ["off", "on"]);

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
export const isMotionReduced = (): boolean => reduced.matches || lessMotion.peek() === "on";

const markPage = () =>
  document.documentElement.toggleAttribute(
    "data-still",
    lessMotion.value === "on" || reduced.matches,
  );
effect(() => void markPage());
reduced.addEventListener("change", markPage);

export const easeInOut = (t: number): number => t * t * (3 - 2 * t);
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;

/** Nothing should move, or nobody would see it. */
export const isStill = (): boolean => document.hidden || isMotionReduced();

export function wait(ms: number): Promise<void> {
  if (ms <= 0 || document.hidden) return Promise.resolve();
  return new Promise((done) => setTimeout(done, ms));
}

/**
 * Calls `draw` on each frame with a time from 0 to 1, and always last with 1.
 * With reduced motion it draws the end at once and then waits, so events keep their order and pace.
 */
export function animate(ms: number, draw: (t: number) => void): Promise<void> {
  if (ms <= 0 || isStill()) {
    draw(1);
    return wait(ms);
  }
  const started = performance.now();
  let frame = 0;
  const step = () => {
    draw(Math.min(1, (performance.now() - started) / ms));
    frame = requestAnimationFrame(step);
  };
  step();
  // A timer ends it, because frames stop when the tab is hidden halfway.
  return wait(ms).then(() => {
    cancelAnimationFrame(frame);
    draw(1);
  });
}
