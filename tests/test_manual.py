"""The manual's links lead somewhere, and its Python runs."""

import re
from pathlib import Path

import pytest

import game
from game.records.settings import Settings
from game.version import __version__
from tests.test_tools import SCRIPTS

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    return {
        re.sub(r"[^\w -]", "", line).lower().replace(" ", "-") for line in re.findall(r"(?m)^#+ (.*)", prose)
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_anchor_leads_to_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    assert [(file, to) for file, to in links if to not in anchors(page.parent / (file or page.name))] == []


def test_the_manual_names_every_setting_and_tool_and_no_other_tool():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert [name for name in Settings.model_fields if f"`{name}`" not in manual] == []
    table = (ROOT / "docs/architecture.md").read_text("utf-8").split("| Tool |")[1]
    listed = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\|(.*?)\|", table))))
    assert listed == SCRIPTS >= set(re.findall(r"-m tools\.([a-z_]+)", manual))


def test_the_changelog_begins_with_this_version():
    assert re.search(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[1] == __version__


def test_the_python_example_plays_a_battle(capsys):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    exec(example[1], {})
    assert re.fullmatch(r"\([12],\) \d+\n", capsys.readouterr().out)


def test_the_public_names_stay():
    assert {"BadInput", "Refused", "choose", "new_battle", "play"} <= set(game.__all__)
    with pytest.raises(game.BadInput):
        game.new_battle("no such map")
