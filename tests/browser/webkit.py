"""Drives WebKit, the engine of every browser on an iPad, as Debian builds it."""

import base64
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from glob import glob
from pathlib import Path

import httpx
import pytest

from tests.serving import PATIENCE_SECONDS

MIDDLE = """(selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class WebKit:
    def __init__(self, session: httpx.Client) -> None:
        self._session = session

    def _ask(self, method: str, command: str, **arguments):
        answer = self._session.request(method, command, json=arguments or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def go(self, address: str) -> None:
        self._ask("POST", "url", url=address)

    def set_cookie(self, name: str, value: str) -> None:
        self._ask("POST", "cookie", cookie={"name": name, "value": value})

    def evaluate(self, function: str, *arguments):
        script = f"return ({function})(...arguments)"
        return self._ask("POST", "execute/sync", script=script, args=arguments)

    def until(self, function: str, *arguments, seconds: float = PATIENCE_SECONDS):
        """What the function gives, once that is something."""
        deadline = time.monotonic() + seconds
        while not (found := self.evaluate(function, *arguments)):
            assert time.monotonic() < deadline, f"Never true: {function} {arguments}"
            time.sleep(0.03)
        return found

    def resize(self, width: int, height: int) -> None:
        """The page's size, without the window's bars."""
        bars = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._ask("POST", "window/rect", width=width + bars[0], height=height + bars[1])
        self.until(
            "(width, height) => innerWidth === width && innerHeight === height", width, height
        )

    def click(self, x: float, y: float) -> None:
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._ask("POST", "actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self._ask("GET", "screenshot")))


def _start(stack: ExitStack, command: list[str], **options) -> subprocess.Popen:
    process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
    stack.callback(process.terminate)
    return process


@contextmanager
def open_webkit() -> Iterator[WebKit]:
    browsers = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
    if not (browsers and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("There is no WebKit. Debian's packages are webkit2gtk-driver and xvfb.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
        display = _start(stack, screen, stdout=subprocess.PIPE, text=True).stdout.readline()
        variables = os.environ | {"DISPLAY": f":{display.strip()}", "no_proxy": "127.0.0.1"}
        _start(stack, ["WebKitWebDriver", f"--port={port}"], env=variables)
        address = f"http://127.0.0.1:{port}/session"
        http = stack.enter_context(httpx.Client(trust_env=False, timeout=PATIENCE_SECONDS))
        wish = {"webkitgtk:browserOptions": {"binary": browsers[0], "args": ["--automation"]}}
        deadline, opened = time.monotonic() + PATIENCE_SECONDS, None
        while opened is None:
            assert time.monotonic() < deadline, "WebKit's driver does not answer."
            with suppress(httpx.ConnectError):
                opened = http.post(address, json={"capabilities": {"alwaysMatch": wish}})
            time.sleep(0.05)
        http.base_url = f"{address}/{opened.raise_for_status().json()['value']['sessionId']}"
        stack.callback(http.delete, str(http.base_url).rstrip("/"))
        yield WebKit(http)
