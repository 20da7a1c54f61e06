"""Finds a Chromium for tests and screenshots. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # A name that is not localhost, so that the page is in no secure context, as on a home network.
    "--host-resolver-rules=MAP family.test 127.0.0.1",
    "--no-proxy-server",
]


def find(playwright: Playwright) -> str | None:
    # The same engine without a browser's windows round it, on which tests take a third less CPU.
    shell = shutil.which("chromium-headless-shell")
    candidates = [shell, playwright.chromium.executable_path, *map(shutil.which, _NAMES), *_PLACES]
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=_QUIET)


def launch_with_profile(playwright: Playwright, profile: Path) -> BrowserContext:
    """A browser that keeps what its pages store, as a family's does."""
    launcher = playwright.chromium.launch_persistent_context
    return launcher(profile, executable_path=find(playwright), args=_QUIET)


def install() -> int:
    """Debian's package if we may install it, and otherwise Playwright's own download."""
    if sys.platform == "linux" and os.geteuid() == 0 and Path("/etc/debian_version").exists():
        subprocess.call(["apt-get", "update", "-qq"])
        apt = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"]
        if not subprocess.call(apt, stdout=subprocess.DEVNULL):
            return 0
    return subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])


if __name__ == "__main__":
    with sync_playwright() as running:
        missing = find(running) is None
    if missing and install():
        sys.exit("No browser could be installed. Install Chromium or Chrome, and try again.")
