/** Where things stand on a board, worked out from its file's coordinates. */

import type { Penguin, Scenery, SpaceArt } from "../../generated/penguin-plunge";
import { type Skin, skinIn } from "../../kit/art/skin";
import { type Box, boxAround, distance, type Point, shifted } from "../../kit/geometry";
import { FLOOR, HANDLE } from "./art/Tower";

export const POND_RX = 132;
export const POND_RY = 98;

/** Where a little penguin can be: a pond by its number, the tower or the lake. */
export type Place = number | "tower" | "lake";

export interface Spot extends Point {
  scale: number;
}

export const nameOf = ({ colour, number }: Penguin): string => `${colour} ${number}`;

/** The offset of one of `count` things in a row that is at most `width` long. */
const inRow = (index: number, count: number, gap: number, width: number): number =>
  (index - (count - 1) / 2) * Math.min(gap, width / Math.max(1, count - 1));

/** On a phone swimmers are drawn this far across, and a huddle of them would hide the water. */
const ELBOW_ROOM = 85;
/** Any more swimmers go round again. */
const MOST_SPOTS = 12;

/** Each in turn is the first of the spots that have most room among those taken. */
function spreadOut(spots: Point[]): Point[] {
  const [left, taken] = [[...spots], [] as Point[]];
  while (left.length && taken.length < MOST_SPOTS) {
    const rooms = left.map((spot) => Math.min(ELBOW_ROOM, ...taken.map((o) => distance(o, spot))));
    taken.push(...left.splice(rooms.indexOf(Math.max(...rooms)), 1));
  }
  return taken;
}

export class Layout {
  readonly board: Box;
  readonly ponds: SpaceArt[];
  readonly handle: Point;
  readonly splash: Point;
  /** The tower's top and its splash. */
  readonly plunge: Point[];
  private readonly spaces: Map<string, SpaceArt>;
  private readonly swimming: Point[];

  constructor(readonly scenery: Scenery) {
    const { tower } = scenery;
    this.spaces = new Map(scenery.spaces.map((space) => [space.name, space]));
    this.ponds = scenery.ponds.map((pond) => this.space(pond.space));
    this.handle = shifted(tower, HANDLE.x, HANDLE.y);
    this.splash = shifted(tower, 30, 105);
    this.plunge = [shifted(tower, 0, -230), shifted(this.splash, 0, 20)];
    this.swimming = this.findSwimmingSpots();
    this.board = this.measure();
  }

  space(name: string | undefined): SpaceArt {
    const space = this.spaces.get(name ?? "");
    if (!space) throw new Error(`The board has no space ${name}.`);
    return space;
  }

  pond(number: number): Point {
    const { x, y } = this.space(this.scenery.ponds[number]?.space);
    return { x, y };
  }

  skin(colour: string): Skin {
    return skinIn(this.scenery.colours, colour);
  }

  igloo(colour: string): SpaceArt {
    return this.space(this.scenery.colours.find(({ name }) => name === colour)?.igloo);
  }

  /** The space from which an igloo is entered. */
  door(igloo: SpaceArt): SpaceArt {
    const link = this.scenery.links.find((ends) => ends.includes(igloo.name));
    return this.space(link?.find((end) => end !== igloo.name));
  }

  /** 1 if an igloo's door is on its right, and -1 if on its left. */
  facing(igloo: SpaceArt): number {
    return this.door(igloo).x >= igloo.x ? 1 : -1;
  }

  /** Where a big penguin's feet go, as one of `count` on a space. */
  footing(name: string, index = 0, count = 1): Point {
    const space = this.space(name);
    if (space.kind === "pond") return shifted(space, inRow(index, count, 72, 170), -26);
    if (space.kind === "igloo") return shifted(space, 24 * this.facing(space), 40);
    return shifted(space, 0, 14);
  }

  /** Where a little penguin's feet go. */
  perch(place: Place, slot: number): Spot {
    const { tower, per_pond } = this.scenery;
    if (place === "lake") {
      const lap = Math.floor(slot / this.swimming.length);
      const spot = this.swimming[slot % this.swimming.length] ?? this.splash;
      return { ...shifted(spot, 20 * lap, 16 * lap), scale: 1 };
    }
    if (place === "tower") {
      // Two rows fit inside. Any more stand on the roof.
      const row = Math.floor(slot / 3);
      const y = row < 2 ? FLOOR - 1 - 48 * row : -280 - 44 * (row - 2);
      return { ...shifted(tower, [0, -51, 51][slot % 3] ?? 0, y), scale: 0.72 };
    }
    const x = inRow(slot, per_pond, 80, 176);
    return { ...shifted(this.pond(place), x, 60 - (x * x) / 380), scale: 1 };
  }

  private findSwimmingSpots(): Point[] {
    const { lake, tower, spaces } = this.scenery;
    const spots: Point[] = [];
    for (let y = -lake.height / 2 + 34; y < lake.height / 2; y += 38) {
      for (let x = -2 * 70; x <= 2 * 70; x += 35) {
        const spot = shifted(lake, x, y);
        const body = shifted(spot, 0, -32);
        const afloat = Math.hypot(x / lake.width, y / lake.height) < 0.41;
        const isClear = (floe: Point) => distance(floe, body) > 85 && distance(floe, spot) > 62;
        if (afloat && distance(tower, body) > 62 && spaces.every(isClear)) spots.push(spot);
      }
    }
    spots.sort((a, b) => distance(a, tower) - distance(b, tower));
    return spots.length ? spreadOut(spots) : [this.splash];
  }

  private measure(): Box {
    const { spaces, tower, lake } = this.scenery;
    const extent = (centre: Point, side: number, above: number, below: number) => [
      shifted(centre, -side, -above),
      shifted(centre, side, below),
    ];
    return boxAround(
      [
        ...spaces.flatMap((space) =>
          space.kind === "pond"
            ? extent(space, POND_RX + 20, POND_RY + 40, POND_RY + 20)
            : // Room above for a big penguin and its stack.
              extent(space, space.kind === "igloo" ? 96 : 58, 182, 68),
        ),
        ...extent(tower, 170, 310, 40),
        ...extent(lake, lake.width / 2, lake.height / 2, lake.height / 2),
      ],
      0,
    );
  }
}
