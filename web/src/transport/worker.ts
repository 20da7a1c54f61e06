/** The way to the engine in this page's own worker, on the static site. */

import { awaited, listen, progress, tell } from "../site/engine";
import { Problem } from "./problem";
import type { Transport } from "./types";

/** The page asks these by itself, and shows whatever wait there is in their own place. */
const IN_BACKGROUND = /^(shelf|kept-boards|drafts|trials)\b|\/(replay|present|follow)\b/;
/** An answer within this time needs no picture of waiting. */
const PROMPT_MS = 600;

// With no server to lose, a request fails only for a file of the site that is not cached yet.
Problem.unexplained = "not-downloaded";

export const transport: Transport = {
  async call(method, path, body = "") {
    // The site's build has answered this one, so that set-up need not wait for the engine.
    if (path === "games") return fetch("games.json");
    const bytes = await new Response(body).arrayBuffer();
    return new Promise((answer, fail) => {
      const number = listen((kind, text) => {
        clearTimeout(timer);
        awaited.value = awaited.value.filter((other) => other !== number);
        if (kind === "closed") fail(new Problem("engine-stopped"));
        else answer(new Response(text, { status: kind === "answer" ? 200 : 400 }));
      });
      const showWait = () => {
        if (!IN_BACKGROUND.test(path)) awaited.value = [...awaited.value, number];
      };
      const timer = setTimeout(showWait, progress.value < 1 ? 0 : PROMPT_MS);
      tell("call", number, method, path, bytes);
    });
  },
  connect(table, hear, onLost) {
    let isOpen = true;
    const number = listen((kind, text) => isOpen && (kind === "heard" ? hear(text) : onLost()));
    tell("open", number, table);
    return {
      send: (text) => tell("say", number, text),
      close() {
        isOpen = false;
        tell("say", number);
      },
    };
  },
  diesSilently: false,
};
