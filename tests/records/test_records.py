import gzip
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.content.data.library import load_library
from game.problems import BadInput
from game.records import Seat, is_record, read_record, verify, write_atomically, write_record
from game.records.format import container
from game.records.format.reader import read_preview
from game.rules.refusals import Refused
from game.turns import play
from game.turns.orders import order_of
from tests.records.battles import brawl, play_on
from tools import stress_records
from tools.make_fixtures import png, until
from tools.stress_records import lines_of, rewrite_lines


@pytest.fixture
def path(tmp_path):
    write_record(until(brawl(0), "react"), tmp_path / "battle.sqh")
    return tmp_path / "battle.sqh"


def edit(path, line, trail, value):
    lines = lines_of(path)
    [holder] = lines[line].values()
    *keys, last = trail.split(".")
    for key in keys:
        holder = holder[int(key) if isinstance(holder, list) else key]
    holder[int(last) if isinstance(holder, list) else last] = value
    rewrite_lines(path, lines)


def refusal_of(path):
    before = path.read_bytes()
    with pytest.raises(BadInput) as refusal:
        read_record(path)
    assert path.read_bytes() == before and refusal.value.problems[0].file == path
    return str(refusal.value)


@pytest.mark.parametrize("seed", range(10))
def test_a_record_holds_every_state_and_event(seed, tmp_path):
    match = play_on(brawl(seed), 150)
    match.seats[1], match.orders[2] = Seat("葵 {0} 007", "person"), "auto"
    match.notes["campaign"] = 'a "b"\nc'
    write_record(match, tmp_path / "a.sqh")
    read = read_record(tmp_path / "a.sqh")
    assert (read.steps, read.opening, read.seed) == (match.steps, match.opening, seed)
    assert (read.seats, read.orders, read.notes) == (match.seats, match.orders, match.notes)
    assert read.battle.scenario == match.battle.scenario
    assert [replace(state, setup=match.battle.setup) for state in read.states] == match.states


def test_a_record_keeps_its_own_balance(tmp_path):
    (tmp_path / "mod.yaml").write_text("rulings: {usual_difficulty: 2}", encoding="utf-8")
    write_record(play_on(brawl(0, 6, load_library([tmp_path / "mod.yaml"])), 40), tmp_path / "a.sqh")
    match = read_record(tmp_path / "a.sqh")
    assert match.battle.library.rulings.usual_difficulty == 2 and verify(match) == []


def test_a_save_in_the_middle_of_a_blow_that_a_later_rule_forbids_still_opens(path, monkeypatch):
    def forbid(*_):
        raise Refused("A3", "wrong_purpose")

    attacker = read_record(path).battle.strike.use.unit
    with monkeypatch.context() as patch:
        patch.setattr("game.records.format.resuming.technique_of", forbid)
        match = read_record(path)
    assert (match.battle.pending.kind, match.battle.pending.units) == ("act", (attacker,))
    write_record(play_on(match, 5), path)
    assert read_record(path).steps == match.steps


def test_battles_reloaded_at_every_decision_end_alike_under_any_hash_seed():
    command = [sys.executable, "-m", "tools.stress_records", "reloads", "2"]
    runs = [
        subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            cwd=stress_records.ROOT,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    ]
    first, second = (run.communicate()[0] for run in runs)
    assert [run.returncode for run in runs] == [0, 0]
    assert first == second and b"react" in first and b"order" in first


@pytest.mark.parametrize("unpacked", [False, True])
def test_a_file_cut_anywhere_is_refused(path, unpacked):
    data = gzip.decompress(path.read_bytes()) if unpacked else path.read_bytes()
    for length in (0, 5, 30, 255, 256, len(data) // 2, len(data) - 1):
        path.write_bytes(data[:length])
        assert "cut short" in refusal_of(path)


@pytest.mark.parametrize("old, new", [(b'"title":"Brawl', b'"title":"Crawl'), (b'"round":1', b'"round":2')])
def test_an_edited_file_is_refused(path, old, new):
    path.write_bytes(gzip.decompress(path.read_bytes()).replace(old, new, 1))
    assert "edited or damaged" in refusal_of(path)


def test_a_newer_file_says_so_whatever_else_has_changed(path):
    path.write_bytes(b'{"squarehold_record":99,"anything":"else"}')
    assert "newer Squarehold, in format 99" in refusal_of(path)


def test_a_bomb_is_refused_by_its_size(path):
    head = gzip.decompress(path.read_bytes())
    path.write_bytes(gzip.compress(head + bytes(65 << 20), 1))
    assert "at most 64 MB" in refusal_of(path)


def test_a_battle_past_the_limit_is_not_written_as_a_file_that_could_not_be_read(path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr(container, "MOST_STEPS", 3)
    with pytest.raises(BadInput, match="at most 3 commands"):
        write_record(play_on(brawl(0), 4), path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "line, trail, value, cause",
    [
        (1, "rulings.warband.0", "nobody", "line 3, library: this record has no creature 'nobody'"),
        (1, "rulings.draw_cost", 0, "library.rulings.draw_cost: input should be greater"),
        (2, "terrain.0", [["open", 1]], "the rows must be of one length"),
        (2, "units.0.creature", "nobody", "scenario.units.0.creature: this record has no creature"),
        (
            3,
            "state.units.1.body.at",
            [0, 99],
            "line 5, opening.state.units.1.body.at: [0, 99] is off the board",
        ),
        (3, "state.units.1.hp", 9999, "has more HP or MP than it can have"),
        (3, "state.units.1.hp", True, "units.1.hp: input should be a valid integer"),
        (3, "state.units.1.facing", "up", "facing: input should be 'north', 'east'"),
        (3, "state.pending", None, "needs a pending decision or a result"),
        (3, "events.1.ap_rolled.unit", 6, "opening.events.1.ap_rolled.unit: this record has no unit 6"),
        (3, "events.0", {"__import__": {}}, "events.0.__import__: is not a key here"),
        (-2, "state.units", {"6": {}}, "step.state: changes an item that a list of 6 lacks"),
        (-1, "bundled_map", "../../secret.tmx", "is not the name of a bundled map"),
    ],
)
def test_a_bad_value_is_refused_with_its_place_though_the_checksum_is_right(path, line, trail, value, cause):
    edit(path, line, trail, value)
    assert cause in refusal_of(path)


@pytest.mark.parametrize(
    "line, trail, value",
    [
        (3, "state.units.1.grappled", 2),
        (3, "state.actors", []),
        (3, "state.ready", [0]),
        (-2, "state.strike", None),
        (-2, "state.strike.waiting", []),
    ],
)
def test_a_state_that_cannot_be_played_on_is_still_shown_and_stored_again(path, line, trail, value):
    steps = read_record(path).steps
    edit(path, line, trail, value)
    match, stored = read_record(path), lines_of(path)
    halted = match.battle_at(0 if line == 3 else len(steps))
    assert match.steps == steps and halted.pending is None and halted.result is None
    with pytest.raises(Refused):
        play(halted, steps[0].command)
    write_record(match, path)
    assert lines_of(path) == stored


def test_the_turn_order_of_a_battle_that_is_over_cannot_break_its_replay(path):
    match = play_on(brawl(1, 4))
    write_record(match, path)
    edit(path, -2, "state.phases", [1])
    edit(path, -2, "state.ready", [1])
    battle = read_record(path).battle
    assert battle.result == match.battle.result
    assert {unit.id for unit in order_of(battle).queue(battle)} == {unit.id for unit in battle.standing()}


def test_a_blow_whose_outcome_does_not_suit_its_answer_is_refused(path):
    write_record(play_on(brawl(0), 150), path)
    lines = lines_of(path)
    events = (event for line in lines[4:-1] for event in line["step"]["events"])
    struck = next(event["struck"] for event in events if "struck" in event)
    struck["answer"]["kind"], struck["outcome"]["verdict"] = "none", "stopped"
    rewrite_lines(path, lines)
    assert "has an outcome that its answer cannot give" in refusal_of(path)


def test_what_the_screen_could_not_show_is_read_as_something_that_it_can(path):
    lines = lines_of(path)
    for weapon in lines[1]["library"]["weapons"].values():
        weapon["icon"] = "../nowhere"
    lines[2]["scenario"]["title"] = "a\0b\ud800"
    lines[3]["opening"]["events"][1]["ap_rolled"]["rules"] = ["Z9", "C9"]
    rewrite_lines(path, lines)
    match = read_record(path)
    assert {weapon.icon for weapon in match.battle.library.weapons.values()} == {"sword"}
    assert (match.battle.scenario.title, match.opening[1].rules) == ("a\ufffdb\ufffd", ("Z9", "C9"))


@pytest.mark.parametrize("bad", [b"GIF89a", png(2000, 1), png()[:-20], png()[:50] + png()[51:]])
def test_a_thumbnail_that_is_not_sound_is_left_out_and_the_battle_kept(path, bad):
    write_record(read_record(path), path, png())
    assert read_preview(path)[1].thumbnail == png()
    write_record(read_record(path), path, bad)
    assert read_preview(path)[1].thumbnail is None and read_record(path).steps


def test_a_thumbnail_as_the_screen_makes_it_is_kept(path):
    import pygame

    for flags in (0, pygame.SRCALPHA):
        pygame.image.save(pygame.Surface((320, 180), flags, 32), path.with_suffix(".png"))
        write_record(read_record(path), path, path.with_suffix(".png").read_bytes())
        assert read_preview(path)[1].thumbnail == path.with_suffix(".png").read_bytes()


def test_a_record_is_told_from_a_map_by_its_suffix_or_its_content(path, tmp_path):
    (tmp_path / "map.tmj").write_text("{}", encoding="utf-8")
    assert is_record(path.rename(tmp_path / "download")) and is_record(tmp_path / "GONE.SQH")
    assert not any(map(is_record, (tmp_path / "map.tmj", tmp_path / "arena", tmp_path)))
    assert "not a Squarehold save" in refusal_of(tmp_path / "map.tmj")


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "new" / "file", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="file: cannot be written: the disk is full"):
        write_atomically(tmp_path / "new" / "file", b"new")
    assert [path.read_bytes() for path in (tmp_path / "new").iterdir()] == [b"old"]
