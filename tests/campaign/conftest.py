"""A tiny campaign with creatures of its own, so that no change of balance touches these tests."""

import pytest

from game.content.campaign import finding, load_campaign
from game.content.data.library import load_library
from game.content.folders import user_folder
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from tests.campaign.tiny import FORKED, MOD, TALE, save_siege, save_yard, wounded


@pytest.fixture(scope="session")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "folk.yaml"
    path.write_text(MOD, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def library(mod):
    return load_library([mod])


@pytest.fixture
def tiny(tmp_path, monkeypatch, library):
    """It stands in for the bundled campaign."""
    path = tmp_path / "tiny.campaign.yaml"
    path.write_text(TALE, encoding="utf-8")
    save_siege(tmp_path, "ford.tmx", "Ann", "Bo")
    save_siege(tmp_path, "keep.tmx", "Ann", "Bo", "Cy")
    monkeypatch.setattr(finding, "bundled_campaigns", lambda: [path])
    return load_campaign(path, library)


@pytest.fixture
def journey(tiny, library):
    """In the first camp, with a wounded company."""
    return Journey(tiny, library, wounded(tiny))


@pytest.fixture
def forked(library):
    """At the start of a campaign with a fork, in the player's folder."""
    (folder := user_folder() / "maps" / "mine").mkdir(parents=True)
    (path := folder / "forked.campaign.yaml").write_text(FORKED, encoding="utf-8")
    save_yard(folder)
    campaign = load_campaign(path, library)
    return Journey(campaign, library, Progress.begin(campaign, 3, "easy"))
