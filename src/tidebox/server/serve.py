"""Runs the server on this machine."""

import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from tidebox.server.app import make_app
from tidebox.server.guard import MOST_MESSAGE_BYTES
from tidebox.table.database import open_database
from tidebox.table.hall import Hall
from tidebox.table.store import Store

HOST = "127.0.0.1"


def serve(data: Path, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until interrupted. `on_ready` is told the port, which differs if `port` was busy."""
    with closing(Store(open_database(data))) as store, listen(port) as listener:
        config = uvicorn.Config(
            make_app(Hall(store)),
            log_level="warning",
            # Above our own limit, so that a message a little too long is told why.
            ws_max_size=16 * MOST_MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
        with suppress(KeyboardInterrupt):
            on_ready(listener.getsockname()[1])
            uvicorn.Server(config).run([listener])


def listen(port: int) -> socket.socket:
    listener = _bind(port)
    # asyncio leaves this off on a socket that it did not make, and each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _bind(port: int) -> socket.socket:
    # The next ports come before any free one, so that a restart is likely to keep its address.
    for nearby in range(port, min(port + 10, 65536)):
        with suppress(OSError):
            return socket.create_server((HOST, nearby))
    return socket.create_server((HOST, 0))
