"""Whatever Tidebox tells its user to type is a command that they have."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.serving import PATIENCE_SECONDS

ROOT = Path(__file__).parents[2]
RUN = "py run.py"
BARE = re.compile(r"(?<!import )(?<!from )\btidebox (?:--)?[a-z]|pip install")


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("--help", f"Usage: {RUN} [OPTIONS]"),
        ("simulate", f"Try '{RUN} simulate --help'"),
        ("board check empty.toml", f"`{RUN} board export GAME`"),
        ("board export lagoonies", f"`{RUN} board check FILE`"),
    ],
)
def test_a_message_names_the_command_that_started_tidebox(run, tmp_path, arguments, advice):
    (tmp_path / "empty.toml").touch()
    done = run(*arguments.split(), TIDEBOX_COMMAND=RUN)
    assert advice in done.stdout + done.stderr
    assert not BARE.search(done.stdout + done.stderr)


@pytest.mark.parametrize(
    ("arguments", "library", "extra"),
    [
        ("--no-browser --database postgresql://127.0.0.1:1/games", "psycopg", "postgres"),
        ("simulate lagoonies --cluster 127.0.0.1:1", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_is_installed_by_the_python_that_lacks_it(arguments, library, extra):
    code = f"import sys; sys.modules[{library!r}] = None; import tidebox.__main__"
    command = [sys.executable, "-c", code, *arguments.split()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert done.returncode == 2
    assert done.stderr.replace('"', "").endswith(
        f": {sys.executable} -m pip install tidebox[{extra}]\n"
    )


def test_no_text_spells_a_command_out():
    found = []
    for path in (ROOT / "src").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        texts = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
        texts -= {ast.get_docstring(tree, clean=False)}
        found += [path.name for text in texts if BARE.search(str(text))]
    for path in (ROOT / "web" / "src").rglob("*.ts*"):
        found += [path.name] if BARE.search(path.read_text("utf-8")) else []
    assert set(found) == {"commands.py"}
