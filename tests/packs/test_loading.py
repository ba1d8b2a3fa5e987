"""A map brings its pack and no other, and `check` agrees with the game."""

import json

import pytest

import game
from game.content.data.library import load_library
from game.content.packs.finding import pack_of
from game.content.packs.loading import Loader
from game.content.words import Words
from tests.packs.making import SNOW, STRONG_GOBLIN, YETI, field, hit_points, run, write, zipped

GOBLIN = load_library().creatures["goblin"].hp


@pytest.mark.parametrize(
    ("map", "others", "opens"),
    [
        ("maps/a.tmx", {"data/yeti.yaml": YETI}, True),
        ("story/one/a.tmx", {"Data/more/yeti.YML": YETI}, True),
        ("a.tmx", {"yeti.yaml": YETI, "notes.yaml": "todo: [more snow]"}, True),
        ("b/c/d/e/a.tmx", {"pack.yaml": "", "my_mod/yeti.yaml": YETI}, True),
        ("b/a.tmx", {"b/yeti.yaml": YETI, "data/g.yaml": STRONG_GOBLIN}, True),
        ("a.tmx", {"my_mod/yeti.yaml": YETI}, False),
        ("a.tmx", {"pack.yaml": "", "inner/pack.yaml": "", "inner/data/yeti.yaml": YETI}, False),
        ("a.tmx", {"data/yeti.yaml": YETI.replace("hp", "hpp")}, False),
    ],
)
def test_check_passes_just_what_the_game_opens(capsys, tmp_path, map, others, opens):
    write(tmp_path, {map: field()} | others)
    for command, path in (("inspect", tmp_path / map), ("check", tmp_path)):
        assert run(capsys, command, path)[0] == (not opens)


def test_a_packs_data_reaches_no_other_map(tmp_path):
    files = {
        "snow/maps/a.tmx": field("knight"),
        "snow/data/g.yaml": STRONG_GOBLIN,
        "loose.yaml": STRONG_GOBLIN,
    }
    write(tmp_path, files | {"b.tmx": field("knight"), "sand/c.tmx": field("knight")})
    maps = ("snow/maps/a.tmx", "b.tmx", "sand/c.tmx")
    assert [game.new_battle(tmp_path / map).units[1].hp for map in maps] == [77, GOBLIN, GOBLIN]


def test_pictures_alone_make_a_pack_only_close_to_the_map(tmp_path):
    write(tmp_path, {"figures/chart.svg": ""})
    found = [pack_of(tmp_path / map) for map in ("a.tmx", "maps/old/a.tmx", "games/a.tmx")]
    assert found == [tmp_path, tmp_path, None]


def test_a_mod_goes_on_top_of_the_pack_and_may_be_the_pack(capsys, tmp_path):
    pack = write(tmp_path / "snow", SNOW | {"pack.yaml": "title: Snow"})
    write(tmp_path, {"mod/pack.yaml": "creatures:\n  yeti: {like: yeti, hp: 5}"})
    assert hit_points(capsys, pack, "--data", tmp_path / "mod") == [5, GOBLIN]
    assert hit_points(capsys, pack, "--data", pack) == [31, GOBLIN]
    assert hit_points(capsys, zipped(tmp_path / "snow.zip", SNOW)) == [31, GOBLIN]


def test_another_games_data_does_not_shut_its_map(capsys, tmp_path):
    write(tmp_path, {"maps/a.tmx": field("knight"), "data/loot.yaml": "items:\n  gem: {worth: 5}"})
    status, _, err = run(capsys, "inspect", tmp_path / "maps/a.tmx")
    assert status == 0 and "warning: opened without the pack" in err and "loot.yaml: line 2" in err


def test_a_folders_name_is_its_maps_and_every_map_has_a_name_that_works(capsys, user_folder):
    write(user_folder / "maps", {"one/starter.tmx": field("goblin"), "two/starter.tmx": field("ogre")})
    write(user_folder / "packs/snow", SNOW | {"maps/arena.tmx": field()})
    listed = json.loads(run(capsys, "list", "--json")[1])
    assert listed["maps"][-4:] == ["starter", "two/starter", "snow/maps/arena", "peak"]
    assert listed["packs"] == ["snow"] and "yeti" not in listed["creatures"]
    names = {"one": "goblin", "Two": "ogre", "two/starter": "ogre", "snow/arena": "yeti", "peak": "yeti"}
    assert {name: game.new_battle(name).units[0].creature for name in names} == names
    assert "has 2 maps; name one: arena, peak" in run(capsys, "inspect", "snow")[2]


def test_entries_take_a_name_in_any_language_and_a_copy_does_not_inherit_it(capsys, tmp_path):
    more = "  cub: {like: yeti}\n  elder: {like: yeti, Name-PT-br: Ancião}\n"
    creatures = load_library([write(tmp_path, {"a.yaml": YETI + more})]).creatures
    names = [Words(code).name(creatures[id]) for id, code in (("yeti", "ja"), ("yeti", "de"), ("yeti", "fr"))]
    assert names == ["雪男", "Schneemensch", "Yeti"]
    assert [Words("ja").name(creatures["cub"]), Words("pt_br").name(creatures["elder"])] == ["Cub", "Ancião"]
    write(tmp_path, {"a.yaml": YETI.replace("_ja", "_jp").replace("Schneemensch", "x" * 61)})
    err = run(capsys, "check", tmp_path)[2]
    assert "unknown key 'name_jp'; did you mean 'name_ja'?" in err


def test_words_that_could_not_be_filled_in_are_left_in_english(tmp_path):
    german = (
        "title.quit: Beenden\npacks.author: Von {name.upper}\npacks.version: V {\ntitle.packs: ''\nokk: Ja"
    )
    media = Loader().load([write(tmp_path, {"words/de.yaml": german})]).media
    words = Words("de", media.words)
    said = [words("title.quit"), words("packs.author", name="Aoi"), words("title.packs")]
    assert said == ["Beenden", "By Aoi", "Packs"]
    assert [(each.place, each.warning) for each in media.problems] == [(f"line {n}", True) for n in (2, 3, 5)]


def test_a_figure_that_only_a_unit_wears_is_not_called_unused(capsys, tmp_path):
    worn = field().replace("<properties>", '<properties><property name="figure" value="chief"/>', 1)
    figures = dict.fromkeys(("figures/chief.svg", "figures/spare.svg"), SNOW["figures/yeti.svg"])
    err = run(capsys, "check", write(tmp_path, SNOW | figures | {"maps/peak.tmx": worn}))[2]
    assert "spare.svg: warning: no creature has this figure" in err and "chief.svg" not in err
