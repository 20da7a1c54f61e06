"""Keeps Ctrl-C and its like away from the steps that must not be left half done."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

# Ctrl-C, `kill` and, except on Windows, a terminal that is closed.
STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
FROM_A_TERMINAL = [each for each in STOPS if each != signal.SIGTERM]


@contextmanager
def handled_by(
    handler: Callable[..., object] | signal.Handlers, signals: Iterable[int] = STOPS
) -> Iterator[None]:
    with ExitStack() as stack:
        # Python delivers no signal to another thread, or where its embedder has set a handler.
        if threading.current_thread() is threading.main_thread():
            for number in signals:
                if signal.getsignal(number) is not None:
                    stack.callback(signal.signal, number, signal.signal(number, handler))
        yield


def stopping_like_ctrl_c() -> AbstractContextManager[None]:
    """A signal that is ignored, as under `nohup`, stays ignored."""
    fatal = [number for number in STOPS if signal.getsignal(number) == signal.SIG_DFL]
    return handled_by(signal.default_int_handler, fatal)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold the signals back until the block is done."""
    held: list[int] = []
    with handled_by(lambda number, frame: held.append(number)):
        yield
    for number in held:
        signal.raise_signal(number)
