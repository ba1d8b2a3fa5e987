from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.content.skirmish import Marks, load_marks, load_skirmish, save_marks, tile_at, with_marks
from game.content.tiled import read_tiled
from game.problems import BadInput
from game.records import Match, match_map
from game.rules.data.scenario import Zone
from tests.maps.making import (
    box,
    layer,
    objects,
    plan_of,
    properties,
    save_map,
    save_plan,
    save_sheet,
    tag,
    tileset,
    unit,
)

MARKS = Marks(
    {"土地: no/3": "wall"},
    {(0, 0): "pit", (1, 0): "pit", (3, 0): "pit", (2, 1): "rough"},
    {2: frozenset({(4, 1)})},
)


def test_marks_are_saved_beside_the_map_which_is_left_alone(tmp_path):
    path = save_plan(tmp_path, "..")
    before = path.read_bytes()
    assert load_marks(path) == Marks()
    assert save_marks(path, MARKS) == tmp_path / "map.marks.yaml"
    assert (load_marks(path), path.read_bytes()) == (MARKS, before)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["map.marks.yaml", "map.tmx", "sheet.png"]


def test_a_version_1_file_stays_readable(tmp_path):
    text = "version: 1\ntiles: {land/3: wall}\nsquares:\n  pit: {0: 0-1 3}\ndeploy:\n  2: {1: '4'}\n"
    (tmp_path / "map.marks.yaml").write_text(text, encoding="utf-8")
    pits = dict.fromkeys([(0, 0), (1, 0), (3, 0)], "pit")
    assert load_marks(tmp_path / "map.tmx") == Marks({"land/3": "wall"}, pits, MARKS.deploy)


def test_marks_for_a_read_only_folder_go_to_the_players_folder(tmp_path, user_folder, monkeypatch):
    path = save_plan(tmp_path, "..")
    save_marks(path, Marks({"land/0": "rough"}))
    opened = Path.open

    def read_only(file, mode="r", *more, **options):
        if file.parent == tmp_path and "r" not in mode:
            raise PermissionError(13, "Permission denied")
        return opened(file, mode, *more, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", read_only)
        assert save_marks(path, MARKS).parent == user_folder / "marks"
        assert (load_marks(path), load_marks(tmp_path / "other" / "map.tmx")) == (MARKS, Marks())
    save_marks(path, Marks())
    assert load_marks(path) == Marks()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version: 3", "update the game"),
        ("version: 1\nsquares: {pit: {0: 0-999}}", "line 2.*columns from 0 to 511"),
    ],
)
def test_marks_that_cannot_be_read_are_refused_and_never_overwritten(tmp_path, library, text, cause):
    path = save_plan(tmp_path, "..")
    (tmp_path / "map.marks.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(BadInput, match=f"map.marks.yaml.*{cause}"):
        load_skirmish(path, library)
    save_marks(path, MARKS)
    assert (tmp_path / "map.marks.yaml.bak").read_text(encoding="utf-8") == text


def test_a_tile_mark_survives_new_gids_and_tells_namesakes_apart(tmp_path, library):
    path = save_map(tmp_path, layer([2, 1, 10, 2]), size=(4, 1), tilesets=tileset() + tileset(firstgid=9))
    save_marks(path, Marks({tile_at(read_tiled(path), (0, 0)): "wall"}))
    save_map(
        tmp_path, layer([21, 22, 42, 22]), size=(4, 1), tilesets=tileset(firstgid=21) + tileset(firstgid=41)
    )
    assert plan_of(load_skirmish(path, library).scenario) == ".#.#"


def test_a_marked_tile_beats_the_map_but_not_a_wall_standing_on_it(tmp_path, library):
    parts = (layer("1111"), layer("0230", name="decor"), layer("4040", name="collision", visible=0))
    skirmish = load_skirmish(save_map(tmp_path, *parts, size=(4, 1)), library)
    assert [tile_at(skirmish.tiled, (x, 0)) for x in (0, 1, 4)] == ["land/0", "land/1", None]
    assert plan_of(with_marks(skirmish, Marks({"land/0": "rough"}), library).scenario) == "rr#r"


def test_new_marks_apply_without_the_file_and_can_be_taken_off_again(tmp_path, library):
    path = save_plan(tmp_path, "#... ....", objects(box(1, 0, inner=properties(side=2), type="deploy")))
    skirmish = load_skirmish(path, library)
    path.unlink()
    squares = {(0, 0): "water", (1, 1): "lava", (9, 9): "pit"}
    marked = with_marks(skirmish, Marks({"land/1": "rough"}, squares, {2: frozenset({(3, 1)})}), library)
    assert (plan_of(marked.scenario), marked.scenario.zones) == ("~... ....", (Zone("deploy", 2, ((3, 1),)),))
    assert [each.cause for each in marked.warnings] == [
        "ignored: unknown terrain 'lava'",
        "ignored: squares that are not on the map",
    ]
    assert with_marks(marked, Marks(), library) == skirmish


def test_a_mark_under_a_unit_is_refused(tmp_path, library):
    skirmish = load_skirmish(
        save_plan(tmp_path, "...", objects(unit("Ann", 0, 0), unit("Bo", 2, 0, side=2))), library
    )
    with pytest.raises(BadInput, match=r"'Ann'.*is wall, as marked in the game"):
        with_marks(skirmish, Marks(squares={(0, 0): "wall"}), library)


def test_marks_stay_on_their_squares_when_an_infinite_map_grows(tmp_path, library):
    def save(cells):
        chunk = tag("chunk", cells, x=-4, y=0, width=4, height=1)
        return save_map(tmp_path, tag("layer", tag("data", chunk, encoding="csv")), infinite=1)

    path = save("0,0,1,1")
    save_marks(path, replace(load_skirmish(path, library).marks, squares={(0, 0): "wall"}))
    assert plan_of(load_skirmish(save("1,1,1,1"), library).scenario) == "..#."


def test_a_tile_mark_reaches_tile_objects_but_no_unit(tmp_path, library):
    barrels = [tag("object", gid=2, x=4, y=4, width=8), tag("object", gid=2, x=16, y=4, id=7, name="keg")]
    hero = tag("object", properties(creature="soldier", side=1), gid=2, x=0, y=4, type="unit")
    blast = box(0, 0, inner=properties(when="round 2", remove="keg"), type="event")
    path = save_map(
        tmp_path, layer("11111"), objects(*barrels, hero, blast, unit("Bo", 3, 0, 2)), size=(5, 1)
    )
    skirmish = load_skirmish(path, library)
    assert [tile_at(skirmish.tiled, (x, 0)) for x in (0, 2, 4)] == ["land/0", "land/1", "land/1"]
    scenario = with_marks(skirmish, Marks({"land/1": "wall"}), library).scenario
    assert (plan_of(scenario), scenario.terrain_without((0,))) == (".##.#", {(4, 0): "open"})


def test_marking_the_sea_leaves_piers_dry_but_not_lily_pads_or_mist(tmp_path, library):
    save_sheet(tmp_path / "sheet.png")
    sheet = pygame.image.load(tmp_path / "sheet.png")
    sheet.fill((0, 0, 0, 0), (8, 1, 4, 3))
    sheet.fill((0, 0, 0, 0), (12, 0, 4, 4))
    pygame.image.save(sheet, tmp_path / "sheet.png")
    parts = (
        layer("11111"),
        layer("20304"),
        objects(tag("object", gid=2, x=4, y=4)),
        layer("00020", opacity=0.4),
    )
    skirmish = load_skirmish(save_map(tmp_path, *parts, size=(5, 1)), library)
    assert tile_at(skirmish.tiled, (4, 0)) == "land/0"
    assert plan_of(with_marks(skirmish, Marks({"land/0": "water"}), library).scenario) == "..~~~"


def test_a_whole_layer_can_be_marked_or_silenced(tmp_path, library):
    parts = layer("10000", name="Water"), layer("11111", name="Walls"), layer("02300", name="Walls")
    path = save_map(tmp_path, *parts, objects(box(4, 0), name="Bounds"), size=(5, 1))
    marks = Marks(
        {"land/2": "thicket"}, layers={"Walls": "none", "Walls (2)": "rough", "Bounds": "wall", "Gone": "pit"}
    )
    unmarked = load_skirmish(path, library)
    save_marks(path, marks)
    skirmish = load_skirmish(path, library)
    assert (plan_of(skirmish.scenario), skirmish.marks) == ("~rt.#", marks)
    assert [each.cause for each in skirmish.warnings] == ["ignored: the map has no layer 'Gone'"]
    assert with_marks(skirmish, Marks(), library).scenario == unmarked.scenario
    assert match_map(Match.begin(skirmish.scenario, library, 0, {}, path)).path == path
