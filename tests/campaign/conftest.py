"""A tiny campaign with creatures of its own, so that no change of balance touches these tests."""

import pytest

from game.content import campaign as definitions
from game.content.data.library import load_library
from tests.campaign.tiny import MOD, TALE, save_siege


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
    monkeypatch.setattr(definitions, "BUNDLED", path)
    return definitions.load_campaign(library)
