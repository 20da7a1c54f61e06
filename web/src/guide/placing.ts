/** Finds room on the screen for the pointing crab, clear of all that a player needs. */

import type { Size } from "../kit/board/camera";
import { type Box, boxAround, distance, type Point } from "../kit/geometry";

const FACE = 2;
/** What must not be covered, and what had better not be, with the cost of each covered pixel. */
const OBSTACLES: [selector: string, cost: number][] = [
  ["main :is(button, a, [data-choice], .target, [data-keep-clear], [data-guide])", 1],
  ["main :is(.actor, .seat, [data-target], [data-token], h1)", 0.2],
  ["main li > :is(button, [role=img])", FACE],
];
const SAME_PLACE_PX = 12;
/** A new place must be this much better, so that the guide does not fidget. */
const LOYALTY = 60;
/** The crab stays away if it would cost this much more than its glove alone. */
const BARE = 120;
/** A glove with no crab is drawn this much larger. */
export const BARE_SCALE = 1.4;
/** The glove's measures, and how far it draws back to poke, as parts of the crab's side. */
const GLOVE = { length: 0.46, width: 0.4, poke: 0.1 };

interface Obstacle extends Box {
  cost: number;
}

export interface Perch extends Point {
  /** From the guide's middle to its fingertip. */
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

const costOf = (box: Box, things: Obstacle[]): number =>
  things.reduce((sum, thing) => sum + thing.cost * overlap(box, thing), 0);

const holds = (box: Box, { x, y }: Point): boolean =>
  box.x <= x && x <= box.x + box.width && box.y <= y && y <= box.y + box.height;

const isOnScreen = ({ x, y, width, height }: Box): boolean =>
  x >= 0 && y >= 0 && x + width <= innerWidth && y + height <= innerHeight;

/** What a perch covers: the crab, the palm of its glove, and all that the glove sweeps. */
function partsOf(perch: Perch, side: number) {
  const turn = (perch.arm.angle * Math.PI) / 180;
  const size = side * (perch.bare ? BARE_SCALE : 1);
  const [length, width] = [GLOVE.length * size, GLOVE.width * size];
  const fromTip = (back: number, across: number) => ({
    x: perch.x + Math.cos(turn) * (perch.arm.length - back) - Math.sin(turn) * across,
    y: perch.y + Math.sin(turn) * (perch.arm.length - back) + Math.cos(turn) * across,
  });
  const corners = [0, length + GLOVE.poke * side].flatMap((back) =>
    [-width / 2, width / 2].map((across) => fromTip(back, across)),
  );
  return {
    body: around(perch, { width: 1.1 * side, height: 1.1 * side }),
    palm: around(fromTip(length - width / 2, 0), { width, height: width }),
    sweep: boxAround(corners, 0),
  };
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

/** Beside a target, where it hides least: wholly on the screen, and never sitting on a control. */
export function perchBy(target: Box, side: number, things: Obstacle[], now?: Point) {
  const centre = middle(target);
  const perches = Array.from({ length: 16 }, (_, n) => (n * Math.PI) / 8).flatMap((turn) => {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const rim = 1 / Math.hypot(cos / (target.width / 2), sin / (target.height / 2));
    const perch = (bare: boolean, arms: number, inside: number): Perch => {
      const away = Math.max(0, rim - inside * side) + arms * side;
      const arm = { angle: (turn * 180) / Math.PI, length: arms * side };
      return { bare, x: centre.x - cos * away, y: centre.y - sin * away, arm };
    };
    return [
      perch(true, 0.5, 0.2),
      perch(true, 0.5, 0.4),
      perch(false, 0.95, 0),
      perch(false, 1.3, 0),
    ];
  });
  const controls = things.filter(({ cost }) => cost === 1).map(middle);
  const allowed = perches.filter((perch) => {
    const { body, sweep } = partsOf(perch, side);
    const hasSeat = () => isOnScreen(body) && !controls.some((one) => holds(body, one));
    return isOnScreen(sweep) && (perch.bare || hasSeat());
  });
  // An arm looks best short, and out to the side.
  const awkwardness: Cost<Perch> = ({ arm, bare }) =>
    (bare ? side + BARE : arm.length) + 50 * Math.abs(Math.sin((arm.angle * Math.PI) / 180));
  // A hand may rest on its target, though not on a face. On a neighbour it seems to mean that one.
  const shunned = things.filter((thing) => thing.cost === FACE || !holds(thing, centre));
  const underHand = [...shunned, { ...target, cost: 0.3 }];
  const underBody = [...things, { ...target, cost: 10 }];
  const covering: Cost<Perch> = (perch) => {
    const { body, palm } = partsOf(perch, side);
    return costOf(palm, underHand) + (perch.bare ? 0 : costOf(body, underBody));
  };
  return cheapest(allowed, awkwardness, covering, now);
}
