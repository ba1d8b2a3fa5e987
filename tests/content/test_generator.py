import hashlib
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from game.board.ground import Ground
from game.board.sight import sees
from game.cli import main
from game.content.data.library import load_library
from game.content.generator import OBJECTIVES, SIZES, THEMES, Recipe, map_text, random_recipe
from game.content.generator.drafting import draft
from game.content.generator.looks import LOOKS
from game.content.generator.plans import PLANS
from game.content.generator.recipe import read_recipe
from game.content.generator.tiles import paints
from game.content.generator.ways import main_ways
from game.content.skirmish import load_skirmish, map_warnings
from game.content.skirmish.regions import Regions
from game.problems import BadInput
from game.rules.data.placement import board_of
from game.rules.warbands.prices import creature_cost

library = cache(load_library)
RECIPES = [
    Recipe(n, list(SIZES.values())[n // 2 % 3], THEMES[n % 6], OBJECTIVES[n % 5], (2, 2, 3, 4)[n // 3 % 4])
    for n in range(12)
]


def loaded(recipe, folder):
    (folder / "map.tmx").write_text(map_text(recipe, library()), "utf-8")
    return load_skirmish(folder / "map.tmx", library())


def points(scenario, side):
    own = (unit for unit in scenario.units if unit.side == side)
    return sum(creature_cost(library().creatures[unit.creature], library()) for unit in own)


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_a_generated_map_reads_clean_and_starts_fair(recipe, tmp_path):
    skirmish = loaded(recipe, tmp_path)
    scenario = skirmish.scenario
    assert [*skirmish.warnings, *map_warnings(skirmish, library())] == []
    assert (len(scenario.terrain[0]), len(scenario.terrain)) == recipe.size
    assert (scenario.objective, scenario.sides) == (recipe.objective, list(range(1, recipe.sides + 1)))
    assert len({points(scenario, side) for side in scenario.sides}) == 1
    kinds = {(unit.side, library().creatures[unit.creature].faction) for unit in scenario.units}
    assert len(kinds) == recipe.sides

    board = board_of(scenario, library())
    doors = tuple(number for number, thing in enumerate(scenario.things) if thing.kind == "door")
    opened = scenario.terrain_without(doors)
    rows = tuple(
        tuple(opened.get((x, y), kind) for x, kind in enumerate(row))
        for y, row in enumerate(scenario.terrain)
    )
    assert rows == draft(recipe, library())[1].terrain
    for body, other in combinations(board.bodies, 2):
        assert not (body.is_enemy(other) and sees(board, body, other))
    ground = Ground(rows, library().terrain)
    for body in board.bodies:
        regions = Regions(ground, body.traits, body.footprint)
        reached = ground.covered(ground.bits(regions.squares(regions.at(body.at))), body.footprint.squares)
        for zone in scenario.zones:
            assert zone.kind == "goal" or reached & ground.bits(zone.squares)


@pytest.mark.parametrize(("river", "ways"), [("~~~..~~", False), (".~~~..~", True), (".~~~~.~", False)])
def test_two_ways_are_two_crossings_of_which_one_is_wide(river, ways):
    rows = [["open"] * 5 + ["water" if sign == "~" else "open"] + ["open"] * 5 for sign in river]
    found = main_ways(Ground(rows, library().terrain), [([(0, 4)], [(9, 4)])], 2)
    assert bool(found) == ways


@pytest.mark.parametrize("boss", ["dragon", "colossus", "hoar_king"])
def test_a_boss_leads_its_faction_against_a_given_party(boss, tmp_path):
    recipe = Recipe(
        5, objective="leader", faction="goblins", points=500, boss=boss, party=("knight", "golem")
    )
    scenario = loaded(recipe, tmp_path).scenario
    assert [unit.creature for unit in scenario.units if unit.side == 1] == ["knight", "golem"]
    assert [unit.creature for unit in scenario.units if unit.leader] == ["knight", boss]
    assert {library().creatures[unit.creature].faction for unit in scenario.units[3:]} == {"goblins"}
    assert 450 < points(scenario, 2) <= 500


def test_a_recipe_that_cannot_be_met_is_refused(monkeypatch):
    monkeypatch.setattr("game.content.generator.drafting._TRIES", 3)
    with pytest.raises(BadInput, match="no room"):
        map_text(Recipe(1, party=("golem",) * 9), library())


def test_every_look_names_only_tiles_and_plans_that_exist():
    for look in (look for looks in LOOKS.values() for look in looks):
        pieces = [name for piece in look.screens + look.extras for names in piece[1:] for name in names]
        lists = look.rim + look.mass + look.waters + look.fringe + look.scatter + look.dapple + look.patches
        singles = [look.floor, look.masonry, look.bridge, look.rubble, look.lamp, *look.camp]
        assert {*pieces, *lists, *singles} <= set(paints())
        assert set(look.plans) <= set(PLANS)
        for name in (*look.block, *(name for piece in look.screens for name in piece.paints)):
            assert library().terrain[paints()[name].terrain].opaque


def digests():
    """With prices of its own, so that a change of balance does not change them."""
    priced = {
        id: creature.model_copy(update={"cost": 60 + 10 * len(id)})
        for id, creature in library().creatures.items()
    }
    texts = (map_text(recipe, replace(library(), creatures=priced), Path("tiles")) for recipe in RECIPES[::3])
    return [hashlib.sha256(text.encode()).hexdigest()[:12] for text in texts]


PINNED = ["9c4f6f0c6e7c", "fa788dfd7c6d", "e5b81bd284e6", "6927e348a0ae"]


def test_a_seed_gives_the_same_text_everywhere_and_whatever_the_order_of_hashes(monkeypatch):
    assert digests() == PINNED
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    code = "from tests.content.test_generator import digests; print(*digests())"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split() == PINNED


def test_a_recipe_goes_round_as_text():
    assert str(random_recipe(4821)) == "4821"
    assert [read_recipe(str(recipe)) for recipe in RECIPES] == RECIPES
    assert read_recipe(" ７\u3000Snow small") == replace(random_recipe(7), theme="snow", size=SIZES["small"])


@pytest.mark.parametrize("text", ["", "snow", "-1", "7 sno", "7 5p", "7 9x9", "7 99x99", "9" * 30])
def test_text_that_is_no_recipe_is_refused(text):
    with pytest.raises(ValueError, match="is not"):
        read_recipe(text)


def test_generate_writes_a_folder_that_stands_alone_and_replaces_nothing(tmp_path, capsys):
    options = ["--seed", "3", "--size", "21x13", "--theme", "cave", "--objective", "hold", "--sides", "3"]
    assert main(["generate", str(tmp_path / "new"), *options]) == 0
    file = (tmp_path / "new").rename(tmp_path / "moved") / "map.tmx"
    skirmish, written = load_skirmish(file, library()), file.read_bytes()
    assert all(path.is_relative_to(file.parent) for path in skirmish.tiled.files)
    assert (skirmish.tiled.width, skirmish.scenario.objective, skirmish.scenario.sides) == (
        21,
        "hold",
        [1, 2, 3],
    )
    assert b"\r" not in written
    assert main(["generate", str(file.parent), "--seed", "4"]) == 1
    assert "already there" in capsys.readouterr().err
    assert file.read_bytes() == written


@pytest.mark.parametrize(
    "option", [["--size", "8x8"], ["--size", "big"], ["--seed", "-1"], ["--sides", "5"], ["--theme", "moon"]]
)
def test_generate_refuses_a_bad_option_and_writes_nothing(option, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["generate", str(tmp_path / "new"), *option])
    assert option[1] in capsys.readouterr().err
    assert not (tmp_path / "new").exists()
