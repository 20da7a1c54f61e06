/** The way to a Tidebox server. */

import type { Transport } from "./types";

export const transport: Transport = {
  call: (method, path, body) => fetch(`/api/${path}`, { method, body }),
  connect(table, hear, onLost) {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/tables/${table}/socket`);
    socket.onmessage = (event) => hear(event.data);
    socket.onclose = onLost;
    return {
      send(text) {
        if (socket.readyState === WebSocket.OPEN) socket.send(text);
      },
      close() {
        socket.onmessage = null;
        socket.onclose = null;
        socket.close();
      },
    };
  },
  diesSilently: true,
};
