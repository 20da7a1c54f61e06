import { signal } from "@preact/signals";
import type { Trouble } from "../words";

export class Problem extends Error {
  constructor(
    readonly reason: Trouble,
    detail = "",
  ) {
    super(detail);
  }

  static from(cause: unknown): Problem {
    return cause instanceof Problem ? cause : new Problem("unreachable");
  }
}

const SHOWN_MS = 7000;
/** The problem that the page is showing. */
export const notice = signal<Problem | null>(null);

/** Tell the grown-up that something did not work. */
export function notify(cause: unknown): void {
  const problem = Problem.from(cause);
  notice.value = problem;
  setTimeout(() => {
    if (notice.value === problem) notice.value = null;
  }, SHOWN_MS);
}
