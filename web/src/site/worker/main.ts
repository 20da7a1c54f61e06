/** A worker that runs Python. One is the engine, with its tables, and another thinks for it. */

import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import type { Trouble } from "../../words/trouble/types";
import { database, operate, otherTabs } from "./database";
import type { FromWorker, Job, ToWorker } from "./messages";

/** Where tools/site has put the engine, relative to this script, and how large it is. */
const ENGINE: { pyodide: string; stdlib: string; libraries: string; bytes: number } = JSON.parse(
  import.meta.env.VITE_ENGINE,
);
/** How far the wait has got once all is downloaded, and once Python runs. */
const [DOWNLOADED, RUNNING] = [0.6, 0.85];

const post = (...message: FromWorker) => postMessage(message);
const address = (name: string) => new URL(name, location.href).href;

/** Pyodide tells nothing of its downloads, so a copy of each is counted. */
function countDownloads(): void {
  const plainFetch = fetch;
  let bytes = 0;
  const count = (chunk: Uint8Array) => {
    bytes += chunk.length;
    post("progress", DOWNLOADED * Math.min(1, bytes / ENGINE.bytes));
  };
  self.fetch = async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok) throw new Error(response.statusText);
      response
        .clone()
        .body?.pipeTo(new WritableStream({ write: count }))
        .catch(() => post("failed", "not-downloaded"));
      return response;
    } catch (cause) {
      // Pyodide would wait for ever for some of its files.
      post("failed", "not-downloaded");
      throw cause;
    }
  };
}

async function startPython(): Promise<PyodideAPI> {
  countDownloads();
  const libraries = fetch(address(ENGINE.libraries)).then((got) => got.arrayBuffer());
  const indexURL = address(ENGINE.pyodide);
  const loader: typeof import("pyodide") = await import(
    /* @vite-ignore */ `${indexURL}pyodide.mjs`
  );
  const python = await loader.loadPyodide({
    indexURL,
    stdLibURL: address(ENGINE.stdlib),
    env: { PYDANTIC_DISABLE_PLUGINS: "__all__" },
  });
  const archive = await libraries;
  post("progress", RUNNING);
  python.unpackArchive(archive, "zip");
  return python;
}

function sendJob(job: PyBuffer): Promise<Uint8Array> {
  const { port1, port2 } = new MessageChannel();
  postMessage(["job", job.toJs(), port2] satisfies Job, { transfer: [port2] });
  return new Promise((done) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      done(data);
    };
  });
}

async function start(): Promise<Trouble | undefined> {
  if (!(await database().catch(() => null))) return "store-forbidden";
  const python = await startPython();
  // Nothing more can run after a fatal error. The page sees this worker end, and starts another.
  (python as unknown as { _api: { on_fatal(): void } })._api.on_fatal = () => close();
  const { Thinker, answer } = python.pyimport("tidebox.browser.thinker");
  if (self.name.startsWith("thinker")) {
    self.onmessage = ({ data: [, job, port] }: MessageEvent<Job>) => {
      const result: PyBuffer = answer(job);
      port.postMessage(result.toJs());
      result.destroy();
    };
    return undefined;
  }
  const tab = python.pyimport("tidebox.browser.tab").Tab(operate, post, Thinker(sendJob));
  const { call, open, say, changed } = tab;
  self.onmessage = ({ data: [name, ...given] }: MessageEvent<ToWorker>) =>
    ({ call, open, say })[name](...given);
  otherTabs.onmessage = ({ data }) => changed(...data);
  return undefined;
}

function troubleFrom(cause: unknown): Trouble {
  console.error(cause);
  if (cause instanceof SyntaxError || cause instanceof WebAssembly.CompileError) return "too-old";
  return cause instanceof TypeError ? "not-downloaded" : "engine-stopped";
}

// The lock is held for life, so the page that waits for it learns of any death at once.
void navigator.locks.request(self.name, async () => {
  const trouble = await start().catch(troubleFrom);
  if (trouble) post("failed", trouble);
  else post("ready");
  await new Promise(() => undefined);
});
