"""Somebody with the rulebook and the game's page of the manual can find each rule in the code."""

import ast
import re
from pathlib import Path

import pytest

from tidebox.games import GAMES

ROOT = Path(__file__).parents[2]
RULE = r"\b[JLP]([0-9]{1,2})\b"


def rules_of_each_method(name):
    """The numbers that each method cites, down to where the phases are wired up."""
    source = (ROOT / "src/tidebox/games" / name.replace("-", "_") / "rules.py").read_text("utf-8")
    tree = ast.parse(source.partition("    # For each phase")[0])
    methods = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    return {
        method.name: [int(number) for number in re.findall(RULE, ast.get_docstring(method) or "")]
        for method in methods
    }


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_of_the_manual_is_named_by_a_method(name):
    in_the_manual = re.findall(RULE, (ROOT / "docs" / f"{name}.md").read_text("utf-8"))
    named = {number for numbers in rules_of_each_method(name).values() for number in numbers}
    assert named == set(map(int, in_the_manual)) == set(range(1, max(named) + 1))


@pytest.mark.parametrize("name", GAMES)
def test_every_method_names_its_rule(name):
    assert [method for method, numbers in rules_of_each_method(name).items() if not numbers] == []
