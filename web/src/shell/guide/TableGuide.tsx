import { useEffect, useMemo } from "preact/hooks";
import { leadFocusTo } from "../attention";
import type { Telling } from "../telling";
import { Guide } from "./Guide";
import { FIRST_CHOICE, type Teacher } from "./teacher";

function find(point: string | typeof FIRST_CHOICE): Element | null {
  const one = (selector: string) => document.querySelector(`.table ${selector}`);
  if (point === FIRST_CHOICE) {
    return one("[data-choice]") ?? one(".target") ?? one('.main-button[aria-disabled="false"]');
  }
  const name = CSS.escape(point);
  return one(`[data-choice="${name}"]`) ?? one(`[data-target="${name}"]`);
}

export function TableGuide({ teacher, telling }: { teacher: Teacher; telling: Telling }) {
  useEffect(() => teacher.start(), [teacher]);
  const line = teacher.line.value;
  const point = teacher.point.value;
  const hint = telling.table.hint.value;
  const finder = useMemo(() => (point === null ? null : () => find(point)), [point]);
  useEffect(() => {
    if (hint) leadFocusTo(finder?.());
  }, [hint, finder]);
  return (
    <>
      <Guide line={line} find={finder} hint={hint?.action} />
      <p class="unseen" aria-live="polite">
        {line?.text}
      </p>
    </>
  );
}
