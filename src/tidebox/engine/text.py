"""Text as people really save and type it."""

import codecs
import os
import unicodedata

from tidebox.engine.errors import TideboxError

# The full-width letters of an East Asian keyboard.
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def fold(text: str) -> str:
    """The spelling under which names are compared: lower case, single spaces, composed accents."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_NARROW))
    return " ".join(text.lower().split())


def fold_key(key: str) -> str:
    """The one spelling of a key, so that `Per-Color` is `per_colour`."""
    return fold(key).replace("-", "_").replace(" ", "_").replace("color", "colour")


def read_text(path: str | os.PathLike[str], most_bytes: int, error: type[TideboxError]) -> str:
    try:
        with open(path, "rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as cause:
        raise error(f"The file cannot be read: {cause.strerror}.") from None
    return decode_text(data, most_bytes, error)


def decode_text(data: bytes, most_bytes: int, error: type[TideboxError]) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252, with any line ends."""
    if len(data) > most_bytes:
        raise error(f"The file is larger than the limit of {most_bytes // 1024} KB.")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise error("The file is not text. Save it as UTF-8.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be" if data[0] == 0 else "utf-16-le",)
    return ("utf-8-sig", "cp1252")
