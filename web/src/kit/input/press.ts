import type { TargetedKeyboardEvent, TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { wiggle } from "./focus";
import { wrongTap } from "./targets";
import { begin, type Thing } from "./touch";

/** Handlers to spread on a button: it answers on touch-down, and acts on release. */
export function press(act: () => void, how: Pick<Thing, "idle" | "repeats" | "final"> = {}) {
  return {
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      const button = event.currentTarget;
      const refuse = () => {
        wrongTap();
        wiggle([button]);
      };
      begin(event, {
        ...how,
        key: button,
        isStillThere: () => button.isConnected,
        showHeld: (held) => button.toggleAttribute("data-pressed", held),
        tap: () => act(),
        refuse: how.final ? refuse : undefined,
      });
    },
    onKeyDown(event: TargetedKeyboardEvent<Element>) {
      if (event.key === "Enter" && event.repeat && how.repeats !== "each") event.preventDefault();
    },
    /** A click with no count comes from a keyboard or a screen reader. */
    onClick(event: TargetedMouseEvent<Element>) {
      if (event.detail === 0) act();
    },
  };
}
