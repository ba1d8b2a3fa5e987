"""A short expedition with creatures of its own, so that no change of balance touches these tests."""

import pytest

from game.content.data.library import load_library
from game.content.expedition import battlefields, load_expedition
from game.content.folders import user_folder
from game.content.generator import map_text
from tests.expedition.stroll import MOD, STROLL

_MAPS = {}


@pytest.fixture(scope="session")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mice.yaml"
    path.write_text(MOD, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def library(mod):
    return load_library([mod])


@pytest.fixture(autouse=True)
def each_map_made_once(monkeypatch):
    def remembered(recipe, library):
        if recipe not in _MAPS:
            _MAPS[recipe] = map_text(recipe, library)
        return _MAPS[recipe]

    monkeypatch.setattr(battlefields, "map_text", remembered)


@pytest.fixture
def path():
    (path := user_folder() / "stroll.expedition.yaml").write_text(STROLL, encoding="utf-8")
    return path


@pytest.fixture
def stroll(path, library):
    return load_expedition(path, library)
