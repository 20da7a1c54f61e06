import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {
    f"{page.name} {number}": code
    for page in PAGES
    for number, code in enumerate(
        re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    )
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs(name, tmp_path, monkeypatch):
    for library in "pettingzoo", "pyspiel":
        if library in EXAMPLES[name]:
            pytest.importorskip(library, reason="It has no wheel for this machine.")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    exec(EXAMPLES[name], names)
    assert "tidebox" in names


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
