/** What the three languages build their sentences from. */

import type { Tile } from "../../../generated/lagoonies";
import { listed } from "../../../kit/language";
import { words as kit } from "../../../kit/words";

export type Kind = NonNullable<Tile["kind"]>;
export type Glimpse = Pick<Tile, "kind" | "sight">;

export const GHOSTS = {
  maggie: "Maggie",
  lisa: "Lisa",
  don: "Don",
  luc: "Luc",
  bob: "Bob",
  al: "Al",
};

/** A player is named by the colour of their starfish, or of both. */
export const who = (colours: string[]): string =>
  colours.map((colour) => kit.seat(colour)).join("-");

/** Says what a hole shows, given one language's words for its parts. */
export const contents =
  (names: Record<Kind, string>, side: string, edges: (count: number) => string, empty: string) =>
  (tiles: Glimpse[]): string => {
    const named = (sight: Tile["sight"]) =>
      listed(tiles.flatMap((tile) => (tile.sight === sight && tile.kind ? names[tile.kind] : [])));
    const unknown = tiles.filter(({ sight }) => sight === "edge").length;
    const parts = [
      named("view"),
      named("side") && `${side} ${named("side")}`,
      unknown && edges(unknown),
    ];
    return parts.filter(Boolean).join("; ") || empty;
  };
