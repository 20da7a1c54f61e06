/** Between the page and its worker. A number names one call, or one line to a table. */

import type { Trouble } from "../../words/trouble/types";

/** From the engine to the thinker, by way of the page. The port takes the answer back. */
export type Job = ["job", Uint8Array, MessagePort];

/** A method of `Tab`, in src/tidebox/browser/tab.py, and its arguments. */
export type ToWorker =
  | ["call", number, method: string, path: string, body: ArrayBuffer]
  | ["open", number, table: string]
  | ["say", number, text?: string];

export type FromWorker =
  | ["progress", share: number]
  | ["ready"]
  | Job
  | ["failed", Trouble]
  | ["answer" | "refusal" | "heard" | "closed", number, text: string];
