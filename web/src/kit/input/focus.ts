/** Leads the player to the choices on offer: the keyboard's focus, and a wiggle. */

import { useEffect } from "preact/hooks";
import { animate } from "../animation/motion";
import type { Shapes, Table } from "../game";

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

export function wiggle(
  lit = [...document.querySelectorAll<HTMLElement | SVGElement>(".beckon")],
): void {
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

const offered = () => [...document.querySelectorAll("[data-choice]")];

/** To the next thing to press. With nothing, it rests on the table, and never nowhere. */
function moveFocusOn(passed: Element[] = []): void {
  const next =
    offered().find((choice) => !passed.includes(choice)) ??
    document.querySelector("[data-choice]") ??
    document.querySelector('.target, .main-button[aria-disabled="false"]');
  const isLost = document.activeElement === document.body;
  leadFocusTo(next ?? (isLost ? document.querySelector(".table") : null));
}

export function KeepFocus({ table }: { table: Table<Shapes> }) {
  const questions = table.questions.value.map(({ seat, id }) => `${seat}:${id}`).join();
  useEffect(() => {
    if (byKeyboard && !document.activeElement?.matches("[data-choice], .target")) moveFocusOn();
  }, [questions]);
  // A question can have two steps, such as a piece and then its goal.
  useEffect(() => {
    let held: Element | null = null;
    let before: Element[] = [];
    const note = () => {
      before = offered();
      held = document.activeElement?.closest("[data-choice]") ?? null;
    };
    const watcher = new MutationObserver((changes) => {
      const picked = document.querySelector('.table [aria-pressed="true"]:focus');
      if (changes.some((one) => one.target === picked && one.attributeName === "aria-pressed")) {
        held = null;
        return leadFocusTo(document.querySelector("[data-choice]:not([aria-pressed])"));
      }
      if (!held || (held.isConnected && held.hasAttribute("data-choice"))) return;
      // Between two questions nothing is on offer, and the next may well offer this again.
      if (held.isConnected && offered().length === 0) return;
      const stranded = [held, document.body].includes(document.activeElement ?? held);
      held = null;
      if (stranded) moveFocusOn(before);
    });
    watcher.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-choice", "aria-pressed"],
    });
    addEventListener("keydown", note, { capture: true });
    return () => {
      watcher.disconnect();
      removeEventListener("keydown", note, { capture: true });
    };
  }, []);
  return null;
}
