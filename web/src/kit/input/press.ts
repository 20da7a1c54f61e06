/**
 * Presses are followed by pointer id, because a browser sends no click while another finger rests
 * on the screen. A click still counts when a keyboard or a screen reader made it.
 */

import type { TargetedMouseEvent, TargetedPointerEvent } from "preact";
import { distance, type Point } from "../geometry";

const REPEAT_MS = 400;
const REPEAT_PX = 40;

let last: (Point & { time: number; element: Element }) | undefined;
const pressed = new Map<number, Element>();

/** The second half of a double tap, landing on whatever replaced the first half's button. */
function isRepeat(event: PointerEvent): boolean {
  return (
    last !== undefined &&
    event.pointerType === "touch" &&
    !last.element.isConnected &&
    event.timeStamp - last.time < REPEAT_MS &&
    distance(last, event) < REPEAT_PX
  );
}

function release(event: PointerEvent): Element | undefined {
  const element = pressed.get(event.pointerId);
  pressed.delete(event.pointerId);
  element?.removeAttribute("data-pressed");
  return element;
}

function isNear(event: PointerEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - event.x, event.x - right, top - event.y, event.y - bottom) < 24;
}

/** Handlers to spread on a button: it answers on touch-down, and acts on release. */
export function press(act: () => void) {
  return {
    onPointerDown(event: TargetedPointerEvent<Element>) {
      if (event.button !== 0 || isRepeat(event)) return;
      pressed.set(event.pointerId, event.currentTarget);
      event.currentTarget.setAttribute("data-pressed", "");
    },
    onPointerUp(event: TargetedPointerEvent<Element>) {
      const element = event.currentTarget;
      if (release(event) !== element || !isNear(event, element)) return;
      last = { x: event.x, y: event.y, time: event.timeStamp, element };
      act();
    },
    onPointerLeave: release,
    onPointerCancel: release,
    onClick(event: TargetedMouseEvent<Element>) {
      if (event.detail === 0) act();
    },
  };
}
