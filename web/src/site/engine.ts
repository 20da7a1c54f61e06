/** Starts the worker, and starts it again if it dies. */

import { signal } from "@preact/signals";
import { Problem } from "../transport/problem";
import type { Trouble } from "../words/trouble/types";
import type { FromWorker, ToWorker } from "./worker/messages";

const MOST_STARTS = 5;

/** How far the engine has loaded, from 0 to 1. */
export const progress = signal(0);
/** The calls that a player is waiting for. */
export const awaited = signal<number[]>([]);
/** Why there can be no engine at all. */
export const failure = signal<Problem | null>(null);

/** Hears the news of one call or line. `closed` is its last, and a death sends that too. */
export type Listener = (kind: "answer" | "refusal" | "heard" | "closed", text: string) => void;
const listeners = new Map<number, Listener>();
let [starts, numbers] = [0, 0];
let running = start();

export function listen(listener: Listener): number {
  listeners.set(++numbers, listener);
  return numbers;
}

/** It waits, in its order, until the engine runs. */
export function tell(...message: ToWorker): void {
  void running.then((worker) => worker.postMessage(message));
}

function fail(trouble: Trouble): void {
  failure.value ??= new Problem(trouble);
}

function start(): Promise<Worker> {
  return new Promise((isReady) => {
    if (!isSecureContext) return fail("needs-https");
    if (!(navigator.locks && window.WebAssembly)) return fail("too-old");
    if (++starts > MOST_STARTS) return fail("engine-stopped");
    const name = crypto.randomUUID();
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
      type: "module",
      name,
    });
    let isWatched = false;
    worker.onerror = () => isWatched || fail("not-downloaded");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      // Any message shows that the worker has its lock, which comes free only when it ends.
      if (!isWatched) void navigator.locks.request(name, restart);
      isWatched = true;
      if (data[0] === "progress") progress.value = Math.max(progress.value, data[1]);
      else if (data[0] === "failed") fail(data[1]);
      else if (data[0] === "ready") {
        progress.value = 1;
        isReady(worker);
      } else {
        const [kind, number, text] = data;
        listeners.get(number)?.(kind, text);
        if (kind !== "heard") listeners.delete(number);
      }
    };
  });
}

function restart(): void {
  const bereft = [...listeners.values()];
  listeners.clear();
  progress.value = 0;
  running = start();
  for (const listener of bereft) listener("closed", "");
}
