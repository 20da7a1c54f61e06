/** The one place outside a game's own folder that knows its name. */

import type { Cover } from "../kit/game";
import { cover as penguinPlunge } from "./penguin-plunge/cover";

export const COVERS: Record<string, Cover> = {
  "penguin-plunge": penguinPlunge,
};
