/** Has the engine check a draft whenever it changes, one check at a time. */

import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { CheckedDraft } from "../generated/protocol";
import { Problem } from "../transport/problem";
import { drafts } from "./api";
import type { Draft } from "./draft";
import type { Mapping } from "./mapping";

const PAUSE_MS = 80;
const AGAIN_MS = 2000;

/** The last answer, which is about the board `of`. `trouble` is why there is no newer one. */
export interface Check extends CheckedDraft {
  of: Mapping | null;
  trouble?: Problem;
}

export function useCheck(draft: Draft): Signal<Check> {
  const check = useSignal<Check>({ of: null, is_playable: false, problems: [], limits: {} });
  useEffect(() => {
    let timer: number | undefined;
    let [isAsking, isOpen] = [false, true];
    const askIn = (ms: number) => {
      clearTimeout(timer);
      if (!isAsking && isOpen) timer = setTimeout(ask, ms);
    };
    async function ask() {
      const of = draft.board.peek();
      isAsking = true;
      check.value = await drafts.check(of).then(
        (answer): Check => ({ ...answer, of }),
        (cause) => ({ ...check.peek(), trouble: Problem.from(cause) }),
      );
      isAsking = false;
      if (of !== draft.board.peek()) askIn(0);
      else if (check.peek().trouble) askIn(AGAIN_MS);
    }
    const stop = draft.board.subscribe(() => askIn(PAUSE_MS));
    return () => {
      isOpen = false;
      clearTimeout(timer);
      stop();
    };
  }, [draft]);
  return check;
}
