"""A notebook sets `MPLBACKEND` for every command that it starts, whichever Python that runs in."""

import os
import subprocess
import sys

import pytest

from tidebox.library import board_source

INLINE = "module://matplotlib_inline.backend_inline"


def test_a_report_is_written(run, tmp_path):
    flags = "--games 3 --workers 1 --board tiny --report report.html"
    done = run("simulate", "penguin-plunge", *flags.split(), MPLBACKEND=INLINE)
    assert (done.returncode, done.stderr) == (0, "The report is in report.html.\n")
    assert "image/svg+xml" in (tmp_path / "report.html").read_text("utf-8")


def test_a_board_is_drawn(run, tmp_path):
    (tmp_path / "mine.toml").write_text(board_source("penguin-plunge", "tiny"), "utf-8")
    done = run("board", "draw", "mine.toml", "mine.png", MPLBACKEND="inline")
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "mine.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(("given", "kept"), [("pdf", "pdf"), ("no-such-backend", "None")])
def test_a_program_keeps_its_own_backend_if_that_exists(given, kept):
    code = (
        "import os, tidebox.lab.plot_backend as ours; ours.load_matplotlib(); import matplotlib;"
        "print(os.environ['MPLBACKEND'], matplotlib.get_backend(auto_select=False))"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", code], env=os.environ | {"MPLBACKEND": given}, text=True
    )
    assert said.split() == [given, kept]
