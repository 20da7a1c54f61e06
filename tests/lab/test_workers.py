"""A seed gives the same results however, and however roughly, its games are shared out."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import distributed
import psutil
import pytest

import tidebox
from tests.lab.test_tune import SEARCH, SHIP
from tests.serving import PATIENCE_SECONDS, TIDEBOX
from tidebox import lab
from tidebox.lab import workers
from tidebox.lab.interrupts import STOPS

GAME = "penguin-plunge"
RUN = {"board": "tiny", "games": 300, "seed": 9, "records": [250]}
LOOPBACK = "127.0.0.1"


def fragile(fuse: Path):
    """A bot class whose process dies, with no farewell, if it is first to find the fuse."""

    class Fragile(tidebox.Bot):
        def __init__(self, game, seat, whim):
            self.whim = whim
            try:
                fuse.unlink()
            except FileNotFoundError:
                return
            os._exit(1)

        def choose(self, view, legal):
            return self.whim.choice(legal)

    return Fragile


def results(folder, light_the_fuse=False, **where):
    fuse, rows = folder / "fuse", folder / "games.csv"
    counted = []

    def progress(done, total):
        counted.append(done)
        if light_the_fuse and len(counted) == 1:
            fuse.touch()

    run = lab.simulate(GAME, [fragile(fuse), "random"], csv=rows, progress=progress, **RUN, **where)
    assert not fuse.exists()
    assert counted == sorted(set(counted))
    return (
        run.as_json(),
        rows.read_text(),
        run.records[250].as_text(),
        run._run.tallies[0].heat.tolist(),
    )


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    return results(tmp_path_factory.mktemp("alone"), workers=1)


@pytest.fixture
def cluster(tmp_path):
    nowhere = f"{LOOPBACK}:0"
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host=LOOPBACK,
        dashboard_address=nowhere,
        worker_dashboard_address=nowhere,
        scheduler_kwargs={"dashboard": False},
        local_directory=tmp_path,
    ) as started:
        ours = [psutil.Process(), *psutil.Process().children()]
        sockets = [each for process in ours for each in process.net_connections()]
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {LOOPBACK}
        yield started


def test_three_workers_give_what_one_does_even_when_one_dies(alone, tmp_path):
    assert results(tmp_path, light_the_fuse=True, workers=3) == alone


def test_a_cluster_gives_the_same_even_when_a_worker_dies(alone, cluster, tmp_path):
    assert results(tmp_path, cluster=cluster.scheduler_address) == alone
    tuned = lab.tune(SHIP, **SEARCH | {"workers": None, "cluster": cluster.scheduler_address})
    assert tuned.as_json() == lab.tune(SHIP, **SEARCH).as_json()
    before = set(cluster.scheduler.workers)
    assert results(tmp_path, light_the_fuse=True, cluster=cluster.scheduler_address) == alone
    assert len(before - set(cluster.scheduler.workers)) == 1


@contextmanager
def dask(role, folder, *flags):
    """A scheduler or a worker, which find each other through a file."""
    command = [sys.executable, "-m", "dask", role, "--scheduler-file", folder / "scheduler.json"]
    command += ["--host", LOOPBACK, "--no-dashboard", "--dashboard-address", f"{LOOPBACK}:0"]
    with subprocess.Popen([*command, *flags], stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_scheduler_that_is_killed_leaves_the_games_so_far(tmp_path, caplog):
    with (
        dask("scheduler", tmp_path, "--port", "0") as scheduler,
        dask("worker", tmp_path, "--no-nanny", "--local-directory", tmp_path),
    ):
        with distributed.Client(scheduler_file=tmp_path / "scheduler.json") as client:
            address = client.scheduler.address

        def progress(done, total):
            if done > 10:
                scheduler.kill()

        cut = lab.simulate(GAME, board="tiny", games=10**6, progress=progress, cluster=address)
    whole = lab.simulate(GAME, board="tiny", games=cut.games, workers=1)
    assert cut.as_json() == whole.as_json() | {"interrupted": True}
    assert f"The Dask scheduler at {address} has gone." in caplog.text


def test_a_bot_that_kills_every_worker_is_given_up_on(monkeypatch):
    monkeypatch.setattr(workers, "MOST_TRIES", 2)
    with pytest.raises(tidebox.TideboxError, match="Workers were lost 2 times over game 1"):
        lab.simulate(GAME, [lambda: os._exit(1), "random"], games=2, workers=2)


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        with pytest.raises(tidebox.OptionError, match="No Dask scheduler answers at '127"):
            lab.simulate(GAME, cluster=f"{LOOPBACK}:{deaf.getsockname()[1]}")


def test_ctrl_c_from_python_gives_the_games_so_far(request):
    # A shell starts its background jobs with Ctrl-C ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))

    def progress(done, total):
        if done > 10:
            signal.raise_signal(signal.SIGINT)

    settings = {"board": "tiny", "workers": 1}
    cut = lab.simulate(GAME, "random,random", games=10**6, progress=progress, **settings)
    whole = lab.simulate(GAME, "random,random", games=cut.games, **settings)
    assert cut.as_json() == whole.as_json() | {"interrupted": True}
    assert f"Stopped early, after {cut.games} of 1,000,000 games." in str(cut)


def heed_signals():
    for number in STOPS:
        signal.signal(number, signal.SIG_DFL)


def stopped(arguments, folder, send, name):
    """Signal a command once its workers are busy, and give what it did."""
    flags = "--board tiny --games 100000000 --workers 2 --json --csv rows"
    with subprocess.Popen(
        [*TIDEBOX, *arguments.split(), GAME, *flags.split()],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=heed_signals,
    ) as command:
        try:
            give_up = time.monotonic() + PATIENCE_SECONDS
            while not any(file.stat().st_size > 1000 for file in folder.glob("rows*")):
                assert time.monotonic() < give_up
                time.sleep(0.05)
            getattr(os, send)(command.pid, getattr(signal, name))
            # The pipes close only when the last worker has gone too.
            out, errors = command.communicate(timeout=PATIENCE_SECONDS)
        except BaseException:
            os.killpg(command.pid, signal.SIGKILL)
            raise
    return command.returncode, out, errors


with_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")


@with_signals
@pytest.mark.parametrize(
    ("send", "name"), [("killpg", "SIGINT"), ("kill", "SIGTERM"), ("killpg", "SIGHUP")]
)
def test_a_stopped_run_reports_the_games_so_far_and_leaves_no_worker(tmp_path, send, name):
    status, out, errors = stopped("simulate --seats random,random", tmp_path, send, name)
    told = json.loads(out)
    assert (status, errors, told["interrupted"]) == (130, b"", True)
    assert told["games"] == sum(told["wins"]) == (tmp_path / "rows").read_text().count("\n") - 1
    assert [file.name for file in tmp_path.iterdir()] == ["rows"]


@with_signals
def test_a_killed_run_leaves_no_worker(tmp_path):
    compare = "compare --seats random,random --vs-rule five_more=up_to"
    assert stopped(compare, tmp_path, "kill", "SIGKILL")[0] == -signal.SIGKILL
