/** Finds room on the screen for the pointing crab, clear of all that a player needs. */

import type { Size } from "../kit/board/camera";
import { type Box, distance, type Point } from "../kit/geometry";

/** What must not be covered, and what had better not be, with the cost of each covered pixel. */
const OBSTACLES: [selector: string, cost: number][] = [
  ["main :is(button, a, [data-choice], .target, [data-keep-clear], [data-guide])", 1],
  ["main :is(.actor, .seat, [data-target], [data-token], h1)", 0.2],
];
const SAME_PLACE_PX = 12;
/** A new place must be this much better, so that the guide does not fidget. */
const LOYALTY = 60;
/** The crab stays away if it would cost this much more than its glove alone. */
const BARE = 120;

interface Obstacle extends Box {
  cost: number;
}

export interface Perch extends Point {
  /** From the guide's middle to the rim of what it points at. */
  arm: { angle: number; length: number };
  /** There is no room for the crab, so only its glove shows. */
  bare: boolean;
}

export const middle = (box: Box): Point => ({
  x: box.x + box.width / 2,
  y: box.y + box.height / 2,
});

const around = ({ x, y }: Point, { width, height }: Size): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

export const obstacles = (): Obstacle[] =>
  OBSTACLES.flatMap(([selector, cost]) =>
    [...document.querySelectorAll(selector)].map((element) => ({ ...boxOf(element), cost })),
  );

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

function costOf(box: Box, things: Obstacle[]): number {
  const screen = { x: 0, y: 0, width: innerWidth, height: innerHeight };
  const outside = box.width * box.height - overlap(box, screen);
  return things.reduce((sum, thing) => sum + thing.cost * overlap(box, thing), 2 * outside);
}

type Cost<T> = (place: T) => number;

/** What a place covers is slow to work out, so it is asked only of those that could still win. */
function cheapest<T extends Point>(places: T[], own: Cost<T>, covering: Cost<T>, now?: Point) {
  const loyalty = (place: T) => (now && distance(now, place) < SAME_PLACE_PX ? LOYALTY : 0);
  const ranked = places
    .map((place) => ({ place, cost: own(place) - loyalty(place) }))
    .sort((a, b) => a.cost - b.cost);
  let best: { place: T; cost: number } | undefined;
  for (const { place, cost } of ranked) {
    if (best && cost >= best.cost) break;
    const total = cost + covering(place);
    if (!best || total < best.cost) best = { place, cost: total };
  }
  return best?.place;
}

/** Beside a target, where it hides least. */
export function perchBy(target: Box, side: number, things: Obstacle[], now?: Point) {
  const centre = middle(target);
  const perches = Array.from({ length: 16 }, (_, n) => (n * Math.PI) / 8).flatMap((turn) => {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const rim = 1 / Math.hypot(cos / (target.width / 2), sin / (target.height / 2));
    return [0.5, 0.95, 1.3].map((arms) => ({
      bare: arms < 0.9,
      x: centre.x - cos * (rim + arms * side),
      y: centre.y - sin * (rim + arms * side),
      arm: { angle: (turn * 180) / Math.PI, length: arms * side },
    }));
  });
  // An arm looks best short, and out to the side.
  const awkwardness: Cost<Perch> = ({ arm, bare }) =>
    (bare ? side + BARE : arm.length) + 50 * Math.abs(Math.sin((arm.angle * Math.PI) / 180));
  const covering: typeof awkwardness = (perch) => {
    const body = around(perch, { width: 1.1 * side, height: 1.1 * side });
    const turn = (perch.arm.angle * Math.PI) / 180;
    const reach = perch.arm.length - side / 4;
    const hand = { x: perch.x + Math.cos(turn) * reach, y: perch.y + Math.sin(turn) * reach };
    // A hand that lies on a neighbour seems to mean that one.
    const handCost = costOf(around(hand, { width: side / 3, height: side / 3 }), things);
    return handCost + (perch.bare ? 0 : costOf(body, [...things, { ...target, cost: 10 }]));
  };
  return cheapest(perches, awkwardness, covering, now);
}
