import { signal } from "@preact/signals";
import type { Refused } from "../generated/protocol";
import { sentenceFor } from "../words/trouble";
import type { Trouble, Values } from "../words/trouble/types";

export class Problem extends Error {
  /** What a failure means that gives no reason. */
  static unexplained: Trouble = "unreachable";

  constructor(
    readonly reason: Trouble,
    private readonly refused?: Refused,
    private readonly values: Values = refused?.values ?? {},
  ) {
    super(refused?.message);
  }

  /** In the language of the moment. */
  get sentence(): string {
    return sentenceFor(this.refused?.code ?? this.reason, this.values);
  }

  /** What exactly is wrong with a file, in English. */
  get details(): string {
    return this.reason === "bad-board" || this.reason === "bad-record" ? this.message : "";
  }

  static of(refused: Refused): Problem {
    return new Problem(refused.reason, refused);
  }

  static from(cause: unknown): Problem {
    return cause instanceof Problem ? cause : new Problem(Problem.unexplained);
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
