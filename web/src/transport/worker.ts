/** The way to the engine in this page's own worker, on the static site. */

import { isAwaited, listen, tell } from "../site/engine";
import { Problem } from "./problem";
import type { Transport } from "./types";

export const transport: Transport = {
  async call(method, path, body = "") {
    // The site's build has answered this one, so that set-up need not wait for the engine.
    if (path === "games") return fetch("games.json");
    if (method !== "GET") isAwaited.value = true;
    const bytes = await new Response(body).arrayBuffer();
    return new Promise((answer, fail) => {
      const number = listen((kind, text) => {
        if (kind === "closed") fail(new Problem("engine-stopped"));
        else answer(new Response(text, { status: kind === "answer" ? 200 : 400 }));
      });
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
