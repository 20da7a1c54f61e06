import { useEffect, useMemo } from "preact/hooks";
import { leadFocusTo } from "../kit/input/focus";
import type { EventQueue } from "../transport/eventQueue";
import type { GuideController } from "./controller";
import { Pointer } from "./Pointer";

function find(point: string): Element | null {
  const one = (selector: string) => document.querySelector(`.table ${selector}`);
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
  const hint = guide.hint.value ? eventQueue.table.hint.value : null;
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
