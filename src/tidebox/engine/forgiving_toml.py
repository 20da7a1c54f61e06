"""Reads TOML as a person types it: tidies what was plainly meant, and explains what is wrong."""

import re
from typing import Final, Literal, NamedTuple, Self

import tomli

from tidebox.engine.errors import quoted
from tidebox.engine.problems import MOST_PROBLEMS, Problem

# Each slip costs another reading of the file. This many characters are read in all.
_PATIENCE: Final = 400_000
_CURLY: Final = "\u2018-\u201f\u00ab\u00bb"
_DASHES: Final = "\u2010-\u2015\u2212"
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
# A run of words in any script, with what follows it if that makes it a key or a part of one.
_WORD: Final = rf"(?:[\w-]|[^\0-\x7f{_CURLY}{_DASHES}])+"
_WORDS: Final = re.compile(rf"(?P<words>{_WORD}(?: +{_WORD})*)(?P<then> *[=.\]]?)")


class Typed(float):
    """A number with a point, which remembers how it was typed."""

    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number


class _Slip(NamedTuple):
    kind: Literal[
        "curly-quotes", "long-dash", "decimal-comma", "unit", "stray-comma", "needs-quotes", "twice"
    ]
    explanation: str
    # The line as it was meant, or as it is if that cannot be told.
    mended: str


def read_toml(source: str, problems: list[Problem]) -> dict[str, object] | None:
    """A slip whose meaning is plain is reported and then mended, so that the rest is checked."""
    lines = tidied(source).split("\n")
    for _ in range(min(MOST_PROBLEMS, 1 + _PATIENCE // len(source))):
        try:
            return tomli.loads("\n".join(lines), parse_float=Typed)
        except tomli.TOMLDecodeError as cause:
            line, number = lines[cause.lineno - 1], cause.lineno
            slip = _slip_in(line, cause.colno - 1, cause.msg)
            if slip is None:
                problems.append(Problem("file-line", {"line": number}, _unreadable(cause, line)))
                break
            message = f"Line {number} {slip.explanation}"
            problems.append(Problem("file-line", {"line": number, "slip": slip.kind}, message))
            if slip.mended == line:
                break
            lines[number - 1] = slip.mended
        except (RecursionError, ValueError) as cause:
            why = "is nested too deeply" if type(cause) is RecursionError else "has a huge number"
            problems.append(Problem("board-value", {"where": ""}, f"The file {why}."))
            break
    return None


def tidied(source: str) -> str:
    """Valid TOML for what a person plainly meant, on the same lines.

    Outside strings and comments, odd spaces and Markdown's fences become plain spaces, `True` is
    `true`, and quotes go round yes, no and any key that has spaces or is not ASCII.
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
    if words.lower() in ("yes", "no"):
        return f'"{words}"{then}'
    needs_quotes = not words.isascii() or (" " in words and not words.replace(" ", "").isdigit())
    is_key = then.endswith(("=", ".")) or (then.endswith("]") and _is_heading(found))
    return f'"{words}"{then}' if is_key and needs_quotes else found[0]


def _is_heading(found: re.Match[str]) -> bool:
    before = found.string[max(0, found.start() - 200) : found.start()]
    return re.search(r"\n *\[[^\[\],=\n]*\Z", before) is not None


def _slip_in(line: str, column: int, complaint: str) -> _Slip | None:
    bare = _STRING_OR_COMMENT.sub("", line)
    before, rest = line[:column], line[column:]
    if re.search(f"[{_CURLY}]", line if line.count('"') % 2 else bare):
        text = 'has curly quotes; use straight ones (").'
        return _Slip("curly-quotes", text, re.sub(f"[{_CURLY}]", '"', line))
    if re.search(f"[{_DASHES}]", bare):
        text = "has a long dash; use a plain one (-)."
        return _Slip("long-dash", text, re.sub(f"[{_DASHES}]", "-", line))
    unit = r"(= *-?[0-9]+(?:[.,][0-9]+)?) *([cm]m|px)(?= *(?:[,}#]|$))"
    if found := re.search(unit, bare):
        text = f"has the unit {found[2]} after a number; leave it out."
        return _Slip("unit", text, re.sub(unit, r"\1", line))
    comma = r"= *(-?[0-9]+),([0-9]+)(?= *(?:[,}#]|$))"
    if found := re.search(comma, bare):
        whole, part = found.groups()
        meant = f"{whole}.{part}" + (f" or {whole}{part}" if len(part) == 3 else "")
        text = f"has a comma in the number {whole},{part}; write {meant}."
        return _Slip("decimal-comma", text, re.sub(comma, r"= \1.\2", line))
    key = line.partition("=")[0].strip()
    if complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        inner = re.search("key '(.*)'", complaint)
        is_alone = "=" in line and not inner and complaint.endswith("value")
        text = f"repeats {quoted(inner[1] if inner else key)}, which is there twice."
        return _Slip("twice", text, "" if is_alone and bare.count("[") == bare.count("]") else line)
    if rest.startswith(","):
        return _Slip("stray-comma", "has a comma too many; remove it.", before + rest[1:])
    if "=" in rest and "=" not in before and re.fullmatch(r'[^"\[\]{},]+', key):
        return _needing_quotes(key, line.index(key), line)
    # The reader may have taken the start of a name, such as `2b`, for a number.
    start = len(before) - len(re.split(r"[=,\[]", before)[-1].lstrip())
    name = re.match(r"""#[0-9a-fA-F]+|[^,\[\]{}#="']*[^\s,\[\]{}#="']""", line[start:])
    if name and start and not re.search(r"^[-\d. ]+ [-\d.]+$", name[0]):
        is_value = not line[start + name.end() :].lstrip().startswith(("=", '"', "'", "{", "["))
        return _needing_quotes(name[0], start, line) if is_value else None
    return None


def _needing_quotes(name: str, start: int, line: str) -> _Slip:
    mended = f'{line[:start]}"{name}"{line[start + len(name) :]}'
    return _Slip("needs-quotes", f'has a name that needs quotes: "{name[:60]}".', mended)


def _unreadable(cause: tomli.TOMLDecodeError, line: str) -> str:
    if cause.pos >= len(cause.doc):
        return f"Not valid TOML: {cause}. Is a quote, bracket or brace left open?"
    advice = " Is a comma or a bracket missing, there or just before?"
    is_unclosed = cause.msg.startswith(("Unclosed", "Invalid value"))
    return f"Not valid TOML: {cause}. The line reads {quoted(line.strip())}.{advice * is_unclosed}"
