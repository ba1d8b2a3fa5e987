import shutil
from xml.etree import ElementTree as ET

import pygame
import pytest

from game.content.data.library import load_library
from game.content.folders import MAPS
from game.content.shown_map import shown_map
from game.content.skirmish import load_skirmish
from game.content.skirmish.events import EVENT_PROPERTIES
from game.content.skirmish.objective import MAP_PROPERTIES
from game.content.skirmish.units_and_zones import UNIT_PROPERTIES
from game.content.tiled import read_tiled
from game.rules.data.scenario import Scenario
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from game.ui.tiles import MapPicture, draw_tiles
from tools import make_kit

LIBRARY = load_library()
KIT = MAPS / "kit"


def terrain_by_tile(tileset):
    named = "properties/property[@name='terrain']"
    return {
        tile.get("id"): each.get("value") for tile in tileset.iter("tile") for each in tile.findall(named)
    }


def test_every_brush_is_complete_and_paints_one_terrain():
    painted = set()
    for path in (MAPS / "tiles").glob("*.tsx"):
        tileset = ET.parse(path).getroot()
        terrain = terrain_by_tile(tileset)
        for brush in tileset.iter("wangset"):
            tiles = brush.findall("wangtile")
            # Tiled has no Wang id for the tile that joins nothing.
            assert len({tile.get("wangid") for tile in tiles}) == {"mixed": 46, "edge": 15}[brush.get("type")]
            [kind] = {terrain[tile.get("tileid")] for tile in tiles}
            painted.add(kind)
    assert painted == set(LIBRARY.terrain)


@pytest.mark.parametrize("name", ["trim", "light", "things"])
def test_decoration_never_hides_the_terrain_below(name):
    assert terrain_by_tile(ET.parse(MAPS / "tiles" / f"{name}.tsx").getroot()) == {}


def test_the_project_is_what_the_tool_writes(tmp_path):
    make_kit.write_types(LIBRARY, tmp_path)
    assert len(list(tmp_path.iterdir())) == 2
    for file in tmp_path.iterdir():
        assert file.read_text("utf-8") == (KIT / file.name).read_text("utf-8"), "run python -m tools.make_kit"


@pytest.mark.parametrize(
    ("name", "read"), [("unit", UNIT_PROPERTIES), ("event", EVENT_PROPERTIES), ("skirmish", MAP_PROPERTIES)]
)
def test_a_class_offers_every_property_that_the_game_reads(name, read):
    offered = {each.removesuffix("_ja") for each in make_kit.CLASSES[name][2]} - {"absent"}
    assert offered == {each.removesuffix("_ja") for each in read}


def placing(folder, *templates):
    """A map with each template on a block of its own, five squares wide."""
    shutil.copytree(KIT / "templates", folder / "kit" / "templates")
    shutil.copytree(MAPS / "tiles", folder / "tiles")
    objects = "".join(
        f'<object id="{i + 1}" template="kit/templates/{name}.tx" x="{i * 5 * 128}" y="128"/>'
        for i, name in enumerate(templates)
    )
    size = f'width="{5 * len(templates)}" height="5" tilewidth="128" tileheight="128"'
    (folder / "all.tmx").write_text(
        f'<map orientation="orthogonal" {size}><objectgroup name="Units">{objects}</objectgroup></map>',
        "utf-8",
    )
    return folder / "all.tmx"


def test_every_creature_has_a_template_with_its_picture_at_its_true_size(tmp_path):
    path = placing(tmp_path, *LIBRARY.creatures)
    units, tiled = load_skirmish(path, LIBRARY).scenario.units, read_tiled(path)
    assert [(unit.creature, unit.at) for unit in units] == [
        (creature, (5 * i, 1)) for i, creature in enumerate(LIBRARY.creatures)
    ]
    for unit, drawn in zip(units, tiled.layers[0].objects, strict=True):
        footprint, tile = LIBRARY.creatures[unit.creature].stands_on, tiled.tile(drawn.cell)
        assert (drawn.width, drawn.height) == tile.rect[2:] == (footprint.width * 128, footprint.height * 128)
        assert tile.properties["creature"] == unit.creature


def test_a_units_tile_shows_in_tiled_but_is_not_painted_on_the_field(tmp_path):
    tiled = read_tiled(placing(tmp_path, "knight"))
    assert pygame.mask.from_surface(draw_tiles(tiled)).count()
    shown = shown_map(tiled, place_units(Scenario((("open",),)), load_library(), Dice(0)))
    assert not pygame.mask.from_surface(MapPicture(shown).thumbnail((100, 100))).count()


def test_the_other_templates_work_as_they_are_dropped(tmp_path):
    others = sorted(path.stem for path in (KIT / "templates").glob("*-*.tx"))
    unnamed = [name for name in others if name not in ("event-falls", "event-hurt")]
    loaded = load_skirmish(placing(tmp_path, "knight", "goblin", *unnamed), LIBRARY).scenario
    zones = {(zone.kind, zone.side) for zone in loaded.zones}
    assert zones == {("deploy", 1), ("deploy", 2), ("goal", 0), ("goal", 1)}
    assert [event.when for event in loaded.events] == ["enter", "round", "start", "victory", "use"]
    assert [
        (thing.kind, thing.locked, len(thing.squares)) for thing in loaded.things if thing.kind != "object"
    ] == [
        ("chest", False, 1),
        *[("door", locked, 1) for locked in (False, True, True) * 2],
    ]
