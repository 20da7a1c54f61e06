/**
 * Where things are drawn. The true holes are small and far apart, so each lens is drawn larger
 * than life, and the lenses are spread to fill the screen. Each keeps its side of the island and
 * shows its own true part of the sea.
 */

import type { Scenery } from "../../generated/lagoonies";
import { type Box, clamp, type Disc, distance, type Point } from "../../kit/geometry";
import { PLACE } from "./art/HidingPlace";
import { LENS } from "./art/lens";
import { ISLAND } from "./art/Rock";

/** Water between two lenses, and between a lens and the side of the screen. */
const GAP = 14;
const MARGIN = 10;
const CORNERS = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** The island and the hiding places on a board that reaches `half` from its middle. */
const fixtures = (half: Point): Disc[] => [
  ...CORNERS.map(({ x, y }) => ({
    x: x * (half.x - PLACE - 4),
    y: y * (half.y - PLACE - 8),
    radius: PLACE - 4,
  })),
  { x: 0, y: 0, radius: ISLAND },
];

/** Pushes each lens clear of its neighbours, and gives the worst overlap that it met. */
function jostle(lenses: Disc[], half: Point): number {
  const all = [...lenses, ...fixtures(half)];
  const [right, bottom] = [half.x - LENS - MARGIN, half.y - LENS - MARGIN];
  let worst = 0;
  const moves = lenses.map((lens) => {
    let { x, y } = lens;
    for (const other of all) {
      const apart = Math.sqrt((lens.x - other.x) ** 2 + (lens.y - other.y) ** 2);
      const overlap = LENS + other.radius + GAP - apart;
      if (other === lens || overlap <= 0) continue;
      x += ((lens.x - other.x) * 0.45 * overlap) / (apart || 1);
      y += ((lens.y - other.y) * 0.45 * overlap) / (apart || 1);
      worst = Math.max(worst, overlap);
    }
    return { x: clamp(x, -right, right), y: clamp(y, -bottom, bottom) };
  });
  for (const [n, lens] of lenses.entries()) Object.assign(lens, moves[n]);
  return worst;
}

/** Grows a board of the screen's shape until the lenses fit, starting `twist` radians round. */
function spread(holes: Point[], shape: number, twist: number, reach: number) {
  const wide = Math.sqrt(shape);
  const across = Math.max(
    LENS * Math.sqrt(holes.length + 6),
    2.2 * PLACE * Math.max(wide, 1 / wide),
  );
  let half = { x: across * wide, y: across / wide };
  const scale = reach / Math.max(...holes.map(({ x, y }) => Math.hypot(x, y)));
  const [sin, cos] = [Math.sin(twist) * scale, Math.cos(twist) * scale];
  const lenses = holes.map(({ x, y }) => ({
    x: (x * cos - y * sin) * (half.x - LENS),
    y: (x * sin + y * cos) * (half.y - LENS),
    radius: LENS,
  }));
  for (let step = 0; step < 2000 && jostle(lenses, half) > 3; step++) {
    half = { x: half.x * 1.001, y: half.y * 1.001 };
  }
  return { lenses, half };
}

/** Lenses jam in many ways, so try several starts. A twisted one must be clearly better. */
function tightest(holes: Point[], shape: number) {
  const tries = [0, 0.2, 0.4].flatMap((twist) =>
    [0.9, 0.55].map((reach) => {
      const tried = spread(holes, shape, twist, reach);
      return { ...tried, cost: tried.half.x * (twist ? 1.05 : 1) };
    }),
  );
  return tries.reduce((best, tried) => (tried.cost < best.cost ? tried : best));
}

export class Layout {
  readonly board: Box;
  readonly lenses: Point[];
  /** The hiding places, clockwise from the upper left. */
  readonly corners: Point[];
  /** Everything that scenery must keep clear of. */
  readonly taken: Disc[];
  /** How much larger the open hole is drawn. It is then in the middle of the board. */
  readonly zoom: number;
  /** On one side of the open hole, the ghost that is sought: alone, or paired with the net. */
  readonly sought: { alone: Point; paired: Point };
  readonly net: Point;
  /** On the other side, the arrows that push a tile. */
  readonly pad: Point;

  /** `shape` is the screen's width over its height. */
  constructor(
    private readonly scenery: Scenery,
    shape: number,
  ) {
    const { lenses, half } = tightest(scenery.holes, clamp(shape, 0.3, 3));
    this.lenses = lenses;
    this.board = { x: -half.x, y: -half.y, width: 2 * half.x, height: 2 * half.y };
    this.corners = fixtures(half).slice(0, CORNERS.length);
    this.taken = [...fixtures(half), ...lenses];
    const [short, long] = [Math.min(half.x, half.y), Math.max(half.x, half.y)];
    const radius = Math.min(0.84 * short, 0.52 * long);
    this.zoom = radius / LENS;
    const away = (radius + long) / 2;
    const beside = (along: number, across: number) =>
      half.x >= half.y ? { x: along * away, y: across } : { x: across, y: along * away };
    this.sought = { alone: beside(-1, 0), paired: beside(-1, -92) };
    this.net = beside(-1, 94);
    this.pad = beside(1, 0);
  }

  lens(hole: number): Point {
    return this.lenses[hole] ?? { x: 0, y: 0 };
  }

  corner(colour: string): Point {
    const index = this.scenery.colours.findIndex(({ name }) => name === colour);
    return this.corners[index] ?? { x: 0, y: 0 };
  }

  /** The lens that a point is on, or nearly on. */
  lensAt(point: Point, slack = 0): number | undefined {
    const gaps = this.lenses.map((lens) => distance(lens, point));
    const least = Math.min(...gaps);
    return least <= LENS + slack ? gaps.indexOf(least) : undefined;
  }
}
