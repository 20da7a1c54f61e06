"""Reads TOML as a person types it: tidies what was plainly meant, and explains what is wrong."""

import re
import tomllib
from typing import Final

from tidebox.engine.errors import BoardError, quoted

_MOST_DOTS_IN_A_LINE: Final = 200

# A string that is never closed runs to its line's or the file's end, so that nothing is read twice.
_STRING_OR_COMMENT: Final = re.compile(
    r"""
      "{3} (?: \\. | [^\\] )*? (?: "{3,5} | \\?\Z )
    | '{3} .*? (?: '{3,5} | \Z )
    | " (?: \\. | [^"\\\n] )* "?
    | ' [^'\n]* '?
    | \# [^\n]*
    """,
    re.DOTALL | re.VERBOSE,
)
# A run of words, with what follows it if that makes it a key or a part of one.
_WORDS: Final = re.compile(
    r"(?P<words>[\w\u0300-\u036f-]+(?: +[\w\u0300-\u036f-]+)*)(?P<then> *[=.\]]?)"
)


def read_toml(source: str) -> dict[str, object]:
    for number, line in enumerate(source.split("\n"), 1):
        # The TOML reader takes quadratic time over a long dotted key.
        if line.count(".") > _MOST_DOTS_IN_A_LINE:
            raise BoardError(f"Line {number} is nested too deeply.").coded("file-line", line=number)
    try:
        return tomllib.loads(_tidied(source))
    except RecursionError:
        raise BoardError("The file is nested too deeply.") from None
    except ValueError as cause:
        raise _unreadable(source, str(cause)) from None


def _tidied(source: str) -> str:
    """Valid TOML for what a person plainly meant, on the same lines.

    Outside strings and comments, odd spaces and Markdown's fences become plain spaces, `True` is
    `true`, and a key that has accents or spaces gets its quotes.
    """
    parts: list[str] = []
    done = 0
    for kept in _STRING_OR_COMMENT.finditer(source):
        parts += [_tidied_code(source[done : kept.start()]), kept[0]]
        done = kept.end()
    return "".join([*parts, _tidied_code(source[done:])])


def _tidied_code(code: str) -> str:
    code = re.sub(r"[^\S\r\n]|[\u200b\ufeff]|```\w*", " ", code)
    return _WORDS.sub(_tidied_words, code)


def _tidied_words(found: re.Match[str]) -> str:
    words, then = found["words"], found["then"]
    if words.lower() in ("true", "false"):
        return words.lower() + then
    is_key = then.endswith(("=", ".")) or (then.endswith("]") and _is_heading(found))
    needs_quotes = not words.isascii() or (" " in words and not words[0].isdigit())
    return f'"{words}"{then}' if is_key and needs_quotes else found[0]


def _is_heading(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 200) : found.start()]
    return re.search(r"\n *\[[^\[\],=\n]*\Z", before) is not None


def _unreadable(source: str, complaint: str) -> BoardError:
    found = re.search(r"at line ([0-9]+)", complaint)
    if found is None:
        return BoardError(f"Not valid TOML: {complaint}. Is a quote, bracket or brace left open?")
    number = int(found[1])
    error = BoardError(f"Not valid TOML: {complaint}.{_hint(source, number, complaint)}")
    return error.coded("file-line", line=number)


def _hint(source: str, number: int, complaint: str) -> str:
    """Show the line that the TOML reader stumbled over, and guess at why."""
    line = source.split("\n")[number - 1].strip()
    bare = _STRING_OR_COMMENT.sub("", line)
    if re.search("[\u2018-\u201f\u00ab\u00bb]", line if line.count('"') % 2 else bare):
        return f' Line {number} has curly quotes; use straight ones (").'
    if re.search("[\u2010-\u2015\u2212]", bare):
        return f" Line {number} has a long dash; use a plain one (-)."
    advice = ""
    if complaint.startswith("Invalid value"):
        advice = ' Put a name or a colour in quotes, as in "a1".'
    elif re.search("[0-9],[0-9]", bare) and "[" not in bare:
        advice = " Write a fraction with a point, as in 10.5."
    elif complaint.startswith("Unclosed"):
        advice = " Is a comma or a bracket missing, there or just before?"
    elif complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        advice = " Is a key there twice?"
    return f" The line reads {quoted(line)}.{advice}"
