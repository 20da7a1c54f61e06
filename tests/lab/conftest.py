import sys

import pytest

from tidebox.cli.main import main


@pytest.fixture
def in_process(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder without a new Python, which would load NumPy again."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tidebox", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run
