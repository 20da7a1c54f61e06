"""Keeps Ctrl-C away from the steps that must not be left half done."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def ctrl_c_goes_to(handler: Callable[..., None] | signal.Handlers) -> Iterator[None]:
    usual = signal.getsignal(signal.SIGINT)
    if usual is None or threading.current_thread() is not threading.main_thread():
        yield  # Python delivers no signal here.
        return
    signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold a Ctrl-C back until the block is done."""
    pressed: list[object] = []
    with ctrl_c_goes_to(lambda *signalled: pressed.append(signalled)):
        yield
    if pressed:
        signal.raise_signal(signal.SIGINT)
