/** Works out a ship from a board's coordinates: its decks, its hull, and where everyone stands. */

import type { PlankArt, Scenery, SpaceArt } from "../../generated/piratjakten";
import { type Box, boxAround, clamp, type Point, shifted } from "../../kit/geometry";

/** How far the floor is under the middle of a space. */
export const FLOOR = 42;
export const HEADROOM = 126;
export const HULL_THICKNESS = 26;
/** A link that is steeper than this is a ladder. */
const MOST_SLOPE = 0.35;

/** A run of spaces with no ladder between them. `y` is its floor. */
export interface Deck {
  spaces: SpaceArt[];
  left: number;
  right: number;
  y: number;
  isLevel: boolean;
}

/** The lower half of a squarish ellipse. `squareness` is 2 for a true one. */
export interface Hull {
  middle: number;
  top: number;
  half: number;
  depth: number;
  squareness: number;
}

export const isFlat = (a: Point, b: Point): boolean =>
  Math.abs(a.y - b.y) < MOST_SLOPE * Math.abs(a.x - b.x);

export const floorOf = (space: Point): Point => shifted(space, 0, FLOOR);

/** How far the hull reaches from its middle at a height. */
export function reachOf({ top, half, depth, squareness }: Hull, y: number): number {
  return half * (1 - clamp((y - top) / depth, 0, 1) ** squareness) ** (1 / squareness);
}

export class Layout {
  readonly storeroom: SpaceArt;
  readonly cage: SpaceArt;
  readonly chamber: SpaceArt;
  readonly links: [SpaceArt, SpaceArt][];
  readonly decks: Deck[];
  /** The widest. The hull begins at its floor, and whatever is higher stands on it. */
  readonly mainDeck: Deck;
  readonly hull: Hull;
  /** The height of the highest space. */
  readonly peak: number;
  readonly horizon: number;
  /** One beach to a plank. */
  readonly shores: Point[];
  readonly board: Box;
  private readonly spaces: Map<string, SpaceArt>;

  constructor(readonly scenery: Scenery) {
    this.spaces = new Map(scenery.spaces.map((space) => [space.name, space]));
    const only = (kind: string) => this.space(scenery.spaces.find((s) => s.kind === kind)?.name);
    this.storeroom = only("storeroom");
    this.cage = only("cage");
    this.chamber = only("chamber");
    this.links = scenery.links.map(([a, b]) => [this.space(a), this.space(b)]);
    const outboard = this.outboard();
    this.decks = this.decksOf(scenery.spaces.filter((space) => !outboard.has(space)));
    const widest = (a: Deck, b: Deck) => b.right - b.left - (a.right - a.left) || a.y - b.y;
    const upper = this.decks.filter((deck) => !deck.spaces[0]?.below);
    this.mainDeck = upper.sort(widest)[0] as Deck;
    this.hull = this.hullAround(this.decks.filter((deck) => deck.y >= this.mainDeck.y - 20));
    this.peak = Math.min(...scenery.spaces.map(({ y }) => y));
    const afloat = [
      ...scenery.planks.map(({ lifebuoy }) => lifebuoy),
      ...scenery.spaces.filter(({ kind }) => kind === "start"),
    ];
    this.horizon = Math.min(...afloat.map(({ y }) => y)) - 90;
    const { middle, half, top, depth } = this.hull;
    const beach = Math.max(top + depth - 5, ...afloat.map(({ y }) => y + 215));
    this.shores = scenery.planks.map(({ lifebuoy }) => ({
      x: middle + (lifebuoy.x < middle ? -1 : 1) * (half + 55),
      y: beach,
    }));
    this.board = boxAround(
      [
        ...scenery.spaces.flatMap((space) =>
          [-1, 1].map((side) => shifted(space, side * (this.halfWidth(space) - 10), 0)),
        ),
        ...scenery.planks.flatMap(({ root, lifebuoy }) => [shifted(root, 0, -70), lifebuoy]),
        ...this.shores.flatMap((shore) => [shifted(shore, -60, -10), shifted(shore, 60, 0)]),
        { x: middle, y: this.peak - 125 },
      ],
      52,
    );
  }

  space(name: string | null | undefined): SpaceArt {
    const space = this.spaces.get(name ?? "");
    if (!space) throw new Error(`There is no space ${name}.`);
    return space;
  }

  plank(number: number): PlankArt {
    return this.scenery.planks[number] as PlankArt;
  }

  /** The free end of a plank. */
  tip(number: number): Point {
    const { root, lifebuoy } = this.plank(number);
    return { x: lifebuoy.x + Math.sign(root.x - lifebuoy.x) * 14, y: root.y };
  }

  sideOf({ x }: Point): "left" | "right" {
    return x < this.hull.middle ? "left" : "right";
  }

  /** A room takes what its neighbours leave. */
  halfWidth(space: SpaceArt): number {
    if (space.kind === "start") return 100;
    if (space.kind === "cage") return 70;
    if (space !== this.storeroom && space !== this.chamber) return 45;
    const isDoor = ({ name }: SpaceArt) =>
      space === this.chamber && this.scenery.doors.includes(name);
    const gaps = this.scenery.spaces
      .filter((other) => other !== space && (Math.abs(other.y - space.y) < 80 || isDoor(other)))
      .map((other) => Math.abs(other.x - space.x) - (space === this.chamber ? 64 : 42));
    return clamp(Math.min(...gaps), 60, 162);
  }

  /** The foot of a door of the chamber. */
  door(number: number): Point {
    const [mine, other] = [number, 1 - number].map((n) => this.space(this.scenery.doors[n]).x);
    const side = Math.sign((mine ?? 0) - (other ?? 0)) || 2 * number - 1;
    return shifted(this.chamber, side * this.halfWidth(this.chamber), FLOOR);
  }

  padlock(number: number): Point {
    return shifted(this.door(number), 0, -50);
  }

  /** Where the cuff with this number hangs. */
  peg(number: number): Point {
    const half = this.halfWidth(this.storeroom);
    const across = (number + 0.5) / Math.max(1, this.scenery.gear.cuff);
    return shifted(this.storeroom, half * (0.22 + 0.76 * across), 6);
  }

  /** The feet of one of several pieces on a space. */
  footing(space: SpaceArt, nth = 0, among = 1): Point {
    if (space === this.chamber) {
      return shifted(space, (nth ? 0.66 : -0.66) * this.halfWidth(space), FLOOR);
    }
    const room = { start: 120, cage: 72 }[space.kind as string] ?? 44 + 6 * among;
    const gap = Math.min(
      space.kind === "start" ? 58 : space.kind === "cage" ? 64 : 46,
      room / Math.max(1, among - 1),
    );
    return shifted(space, (nth - (among - 1) / 2) * gap, FLOOR - 3);
  }

  /** A view does not say which plank a child walked, so each has a place of its own on one beach. */
  onShore(piece: number): Point {
    return shifted(this.shores[piece % 2] as Point, [0, 46, -46][Math.floor(piece / 2)] ?? 0, 0);
  }

  /** The boats, and the ladders from them up to the first deck. */
  private outboard(): Set<SpaceArt> {
    const found = new Set(this.scenery.spaces.filter(({ kind }) => kind === "start"));
    const onLadder = (space: SpaceArt) =>
      space.kind === "plain" &&
      !this.links.some(([a, b]) => (a === space || b === space) && isFlat(a, b));
    for (const space of found) {
      for (const [a, b] of this.links) {
        const other = a === space ? b : b === space ? a : null;
        if (other && onLadder(other)) found.add(other);
      }
    }
    return found;
  }

  private decksOf(aboard: SpaceArt[]): Deck[] {
    const doors = this.scenery.doors.map((name) => [this.space(name), this.chamber] as const);
    const floors = [...this.links, ...doors].filter(([a, b]) => isFlat(a, b));
    // A ladder may have to come down outside each door of the chamber.
    const margin = (space: SpaceArt) => this.halfWidth(space) + (space === this.chamber ? 90 : 0);
    const left = new Set(aboard);
    const decks: Deck[] = [];
    for (const first of left) {
      const run = new Set([first]);
      for (const space of run) {
        left.delete(space);
        for (const [a, b] of floors) {
          if (a === space && left.has(b)) run.add(b);
          if (b === space && left.has(a)) run.add(a);
        }
      }
      const spaces = [...run].sort((a, b) => a.x - b.x);
      const ys = spaces.map(({ y }) => y);
      decks.push({
        spaces,
        left: Math.min(...spaces.map((space) => space.x - margin(space))),
        right: Math.max(...spaces.map((space) => space.x + margin(space))),
        y: Math.max(...ys) + FLOOR,
        isLevel: Math.max(...ys) - Math.min(...ys) < 4,
      });
    }
    return decks.sort((a, b) => a.y - b.y);
  }

  /** The roundest hull that holds these decks. */
  private hullAround(decks: Deck[]): Hull {
    const left = Math.min(...decks.map((deck) => deck.left));
    const right = Math.max(...decks.map((deck) => deck.right));
    const top = this.mainDeck.y;
    const hull = {
      middle: (left + right) / 2,
      top,
      half: (right - left) / 2 + 8,
      depth: Math.max(top + 60, ...decks.map(({ y }) => y)) - top + 62,
      squareness: 2.4,
    };
    const pokesOut = ({ left, right, y }: Deck) =>
      Math.max(hull.middle - left, right - hull.middle) > reachOf(hull, y) + 4;
    while (decks.some(pokesOut)) {
      if (hull.squareness < 4.5) hull.squareness += 0.1;
      else hull.half *= 1.02;
    }
    return hull;
  }
}
