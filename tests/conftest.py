"""Settings for the whole suite."""

import os
import subprocess
from collections.abc import Generator

import pytest
from hypothesis import HealthCheck, settings

from tests.old_sqlite import refuse_newer_sql
from tests.serving import PATIENCE_SECONDS, TIDEBOX

settings.register_profile(
    "quick",
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
refuse_newer_sql()
# PyTorch is large, so these run only when they are named.
collect_ignore = ["with_torch"]


def pytest_addoption(parser: pytest.Parser) -> None:
    about = "Run every browser test that needs no server, against the static site."
    parser.addoption("--on-site", action="store_true", help=about)


def _suits_the_site(item: pytest.Item) -> bool:
    needs_server = "server" in item.fixturenames or item.get_closest_marker("needs_server")
    return "screens" in item.fixturenames and not needs_server


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    if config.option.on_site:
        items[:] = filter(_suits_the_site, items)
    # A long test that began last would leave the other workers idle.
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


def _forbid_skipping(report: pytest.TestReport | pytest.CollectReport) -> None:
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped under CI: {report.longrepr}"


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport() -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    _forbid_skipping(report)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report() -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
    report = yield
    _forbid_skipping(report)
    return report


@pytest.fixture
def run(tmp_path):
    """Runs the `tidebox` command in an empty folder."""

    def run(*arguments, **variables):
        return subprocess.run(
            [*TIDEBOX, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | variables,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE_SECONDS,
        )

    return run
