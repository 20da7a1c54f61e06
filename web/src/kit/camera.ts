import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Box, clamp, mix } from "./geometry";
import { animate, easeInOut } from "./motion";

const GLIDE_MS = 550;

export interface Size {
  width: number;
  height: number;
}

/** Pixels to a board unit when a box just fits the screen. */
export const scaleToFit = (box: Box, screen: Size): number =>
  Math.min(screen.width / box.width, screen.height / box.height);

/**
 * The part of the board to show: all of `focus`, no larger than `closest`, and kept on the board.
 * `corner` pixels at the top right are under a button, so the focus stays out of their strip.
 */
export function frame(board: Box, focus: Box, screen: Size, closest: number, corner: number): Box {
  const [top, right]: [number, number] = screen.height > screen.width ? [corner, 0] : [0, corner];
  const clear = { width: screen.width - right, height: screen.height - top };
  const scale = Math.max(scaleToFit(board, clear), Math.min(closest, scaleToFit(focus, clear)));
  const place = (wanted: number, length: number, start: number, room: number) =>
    length >= room
      ? start - (length - room) / 2
      : clamp(wanted - length / 2, start, start + room - length);
  return {
    x: place(focus.x + focus.width / 2, clear.width / scale, board.x, board.width),
    y: place(focus.y + focus.height / 2, clear.height / scale, board.y, board.height) - top / scale,
    width: screen.width / scale,
    height: screen.height / scale,
  };
}

const asText = (box: Box) => `${box.x} ${box.y} ${box.width} ${box.height}`;

/** A `viewBox` that glides to each new box, and jumps when the screen itself has changed. */
export function useGlide(goal: Box, screen: Size) {
  const viewBox = useSignal(asText(goal));
  const now = useRef({ box: goal, screen });
  useLayoutEffect(() => {
    const from = now.current.box;
    let wanted = true;
    void animate(now.current.screen === screen ? GLIDE_MS : 0, (t) => {
      if (!wanted) return;
      const part = (key: keyof Box) => mix(from[key], goal[key], easeInOut(t));
      const box = { x: part("x"), y: part("y"), width: part("width"), height: part("height") };
      now.current = { box, screen };
      viewBox.value = asText(box);
    });
    return () => {
      wanted = false;
    };
  }, [asText(goal), screen]);
  return viewBox;
}
