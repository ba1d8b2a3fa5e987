import errno
import os
import random
from pathlib import Path

import pytest

from game.problems import BadInput
from game.records.format.upgrades import UPGRADES, current_version
from game.records.warbands import (
    WarbandFile,
    delete_warband,
    read_warband,
    save_warband,
    stored_warbands,
    warbands_folder,
)
from game.rules.warbands.warband import Member, Warband, gear_fault, missing

FIXTURES = Path(__file__).parent / "fixtures"
IRON = Warband(
    "鉄の団 / Iron?",
    (
        Member("knight", "葵", ("pike", "dagger"), ("mail",), ("salve", "salve")),
        Member("archer", "no", wears=()),
        Member("golem"),
    ),
)


def put(name, data):
    warbands_folder().mkdir(exist_ok=True)
    (warbands_folder() / name).write_bytes(data)
    return warbands_folder() / name


def test_the_first_version_opens_and_can_take_the_field(library):
    assert read_warband(FIXTURES / "warband-1" / "iron.yaml") == IRON
    assert not any(missing(member, library) or gear_fault(member, library) for member in IRON.members)


def test_what_is_written_is_todays_fixture():
    fixture = FIXTURES / f"warband-{current_version('warband')}" / "iron.yaml"
    assert save_warband(IRON).read_text(encoding="utf-8") == fixture.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name",
    ["../../up", "C:\\x", "CON", "null", "~", "007", "1e3", "#1: {a}", "'\"", "*a", "<<", "🐉", "é" * 60],
)
def test_any_name_stays_text_and_its_file_stays_in_the_folder(name, user_folder):
    warband = Warband(name, (Member("soldier", name),))
    path = save_warband(warband)
    assert list(user_folder.rglob("*")) == [warbands_folder(), path]
    assert read_warband(path) == warband


def test_what_is_not_text_in_a_name_cannot_spoil_the_file():
    path = save_warband(Warband("a\0b\ud800c\n" + "x" * 99, IRON.members))
    assert read_warband(path).name == ("a b c " + "x" * 99)[:60]


def test_renaming_keeps_the_file_and_a_second_of_one_name_goes_beside_it():
    path = save_warband(IRON)
    assert save_warband(IRON) != path
    assert save_warband(Warband("Ash", IRON.members), WarbandFile(path, IRON)) == path
    assert [kept.warband.name for kept in stored_warbands()] == ["Ash", IRON.name]
    delete_warband(stored_warbands()[0])
    assert [kept.warband for kept in stored_warbands()] == [IRON]


def test_a_file_outside_the_folder_is_neither_deleted_nor_replaced(tmp_path):
    (other := tmp_path / "other.yaml").write_bytes(text := b"version: 1\nmembers: [{creature: wolf}]")
    with pytest.raises(BadInput, match="not one of the player's"):
        delete_warband(file := WarbandFile(other, read_warband(other)))
    assert save_warband(IRON, file).parent == warbands_folder() and other.read_bytes() == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "version"),
        (b"\x89PNG\r\n\x1a\n\0\0", "line"),
        (b"banner: red\nversion: 2\n", "not 2; update the game"),
        (b"version: 1\nmembers: []\n", "members"),
        (b"version: 1\nmembers:\n- creature: wolf\n  wepons: []\n", "line 4.*weapons"),
        (b"version: 1\nmembers: [" + b"{creature: wolf}," * 21 + b"]", "20"),
        (b"version: 1\nmembers: !!python/object/apply:dict []\n", "tag"),
    ],
)
def test_a_bad_file_is_reported_is_never_overwritten_and_hides_no_other(data, cause):
    bad = put("iron-1.yaml", data)
    with pytest.raises(BadInput, match=cause):
        read_warband(bad)
    assert save_warband(IRON, WarbandFile(bad, IRON)) != bad and bad.read_bytes() == data
    good, damaged = stored_warbands()
    assert good.warband == IRON and (damaged.warband, damaged.problem.file) == (None, bad)


def test_a_file_written_by_hand_opens_and_is_named_after_itself():
    put("Pack.YML", "Version: 1\r\nMembers:\r\n- {Creature: Wolf, name: 007}\r\n".encode("utf-16"))
    assert [kept.warband for kept in stored_warbands()] == [Warband("Pack", (Member("wolf", "007"),))]


def test_one_that_needs_a_mod_opens_whole():
    modded = Warband("Mire", (Member("toad", "Bo", ("tongue",)), Member("soldier", wears=("bark",))))
    assert read_warband(save_warband(modded)) == modded


def test_a_full_disk_is_reported_and_leaves_the_old_file(monkeypatch):
    path = save_warband(IRON)

    def full(_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="the disk is full"):
        save_warband(Warband("Ash", IRON.members), WarbandFile(path, IRON))
    assert list(warbands_folder().iterdir()) == [path] and read_warband(path) == IRON


def test_a_mutated_file_opens_or_is_refused():
    whole, rng, opened = save_warband(IRON).read_bytes(), random.Random(1), set()
    for _ in range(300):
        at = rng.randrange(len(whole))
        put("iron-1.yaml", whole[:at] + bytes(rng.choices(b"-:[]{} \n&*0x\xff", k=2)) + whole[at + 3 :])
        opened.add(stored_warbands()[0].problem is None)
    assert opened == {True, False}


def test_an_older_file_goes_through_its_upgrade(monkeypatch):
    path = put("old.yaml", b"Version: 1\ntitle: 007\nmembers: [{creature: wolf, items: ~}]")
    monkeypatch.setitem(UPGRADES, "warband", [lambda data: {"name": data.pop("title")} | data])
    assert read_warband(path) == Warband("007", (Member("wolf"),))
