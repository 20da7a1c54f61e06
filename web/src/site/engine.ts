/** Starts the two workers, and starts them again if they die. */

import { signal } from "@preact/signals";
import { Problem } from "../transport/problem";
import type { Trouble } from "../words/trouble/types";
import type { FromWorker, ToWorker } from "./worker/messages";

const MOST_DEATHS = 5;

/** How far the engine has loaded, from 0 to 1. */
export const progress = signal(0);
/** The calls that a player is waiting for. */
export const awaited = signal<number[]>([]);
/** Why there can be no engine at all. */
export const failure = signal<Problem | null>(null);

/** Hears the news of one call or line. `closed` is its last, and a death sends that too. */
export type Listener = (kind: "answer" | "refusal" | "heard" | "closed", text: string) => void;
const listeners = new Map<number, Listener>();
let [deaths, numbers] = [0, 0];
let running = start("engine", restart);
let thinking: Promise<Worker> | undefined;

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

function start(role: "engine" | "thinker", onDeath: () => void): Promise<Worker> {
  const loaded = role === "engine" ? progress : signal(0);
  return new Promise((isReady) => {
    if (!isSecureContext) return fail("needs-https");
    if (!(navigator.locks && window.WebAssembly)) return fail("too-old");
    if (deaths >= MOST_DEATHS) return fail("engine-stopped");
    const name = `${role} ${crypto.randomUUID()}`;
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), {
      type: "module",
      name,
    });
    let isWatched = false;
    worker.onerror = () => isWatched || fail("not-downloaded");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      // Any message shows that the worker has its lock, which comes free only when it ends.
      if (!isWatched) void navigator.locks.request(name, onDeath);
      isWatched = true;
      if (data[0] === "progress") loaded.value = Math.max(loaded.value, data[1]);
      else if (data[0] === "failed") fail(data[1]);
      else if (data[0] === "job") {
        thinking ??= start("thinker", loseThinker);
        void thinking.then((thinker) => thinker.postMessage(data, [data[2]]));
      } else if (data[0] === "ready") {
        loaded.value = 1;
        isReady(worker);
      } else {
        const [kind, number, text] = data;
        listeners.get(number)?.(kind, text);
        if (kind !== "heard") listeners.delete(number);
      }
    };
  });
}

/** The engine may be waiting for an answer that will never come, so it starts afresh too. */
function loseThinker(): void {
  thinking = undefined;
  void running.then((engine) => engine.terminate());
}

function restart(): void {
  deaths += 1;
  const bereft = [...listeners.values()];
  listeners.clear();
  progress.value = 0;
  running = start("engine", restart);
  for (const listener of bereft) listener("closed", "");
}
