"""Writes the lab's files so that an older one stays whole unless the new one is finished."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from tidebox.engine.errors import TideboxError

FilePath = str | os.PathLike[str]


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
def replacing(path: FilePath) -> Iterator[Path]:
    """Gives a path to write to, which takes the file's place at the end."""
    check_writable(path)
    file = Path(path).expanduser()
    try:
        if file.exists() and not file.is_file():
            yield file  # A pipe or a device has nothing to lose, and must not be replaced.
            return
        file = file.resolve()
        unfinished = file.with_name(f"{file.name}.{os.getpid()}.part")
        try:
            yield unfinished
            unfinished.replace(file)
        finally:
            unfinished.unlink(missing_ok=True)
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
    with replacing(path) as file, file.open("w", encoding="utf-8", newline="") as text:
        yield text
