/** Changes to a drawing. Each gives a new mapping, and leaves what it does not touch as it was. */

import type { Point } from "../../kit/geometry";
import type { SpaceKind } from "../description";
import { drop, type Mapping, type Path, put, tableAt } from "../mapping";
import { pairs, pathsOf, type Thing, type Things } from "./things";

/** The stem with the first number that makes it new. */
export function freshName(stem: string, taken: string[]): string {
  let number = 1;
  while (taken.includes(`${stem}${number}`)) number++;
  return `${stem}${number}`;
}

/** To about a hundredth of a space. */
export function rounded({ x, y }: Point, unit: number): Point {
  const digits = Math.min(9, Math.max(0, Math.ceil(-Math.log10(3 * unit))));
  return { x: Number(x.toFixed(digits)), y: Number(y.toFixed(digits)) };
}

export const moved = (board: Mapping, path: Path, to: Point): Mapping =>
  put(board, path, { ...tableAt(board, path), ...to });

export function laid(things: Things, spot: Point): [Mapping, string] {
  const taken = [...things.all.map(({ name }) => name), ...pathsOf(things.board).flat()];
  const name = freshName("s", taken);
  return [put(things.board, ["spaces", name], spot), name];
}

export function linked(board: Mapping, from: string, to: string): Mapping {
  const paths = pathsOf(board);
  const joins = (pair: string[]) => pair.includes(from) && pair.includes(to);
  if (from === to || paths.flatMap(pairs).some(joins)) return board;
  const open = paths.find((path) => path.at(-1) === from);
  if (open) open.push(to);
  return put(board, ["paths"], open ? paths : [...paths, [from, to]]);
}

/** Without the links that have all of these ends. */
export function unlinked(board: Mapping, ...ends: string[]): Mapping {
  const pieces = pathsOf(board).flatMap((path) => {
    const runs = [path.slice(0, 1)];
    for (const pair of pairs(path)) {
      if (ends.every((end) => pair.includes(end))) runs.push([]);
      runs.at(-1)?.push(pair[1]);
    }
    return runs.filter((run) => run.length > 1);
  });
  return put(board, ["paths"], pieces);
}

/** The last goes first, since ties may be entries of one list. */
export const untied = (board: Mapping, ties: Thing["ties"]): Mapping =>
  ties.reduceRight((left, { path }) => drop(left, path), board);

/** A tie takes the place of a link between the same two. */
export function tied(board: Mapping, thing: Thing, path: Path, to: Thing): Mapping {
  return put(thing.isSpace ? unlinked(board, thing.name, to.name) : board, path, to.name);
}

export function removed(things: Things, thing: Thing): Mapping {
  const { kind, name } = thing;
  if (!thing.isSpace) {
    const board = drop(things.board, thing.whole);
    return ("at" in kind && kind.forget?.(board, name)) || board;
  }
  const ties = things.all.flatMap((one) =>
    one.ties.filter(({ to }) => one === thing || to === name),
  );
  return drop(unlinked(untied(things.board, ties), name), thing.whole);
}

/** A space in the middle of a track leaves no gap. */
export function erased(things: Things, thing: Thing): Mapping {
  const [one, other, third] = things.neighbours(thing);
  const board = removed(things, thing);
  return one && other && !third ? linked(board, one.name, other.name) : board;
}

export const madePlain = (things: Things, { path, ties, x, y }: Thing): Mapping =>
  put(untied(things.board, ties), path, { x, y });

/** Without the stops that a typed file got wrong, which the drawing cannot show. */
export function withSoundPaths(things: Things): Mapping {
  const paths = pathsOf(things.board).map((path) =>
    path.filter((name) => things.space(name)).filter((name, n, known) => name !== known[n - 1]),
  );
  return put(
    things.board,
    ["paths"],
    paths.filter((path) => path.length > 1),
  );
}

export function marked(things: Things, space: Thing, kind: SpaceKind): Mapping {
  const board = put(untied(things.board, space.ties), [...space.path, kind.key], kind.value);
  if (!kind.standsApart) return board;
  // Whoever traced the track through it has shown its ties already.
  const names = things.neighbours(space).map(({ name }) => name);
  const paths = (kind.ties ?? []).map(({ at }) =>
    typeof at === "string" ? [...space.path, at] : at,
  );
  return paths.reduce(
    (so, path, n) => (names[n] ? put(so, path, names[n]) : so),
    unlinked(paths.reduceRight(drop, board), space.name),
  );
}
