"""Two games share the player's folder, and neither loses what the other has stored."""

import json

import pytest

from game.problems import BadInput
from game.records import SaveStore, read_record
from game.records.format.upgrades import UPGRADES
from game.records.settings import SettingsFile, load_settings, settings_path
from game.records.warbands import delete_warband, save_warband, stored_warbands
from game.rules.warbands.warband import Member, Warband
from tests.records.battles import brawl, play_on


def histories(entries):
    return sorted((read_record(entry.path).steps for entry in entries), key=len)


def test_one_battle_played_on_in_two_windows_becomes_two():
    first, second, ours = SaveStore(), SaveStore(), play_on(brawl(0), 3)
    first.autosave(ours)
    first.saves()
    theirs = read_record(second.latest().path)
    for _ in range(3):
        second.autosave(play_on(theirs, 3))
        first.autosave(play_on(ours, 1))
    second.saves()
    assert histories(first.saves()) == [ours.steps, theirs.steps]
    later = SaveStore()
    later.autosave(play_on(ours := read_record(later.latest().path), 1))
    assert histories(later.saves()) == [ours.steps, theirs.steps]


def test_a_save_that_this_window_has_not_seen_is_neither_replaced_nor_deleted():
    first, second, ours, theirs = SaveStore(), SaveStore(), brawl(0), play_on(brawl(1), 9)
    first.save(ours, "Quick")
    [stale] = second.saves()
    first.save(theirs, "Quick")
    for _ in range(2):
        second.save(play_on(ours, 1), "Quick")
    with pytest.raises(BadInput, match="another window"):
        second.delete(stale)
    assert histories(SaveStore().saves()) == [ours.steps, theirs.steps]


def test_a_save_from_an_earlier_run_is_replaced():
    SaveStore().save(brawl(0), "Quick")
    SaveStore().save(match := play_on(brawl(0), 1), "Quick")
    assert histories(SaveStore().saves()) == [match.steps]


def test_a_warband_that_was_changed_meanwhile_is_neither_replaced_nor_deleted():
    wolves, golems, knights = (Warband(name, (Member(name),)) for name in ("wolf", "golem", "knight"))
    save_warband(wolves)
    [stale] = stored_warbands()
    assert save_warband(golems, stale) == stale.path != save_warband(knights, stale)
    with pytest.raises(BadInput, match="another window"):
        delete_warband(stale)
    assert [file.warband for file in stored_warbands()] == [golems, knights]


def test_each_window_stores_only_the_settings_that_it_changed():
    settings_path().write_text('{"keys": {"hint": "j", "log": "k"}}', "utf-8")
    first, second = SettingsFile(), SettingsFile()
    first.settings.keys, first.settings.lessons_done = first.settings.keys | {"undo": "u"}, ["moving"]
    first.settings.volume = 2
    first.save()
    second.settings.keys, second.settings.lessons_done = {"log": "o"}, ["blows"]
    second.settings.mute = True
    second.save()
    first.save()
    stored = load_settings()
    assert (stored.keys, stored.lessons_done) == ({"log": "o", "undo": "u"}, ["moving", "blows"])
    assert (stored.volume, stored.mute) == (2, True)


def test_older_settings_go_through_their_upgrade(monkeypatch):
    settings_path().write_text('{"version": 1, "loudness": 2}', "utf-8")
    monkeypatch.setitem(UPGRADES, "settings", [lambda data: {"volume": data.pop("loudness")} | data])
    SettingsFile().save()
    assert json.loads(settings_path().read_bytes())["version"] == 2 and load_settings().volume == 2
