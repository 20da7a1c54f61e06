/** Lagoonies in the workshop: no track, but measurements and a picture that follows them. */

import { outlined } from "../../kit/art/paint";
import { Put } from "../../kit/art/signs";
import { clamp, type Point } from "../../kit/geometry";
import { lookUp } from "../../kit/language";
import type { Amount, Description, Face } from "../../workshop/description";
import { blankFace, dieOf } from "../../workshop/dice";
import { listAt, type Mapping, numberAt, type Path } from "../../workshop/mapping";
import { HidingPlace } from "./art/HidingPlace";
import { Dome, GLASS, LENS, Rim, Shine } from "./art/lens";
import { DEPTHS, DISC, GLOW, ROCK, WATER, WEED } from "./art/palette";
import { ISLAND, Rock } from "./art/Rock";
import { type Kind, StampedTile, Tile, TileStencils } from "./art/Tile";
import { GHOSTS } from "./words/parts";
import { words } from "./words/workshop";

/** The most of anything that is drawn, whatever a faulty file says. */
const MOST_DRAWN = 130;
/** Things that lie this many degrees apart never line up. */
const SCATTER = 137.5;

const upTo = (count: number) => Array.from({ length: clamp(count, 0, MOST_DRAWN) }, (_, n) => n);
const kindOf = (face: unknown) => (lookUp(GHOSTS, String(face)) ? (face as Kind) : null);
const round = (distance: number, degrees: number): Point => ({
  x: distance * Math.cos((degrees * Math.PI) / 180),
  y: distance * Math.sin((degrees * Math.PI) / 180),
});

/** The sea to scale, with its cover made of glass. */
function Picture({ board, faulty }: { board: Mapping; faulty: string[] }) {
  const size = (key: string) => Math.max(1, numberAt(board, ["sizes", key]));
  const [inner, outer] = [size("ring_inner"), size("ring_outer")];
  const [tile, hole] = [size("tile_radius"), size("hole_radius")];
  const holes = listAt(board, ["holes"]).flatMap((circle) => {
    const of = (key: string) => numberAt(circle, [key]);
    return upTo(of("count")).map((n) =>
      round(of("distance"), of("angle") + (360 * n) / of("count")),
    );
  });
  const tiles: Kind[] = [
    ...upTo(numberAt(board, ["tiles", "krakens"])).map(() => "kraken" as const),
    ...upTo(numberAt(board, ["tiles", "per_ghost"])).flatMap(() => Object.keys(GHOSTS) as Kind[]),
  ];
  const [near, far] = [(inner + tile) ** 2, (outer - tile) ** 2];
  const pictures = listAt(board, ["window"]);
  const small = inner * Math.min(0.2, 2.3 / pictures.length);
  const reach = Math.max(inner, outer, ...holes.map(({ x, y }) => Math.hypot(x, y) + hole)) + 6;
  return (
    <svg
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      style={{ background: WATER }}
      role="img"
      aria-label={words.picture}
    >
      <TileStencils />
      <circle r={outer} fill={DISC} {...outlined(2, "#7cc4e8")} />
      <g opacity="0.4">
        {tiles.slice(0, MOST_DRAWN).map((kind, n, all) => (
          <Put
            key={n}
            {...round(Math.sqrt(near + ((far - near) * (n + 0.5)) / all.length), n * SCATTER)}
            scale={tile / 50}
          >
            <StampedTile kind={kind} />
          </Put>
        ))}
      </g>
      <circle r={inner} fill={DEPTHS} {...outlined(2, ROCK)} />
      <Put scale={(0.52 * inner) / ISLAND}>
        <Rock />
      </Put>
      {pictures.map((face, n) => (
        <Put key={n} {...round(0.76 * inner, 90 + (360 * n) / pictures.length)} scale={small / 50}>
          <StampedTile kind={kindOf(face)} />
        </Put>
      ))}
      {holes.map((spot, n) => (
        <Put key={n} {...spot} scale={hole / LENS}>
          <circle data-hole="" r={GLASS} fill={GLOW} opacity="0.5" />
          {faulty.includes(`hole ${n + 1}`) ? (
            <g data-fault={`hole ${n + 1}`} stroke-dasharray="30 14">
              <circle r={GLASS} fill="#ff5a5f" opacity="0.55" />
              <Rim paint="#ff5a5f" />
            </g>
          ) : (
            <Dome flat />
          )}
          <Shine />
        </Put>
      ))}
    </svg>
  );
}

const WindowPicture = ({ face }: { face: Face }) => <Tile kind={kindOf(face)} />;
const EDGE = ["sight", "edge"];

function length(table: string, key: keyof typeof words.lengths, along?: Path[]): Amount {
  return { at: [table, key], name: words.lengths[key], unit: "mm", along };
}

export const workshop: Description = {
  Picture,
  sentences: () => words.problems,
  settings: () => [
    { at: ["die"], name: words.die, faces: dieOf(blankFace()) },
    {
      at: ["window"],
      name: words.window.name,
      note: words.window.note,
      entries: words.window.entries,
      faces: {
        pictures: Object.keys(GHOSTS),
        Art: WindowPicture,
        nameOf: (face) => lookUp(GHOSTS, face) ?? face,
      },
    },
    {
      at: ["tiles"],
      name: words.tiles,
      amounts: [
        { at: ["tiles", "per_ghost"], name: words.perGhost, picture: <Tile kind="lisa" /> },
        { at: ["tiles", "krakens"], name: words.krakens, picture: <Tile kind="kraken" /> },
        {
          at: ["tiles", "place_holds"],
          name: words.placeHolds,
          picture: (
            <Put scale={0.42}>
              <HidingPlace paint={WEED} holds={7} />
            </Put>
          ),
        },
      ],
    },
    {
      at: ["holes"],
      name: words.holes.name,
      entries: words.holes.circles,
      each: (at) => [
        { at: [...at, "count"], name: words.holes.count },
        { at: [...at, "distance"], name: words.holes.distance, unit: "mm" },
        { at: [...at, "angle"], name: words.holes.angle, unit: "°" },
      ],
    },
    {
      at: ["sizes"],
      name: words.sizes.name,
      note: words.sizes.note,
      amounts: [
        length("sizes", "ring_outer"),
        length("sizes", "ring_inner"),
        length("sizes", "tile_radius", [EDGE]),
        length("sizes", "hole_radius", [["sight", "in_view"], ["sight", "from_side"], EDGE]),
      ],
    },
    {
      at: ["sight"],
      name: words.fine.name,
      note: words.fine.note,
      amounts: [
        length("sight", "in_view"),
        length("sight", "from_side"),
        length("sight", "edge"),
        length("motion", "jostle"),
        length("motion", "drag_step"),
        { at: ["motion", "most_moves"], name: words.mostMoves },
      ],
    },
  ],
};
