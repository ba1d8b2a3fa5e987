"""A quick run of tools/monkey.py, and proof that it can fail."""

from collections import Counter

import pytest

from game.ui import focus
from game.ui.menus.settings import SettingsScene
from tools.monkey import Monkey
from tools.shortcuts import bundled_data_read_once
from tools.trials import Broken


@pytest.fixture(autouse=True)
def quickly():
    with bundled_data_read_once():
        yield


def test_a_monkey_meets_no_crash_and_no_dead_end():
    tally = Counter()
    Monkey(1, tally).visit("isometric", 120)
    assert tally["events"] >= 120 and any(name.endswith("by pad") for name in tally)
    assert tally["BattleScene by pad"] + tally["BattleScene by mouse and keys"]


def test_a_screen_with_no_way_out_is_noticed(monkeypatch):
    monkey = Monkey(1, Counter())
    monkeypatch.setattr(monkey.driver.app, "pop", lambda: None)
    monkeypatch.setattr(SettingsScene, "layout", lambda *_: None)
    with pytest.raises(Broken, match="no way out of SettingsScene"):
        monkey.visit("settings", 0)


def test_a_button_that_no_pad_reaches_is_noticed(monkeypatch):
    monkeypatch.setattr(focus, "neighbour", lambda *_, **__: None)
    with pytest.raises(Broken, match="no pad gets"):
        Monkey(1, Counter()).visit("settings", 200)
