import { useSignal, useSignalEffect } from "@preact/signals";
import { Volume2 } from "lucide-preact";
import { Flattened } from "../kit/art/Flattened";
import { Vignette } from "../kit/controls/Dock";
import type { Line, Shapes, Table } from "../kit/game";
import { press } from "../kit/input/press";
import { words } from "../words";
import { Crab } from "./Crab";
import type { GuideController } from "./controller";

/** A drag is many quick questions, and the words stay through the gaps between them. */
const GAP_MS = 500;

/** The guide's own place in the dock. Its picture is the button that says the words again. */
export function Caption({ guide, table }: { guide: GuideController; table: Table<Shapes> }) {
  const last = useSignal<Line | null>(null);
  useSignalEffect(() => {
    if (guide.current) last.value = guide.current;
    if (guide.current || table.questions.value.length) return;
    const timer = setTimeout(() => {
      last.value = null;
    }, GAP_MS);
    return () => clearTimeout(timer);
  });
  const line = guide.current ?? guide.meanwhile ?? last.value;
  return (
    <div class="caption" data-guide="" data-talking={guide.line.value ? "" : undefined}>
      <button type="button" title={words.repeat} {...press(() => guide.repeat())}>
        <b class="unseen">{words.repeat}</b>
        <Vignette>
          <Flattened>{line?.picture ?? <Crab />}</Flattened>
        </Vignette>
        <Volume2 aria-hidden="true" strokeWidth={3} />
      </button>
      <p>{line?.text ?? words.notYourTurn}</p>
    </div>
  );
}
