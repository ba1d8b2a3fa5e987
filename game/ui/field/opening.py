"""A picture of a whole battlefield before the first roll, for previews and for `render`."""

from pygame import Surface, Vector2

from game.rules.data.library import Library
from game.rules.data.scenario import Scenario
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from game.ui.field.overlay import Overlay, Region
from game.ui.field.terrain_marks import draw_terrain
from game.ui.field.view import FieldView


def zone_regions(scenario: Scenario, deploy: bool) -> list[Region]:
    """The goal zones if the objective uses them, and the deploy zones if asked for."""
    kinds = ["goal"] * (scenario.objective in ("hold", "escape")) + ["deploy"] * deploy
    return [Region(zone.kind, zone.squares, side=zone.side) for zone in scenario.zones if zone.kind in kinds]


def draw_opening(
    view: FieldView, scenario: Scenario, library: Library, square: int, as_read: bool = False
) -> Surface:
    """`as_read` adds the terrain's signs and the deploy zones."""
    battle = place_units(scenario, library, Dice(0))
    view.show(battle)
    camera, bounds = view.camera, view.picture.bounds(square)
    picture = Surface(bounds.size)
    picture.fill(view.bare)
    camera.view = picture.get_rect()
    camera.look_at(Vector2(camera.size) / 2, square)
    camera.pan(-Vector2(bounds.topleft) - camera.origin)
    view.draw_ground(picture, zone_regions(scenario, as_read), 0, camera.origin)
    if as_read:
        draw_terrain(picture, camera, scenario.terrain, library.terrain)
    view.draw_upper(picture, battle, Overlay(), {}, 1)
    return picture
