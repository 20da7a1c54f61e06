/** Leads the player to the choices on offer: the keyboard's focus, and a wiggle. */

import { useEffect } from "preact/hooks";
import type { Shapes, Table } from "../kit/game";
import { animate } from "../kit/motion";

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

export function wiggle(): void {
  const lit = [...document.querySelectorAll<HTMLElement | SVGElement>(".beckon")];
  void animate(500, (t) => {
    const sway = `${(9 * Math.sin(t * Math.PI * 6) * (1 - t)).toFixed(1)}px`;
    for (const element of lit) element.style.translate = t < 1 ? sway : "";
  });
}

export function leadFocusTo(element: Element | null | undefined): void {
  if (byKeyboard && (element instanceof HTMLElement || element instanceof SVGElement)) {
    element.focus();
  }
}

/** Takes the focus to each new question. Between questions it rests on the table, never nowhere. */
export function KeepFocus({ table }: { table: Table<Shapes> }) {
  const questions = table.questions.value.map(({ seat, id }) => `${seat}:${id}`).join();
  useEffect(() => {
    const now = document.activeElement;
    if (!byKeyboard || now?.matches("[data-choice], .target")) return;
    const next =
      document.querySelector("[data-choice]") ??
      document.querySelector('.target, .main-button[aria-disabled="false"]');
    leadFocusTo(next ?? (now === document.body ? document.querySelector(".table") : null));
  }, [questions]);
  return null;
}
