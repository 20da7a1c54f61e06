import importlib
import subprocess
import sys

import pytest

from benchmarks.speed import HEAVY
from tidebox.games import GAMES


@pytest.mark.parametrize(
    ("adapter", "missing", "extra"),
    [
        ("openspiel", "pyspiel", "openspiel"),
        ("pettingzoo", "pettingzoo", "pettingzoo"),
        ("pettingzoo", "gymnasium", "pettingzoo"),
        ("gymnasium", "gymnasium", "pettingzoo"),
        ("vector", "gymnasium", "pettingzoo"),
    ],
)
def test_a_missing_library_is_named_with_the_extra_that_has_it(
    adapter, missing, extra, monkeypatch
):
    monkeypatch.setitem(sys.modules, missing, None)
    monkeypatch.delitem(sys.modules, f"tidebox.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf'needs {missing}.*pip install "tidebox\[{extra}\]"'):
        importlib.import_module(f"tidebox.adapters.{adapter}")


def test_loading_every_game_imports_no_server_and_no_plotting_library():
    code = "import sys, tidebox; [tidebox.load(name) for name in sys.argv[1:]]; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, *GAMES], text=True).split()
    assert "tidebox.library" in modules
    assert HEAVY.isdisjoint(modules)
