/** Asks for a few more games, again and again, for as long as the trial runs. */

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Trial } from "../../generated/protocol";
import { call } from "../../transport/api";
import { Problem } from "../../transport/problem";

export const LEVELS = ["easy", "normal"] as const;

export interface Bots {
  level: (typeof LEVELS)[number];
  /** Every colour, unless it is set. */
  players?: number;
}

export function useTrial(game: string, board: string) {
  const bots = useSignal<Bots>({ level: "normal" });
  const trial = useSignal<Trial | null>(null);
  const problem = useSignal<Problem | null>(null);
  const isRunning = useSignal(true);
  // A request cannot be taken back, so the next waits for it: hasty taps then pile up no work.
  const last = useRef<Promise<void>>(Promise.resolve());

  useEffect(() => {
    const seated = bots.value;
    let isShown = true;
    // Signals change at once, but an effect is cleaned up only after the next paint.
    const isWanted = () => isShown && isRunning.value && bots.value === seated;
    const play = async () => {
      while (isWanted()) {
        const wish = { game, board, ...seated, so_far: trial.value?.games ?? [] };
        const next: Trial = await (await call("POST", "trials", JSON.stringify(wish))).json();
        if (!isWanted()) return;
        trial.value = next;
        isRunning.value = next.games.length < next.most_games;
      }
    };
    last.current = last.current.then(play).catch((cause) => {
      if (!isWanted()) return;
      problem.value = Problem.from(cause);
      isRunning.value = false;
    });
    return () => {
      isShown = false;
    };
  }, [bots.value, isRunning.value]);

  const run = (isOn: boolean) => {
    problem.value = null;
    isRunning.value = isOn;
  };
  const seat = (change: Partial<Bots>) => {
    bots.value = { ...bots.value, ...change };
    trial.value = null;
    run(true);
  };
  return { bots, trial, problem, isRunning, run, seat };
}
