/** A board file as JSON. It may come from a faulty file, so no part is taken on trust. */

import type { Point } from "../kit/geometry";

export type Mapping = Record<string, unknown>;
export type Path = readonly (string | number)[];

const isTable = (value: unknown): value is Mapping =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const get = (from: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (part, key) =>
      typeof part === "object" && part && Object.hasOwn(part, key)
        ? (part as Mapping)[key]
        : undefined,
    from,
  );

export function tableAt(from: unknown, path: Path): Mapping {
  const value = get(from, path);
  return isTable(value) ? value : {};
}

export function listAt(from: unknown, path: Path): unknown[] {
  const value = get(from, path);
  return Array.isArray(value) ? value : [];
}

export function numberAt(from: unknown, path: Path): number {
  const value = Number(textOf(get(from, path)).replace(",", "."));
  return Math.abs(value) < 1e9 ? value : 0;
}

export const textOf = (value: unknown): string =>
  typeof value === "object" || value === undefined ? "" : String(value);

export const spotAt = (from: unknown, path: Path): Point => ({
  x: numberAt(from, [...path, "x"]),
  y: numberAt(from, [...path, "y"]),
});

function replaced(from: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const part = replaced(get(from, [key]), rest, value);
  if (typeof key === "number") {
    const list = [...listAt(from, [])];
    list.splice(key, 1, ...(part === undefined ? [] : [part]));
    return list;
  }
  const table = { ...tableAt(from, []), [key]: part };
  if (part === undefined) delete table[key];
  return table;
}

/** A copy with one value changed, which shares all the rest. */
export const put = (board: Mapping, path: Path, value: unknown): Mapping =>
  replaced(board, path, value) as Mapping;

export const drop = (board: Mapping, path: Path): Mapping =>
  get(board, path) === undefined ? board : put(board, path, undefined);

/** A path as the engine writes it: `holes[1].count`. */
export const spelt = (path: Path): string =>
  path.map((key, n) => (typeof key === "number" ? `[${key + 1}]` : n ? `.${key}` : key)).join("");

/** Whether one of two spelt paths is the other, or a part of it. */
export const isWithin = (inner: string, outer: string): boolean =>
  inner.startsWith(outer) && /^($|[.[])/.test(inner.slice(outer.length));
