"""Reads where the games are saved, and names that place in messages, never with a password."""

import re
from pathlib import Path

import sqlalchemy as sa

from tidebox.engine.errors import TideboxError

FILE_NAME = "tidebox.sqlite3"
# An `@` in one of these parameters cannot be the one that ends a password.
_PARAMETER = re.compile(r"[?&](user|password|application_name|options|ssl\w+)=[^&]*")

# Python cannot decode SQLite's complaint about a damaged schema, if that quotes the bad byte.
DRIVER_ERRORS = (sa.exc.DBAPIError, UnicodeDecodeError)
MALFORMED = "database disk image is malformed"


class DatabaseError(TideboxError):
    """The saved games cannot be opened, backed up or restored."""


def locate(where: Path | str) -> sa.URL:
    """The SQLite file in a folder, or the database at a URL."""
    if isinstance(where, Path):
        return sa.URL.create("sqlite", database=str(where / FILE_NAME))
    # No message may quote the text, since any part of it could belong to a password.
    text = _PARAMETER.sub(lambda found: found[0].replace("@", "%40"), where.strip())
    if re.match(r"[\w+]+://[^:/]*:[^@]*@.*@", text, re.DOTALL):
        raise DatabaseError("The database's address has a second @. In a password, write @ as %40.")
    try:
        url = sa.make_url(text.encode().decode())
    except (sa.exc.ArgumentError, ValueError):
        url = sa.URL.create("unreadable")
    kind = url.get_backend_name().lower()
    if kind in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    is_local = not (url.host or url.port or url.username or url.password)
    if kind == "sqlite" and is_local and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise DatabaseError("The database must be postgresql://USER@HOST/NAME or sqlite:///FILE.")


def file_of(url: sa.URL) -> Path | None:
    """SQLite's file, by its real name. PostgreSQL has none."""
    return Path(str(url.database)).resolve() if url.drivername == "sqlite" else None


def place_of(url: sa.URL) -> str:
    if url.drivername == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string()


def why(cause: Exception) -> str:
    """A driver's or the system's own reason, to end a sentence with."""
    if isinstance(cause, UnicodeDecodeError):
        return MALFORMED
    said = cause.strerror if isinstance(cause, OSError) else None
    text = said or str(getattr(cause, "orig", cause))
    # The supposed option may be the rest of a password with `&` in it.
    if text.startswith("invalid connection option"):
        return "its address has an unknown parameter. In a password, write & as %26"
    return text.partition("\n")[0].rstrip(".")
