import errno
import re
import shutil

import pytest

from game.problems import BadInput
from game.records import SaveStore, Seat, read_record
from game.records.saves import journal, save_store
from game.rules.state.commands import Hold
from tests.records.battles import brawl, play_on
from tools.make_fixtures import png


@pytest.fixture
def store():
    store = SaveStore()
    yield store
    store.saves()


def autosaved(store, match, commands):
    store.autosave(match)
    while commands and match.battle.pending:
        store.autosave(play_on(match, 1))
        commands -= 1
    return match


def steps_in(entry):
    return read_record(entry.path).steps


def cut(path):
    path.write_bytes(path.read_bytes()[:-9])
    return path.read_bytes()


def test_an_empty_shelf_lists_nothing_and_makes_no_folder(store, user_folder):
    assert (store.saves(), store.replays(), store.latest(), [*user_folder.iterdir()]) == ([], [], None, [])


def test_any_text_is_a_name_of_its_own_inside_the_folder(store, user_folder):
    names = ["Keep", "keep", "KEEP.", "../../out", "C:\\x", "CON", "nul.txt", "", " ", "007", "砦", "é" * 500]
    match = brawl(0)
    paths = [store.save(match, name) for name in names]
    assert [entry.name for entry in store.saves()] == names[::-1]
    assert {path.parent for path in paths} == {user_folder / "saves"}
    assert all(re.fullmatch(r"[a-z0-9-]{14,60}\.sqh", path.name) for path in paths)


def test_saving_under_the_same_name_replaces_that_save(store):
    match = brawl(0)
    store.save(match, "Keep")
    assert store.saves()[0].thumbnail is None
    store.save(play_on(match, 80), "Keep", png())
    [entry] = store.saves()
    assert (entry.kind, entry.title, entry.thumbnail, entry.problem) == ("save", "Brawl 0", png(), None)
    assert entry.round == match.battle.round and steps_in(entry) == match.steps


def test_a_damaged_file_is_listed_with_its_problem_hides_nothing_and_is_left_alone(store):
    match = brawl(0)
    bad = store.save(match, "Keep")
    store.saves()
    left = cut(bad)
    (bad.parent / "folder.sqh").mkdir()
    store.save(match, "Keep")
    causes = {entry.problem.cause if entry.problem else entry.name for entry in store.saves()}
    assert causes == {"Keep", "the file is cut short", "this is not a file"}
    assert bad.read_bytes() == left and store.latest().name == "Keep"


def test_the_autosave_follows_commands_undo_and_the_seats(store):
    match = autosaved(store, brawl(0), 12)
    assert steps_in(store.latest()) == match.steps
    match.go_back(5)
    store.autosave(match)
    assert steps_in(store.latest()) == match.steps
    match.play(Hold(match.battle.pending.units[0], False))
    match.seats[2] = Seat("Ren", "person")
    for _ in range(2):
        autosaved(store, match, 4)
        again = read_record(SaveStore().latest().path)
        assert (again.steps, again.seats) == (match.steps, match.seats)
    assert [entry.kind for entry in store.saves()] == ["autosave"]


def test_a_damaged_autosave_gives_way_to_the_one_before_and_is_left_alone(store):
    match = autosaved(store, brawl(0), 6)
    newest = store.latest().path
    left = cut(newest)
    later = SaveStore()
    assert steps_in(later.latest()) == match.steps[:-1]
    resumed = autosaved(later, read_record(later.latest().path), 3)
    assert steps_in(later.latest()) == resumed.steps and newest.read_bytes() == left
    assert [entry.path for entry in later.saves() if entry.problem] == [newest]


def test_the_start_of_the_round_is_left_if_both_autosaves_are_lost(store):
    match = brawl(0)
    store.autosave(match)
    store.saves()
    while match.battle.round == 1:
        store.autosave(play_on(match, 1))
    start = list(match.steps)
    autosaved(store, match, 3)
    for _ in range(2):
        cut(store.latest().path)
    assert steps_in(store.latest()) == start


def test_a_new_battle_keeps_the_autosave_of_the_one_before(store):
    old, new = autosaved(store, brawl(0), 5), autosaved(store, brawl(1), 5)
    assert [steps_in(entry) for entry in store.saves()] == [new.steps, old.steps]
    store.delete(store.latest())
    assert [steps_in(entry) for entry in store.saves()] == [old.steps]


def test_the_autosaves_of_old_battles_become_replays(store):
    matches = [autosaved(store, brawl(seed), 3) for seed in (0, 1, 3, 4)]
    assert [entry.title for entry in store.saves()] == ["Brawl 4", "Brawl 3", "Brawl 1"]
    assert [steps_in(entry) for entry in store.replays()] == [matches[0].steps]


def test_a_battle_that_is_over_is_not_offered_to_continue(store):
    match = autosaved(store, brawl(0, 4), 2)
    store.save(match, "Early")
    autosaved(store, match, 10**6)
    assert store.latest() is None and store.saves()[0].finished


def test_the_newest_autosave_is_found_though_the_clock_went_back(store, monkeypatch):
    autosaved(store, brawl(0), 2)
    monkeypatch.setattr(save_store, "now", lambda: 5)
    later = SaveStore()
    match = autosaved(later, brawl(1), 3)
    assert steps_in(later.latest()) == match.steps


@pytest.mark.parametrize("failing", range(3))
@pytest.mark.parametrize("undo", [False, True])
def test_an_autosave_stopped_at_any_write_spoils_nothing_and_the_next_recovers(
    store, monkeypatch, failing, undo
):
    match, put, writes = autosaved(store, brawl(0), 6), journal._put, iter(range(3))
    before = list(match.steps)

    def fill_up(file, at, data):
        if next(writes) == failing:
            put(file, at, data[: len(data) // 2] if at else b"")
            raise OSError(errno.ENOSPC, "")
        put(file, at, data)

    match.go_back(2) if undo else play_on(match, 1)
    with monkeypatch.context() as patch, pytest.raises(BadInput, match="the disk is full"):
        patch.setattr(journal, "_put", fill_up)
        store.autosave(match)
    assert [(entry.problem, steps_in(entry)) for entry in store.saves()] == [(None, before)]
    autosaved(store, match, 2)
    assert steps_in(store.latest()) == match.steps


def test_a_folder_that_cannot_be_written_is_reported_until_it_can(tmp_path):
    (tmp_path / "home").touch()
    store, match = SaveStore(tmp_path / "home"), brawl(0)
    for write in (store.autosave, store.keep_replay, lambda match: store.save(match, "Keep")):
        with pytest.raises(BadInput, match="cannot be written: a file stands where its folder should be"):
            write(match)
    assert store.crash_report(match, ValueError()) == (None, None) and store.saves() == []
    (tmp_path / "home").unlink()
    autosaved(store, match, 3)
    store.saves()
    shutil.rmtree(tmp_path / "home")
    autosaved(store, match, 1)
    assert steps_in(store.latest()) == match.steps


def test_a_replay_replaces_that_of_its_own_beginning_but_not_of_another_course(store):
    match = play_on(brawl(0), 5)
    first = store.keep_replay(match)
    assert store.keep_replay(play_on(read_record(first), 5)) == store.keep_replay(match) == first
    match.play(Hold(match.battle.pending.units[0], False))
    store.keep_replay(match, png())
    assert [len(steps_in(entry)) for entry in store.replays()] == [6, 10]


def test_only_the_oldest_of_the_games_own_replays_make_room(store, monkeypatch):
    monkeypatch.setattr(save_store, "KEPT_REPLAYS", 2)
    store.save(brawl(0), "Keep")
    first = store.keep_replay(brawl(0))
    shutil.copy(first, first.with_name("from a friend.sqh"))
    for seed in (1, 2, 3):
        store.keep_replay(brawl(seed))
    assert [entry.title for entry in store.replays()] == ["Brawl 3", "Brawl 2", "Brawl 0"]
    assert not first.exists() and len(store.saves()) == 1


def test_a_crash_saves_the_battle_as_it_was_before_the_broken_command(store):
    match = play_on(brawl(0), 5)
    match.battle.units[0].hp = -1
    save, log = store.crash_report(match, ValueError("砦 fell"))
    assert read_record(save).steps == match.steps and "ValueError: 砦 fell" in log.read_text(encoding="utf-8")
    assert (store.latest().path, store.latest().kind) == (save, "crash")


def test_a_crash_is_logged_though_the_battle_cannot_be_saved(store):
    match = brawl(0)
    match.seats[1] = None
    save, log = store.crash_report(match, KeyError("first"))
    text = log.read_text(encoding="utf-8")
    assert save is None and "first" in text and "could not be saved" in text
    assert store.crash_report(None, KeyError())[1].is_file()
