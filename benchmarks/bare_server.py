"""The peer of the hosting benchmark: the same stack, with no rules, no checks and no disk.

It answers each message by sending a fixed update to every socket at that table.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from fastapi import FastAPI, WebSocket

from tidebox.server.serve import listen, serve

app = FastAPI(openapi_url=None)
tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


@app.websocket("/api/tables/{table}/socket")
async def broadcast(socket: WebSocket, table: str) -> None:
    await socket.accept()
    await socket.send_text('{"type": "welcome"}')
    tables[table].append(socket)
    async for _ in socket.iter_text():
        for other in tables[table]:
            await other.send_text(updates[int(table)])


if __name__ == "__main__":
    updates = json.loads(Path(sys.argv[sys.argv.index("--data") + 1], "updates.json").read_bytes())
    with listen(0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        serve(app, listener, lambda: print(f"The peer is open at {address}", flush=True))
