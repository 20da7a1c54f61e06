"""Checks that each pin has a wheel for every supported Python and system, on pip's own index.

python -m tools.wheels [PACKAGE ...]

Without a wheel pip compiles the package, which fails on most machines. This asks the index once
for each pin, so run it when the pins change.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from packaging import tags
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

PINS = Path(__file__).resolve().parent.parent / "constraints.txt"
PYTHONS = [(3, minor) for minor in range(11, 16)]
# By `sys_platform` and `platform_machine`, the platform tags that suit.
SYSTEMS = {
    ("linux", "x86_64"): r"manylinux.*_x86_64",
    ("linux", "aarch64"): r"manylinux.*_aarch64",
    ("darwin", "arm64"): r"macosx.*_(arm64|universal2)",
    ("darwin", "x86_64"): r"macosx.*_(x86_64|universal2)",
    ("win32", "AMD64"): r"win_amd64",
}
_WHEEL = r"/([\w.+!-]+\.whl)\b(?:.*\(requires-python:(.*?)\))?"


def read_pins() -> list[Requirement]:
    lines = (line.partition("#")[0].strip() for line in PINS.read_text("utf-8").splitlines())
    return [Requirement(line) for line in lines if line]


def listing(pin: Requirement) -> str:
    """Only pip's most verbose output names the files that are for other machines."""
    command = [sys.executable, "-m", "pip", "index", "versions", "-vv", pin.name]
    return unquote(subprocess.run(command, capture_output=True, text=True, check=False).stdout)


def applies(need: Requirement, python: tuple[int, int], system: tuple[str, str]) -> bool:
    machine = {
        "python_version": "{}.{}".format(*python),
        "sys_platform": system[0],
        "platform_machine": system[1],
    }
    return need.marker is None or need.marker.evaluate(machine)


def gaps(pin: Requirement, listed: str) -> Iterator[str]:
    wheels: set[tags.Tag] = set()
    allowed = SpecifierSet()
    for file, requires in re.findall(_WHEEL, listed):
        if any(f"-{each.version}-" in file for each in pin.specifier):
            wheels |= parse_wheel_filename(file)[3]
            allowed &= requires
    for system, pattern in SYSTEMS.items():
        platforms = ["any", *{w.platform for w in wheels if re.fullmatch(pattern, w.platform)}]
        for python in PYTHONS:
            abi = "cp{}{}".format(*python)
            usable = [
                *tags.cpython_tags(python, [abi], platforms),
                *tags.compatible_tags(python, abi, platforms),
            ]
            fits = "{}.{}.99".format(*python) in allowed and not wheels.isdisjoint(usable)
            if applies(pin, python, system) and not fits:
                yield "{}.{} on {} {}".format(*python, *system)


def main() -> int:
    status = 0
    pins = [pin for pin in read_pins() if pin.name in sys.argv[1:] or not sys.argv[1:]]
    for pin in pins:
        if missing := list(gaps(pin, listing(pin))):
            print(f"{pin.name}{pin.specifier} has no wheel for {', '.join(missing)}", flush=True)
            status = 1
    print(f"Checked {len(pins)} pins for {len(PYTHONS)} Pythons on {len(SYSTEMS)} systems.")
    return status


if __name__ == "__main__":
    sys.exit(main())
