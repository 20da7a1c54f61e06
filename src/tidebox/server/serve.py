"""Runs the server on this machine."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from tidebox.engine.errors import OptionError
from tidebox.server.address import LOOPBACK
from tidebox.server.hanging_up import GivingUp, HangingUp
from tidebox.server.signals import on_stop_signals
from tidebox.table.messages.from_page import MOST_MESSAGE_BYTES

# A device that falls silent is shown as away after at most twice this.
_PING_SECONDS = 4.0
# For the requests that are under way when the server is told to stop.
STOPPING_SECONDS = 3


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_stopping: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_stopping = on_stopping

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._on_stopping()
        await super().shutdown(sockets)


def serve(
    app: ASGIApp,
    listener: socket.socket,
    on_ready: Callable[[], None],
    on_stopping: Callable[[], None] = lambda: None,
) -> None:
    """Serve until interrupted or asked to stop. Requests under way are finished first."""
    config = uvicorn.Config(
        GivingUp(app),
        log_level="warning",
        # Not uvloop, even if it is installed: it cannot start a worker in a group of its own.
        loop="asyncio",
        ws=HangingUp,
        # Above our own limit, so that a message a little too long is told why.
        ws_max_size=16 * MOST_MESSAGE_BYTES,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        # Compression costs each socket more memory than its table takes, to save a kilobyte.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=STOPPING_SECONDS,
    )
    allow_many_sockets()
    # Each socket keeps hundreds of objects alive, and a full collection stops every table.
    gc.freeze()
    gc.set_threshold(20_000, 1, 200)
    server = _Server(config, on_stopping)
    # uvicorn raises its signal again when it has stopped, which must not skip our own tidying.
    on_stop_signals(lambda *_: setattr(server, "should_exit", True))
    with suppress(KeyboardInterrupt):
        on_ready()
        server.run([listener])
    # A closing terminal sends two, and the second may come while Python is tidying up.
    on_stop_signals(signal.SIG_IGN)


def listen(port: int, share: bool = False, exactly: bool = False) -> socket.socket:
    """A listening socket: on `port` if that is free, and on loopback alone unless shared."""
    host = "0.0.0.0" if share else LOOPBACK
    listener = _bind_exactly(host, port) if exactly else _bind(host, port)
    # asyncio leaves this off on a socket that it did not make, and each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _bind_exactly(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as cause:
        raise OptionError(
            f"Port {port} is not free: {os.strerror(cause.errno or 0)}. With --url no other is "
            "taken, since the proxy would not find it. Free it, or change --port and the proxy."
        ) from None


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
