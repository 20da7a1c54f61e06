"""Saved games in which advice is easy to get wrong."""

from pathlib import Path

import tidebox


def record_of_case(name):
    return tidebox.read_record(Path(__file__).with_name(f"{name}.json"))
