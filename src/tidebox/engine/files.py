"""Reads and writes users' files."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tidebox.engine.errors import TideboxError

FilePath = str | os.PathLike[str]

# With ASCII among them, the library settles for UTF-8 as soon as that reads well.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# How JPEG, PNG, GIF, WebP and HEIC begin.
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|\0\0\0.ftyp", re.DOTALL)


def read_text(path: FilePath, most_bytes: int, error: type[TideboxError]) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as cause:
        raise error(f"The file cannot be read: {cause.strerror}.") from None
    return decode_text(data, most_bytes, error)


def decode_text(data: bytes, most_bytes: int, error: type[TideboxError]) -> str:
    """The text of a file saved as Unicode or Windows-1252, with any line ends."""
    import charset_normalizer  # Only a file needs it, and `import tidebox` should stay quick.

    if _PICTURE.match(data):
        advice = "To make a board from a photograph, trace it in the page's workshop."
        raise error(f"The file is a picture, not text. {advice}").coded("file-picture")
    if len(data) > most_bytes:
        most = most_bytes // 1024
        too_large = error(f"The file is larger than the limit of {most} KB.")
        raise too_large.coded("file-too-large", most=most)
    # A board is not prose, so neither its mix of signs nor its language may count against it.
    best = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, threshold=10, language_threshold=2
    ).best()
    if best is None:
        raise error("The file is not text. Save it as UTF-8.").coded("file-not-text")
    return with_plain_line_ends(str(best))


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def replacing(path: FilePath) -> Iterator[Path]:
    """Gives a path to write to, which takes the file's place only once it is finished."""
    if os.path.exists(path) and not os.path.isfile(path):
        yield Path(path)  # A pipe or a device has nothing to lose, and must not be replaced.
        return
    file = Path(path).resolve()
    unfinished = file.with_name(f"{file.name}.{os.getpid()}.part")
    try:
        yield unfinished
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)
