"""The manual's links lead somewhere, and its Python runs."""

import re
from pathlib import Path

import pytest

import game

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_python_example_plays_a_battle(capsys):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    exec(example[1], {})
    assert re.fullmatch(r"\([12],\) \d+\n", capsys.readouterr().out)


def test_the_public_names_stay():
    assert {"BadInput", "Refused", "choose", "new_battle", "play"} <= set(game.__all__)
    with pytest.raises(game.BadInput):
        game.new_battle("no such map")
