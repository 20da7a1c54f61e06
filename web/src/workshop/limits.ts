import type { CheckedDraft } from "../generated/protocol";
import { type Path, spelt } from "./mapping";

export type Limits = CheckedDraft["limits"];

/** The engine's least and most for a number, or for the entries of a list or a table. */
export const limitsAt = (limits: Limits, path: Path) =>
  limits[spelt(path)] ?? { least: 0, most: Infinity };
