/** The world around the track: sky, open sea, and the island of snow that the ponds lie on. */

import { outlined } from "../../../kit/art/paint";
import { Cloud, Put, Sparkle } from "../../../kit/art/signs";
import {
  at,
  between,
  blob,
  distance,
  heading,
  middleOf,
  type Point,
  shifted,
  wobble,
} from "../../../kit/geometry";
import { Floe } from "../art/Floe";
import { CLIFF, DRIFT, ICE, SEA, SHALLOWS, SNOW } from "../art/palette";
import { Crystals, Drift, Fir, Fish, Iceberg, Seal, Snowman, Whale } from "../art/wildlife";
import { type Layout, POND_RX, POND_RY } from "../layout";

interface Drawn {
  layout: Layout;
}

/** How far the scenery goes on past the board, for screens of any shape. */
const BEYOND = 1600;
/** From the middle of the track to the island's shore. */
const SHORE = 60;

const inEllipse = (point: Point, centre: Point, rx: number, ry: number) =>
  Math.hypot((point.x - centre.x) / rx, (point.y - centre.y) / ry) < 1;

const horizonOf = ({ scenery }: Layout) =>
  Math.min(...scenery.spaces.map(({ y, kind }) => (kind === "pond" ? y - POND_RY / 2 : y))) - 84;

/** The track's spaces in order round its middle, each pulled in to the shore. */
function shoreline({ scenery: { spaces } }: Layout): Point[] {
  const ring = spaces.filter(({ kind, bridge }) => !bridge && kind !== "pond" && kind !== "igloo");
  const middle = middleOf(ring);
  ring.sort((a, b) => heading(middle, a) - heading(middle, b));
  return ring.map((space, n) => {
    const along = heading(ring.at(n - 1) ?? space, ring[(n + 1) % ring.length] ?? space);
    const inwards = ((along + 90) * Math.PI) / 180;
    const depth = SHORE + 8 * wobble(n);
    return shifted(space, depth * Math.cos(inwards), depth * Math.sin(inwards));
  });
}

function isInside(point: Point, shore: Point[]): boolean {
  const crossings = shore.filter((a, n) => {
    const b = shore.at(n - 1) ?? a;
    return (
      a.y > point.y !== b.y > point.y && point.x < between(a, b, (point.y - a.y) / (b.y - a.y)).x
    );
  });
  return crossings.length % 2 === 1;
}

/** Places where nothing of the game is, the nearest to the lake first. */
function freePlaces(layout: Layout, gap: number, fits: (point: Point) => boolean): Point[] {
  const { board, scenery } = layout;
  const { lake, tower } = scenery;
  const ways = scenery.ponds.flatMap((pond) =>
    [pond.entrance, pond.exit].map((end) =>
      between(layout.space(pond.space), layout.space(end), 0.66),
    ),
  );
  const links = scenery.links.map(([a, b]) => between(layout.space(a), layout.space(b), 0.5));
  const taken: Point[] = [];
  const isFree = (point: Point) =>
    taken.every((other) => distance(other, point) > gap) &&
    scenery.spaces.every((space) => distance(space, point) > (space.kind === "igloo" ? 140 : 92)) &&
    layout.ponds.every((pond) => !inEllipse(point, pond, POND_RX + 46, POND_RY + 46)) &&
    ways.every((way) => distance(way, point) > 66) &&
    links.every((link) => distance(link, point) > 84) &&
    !inEllipse(point, lake, lake.width / 2 + 44, lake.height / 2 + 44) &&
    !inEllipse(point, shifted(tower, 20, -150), 160, 210) &&
    fits(point);
  for (let n = 0; n < 2500; n += 1) {
    const point = {
      x: board.x - 300 + wobble(n) * (board.width + 600),
      y: board.y + wobble(n + 0.5) * (board.height + 400),
    };
    if (isFree(point)) taken.push(point);
  }
  return taken.sort((a, b) => distance(a, lake) - distance(b, lake));
}

function Sky({ layout }: Drawn) {
  const { x, width } = layout.board;
  const across = (share: number) => x + share * width;
  const band = (top: number, fill: string) => (
    <rect x={x - BEYOND} y={top} width={width + 2 * BEYOND} height={-top} fill={fill} />
  );
  return (
    <g transform={`translate(0 ${horizonOf(layout)})`}>
      {band(-BEYOND, "#b5e3fb")}
      {band(-120, "#cdecfb")}
      {band(-52, "#fdeede")}
      <circle cx={across(0.69)} cy="-30" r="62" fill="#fff6cf" />
      <circle cx={across(0.69)} cy="-30" r="44" fill="#ffdc6b" />
      {[0.08, 0.4, 0.9, 0.62, 0.22].map((share, n) => (
        <Put
          key={share}
          x={across(share)}
          y={-64 - 62 * n * (n > 1 ? 1 : 0)}
          scale={0.8 + 0.12 * n}
        >
          <Cloud />
        </Put>
      ))}
      <rect
        x={x - BEYOND}
        width={width + 2 * BEYOND}
        height={layout.board.height + BEYOND}
        fill={SEA}
      />
      {[-0.3, -0.12, 0.2, 0.3, 0.53, 0.8, 1.1, 1.32].map((share, n) => (
        <Put key={share} x={across(share)} y={4} scale={[0.9, 0.6, 0.95, 0.55][n % 4]}>
          <Iceberg flipped={n % 3 === 0} />
        </Put>
      ))}
    </g>
  );
}

export function OpenSea({ layout }: Drawn) {
  const shore = shoreline(layout);
  const { x, y, width, height } = layout.board;
  const horizon = horizonOf(layout);
  // A creature on the board's edge would be cut in half on most screens.
  const isWhole = (point: Point) =>
    [x, x + width].every((edge) => Math.abs(point.x - edge) > 50) &&
    Math.abs(point.y - y - height) > 45;
  const places = freePlaces(
    layout,
    170,
    (point) => point.y > horizon + 50 && isWhole(point) && !isInside(point, shore),
  );
  // The whale and the seal get the places that the most screens show.
  const middle = { x: x + width / 2, y: y + height / 2 };
  const outwards = (point: Point) =>
    Math.abs(point.x - middle.x) + 2 * Math.abs(point.y - middle.y);
  places.sort((a, b) => outwards(a) - outwards(b));
  const ripples = Array.from({ length: 150 }, (_, n) => {
    const from = `${(x - 400 + wobble(n + 0.2) * (width + 800)).toFixed()} ${(horizon + 16 + wobble(n + 0.7) * (height + 400)).toFixed()}`;
    return `M${from}q9 8 18 0 9 8 18 0`;
  });
  const rafts = (
    <>
      <Floe rx={20} ry={9} seed={4} top={DRIFT} />
      <Put x={36} y={18}>
        <Floe rx={11} ry={6} seed={9} top={DRIFT} />
      </Put>
    </>
  );
  const things = [<Whale key="whale" />, <Seal key="seal" />];
  return (
    <g>
      <Sky layout={layout} />
      <path d={ripples.join("")} fill="none" {...outlined(3.5, SHALLOWS)} />
      {places.map((point, n) => (
        <Put key={at(point)} {...shifted(point, 0, 12)}>
          {things[n] ?? [<Fish key="fish" />, rafts, <Iceberg key="berg" small />][n % 3]}
        </Put>
      ))}
    </g>
  );
}

export function Island({ layout }: Drawn) {
  const { lake, tower } = layout.scenery;
  const shore = shoreline(layout);
  const text = ({ x, y }: Point) => `${x.toFixed()} ${y.toFixed()}`;
  const midway = (point: Point, n: number) =>
    text(between(point, shore[(n + 1) % shore.length] ?? point, 0.5));
  const coast = `M${midway(shore.at(-1) ?? lake, -1)}${shore.map((point, n) => `Q${text(point)} ${midway(point, n)}`).join("")}z`;
  // On a board of any shape, each pond, the lake and the tower have ground of their own.
  const grounds: [Point, number, number][] = [
    ...layout.ponds.map((pond): [Point, number, number] => [pond, POND_RX + 22, POND_RY + 22]),
    [lake, lake.width / 2 + 24, lake.height / 2 + 24],
    [tower, 130, 60],
  ];
  const land = (
    <>
      <path d={coast} />
      {grounds.map(([centre, rx, ry], n) => (
        <path key={at(centre)} d={blob(rx, ry, n + 3, 13)} transform={at(centre)} />
      ))}
    </>
  );
  return (
    <g>
      <g transform="translate(0 15)" fill={CLIFF} {...outlined(5, "#d8f4ff")}>
        {land}
      </g>
      <g fill={SNOW}>{land}</g>
    </g>
  );
}

/** What stands about on the snow. */
export function Wildlife({ layout }: Drawn) {
  const shore = shoreline(layout);
  return freePlaces(layout, 78, (point) => isInside(point, shore)).map((point, n) => {
    const Thing = [Fir, Snowman, Fir, Crystals, Fir, Drift][n % 6] ?? Drift;
    return (
      <Put key={at(point)} {...shifted(point, 0, 24)}>
        <Thing />
        <Sparkle x={40} y={-30 * wobble(n)} size={0.6} fill={ICE} />
      </Put>
    );
  });
}
