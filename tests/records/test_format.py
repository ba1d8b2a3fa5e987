"""What one release stored, every later one opens."""

import dataclasses
import json
import re
import shutil
from dataclasses import make_dataclass
from pathlib import Path
from typing import get_args

import pytest

from game.content.folders import MAPS
from game.content.skirmish import Marks, load_marks
from game.problems import BadInput
from game.records import read_record, verify, write_record
from game.records.format.container import read_header, unseal
from game.records.format.forms import COMMAND, EVENT, STATE
from game.records.format.reader import read_cover
from game.records.format.shapes import Form, Number, Renamed, Scope
from game.records.format.versions import UPGRADES, current_version
from game.rules.state.battle import Battle
from game.rules.state.commands import Command
from game.rules.state.events import Event
from tests.records.battles import FIXTURES, brawl, play_on
from tests.records.make_fixtures import every_kind, every_part, facts, kinds_in, png, stored_names
from tools.stress_records import lines_of, reseal

RECORDS = sorted(FIXTURES.glob("record-*/*.sqh"))
TODAY = FIXTURES / f"record-{current_version()}"
each_record = pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.stem}")


def test_every_field_of_everything_stored_has_a_stored_name():
    for trail, form in every_part():
        if isinstance(form, Form):
            kind = Battle if form is STATE else form.make
            if dataclasses.is_dataclass(kind):
                wanted = {field.name for field in dataclasses.fields(kind) if field.compare} - {"setup"}
            else:
                wanted = set(kind._fields)
            assert {to.attribute for to in form.keys.values()} == wanted, (
                f"{trail}: see game/records/format/forms.py"
            )


def test_every_command_and_event_has_a_stored_name():
    assert {form.make for form in COMMAND.forms.values()} == set(get_args(Command))
    assert {form.make for form in EVENT.forms.values()} == set(get_args(Event))


def test_the_stored_names_change_only_with_the_version():
    frozen = (TODAY / "names.txt").read_text(encoding="utf-8").splitlines()
    assert not set(frozen) ^ set(stored_names()), "see 'Changing the format' in docs/formats.md"


def test_every_version_has_fixtures_and_todays_hold_every_command_and_event():
    assert {read_header(path).squarehold_record for path in RECORDS} == set(range(1, current_version() + 1))
    assert set().union(*(kinds_in(read_record(path)) for path in TODAY.glob("*.sqh"))) == every_kind()


@each_record
def test_a_fixture_opens_as_it_was_played_and_plays_on(path):
    match = read_record(path)
    assert facts(match) == json.loads((path.parent / "facts.json").read_text(encoding="utf-8"))[path.stem]
    start = len(match.steps) - bool(match.battle.result)
    assert len(play_on(match.branch(start), 20).steps) > start


@each_record
def test_nothing_in_a_fixture_is_lost_by_reading_it(path, tmp_path):
    match, (header, cover) = read_record(path), read_cover(path)
    match.lines.clear()
    write_record(match, tmp_path / "again.sqh", cover.thumbnail, name=cover.name)
    *stored, players = lines_of(path)
    expected = []
    for line in [*(line for line in stored if "players" not in line), players]:
        [(kind, data)] = line.items()
        for upgrade in UPGRADES[header.squarehold_record - 1 :]:
            data = upgrade(kind, data)
        expected.append({kind: data})
    assert lines_of(tmp_path / "again.sqh") == expected


@each_record
def test_a_fixture_names_no_folder_of_any_machine(path):
    assert not re.search(rb'"(/|~/|[A-Z]:[/\\])', unseal(path)[1])


def test_the_first_save_keeps_its_name_its_thumbnail_and_its_bundled_map():
    path = FIXTURES / "record-1" / "save.sqh"
    cover = read_cover(path)[1]
    assert cover.name == "砦 / Keep?" and cover.thumbnail[:33] == png()[:33]
    assert read_record(path).map_path == MAPS / "arena.tmx"


def test_the_first_marks_open(tmp_path):
    shutil.copy(FIXTURES / "marks-1" / "keep.marks.yaml", tmp_path)
    assert load_marks(tmp_path / "keep.tmx") == Marks(
        {"town/12": "wall"},
        {(3, 0): "water", (7, 0): "water", (8, 0): "water"},
        {1: frozenset({(0, 4), (1, 4)})},
        (-16, 0),
    )


def test_a_stored_key_outlives_the_name_of_its_class_and_attribute():
    renamed = make_dataclass("Pause", ["points"])
    form = Form(renamed, ap=Renamed("points", Number(0, 9)))
    assert form.read({"ap": 3}, Scope()) == renamed(3)
    assert form.write(renamed(3)) == {"ap": 3}


def test_an_older_record_goes_through_each_upgrade_and_is_saved_as_todays(tmp_path):
    path, match = tmp_path / "old.sqh", play_on(brawl(0), 20)
    write_record(match, path)
    lines, version = lines_of(path), current_version()
    del lines[3]["opening"]["state"]["held_rounds"]
    reseal(path, lines)
    with pytest.raises(BadInput, match="held_rounds: is missing"):
        read_record(path)

    def add_held_rounds(kind, data):
        return data | {"state": data["state"] | {"held_rounds": 0}} if kind == "opening" else data

    UPGRADES.append(add_held_rounds)
    try:
        write_record(read_record(path), path)
        assert read_header(path).squarehold_record == version + 1
        assert read_record(path).steps == match.steps and verify(read_record(path)) == []
    finally:
        UPGRADES.pop()


def test_the_manual_names_every_command_and_event():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    assert [name for name in (*COMMAND.forms, *EVENT.forms, *STATE.keys) if f"`{name}`" not in manual] == []
