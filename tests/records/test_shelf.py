import errno
import re
import shutil

import pytest

from game.problems import BadInput
from game.records import SaveStore, Seat, read_record
from game.records.saves import journal
from game.records.saves import save_store as shelf_module
from game.rules.state.commands import Hold
from tests.records.battles import brawl, play_on
from tests.records.make_fixtures import png
from tools import stress_records


@pytest.fixture
def shelf():
    shelf = SaveStore()
    yield shelf
    shelf.saves()


def autosaved(shelf, match, commands):
    shelf.autosave(match)
    while commands and match.battle.pending:
        shelf.autosave(play_on(match, 1))
        commands -= 1
    return match


def steps_in(entry):
    return read_record(entry.path).steps


def cut(path):
    path.write_bytes(path.read_bytes()[:-9])
    return path.read_bytes()


def test_an_empty_shelf_lists_nothing_and_makes_no_folder(shelf, user_folder):
    assert (shelf.saves(), shelf.replays(), shelf.latest(), [*user_folder.iterdir()]) == ([], [], None, [])


def test_any_text_is_a_name_of_its_own_inside_the_folder(shelf, user_folder):
    names = ["Keep", "keep", "KEEP.", "../../out", "C:\\x", "CON", "nul.txt", "", " ", "007", "砦", "é" * 500]
    match = brawl(0)
    paths = [shelf.save(match, name) for name in names]
    assert [entry.name for entry in shelf.saves()] == names[::-1]
    assert {path.parent for path in paths} == {user_folder / "saves"}
    assert all(re.fullmatch(r"[a-z0-9-]{14,60}\.sqh", path.name) for path in paths)


def test_saving_under_the_same_name_replaces_that_save(shelf):
    match = brawl(0)
    shelf.save(match, "Keep")
    assert shelf.saves()[0].thumbnail is None
    shelf.save(play_on(match, 80), "Keep", png())
    [entry] = shelf.saves()
    assert (entry.kind, entry.title, entry.thumbnail, entry.problem) == ("save", "Brawl 0", png(), None)
    assert entry.round == match.battle.round and steps_in(entry) == match.steps


def test_a_damaged_file_is_listed_with_its_problem_hides_nothing_and_is_left_alone(shelf):
    match = brawl(0)
    bad = shelf.save(match, "Keep")
    shelf.saves()
    left = cut(bad)
    (bad.parent / "folder.sqh").mkdir()
    shelf.save(match, "Keep")
    causes = {entry.problem.cause if entry.problem else entry.name for entry in shelf.saves()}
    assert causes == {"Keep", "the file is cut short", "this is not a file"}
    assert bad.read_bytes() == left and shelf.latest().name == "Keep"


def test_the_autosave_follows_commands_undo_and_the_seats(shelf):
    match = autosaved(shelf, brawl(0), 12)
    assert steps_in(shelf.latest()) == match.steps
    match.go_back(5)
    shelf.autosave(match)
    assert steps_in(shelf.latest()) == match.steps
    match.play(Hold(match.battle.pending.units[0], False))
    match.seats[2] = Seat("Ren", "person")
    for _ in range(2):
        autosaved(shelf, match, 4)
        again = read_record(SaveStore().latest().path)
        assert (again.steps, again.seats) == (match.steps, match.seats)
    assert [entry.kind for entry in shelf.saves()] == ["autosave"]


def test_a_damaged_autosave_gives_way_to_the_one_before_and_is_left_alone(shelf):
    match = autosaved(shelf, brawl(0), 6)
    newest = shelf.latest().path
    left = cut(newest)
    later = SaveStore()
    assert steps_in(later.latest()) == match.steps[:-1]
    resumed = autosaved(later, read_record(later.latest().path), 3)
    assert steps_in(later.latest()) == resumed.steps and newest.read_bytes() == left
    assert [entry.path for entry in later.saves() if entry.problem] == [newest]


def test_the_start_of_the_round_is_left_if_both_autosaves_are_lost(shelf):
    match = brawl(0)
    shelf.autosave(match)
    shelf.saves()
    while match.battle.round == 1:
        shelf.autosave(play_on(match, 1))
    start = list(match.steps)
    autosaved(shelf, match, 3)
    for _ in range(2):
        cut(shelf.latest().path)
    assert steps_in(shelf.latest()) == start


def test_a_new_battle_keeps_the_autosave_of_the_one_before(shelf):
    old, new = autosaved(shelf, brawl(0), 5), autosaved(shelf, brawl(1), 5)
    assert [steps_in(entry) for entry in shelf.saves()] == [new.steps, old.steps]
    shelf.delete(shelf.latest())
    assert [steps_in(entry) for entry in shelf.saves()] == [old.steps]


def test_the_autosaves_of_old_battles_become_replays(shelf):
    matches = [autosaved(shelf, brawl(seed), 3) for seed in (0, 1, 3, 4)]
    assert [entry.title for entry in shelf.saves()] == ["Brawl 4", "Brawl 3", "Brawl 1"]
    assert [steps_in(entry) for entry in shelf.replays()] == [matches[0].steps]


def test_a_battle_that_is_over_is_not_offered_to_continue(shelf):
    match = autosaved(shelf, brawl(0, 4), 2)
    shelf.save(match, "Early")
    autosaved(shelf, match, 10**6)
    assert shelf.latest() is None and shelf.saves()[0].finished


def test_the_newest_autosave_is_found_though_the_clock_went_back(shelf, monkeypatch):
    autosaved(shelf, brawl(0), 2)
    monkeypatch.setattr(shelf_module, "now", lambda: 5)
    later = SaveStore()
    match = autosaved(later, brawl(1), 3)
    assert steps_in(later.latest()) == match.steps


@pytest.mark.parametrize("failing", range(3))
@pytest.mark.parametrize("undo", [False, True])
def test_an_autosave_stopped_at_any_write_spoils_nothing_and_the_next_recovers(
    shelf, monkeypatch, failing, undo
):
    match, put, writes = autosaved(shelf, brawl(0), 6), journal._put, iter(range(3))
    before = list(match.steps)

    def fill_up(file, at, data):
        if next(writes) == failing:
            put(file, at, data[: len(data) // 2] if at else b"")
            raise OSError(errno.ENOSPC, "")
        put(file, at, data)

    match.go_back(2) if undo else play_on(match, 1)
    with monkeypatch.context() as patch, pytest.raises(BadInput, match="the disk is full"):
        patch.setattr(journal, "_put", fill_up)
        shelf.autosave(match)
    assert [(entry.problem, steps_in(entry)) for entry in shelf.saves()] == [(None, before)]
    autosaved(shelf, match, 2)
    assert steps_in(shelf.latest()) == match.steps


def test_a_folder_that_cannot_be_written_is_reported_until_it_can(tmp_path):
    (tmp_path / "home").touch()
    shelf, match = SaveStore(tmp_path / "home"), brawl(0)
    for write in (shelf.autosave, shelf.keep_replay, lambda match: shelf.save(match, "Keep")):
        with pytest.raises(BadInput, match="cannot be written: a file stands where its folder should be"):
            write(match)
    assert shelf.crash_report(match, ValueError()) == (None, None) and shelf.saves() == []
    (tmp_path / "home").unlink()
    autosaved(shelf, match, 3)
    shelf.saves()
    shutil.rmtree(tmp_path / "home")
    autosaved(shelf, match, 1)
    assert steps_in(shelf.latest()) == match.steps


def test_a_killed_game_leaves_a_save_at_most_one_command_behind(tmp_path):
    assert stress_records.kills(tmp_path, 3).startswith("3 kills")


def test_a_replay_replaces_that_of_its_own_beginning_but_not_of_another_course(shelf):
    match = play_on(brawl(0), 5)
    first = shelf.keep_replay(match)
    assert shelf.keep_replay(play_on(read_record(first), 5)) == shelf.keep_replay(match) == first
    match.play(Hold(match.battle.pending.units[0], False))
    shelf.keep_replay(match, png())
    assert [len(steps_in(entry)) for entry in shelf.replays()] == [6, 10]


def test_only_the_oldest_of_the_games_own_replays_make_room(shelf, monkeypatch):
    monkeypatch.setattr(shelf_module, "KEPT_REPLAYS", 2)
    shelf.save(brawl(0), "Keep")
    first = shelf.keep_replay(brawl(0))
    shutil.copy(first, first.with_name("from a friend.sqh"))
    for seed in (1, 2, 3):
        shelf.keep_replay(brawl(seed))
    assert [entry.title for entry in shelf.replays()] == ["Brawl 3", "Brawl 2", "Brawl 0"]
    assert not first.exists() and len(shelf.saves()) == 1


def test_a_crash_saves_the_battle_as_it_was_before_the_broken_command(shelf):
    match = play_on(brawl(0), 5)
    match.battle.units[0].hp = -1
    save, log = shelf.crash_report(match, ValueError("砦 fell"))
    assert read_record(save).steps == match.steps and "ValueError: 砦 fell" in log.read_text(encoding="utf-8")
    assert (shelf.latest().path, shelf.latest().kind) == (save, "crash")


def test_a_crash_is_logged_though_the_battle_cannot_be_saved(shelf):
    match = brawl(0)
    match.seats[1] = None
    save, log = shelf.crash_report(match, KeyError("first"))
    text = log.read_text(encoding="utf-8")
    assert save is None and "first" in text and "could not be saved" in text
    assert shelf.crash_report(None, KeyError())[1].is_file()
