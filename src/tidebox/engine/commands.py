"""What a message tells its reader to type. Whoever starts by `run.py` has no `tidebox` command."""

import os
import sys


def command(arguments: str = "") -> str:
    """Such as `tidebox board check`, or `python3 run.py board check`."""
    return f"{os.environ.get('TIDEBOX_COMMAND', 'tidebox')} {arguments}".rstrip()


def install_command(extra: str) -> str:
    """It names this very Python, since a bare `pip` may belong to another."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{python} -m pip install "tidebox[{extra}]"'
