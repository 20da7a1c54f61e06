/** What only the static site has. Its build puts web/src/site in the place of this file. */

import type { ReadonlySignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Problem } from "../../transport/problem";

export interface Site {
  /** Why no game can be played at all. */
  failure: ReadonlySignal<Problem | null>;
  Loading: FunctionComponent;
  ShelfLoading: FunctionComponent;
  OfflineStatus: FunctionComponent;
  Settings: FunctionComponent<{ onBack(): void }>;
}

export const site: Site | null = null;
