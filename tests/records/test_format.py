"""What one release stored, every later one opens."""

import json
import re
import shutil
from dataclasses import dataclass, field, make_dataclass, replace
from typing import NamedTuple

import pytest

from game.board.geometry import Square
from game.content.folders import MAPS
from game.content.skirmish import Marks, load_marks
from game.records import SaveStore, read_record, verify, write_record
from game.records.format.codec import dump, dump_changes, load, load_changes
from game.records.format.container import read_container, read_header
from game.records.format.faults import Fault
from game.records.format.fields import Scope
from game.records.format.reader import read_preview
from game.records.format.upgrades import UPGRADES, current_version
from game.records.match_packs import find_packs
from game.rules.state.events import BaseEvent, Event, Waited
from tests.records.battles import FIXTURES, brawl, holds_all_of, play_on
from tools.make_fixtures import facts, png
from tools.stress_records import lines_of, rewrite_lines

RECORDS = sorted(FIXTURES.glob("record-*/*.sqh"))
each_record = pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.stem}")


def test_every_format_has_fixtures():
    formats = {read_header(path).squarehold_record for path in RECORDS}
    assert formats == set(range(1, current_version("record") + 1))


@each_record
def test_a_fixture_opens_as_it_was_played_and_plays_to_its_end(path, tmp_path):
    match = read_record(path)
    assert facts(match) == json.loads((path.parent / "facts.json").read_text(encoding="utf-8"))[path.stem]
    assert all(state.pending for state in match.states[:-1])
    match = play_on(match.branch(len(match.steps) - bool(match.battle.result)))
    write_record(match, tmp_path / "ended.sqh")
    again = read_record(tmp_path / "ended.sqh")
    assert again.battle.result and (again.steps, again.states) == (match.steps, match.states)


@each_record
def test_nothing_in_a_fixture_is_lost_by_reading_it(path, tmp_path):
    match, (header, preview) = read_record(path), read_preview(path)
    match.lines.clear()
    write_record(match, tmp_path / "again.sqh", preview.thumbnail, name=preview.name)
    *stored, players = lines_of(path)
    expected = [*(line for line in stored if "players" not in line), players]
    for upgrade in UPGRADES["record"][header.squarehold_record - 1 :]:
        expected = list(map(upgrade, expected))
    expected[3]["opening"].pop("key", None)
    assert holds_all_of(lines_of(tmp_path / "again.sqh"), expected)


@each_record
def test_a_fixture_names_no_folder_of_any_machine(path):
    assert not re.search(rb'"(/|~/|[A-Z]:[/\\])', read_container(path)[1])


def test_the_first_save_keeps_its_name_its_thumbnail_and_its_bundled_map():
    path = FIXTURES / "record-1" / "save.sqh"
    preview = read_preview(path)[1]
    assert preview.name == "砦 / Keep?" and preview.thumbnail[:33] == png()[:33]
    assert read_record(path).map_path == MAPS / "arena.tmx"


def test_a_resumed_autosave_of_format_1_stays_one_battle_with_one_replay(tmp_path):
    # The name that the first release gave this battle's files.
    for folder in ("autosaves", "replays"):
        (tmp_path / folder).mkdir()
        shutil.copy(FIXTURES / "record-1" / "autosave.sqh", tmp_path / folder / "132d655c36c0a622-1.sqh")
    for _ in range(2):
        store = SaveStore(tmp_path)
        match = play_on(read_record(store.latest().path), 1)
        store.autosave(match)
        store.keep_replay(match)
        for [entry] in (store.saves(), store.replays()):
            assert read_record(entry.path).steps == match.steps


def test_verify_does_not_hold_it_against_format_1_that_it_stored_less():
    match = read_record(FIXTURES / "record-1" / "replay-4.sqh")
    assert any(unit.engaged for state in match.states for unit in state.units) and verify(match) == []


def test_a_save_of_format_2_finds_its_pack_among_the_installed(user_folder):
    (pack := user_folder / "packs" / "snow").mkdir(parents=True)
    assert find_packs(read_record(FIXTURES / "record-2" / "save.sqh")) == [pack]


def test_marks_with_layers_open(tmp_path):
    shutil.copy(FIXTURES / "marks-2" / "keep.marks.yaml", tmp_path)
    assert load_marks(tmp_path / "keep.tmx") == Marks(
        {"town (2)/3": "fire"},
        {(1, 2): "pit", (2, 2): "pit"},
        {2: frozenset({(5, 0)})},
        (0, 16),
        {"Props (2)": "none", "壁": "wall"},
    )


def test_the_first_marks_open(tmp_path):
    shutil.copy(FIXTURES / "marks-1" / "keep.marks.yaml", tmp_path)
    assert load_marks(tmp_path / "keep.tmx") == Marks(
        {"town/12": "wall"},
        {(3, 0): "water", (7, 0): "water", (8, 0): "water"},
        {1: frozenset({(0, 4), (1, 4)})},
        (-16, 0),
    )


class Hinge(NamedTuple):
    turn: int = -1


@dataclass
class DoorOpened(BaseEvent):
    unit: int
    door: Square
    hinge: Hinge | None = None
    seen: frozenset[str] = frozenset()
    locks: dict[Square, int] = field(default_factory=dict)
    cache: object = field(default=None, compare=False)


def test_a_new_kind_of_event_is_stored_and_checked_by_its_type_alone():
    kind, scope = DoorOpened | Event, Scope((4, 4), {"unit": range(2)})
    event = DoorOpened(1, (2, 3), Hinge(), frozenset("ba"), {(0, 1): 2}, rules=("Q1",))
    stored = json.loads(json.dumps(dump(kind, event)))
    assert stored == {
        "door_opened": {
            "rules": ["Q1"],
            "unit": 1,
            "door": [2, 3],
            "hinge": {"turn": -1},
            "seen": ["a", "b"],
            "locks": [[[0, 1], 2]],
        }
    }
    assert load(kind, stored, scope) == event
    for wrong, cause in (({"unit": 2}, "has no unit 2"), ({"door": [4, 0]}, "is off the board")):
        with pytest.raises(Fault, match=cause):
            load(kind, {"door_opened": stored["door_opened"] | wrong}, scope)


def test_a_new_field_with_a_default_needs_no_upgrade():
    later = make_dataclass("Waited", [("sighed", bool, False)], bases=(Waited,))
    assert load(later, dump(Waited, Waited(0, 3))) == later(0, 3, False)


def test_a_step_stores_only_what_changed():
    before = brawl(0).battle
    after = before.copy()
    after.units[2].body = after.units[2].body._replace(hold=False)
    changes = dump_changes(after, before)
    assert changes == {"units": {2: {"body": {"hold": False}}}}
    read = load_changes(before, json.loads(json.dumps(changes)), Scope())
    assert replace(read, setup=after.setup) == after and read.units[1] is before.units[1]


def test_an_older_record_goes_through_each_upgrade_and_is_saved_as_todays(tmp_path, monkeypatch):
    path, match = tmp_path / "old.sqh", play_on(brawl(0), 20)
    write_record(match, path)
    lines, version = lines_of(path), current_version("record")
    lines[2]["scenario"]["heading"] = lines[2]["scenario"].pop("title")
    rewrite_lines(path, lines)

    def rename(line):
        if "scenario" in line:
            line["scenario"]["title"] = line["scenario"].pop("heading")
        return line

    monkeypatch.setitem(UPGRADES, "record", [*UPGRADES["record"], rename])
    write_record(read_record(path), path)
    assert read_header(path).squarehold_record == version + 1
    again = read_record(path)
    assert (again.steps, again.battle.scenario.title, verify(again)) == (match.steps, "Brawl 0", [])
