import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isStill } from "../animation/motion";
import { type Box, boxAround, clamp, type Point, shifted } from "../geometry";
import { UNITS_TO_AN_EM } from "./Layer";

const GLIDE_MS = 550;
/** A choice's glow reaches beyond its target, so a close view keeps this much clear at each edge. */
const MARGIN_PX = 7;

export interface Size {
  width: number;
  height: number;
}

/** Pixels to a board unit when a box just fits the screen. */
export const scaleToFit = (box: Box, screen: Size): number =>
  Math.min(screen.width / box.width, screen.height / box.height);

/**
 * The part of the board to show: all of `focus`, no larger than `closest`, and kept on the board.
 * `corner` pixels at the top right are under a button, so `room` leaves out their strip.
 */
export function frame(board: Box, focus: Box, screen: Size, closest: number, corner: number) {
  const [top, right]: [number, number] = screen.height > screen.width ? [corner, 0] : [0, corner];
  const margin = corner && MARGIN_PX;
  const clear = {
    width: screen.width - (right || margin) - margin,
    height: screen.height - (top || margin) - margin,
  };
  const scale = Math.max(scaleToFit(board, clear), Math.min(closest, scaleToFit(focus, clear)));
  const place = (wanted: number, length: number, start: number, room: number) =>
    length >= room
      ? start - (length - room) / 2
      : clamp(wanted - length / 2, start, start + room - length);
  const room = {
    x: place(focus.x + focus.width / 2, clear.width / scale, board.x, board.width),
    y: place(focus.y + focus.height / 2, clear.height / scale, board.y, board.height),
    width: clear.width / scale,
    height: clear.height / scale,
  };
  const view = {
    ...shifted(room, -margin / scale, -(top || margin) / scale),
    width: screen.width / scale,
    height: screen.height / scale,
  };
  return { view, room, scale };
}

/** Rounded, or the last digit of a sum could have the whole scene painted again. */
const asText = ({ x, y, width, height }: Box) =>
  [x, y, width, height].map((units) => +units.toFixed(2)).join(" ");

/** The least box of the same shape that holds both. */
function holding(a: Box, b: Box): Box {
  const both = boxAround(
    [a, b].flatMap((box) => [box, shifted(box, box.width, box.height)]),
    0,
  );
  const grown = Math.max(both.width / b.width, both.height / b.height);
  return { ...both, width: b.width * grown, height: b.height * grown };
}

/** The CSS transform that fills the screen with `part` of what is drawn. */
function zoomTo(part: Box, drawn: Box, screen: Size): string {
  const scale = screen.width / part.width;
  const shift = `${(drawn.x - part.x) * scale}px, ${(drawn.y - part.y) * scale}px`;
  return `translate(${shift}) scale(${drawn.width / part.width})`;
}

/** The part of what is drawn that a scene's present transform leaves on the screen. */
function inSight(scene: Element, drawn: Box, screen: Size): Box {
  const { a: zoom, e, f } = new DOMMatrix(getComputedStyle(scene).transform);
  const [width, height] = [drawn.width / zoom, drawn.height / zoom];
  const corner = shifted(drawn, (-e * width) / screen.width, (-f * height) / screen.height);
  return { ...corner, width, height };
}

function pointAt(part: Element, drawn: Box, screen: Size): void {
  if (part instanceof HTMLElement) {
    const scale = screen.width / drawn.width;
    part.style.fontSize = `${UNITS_TO_AN_EM * scale}px`;
    part.style.left = `${-drawn.x * scale}px`;
    part.style.top = `${-drawn.y * scale}px`;
  } else if (part.getAttribute("viewBox") !== asText(drawn)) {
    part.setAttribute("viewBox", asText(drawn));
  }
}

/**
 * Points each part of a scene at `goal`. It glides there, or jumps when the screen itself has changed.
 * The whole way is drawn once and then moved as a picture, so no frame of a glide draws it afresh.
 */
export function useCamera(goal: Box, screen: Size): RefObject<HTMLDivElement | null> {
  const holder = useRef<HTMLDivElement>(null);
  const last = useRef<{ drawn: Box; screen: Size; glide?: Animation }>(undefined);
  useLayoutEffect(() => {
    const [scene, before] = [holder.current, last.current];
    if (!scene) return;
    const draw = (drawn: Box, glide?: Animation) => {
      last.current?.glide?.cancel();
      last.current = { drawn, screen, glide };
      for (const part of scene.children) pointAt(part, drawn, screen);
    };
    if (before?.screen !== screen || isStill()) return draw(goal);
    const from = inSight(scene, before.drawn, screen);
    const way = holding(from, goal);
    const glide = scene.animate(
      { transform: [zoomTo(from, way, screen), zoomTo(goal, way, screen)] },
      { duration: GLIDE_MS, easing: "ease-in-out", fill: "forwards" },
    );
    draw(way, glide);
    glide.onfinish = () => draw(goal);
  }, [asText(goal), screen]);
  return holder;
}

/** A point of the page in the units of a board, with how many of those make a pixel. */
export function toBoard(board: SVGSVGElement, { x, y }: Point): Point & { unitsPerPixel: number } {
  const [shown, drawn] = [board.getBoundingClientRect(), board.viewBox.baseVal];
  const unitsPerPixel = drawn.width / shown.width;
  const point = shifted(drawn, (x - shown.x) * unitsPerPixel, (y - shown.y) * unitsPerPixel);
  return { ...point, unitsPerPixel };
}
