import { useEffect, useMemo } from "preact/hooks";
import { leadFocusTo } from "../kit/input/focus";
import type { EventQueue } from "../transport/eventQueue";
import { FIRST_CHOICE, type GuideController } from "./controller";
import { Pointer } from "./Pointer";

function find(point: string | typeof FIRST_CHOICE): Element | null {
  const one = (selector: string) => document.querySelector(`.table ${selector}`);
  if (point === FIRST_CHOICE) {
    return one("[data-choice]") ?? one(".target") ?? one('.main-button[aria-disabled="false"]');
  }
  const name = CSS.escape(point);
  return one(`[data-choice="${name}"]`) ?? one(`[data-target="${name}"]`);
}

export function TableGuide({
  guide,
  eventQueue,
}: {
  guide: GuideController;
  eventQueue: EventQueue;
}) {
  useEffect(() => guide.start(), [guide]);
  const line = guide.line.value;
  const point = guide.point.value;
  const hint = eventQueue.table.hint.value;
  const finder = useMemo(() => (point === null ? null : () => find(point)), [point]);
  useEffect(() => {
    if (hint) leadFocusTo(finder?.());
  }, [hint, finder]);
  return (
    <>
      <Pointer talks={line !== null} find={finder} hint={hint?.action} />
      <p class="unseen" aria-live="polite">
        {line?.text}
      </p>
    </>
  );
}
