"""The signals that ask a process to stop, besides Ctrl+C."""

import signal
import sys
from collections.abc import Callable
from types import FrameType


def on_stop_signals(handler: Callable[[int, FrameType | None], object] | signal.Handlers) -> None:
    signal.signal(signal.SIGTERM, handler)
    # Closing the terminal sends SIGHUP, which `nohup` has asked to be ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, handler)
