"""Runs the server on this machine."""

import gc
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from tidebox.server.address import LOOPBACK
from tidebox.table.messages.from_page import MOST_MESSAGE_BYTES

# A device that falls silent is shown as away after at most twice this.
_PING_SECONDS = 4.0


def serve(app: ASGIApp, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted or asked to stop. Requests under way are finished first."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        # Above our own limit, so that a message a little too long is told why.
        ws_max_size=16 * MOST_MESSAGE_BYTES,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        # Compression costs each socket more memory than its table takes, to save a kilobyte.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=3,
    )
    allow_many_sockets()
    # Each socket keeps hundreds of objects alive, and a full collection stops every table.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    # uvicorn raises the signal again when it has stopped, which must not skip our own tidying.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        on_ready()
        uvicorn.Server(config).run([listener])


def listen(port: int, share: bool = False) -> socket.socket:
    """A listening socket: on `port` if that is free, and on loopback alone unless shared."""
    listener = _bind("0.0.0.0" if share else LOOPBACK, port)
    # asyncio leaves this off on a socket that it did not make, and each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _bind(host: str, port: int) -> socket.socket:
    # The next ports come before any free one, so that a restart is likely to keep its address.
    for nearby in range(port, min(port + 10, 65536)):
        with suppress(OSError):
            return socket.create_server((host, nearby))
    return socket.create_server((host, 0))


def allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is reached at 250 tables."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_000 if most == resource.RLIM_INFINITY else most
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, wanted), most))
