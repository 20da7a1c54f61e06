/** A draft with a track, as it is being drawn: its things, the tool in hand and what shows. */

import { computed, signal } from "@preact/signals";
import type { Track } from "../description";
import type { Draft } from "../draft";
import type { Limits } from "../limits";
import type { Mapping } from "../mapping";
import { Things } from "./things";
import { toolsFor } from "./tools";
import { Viewport } from "./viewport";

export function benchFor(draft: Draft, describe: () => Track, limits: () => Limits) {
  const track = computed(describe);
  const tools = computed(() => toolsFor(track.value, limits()));
  return {
    draft,
    tools,
    tool: computed(() => tools.value.find(({ id }) => id === draft.tool.value) ?? tools.value[0]),
    things: computed(() => new Things(draft.board.value, track.value)),
    /** The problem that was picked from the list. The crab says it until the board or tool changes. */
    picked: signal<{ sentence: string; board: Mapping; tool: string } | null>(null),
    viewport: new Viewport(),
  };
}

export type Bench = ReturnType<typeof benchFor>;
