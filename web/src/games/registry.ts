/** A game is a folder here with a `preview.tsx`, so nothing else knows its name. */

import type { Preview } from "../kit/game";

const found = import.meta.glob<Preview>("./*/preview.tsx", { eager: true, import: "preview" });

export const PREVIEWS: Record<string, Preview> = Object.fromEntries(
  Object.entries(found).map(([path, preview]) => [path.split("/")[1], preview]),
);
