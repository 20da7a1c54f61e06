"""Writes the lab's files, or to standard output."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from tidebox.engine.errors import TideboxError
from tidebox.engine.files import FilePath, replacing


def check_writable(path: FilePath) -> None:
    """Find out before a long run, not after it."""
    file = Path(path).expanduser()
    if file.is_dir():
        raise TideboxError(f"{path} cannot be written: it is a folder.")
    if not file.parent.is_dir():
        raise TideboxError(f"{path} cannot be written: there is no folder {file.parent}.")
    if not os.access(file if file.exists() else file.parent, os.W_OK):
        raise TideboxError(f"{path} cannot be written: permission is denied.")


@contextmanager
def saving(path: FilePath) -> Iterator[Path]:
    """Gives a path to write to, and names the cause if the file cannot be written."""
    check_writable(path)
    try:
        with replacing(Path(path).expanduser()) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as cause:
        raise TideboxError(f"{path} cannot be written: {cause.strerror or cause}.") from None


@contextmanager
def writing(path: FilePath) -> Iterator[TextIO]:
    """A text file to write. `-` is standard output."""
    if os.fspath(path) == "-" and not hasattr(sys.stdout, "buffer"):
        yield sys.stdout  # As in a notebook.
        return
    if os.fspath(path) == "-":
        sys.stdout.flush()
        # A file, not a message: it is UTF-8 with our own line ends, whatever the console's are.
        printed = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8", newline="")
        try:
            yield printed
        finally:
            printed.detach()
        return
    with saving(path) as file, file.open("w", encoding="utf-8", newline="") as text:
        yield text
