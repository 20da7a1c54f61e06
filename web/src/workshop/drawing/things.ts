/** What a board's mapping puts on the drawing: its spaces, the things beside them, and links. */

import { between, clamp, distance, type Point } from "../../kit/geometry";
import type { Drawn, Kind, Tie, Track } from "../description";
import { get, listAt, type Mapping, type Path, spelt, spotAt, tableAt, textOf } from "../mapping";

/** Of a space's art. */
export const RADIUS = 38;
/** Art is drawn at its own size while neighbours are usually this far apart. */
const [NEAR, FAR] = [88, 300];

export interface Thing extends Point, Drawn {
  id: string;
  kind: Kind | Track["plain"];
  /** Where its `x` and `y` are. */
  path: Path;
  /** What goes if it is deleted. */
  whole: Path;
  isSpace: boolean;
  radius: number;
  ties: { tie: Tie; path: Path; to: string }[];
}

export type Link = [Thing, Thing];

export const idOfSpace = (name: string): string => spelt(["spaces", name]);

export const pathsOf = (board: Mapping): string[][] =>
  listAt(board, ["paths"]).map((path) => listAt(path, []).map(textOf));

export const pairs = <T>(row: T[]): [T, T][] => row.slice(1).map((next, n) => [row[n] as T, next]);

function thingAt(board: Mapping, kind: Thing["kind"], at: Path, name: string, number: number) {
  const path = at.map((key) => (key === "*" ? name : key));
  const whole = at.includes("*") ? path.slice(0, at.indexOf("*") + 1) : path;
  const ties = (kind.ties ?? []).map((tie) => {
    const where = typeof tie.at === "string" ? [...path, tie.at] : tie.at;
    return { tie, path: where, to: textOf(get(board, where)) };
  });
  const [id, entry, radius] = [spelt(path), tableAt(board, whole), kind.radius ?? RADIUS];
  const isSpace = at[0] === "spaces";
  return {
    ...spotAt(board, path),
    id,
    kind,
    name,
    number,
    entry,
    path,
    whole,
    isSpace,
    radius,
    ties,
  };
}

export class Things {
  readonly spaces: Thing[];
  /** In the order in which they are painted. */
  readonly all: Thing[];
  readonly links: Link[];
  /** How large art is drawn, since a board may be at any scale. */
  readonly unit: number;
  private readonly byId: Map<string, Thing>;

  constructor(
    readonly board: Mapping,
    readonly track: Track,
  ) {
    this.spaces = Object.entries(tableAt(board, ["spaces"])).map(([name, entry], number) => {
      const kind = track.kinds.find((one) => "key" in one && get(entry, [one.key]) === one.value);
      return thingAt(board, kind ?? track.plain, ["spaces", "*"], name, number);
    });
    const beside = track.kinds.flatMap((kind) => {
      if (!("at" in kind)) return [];
      const star = kind.at.indexOf("*");
      const names = star < 0 ? [kind.id] : Object.keys(tableAt(board, kind.at.slice(0, star)));
      return names
        .map((name, number) => thingAt(board, kind, kind.at, name, number))
        .filter(({ path }) => get(board, [...path, "x"]) !== undefined);
    });
    this.all = [...beside.sort((a, b) => b.radius - a.radius), ...this.spaces];
    this.byId = new Map(this.all.map((thing) => [thing.id, thing]));
    this.links = pathsOf(board)
      .flatMap((path) => pairs(path.map((name) => this.space(name))))
      .filter((link): link is Link => link.every(Boolean));
    const lengths = this.links.map(([a, b]) => distance(a, b)).sort((a, b) => a - b);
    const usual = lengths[Math.floor(lengths.length / 2)] || NEAR;
    this.unit = Math.min(usual / NEAR, Math.max(1, usual / FAR));
  }

  find(id: string | null): Thing | undefined {
    return this.byId.get(id ?? "");
  }

  space(name: string): Thing | undefined {
    return this.find(idOfSpace(name));
  }

  ofKind(kind: Kind): Thing[] {
    const isOne = (thing: Thing) =>
      "key" in kind
        ? thing.isSpace && get(thing.entry, [kind.key]) === kind.value
        : thing.kind === kind;
    return this.all.filter(isOne);
  }

  neighbours(space: Thing): Thing[] {
    const ends = this.links.filter((link) => link.includes(space)).flat();
    return [...new Set(ends)].filter((end) => end !== space);
  }

  /** The first of its ties that names no space. */
  looseTie(thing: Thing | undefined) {
    return thing?.ties.find(({ to }) => !this.space(to));
  }

  /** The nearest that has the point on its art, or within `reach`. */
  near(point: Point, reach: number, among = this.all): Thing | undefined {
    return among
      .filter((thing) => distance(thing, point) < Math.max(reach, thing.radius * this.unit))
      .sort((a, b) => distance(a, point) - distance(b, point))[0];
  }

  linkNear(point: Point, reach: number): Link | undefined {
    return this.links
      .filter((link) => distanceTo(link, point) < reach)
      .sort((a, b) => distanceTo(a, point) - distanceTo(b, point))[0];
  }
}

function distanceTo([a, b]: Link, point: Point): number {
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return distance(point, between(a, b, clamp(along / (distance(a, b) ** 2 || 1), 0, 1)));
}
