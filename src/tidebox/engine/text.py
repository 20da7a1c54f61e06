"""Names and keys as people really type them."""

import unicodedata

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
