"""Tidebox as people install it: from git or as a wheel, with a C compiler or without."""

import importlib
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

import tidebox
from tests.games.setups import golden_records
from tests.playing import seating
from tests.serving import Server
from tests.table.pages import Page, api, new_table
from tidebox.engine.bot import LEVELS
from tidebox.games import GAMES
from tidebox.lab.game_loop import count_games

ROOT = Path(__file__).resolve().parent.parent
OUTSIDE = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def is_compiled(module):
    return not importlib.import_module(module).__file__.endswith(".py")


# A skip fails under CI, so there the whole suite is sure to have run against the compiled engine.
pytestmark = pytest.mark.skipif(
    not is_compiled("tidebox.engine.game"),
    reason="The engine under test is interpreted. Use `run.py test`, with a C compiler.",
)


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_under_test_are_installed_and_compiled(name):
    assert not Path(tidebox.__file__).is_relative_to(ROOT / "src")
    game = tidebox.load(name)
    assert is_compiled(type(game).__module__)
    assert is_compiled(type(game.start()).__module__)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_every_module_on_the_hot_path_is_compiled(name, level):
    """Python tells a profiler of each interpreted function. Only a bot's front door may be one."""
    game, entered = tidebox.load(name), set()
    study, observer = GAMES[name].study(game), GAMES[name].observer(game)
    bots = None if level == "random" else seating([level] * game.players)

    def play():
        count_games([game], bots, study, 1, range(1, 2), 120, frozenset())
        observer.numbers(game.start().clone().view(), 0)

    play()  # Some tables are made on first use.
    sys.setprofile(lambda frame, *_: entered.add(frame.f_globals["__name__"]))
    try:
        play()
    finally:
        sys.setprofile(None)
    ours = {module for module in entered if module.startswith("tidebox.")}
    if bots:
        ours -= {"tidebox.games", "tidebox.engine.bot", "tidebox.engine.text"}
    assert {module for module in ours if not (bots and module.endswith(".bots.levels"))} == set()


def run(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=OUTSIDE | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def git_url(tmp_path):
    """A repository of the files as they are now, committed or not."""
    if not shutil.which("git"):
        pytest.skip("There is no git.")
    repository = tmp_path / "tidebox.git"
    run("git", "init", "--bare", repository, cwd=tmp_path)
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", "-c", "commit.gpgsign=false"]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test", cwd=ROOT)
    return f"git+{repository.as_uri()}"


def pip(*arguments, cwd, **variables):
    run(sys.executable, "-m", "pip", *arguments, cwd=cwd, **variables)


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    """Installs into an environment that holds only what Tidebox asks for, and gives its command."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, symlinks=os.name != "nt")

    def install(package, **variables):
        pip("--python", folder, "uninstall", "--yes", "tidebox", cwd=folder)
        pip("--python", folder, "install", "--no-compile", package, cwd=folder, **variables)
        return folder / ("Scripts" if os.name == "nt" else "bin") / "tidebox"

    return install


def check_that_it_plays(command, folder):
    for name in GAMES:
        assert "Won by" in run(command, "replay", golden_records(name)[0], cwd=folder)
    with Server(folder / "games", command=[command], env=OUTSIDE, cwd=folder) as server:
        html = api(server, "GET", "").raise_for_status().text
        scripts = re.findall(r'<script[^>]* src="\.?/([^"]+)"', html)
        kinds = [api(server, "GET", script).headers["content-type"] for script in scripts]
        assert ["text/javascript" in kind for kind in kinds] == [True, True]
        with Page(server, new_table(server, "penguin-plunge", "bot", "bot")) as page:
            assert page.until(lambda update: update["ending"])["ending"]["reason"] == "home"


@pytest.mark.long
def test_the_wheel_under_test_is_compiled_and_plays_outside_the_checkout(install, tmp_path):
    """`run.py` built it from an sdist, and keeps it beside the package that came out of it."""
    (wheel,) = Path(tidebox.__file__).parents[1].glob("*.whl")
    assert not wheel.name.endswith("-any.whl")
    command = install(wheel)
    assert "(engine compiled by mypyc)" in run(command, "--version", cwd=tmp_path)
    check_that_it_plays(command, tmp_path)


@pytest.mark.long
@pytest.mark.skipif(os.name == "nt", reason="CC does not hide Microsoft's compiler.")
def test_with_no_c_compiler_an_install_from_git_is_interpreted_and_plays(
    install, git_url, tmp_path
):
    command = install(git_url, CC=str(tmp_path / "no-compiler"))
    assert "(engine interpreted)" in run(command, "--version", cwd=tmp_path)
    check_that_it_plays(command, tmp_path)
