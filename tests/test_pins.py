"""The pins cover every supported machine. `tools.wheels` asks the index for their wheels."""

import itertools
import tomllib
from collections import Counter

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.wheels import PINS, PYTHONS, SYSTEMS, applies, gaps, read_pins


def test_all_that_is_installed_has_one_pin_on_every_machine():
    project = tomllib.loads(PINS.with_name("pyproject.toml").read_text("utf-8"))
    needs = project["project"]["dependencies"] + project["build-system"]["requires"]
    needs, pins = [*map(Requirement, needs + project["dependency-groups"]["dev"])], read_pins()
    for machine in itertools.product(PYTHONS, SYSTEMS):
        pinned = Counter(canonicalize_name(pin.name) for pin in pins if applies(pin, *machine))
        needed = {canonicalize_name(need.name) for need in needs if applies(need, *machine)}
        assert (needed - set(pinned), set(pinned.values())) == (set(), {1}), machine


def missing(pin, *files):
    return list(gaps(Requirement(pin), "\n".join(f"Found link file:///{file}" for file in files)))


def test_a_missing_wheel_is_found_unless_a_marker_spares_that_machine():
    files = (
        "a-1-cp311-abi3-manylinux_2_28_x86_64.manylinux_2_28_aarch64.macosx_11_0_universal2.whl",
        "a-1-cp311.cp312.cp313.cp314-none-win_amd64.whl",
        "a-2-py3-none-any.whl",
        "a-3-py3-none-any.whl (from elsewhere) (requires-python:<3.15,>=3.11), version: 3",
        "a-4.tar.gz",
    )
    assert missing("a==1", *files) == ["3.15 on win32 AMD64"]
    assert missing("a==1; python_version < '3.15'", *files) == missing("a==2", *files) == []
    assert [gap[:4] for gap in missing("a==3", *files)] == ["3.15"] * len(SYSTEMS)
    assert len(missing("a==4", *files)) == len(PYTHONS) * len(SYSTEMS)
