import shutil

import pytest

from game.content.data.library import load_library
from game.content.folders import MAPS
from game.content.plain_map import plain_map
from game.content.skirmish import Marks, load_skirmish, save_marks
from game.records import Match, match_map, read_record, write_record
from game.records.format.container import read_container
from game.rules.data.scenario import Scenario
from game.ui.tiles import draw_tiles
from tools.stress_records import library


def reloaded(map_path, folder):
    scenario = load_skirmish(map_path, library()).scenario
    write_record(Match.begin(scenario, library(), 0, {}, map_path), folder / "a.sqh")
    return read_record(folder / "a.sqh")


@pytest.fixture
def own_map(tmp_path):
    text = (MAPS / "arena.tmx").read_text(encoding="utf-8").replace('"tiles/', f'"{MAPS.as_posix()}/tiles/')
    (tmp_path / "mine.tmx").write_text(text, encoding="utf-8")
    return tmp_path / "mine.tmx"


def test_a_bundled_map_is_stored_by_name_and_found_wherever_the_game_is(tmp_path, own_map, monkeypatch):
    assert match_map(reloaded(MAPS / "kit" / ".." / "arena.tmx", tmp_path)).path == MAPS / "arena.tmx"
    assert b'"bundled_map":"arena.tmx","map_file":null' in read_container(tmp_path / "a.sqh")[1]
    monkeypatch.setattr("game.records.format.reader.MAPS", tmp_path)
    own_map.rename(tmp_path / "arena.tmx")
    assert match_map(read_record(tmp_path / "a.sqh")).path == tmp_path / "arena.tmx"


def test_a_map_in_the_players_home_is_stored_without_the_homes_name(own_map, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    assert match_map(reloaded(own_map, tmp_path)).path == own_map
    assert b'"map_file":"~/mine.tmx"' in read_container(tmp_path / "a.sqh")[1]


@pytest.mark.parametrize(
    "change",
    [
        lambda path: path.unlink(),
        lambda path: path.write_text("<map", encoding="utf-8"),
        lambda path: shutil.copy(MAPS / "arena.tmx", path),
        lambda path: save_marks(path, Marks(squares={(0, 0): "water"})),
    ],
    ids=["gone", "broken", "pictures gone", "other terrain"],
)
def test_a_map_that_is_gone_or_changed_gives_way_to_plain_tiles(own_map, tmp_path, change):
    match = reloaded(own_map, tmp_path)
    change(own_map)
    assert match_map(match) == plain_map(match.battle.scenario, library())


@pytest.mark.parametrize("name", ["\ud800.tmx", "x" * 3000, "."])
def test_a_map_path_that_leads_nowhere_harms_neither_saving_nor_drawing(name, tmp_path):
    match = Match.begin(Scenario((("open",),)), library(), 0, {})
    match.map_path = tmp_path / name
    write_record(match, tmp_path / "a.sqh")
    assert match_map(read_record(tmp_path / "a.sqh")) == plain_map(match.battle.scenario, library())


def test_a_map_is_kept_when_only_its_units_have_changed(own_map, tmp_path):
    match, text = reloaded(own_map, tmp_path), own_map.read_text(encoding="utf-8")
    assert 'value="archer"' in text
    own_map.write_text(text.replace('value="archer"', 'value="nobody"'), encoding="utf-8")
    assert match_map(match).path == own_map


@pytest.mark.parametrize("kind", ["rough", "water", "pit", "thicket", "wall"])
def test_there_is_a_tile_for_every_way_that_a_square_can_join_its_neighbours(kind):
    row = [
        [
            kind if n == 4 or way >> (n - (n > 4)) & 1 else "open"
            for way in range(256)
            for n in range(y, y + 3)
        ]
        for y in (0, 3, 6)
    ]
    tiled = plain_map(Scenario(tuple(map(tuple, row))), library())
    assert [bool(cell) for cell in tiled.layers[1].cells] == [each == kind for line in row for each in line]


def test_each_kind_is_drawn_its_own_way_and_a_mods_kind_like_the_nearest(tmp_path):
    (tmp_path / "mod.yaml").write_text("terrain: {moat: {like: water}}", encoding="utf-8")
    mod = load_library([tmp_path / "mod.yaml"])
    centres = {
        kind: tuple(draw_tiles(plain_map(Scenario(((kind,),)), mod)).get_at((64, 64))) for kind in mod.terrain
    }
    assert centres.pop("moat") == centres["water"] and len(set(centres.values())) == 7
