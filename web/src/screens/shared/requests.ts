import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { notify, Problem } from "../../transport/problem";

/** What the server answers when a screen opens or `again` changes: a value or a problem. */
export function useFetched<T>(
  ask: () => Promise<T>,
  again: unknown[] = [],
): Signal<T | Problem | undefined> {
  const answer = useSignal<T | Problem>();
  useEffect(() => {
    void ask()
      .catch(Problem.from)
      .then((value) => {
        answer.value = value;
      });
  }, again);
  return answer;
}

/** Wraps a request so that a second tap, while it is under way, does nothing. */
export function useOnce(request: () => Promise<void>): () => void {
  const busy = useSignal(false);
  return () => {
    if (busy.value) return;
    busy.value = true;
    request().catch((cause) => {
      busy.value = false;
      notify(cause);
    });
  };
}

const ASK_AGAIN_MS = 1500;

/** Asks at once, and again until done. It waits for no answer, since an outage may swallow one. */
export function useUntilDone(isDone: boolean, ask: () => unknown): void {
  useEffect(() => {
    if (isDone) return;
    ask();
    const timer = setInterval(ask, ASK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [isDone]);
}
