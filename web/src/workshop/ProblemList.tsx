import { CircleAlert, CircleCheck, ListChecks, LoaderCircle } from "lucide-preact";
import type { BoardProblem } from "../generated/protocol";
import type { Check } from "./useCheck";
import { words } from "./words";

interface Props {
  check: Check;
  say(problem: BoardProblem): string;
  onPick(problem: BoardProblem): void;
}

/** Numbered as the marks on the drawing are. Each leads to where it is mended. */
export function ProblemList({ check, say, onPick }: Props) {
  return (
    <section class="to-do" aria-label={words.toDo}>
      {check.problems.length > 0 && <h2>{words.toDo}</h2>}
      {check.of && !check.trouble && !check.problems.length && (
        <h2 class="ready">
          <CircleCheck aria-hidden="true" strokeWidth={2.6} />
          {words.ready}
        </h2>
      )}
      {check.trouble && (
        <p class="fault" role="alert">
          {check.trouble.sentence}
        </p>
      )}
      <ol>
        {check.problems.map((problem, n) => (
          <li key={n}>
            <button type="button" data-problem={problem.code} onClick={() => onPick(problem)}>
              <b class={problem.is_error ? undefined : "warning"}>{n + 1}</b>
              <span>{say(problem)}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Opens the list where there is no room to show it all the time. */
export function ProblemCount(props: { check: Check; isOpen: boolean; onPress(): void }) {
  const { of, trouble, problems } = props.check;
  const Icon = trouble
    ? CircleAlert
    : !of
      ? LoaderCircle
      : problems.length
        ? ListChecks
        : CircleCheck;
  return (
    <button
      type="button"
      class="problem-count"
      aria-label={`${words.toDo}: ${trouble?.sentence ?? problems.length}`}
      aria-expanded={props.isOpen}
      data-ready={of && !trouble && !problems.length ? "" : undefined}
      onClick={props.onPress}
    >
      <Icon aria-hidden="true" strokeWidth={2.6} />
      {problems.length || null}
    </button>
  );
}
