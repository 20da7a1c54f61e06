/** A game is a folder here with a `cover.tsx`, so nothing else knows its name. */

import type { Cover } from "../kit/game";

const found = import.meta.glob<Cover>("./*/cover.tsx", { eager: true, import: "cover" });

export const COVERS: Record<string, Cover> = Object.fromEntries(
  Object.entries(found).map(([path, cover]) => [path.split("/")[1], cover]),
);
