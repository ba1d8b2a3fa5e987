"""A picture of a whole battlefield before the first roll, for previews and for `render`."""

from pygame import Rect, Surface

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
    camera = view.camera
    picture = Surface((camera.size[0] * square, camera.size[1] * square))
    picture.fill(view.bare)
    camera.view = Rect(picture.get_rect())
    camera.look_at((camera.size[0] / 2, camera.size[1] / 2), square)
    camera.pan((-camera.origin[0], -camera.origin[1]))
    battle = place_units(scenario, library, Dice(0))
    view.show(battle)
    view.draw_ground(picture, zone_regions(scenario, as_read), 0, camera.origin)
    if as_read:
        draw_terrain(picture, camera, scenario.terrain, library.terrain)
    view.draw_upper(picture, battle, Overlay(), {}, 1)
    return picture
