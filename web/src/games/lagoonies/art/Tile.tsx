import type { ComponentType } from "preact";
import type { Tile as TileShape } from "../../../generated/lagoonies";
import { Stamp, Stencil } from "../../../kit/art/Flattened";
import { outlined } from "../../../kit/art/paint";
import { Eel, Jellyfish, Moustache, Pufferfish, Seahorse, Snail } from "./ghosts";
import { Kraken } from "./Kraken";
import { TILE } from "./palette";

export type Kind = NonNullable<TileShape["kind"]>;

const PICTURES: Record<Kind, ComponentType> = {
  maggie: Seahorse,
  lisa: Jellyfish,
  don: Moustache,
  luc: Snail,
  bob: Pufferfish,
  al: Eel,
  kraken: () => <Kraken mean />,
};

/** Fits a circle of radius 44 about the origin. */
export function Picture({ kind }: { kind: Kind }) {
  const Drawn = PICTURES[kind];
  return <Drawn />;
}

/** A tile of radius 50. With no kind it lies so deep in the shadow that no picture shows. */
export function Tile({ kind }: { kind: Kind | null }) {
  if (!kind) return <circle r="47.5" fill="#2a6cab" {...outlined(4, "#7cc4e8")} />;
  return (
    <>
      <circle r="47.5" fill={kind === "kraken" ? "#ffb066" : TILE} {...outlined(4, "#c8f4ff")} />
      <Picture kind={kind} />
    </>
  );
}

const KINDS = [...(Object.keys(PICTURES) as Kind[]), null];
const EXTENT = { x: -50, y: -50, width: 100, height: 100 };

export function TileStencils() {
  return KINDS.map((kind) => (
    <Stencil key={kind} id={`sea-tile-${kind}`}>
      <Tile kind={kind} />
    </Stencil>
  ));
}

/** A tile on the board, where dozens come and go at once. It needs `TileStencils`. */
export function StampedTile({ kind }: { kind: Kind | null }) {
  return <Stamp of={`sea-tile-${kind}`} box={EXTENT} />;
}
