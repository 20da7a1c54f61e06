/** Leads the player to the choices on offer: the keyboard's focus, and a wiggle after a wrong tap. */

import { useEffect } from "preact/hooks";
import { animate } from "../kit/motion";
import { wrongTaps } from "../kit/targets";

let byKeyboard = false;
for (const kind of ["keydown", "pointerdown"]) {
  addEventListener(
    kind,
    () => {
      byKeyboard = kind === "keydown";
    },
    { capture: true },
  );
}

function wiggle(): void {
  const lit = [...document.querySelectorAll<HTMLElement | SVGElement>(".beckon")];
  void animate(500, (t) => {
    const sway = `${(9 * Math.sin(t * Math.PI * 6) * (1 - t)).toFixed(1)}px`;
    for (const element of lit) element.style.translate = t < 1 ? sway : "";
  });
}

/** `questions` changes whenever there is something new to answer. */
export function useAttention(questions: string): void {
  useEffect(() => wrongTaps.subscribe((count) => count && wiggle()), []);
  useEffect(() => {
    if (!byKeyboard || document.activeElement?.matches("[data-choice]")) return;
    document.querySelector<HTMLElement | SVGElement>("[data-choice]")?.focus();
  }, [questions]);
}
