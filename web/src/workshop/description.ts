/** What a game's `workshop.tsx` tells the workshop: its kinds of space, and its settings. */

import type { ComponentChildren, ComponentType } from "preact";
import type { BoardProblem } from "../generated/protocol";
import type { Point } from "../kit/geometry";
import type { Mapping, Path } from "./mapping";

/** A reference to a space of the track, such as a pond's entrance. */
export interface Tie {
  /** Where the file names the space: a key of the thing's entry, or a path from the top. */
  at: string | Path;
  /** "in" is drawn as an arrow from the space. */
  way: "in" | "out";
  paint: string;
  /** What to tap for it. */
  ask: string;
}

export interface Drawn {
  /** Its key in the file. */
  name: string;
  entry: Mapping;
  /** Its place among its kind. */
  number: number;
}

interface AnyKind {
  id: string;
  name: string;
  /** About the origin, where neighbouring spaces are about 90 apart. */
  Art: ComponentType<Drawn>;
  /** Of its art, if that is not a space's. */
  radius?: number;
  /** What to tap with it. A kind without this is not in the palette. */
  ask?(board: Mapping): string;
  /** Once there is one, no other is asked for. */
  isSingle?: boolean;
  ties?: Tie[];
}

/** A space of the track that has `value` under `key`. */
export interface SpaceKind extends AnyKind {
  key: string;
  value: string | boolean;
  /** No path leads to it, only its ties. */
  standsApart?: boolean;
}

/** Something beside the track. */
export interface ThingKind extends AnyKind {
  /** Where its `x` and `y` are. "*" stands for its name. */
  at: string[];
  /** The board with one more, and that one's name. Nothing if there can be no more. */
  add?(board: Mapping, spot: Point): [Mapping, string] | undefined;
  /** Clears up after one that is gone. */
  forget?(board: Mapping, name: string): Mapping;
  /** What the engine calls one, if pieces can stand on it. */
  placeName?(name: string): string;
}

export type Kind = SpaceKind | ThingKind;

export interface Track {
  ground: string;
  linkPaint: string;
  plain: AnyKind;
  /** In the order in which they are asked for. */
  kinds: Kind[];
  /** A board with nothing laid out, made from the game's own. */
  cleared(board: Mapping): Mapping;
}

/** A number, with plus and minus. */
export interface Amount {
  at: Path;
  name: string;
  /** Fills an SVG from (-50, -50) to (50, 50). */
  picture?: ComponentChildren;
  /** For a measurement, which can also be typed. */
  unit?: string;
  /** Numbers that grow and shrink with it. */
  along?: Path[];
}

export type Face = string | number;

/** A row of pictures, such as a die's. Any numbers that the engine allows there are offered too. */
export interface Faces {
  pictures: string[];
  /** Fills an SVG from (-50, -50) to (50, 50). */
  Art: ComponentType<{ face: Face }>;
  nameOf(face: string): string;
}

/** One card of settings, for the part of the file at `at`. */
export interface Setting {
  at: Path;
  name: string;
  note?: string;
  faces?: Faces;
  /** What a list's entries are called, if they are not a die's faces. */
  entries?: string;
  amounts?: Amount[];
  /** For a list of tables: the amounts of each. */
  each?(at: Path): Amount[];
}

/** By a problem's code, or for one key of the file by `CODE at KEY`. */
export type Sentences = Record<string, string | ((values: Values) => string)>;
export type Values = BoardProblem["values"];

/** Its words are read anew whenever it is called. */
export interface Description {
  track?(): Track;
  /** For a board with no track: an SVG that follows its settings. `faulty` names the places at fault. */
  Picture?: ComponentType<{ board: Mapping; faulty: string[] }>;
  /** The board as it will be played on, in an SVG of its own. */
  // biome-ignore lint/suspicious/noExplicitAny: each game checks its own shapes.
  Scene?: ComponentType<{ scenery: any }>;
  settings(board: Mapping): Setting[];
  /** For the problems that only this game has. */
  sentences(): Sentences;
}
