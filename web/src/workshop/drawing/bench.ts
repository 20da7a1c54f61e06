/** A draft with a track, as it is being drawn: its things, the tool in hand and what shows. */

import { computed } from "@preact/signals";
import type { Track } from "../description";
import type { Draft } from "../draft";
import type { Limits } from "../limits";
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
    viewport: new Viewport(),
  };
}

export type Bench = ReturnType<typeof benchFor>;
