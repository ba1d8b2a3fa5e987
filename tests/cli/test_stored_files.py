"""`inspect` and `check` on what the game stores."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.records import write_record
from tests.records.battles import brawl, play_on

TESTS = Path(__file__).parents[1]
STORED = {
    "saves/a.sqh": TESTS / "records/fixtures/record-1/save.sqh",
    "replays/b.sqh": TESTS / "records/fixtures/record-1/replay-1.sqh",
    "warbands/iron.yaml": TESTS / "custom/fixtures/warband-1/iron.yaml",
    "campaigns/campaign-1.json": TESTS / "campaign/fixtures/campaign-1.json",
    "settings.json": TESTS / "ui/fixtures/settings-1.json",
}


def run(capsys, *arguments):
    return main([str(argument) for argument in arguments]), *capsys.readouterr()


@pytest.fixture
def home(tmp_path):
    for name, source in STORED.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(source, tmp_path / name)
    return tmp_path


def test_inspect_shows_the_last_position_of_a_record_without_the_fallen(capsys, tmp_path):
    match = play_on(brawl(0, 4))
    write_record(match, tmp_path / "a.sqh")
    units = json.loads(run(capsys, "inspect", tmp_path / "a.sqh", "--json")[1])["units"]
    assert 0 < len(units) < 4
    assert [(u["creature"], tuple(u["at"]), u["hp"]) for u in units] == [
        (unit.creature, unit.at, unit.hp) for unit in match.battle.units if unit.hp
    ]
    assert f"has {units[0]['hp']} HP" in run(capsys, "inspect", tmp_path / "a.sqh")[1]


def test_check_knows_each_stored_file_by_itself_and_in_a_folder(capsys, home):
    told = "1 saved campaign, 2 records, 1 settings file, 1 warband, 0 errors\n"
    assert run(capsys, "check", home) == (0, told, "")
    for name, source in STORED.items():
        status, out, err = run(capsys, "check", shutil.copy(source, home / f"mine{Path(name).suffix}"))
        assert (status, err) == (0, "") and "map" not in out and "mod" not in out


@pytest.mark.parametrize("name", STORED)
@pytest.mark.parametrize("length", [1, 20])
def test_check_fails_on_a_stored_file_that_is_cut(capsys, home, name, length):
    (home / name).write_bytes((home / name).read_bytes()[:length])
    for path in (home, home / name):
        status, _, err = run(capsys, "check", path)
        assert status == 1 and err.startswith(str(home / name))


def test_what_the_game_opens_all_the_same_is_a_warning(capsys, home):
    (home / "settings.json").write_text('{"volume": 99}', "utf-8")
    (home / "warbands/iron.yaml").write_text("version: 1\nmembers: [{creature: toad}]", "utf-8")
    status, out, err = run(capsys, "check", home)
    assert status == 0 and "2 warnings" in out and "volume: warning" in err and "'toad'" in err
    assert run(capsys, "check", home / "gone" / "settings.json")[0] == 1
