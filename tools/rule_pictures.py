"""Draws the rulebook's pictures with the game's own rules and drawing code.

They hold no words, so that every language shares them.
"""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pygame
from pygame import Rect, Surface

from game.board.areas import Shape, spread
from game.board.geometry import Arc, Facing, Square, arc_of
from game.board.movement import Movement
from game.board.sight import sight_line
from game.content.data.figures import find_figures
from game.content.data.library import load_library
from game.content.plain_map import plain_map
from game.rules.data.scenario import Placement, Scenario
from game.rules.rolls.dice import Dice
from game.rules.state.battle import Battle
from game.turns.controller import place_units
from game.turns.moves import open_gaits
from game.ui.battle.overlays import unseen_region
from game.ui.field.overlay import Ghost, Overlay, Region, Shading, middle_of
from game.ui.field.shading import occupied_svg, one_square
from game.ui.field.view import FieldView
from game.ui.kit.figures import Figures

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_WIDTH = 1080
_ARCS: dict[Arc, Shading] = {"front": "near", "flank": "range", "rear": "rear"}


def _unit(creature: str, side: int, x: int, y: int, facing: Facing | None = None) -> Placement:
    return Placement("", creature, side, (x, y), facing or ("east" if side == 1 else "west"))


def _field(width: int, height: int, *units: Placement, walls: Sequence[Square] = ()) -> Battle:
    terrain = tuple(tuple("wall" if (x, y) in walls else "open" for x in range(width)) for y in range(height))
    return place_units(Scenario(terrain, units), load_library(), Dice(0))


def _draw(battle: Battle, overlay: Overlay) -> Surface:
    view = FieldView(plain_map(battle.scenario, battle.library), Figures(find_figures(())))
    camera = view.camera
    (width, height), square = camera.size, _WIDTH // camera.size[0] // 2 * 2
    picture = Surface((width * square, height * square))
    camera.view = Rect(picture.get_rect())
    camera.look_at((width / 2, height / 2), square)
    view.draw_ground(picture, overlay.regions, 0, camera.origin)
    view.draw_upper(picture, battle, overlay, {}, 1)
    if not overlay.lines:
        # A figure hides its own core.
        for core in battle.board.cores:
            picture.blit(one_square(occupied_svg(0, 0, 0.5), square), camera.on_screen(core))
    return picture


def footprints() -> Surface:
    places = (("soldier", 1, 2), ("ogre", 3, 1), ("dragon", 6, 1), ("colossus", 10, 1), ("serpent", 1, 5))
    return _draw(_field(15, 7, *(_unit(name, 1, x, y) for name, x, y in places)), Overlay())


def sharing() -> Surface:
    """The goblin's reach ends at the door, while the archer walks through it."""
    pair = _unit("knight", 1, 6, 2), _unit("soldier", 1, 6, 2)
    walls = [(6, y) for y in (0, 1, 3, 4)]
    battle = _field(13, 5, *pair, _unit("archer", 1, 3, 2), _unit("goblin", 2, 9, 3), walls=walls)
    archer, goblin = battle.units[2].body, battle.units[3].body
    path = Movement(battle.board, archer).reach(9).path_to((8, 2))
    reach = Region("danger_low", list(Movement(battle.board, goblin).reach(30).steps))
    trail = [middle_of(archer.placed(at)) for at in (archer.at, *path)]
    return _draw(battle, Overlay([reach], trail, ghost=Ghost(archer.placed(path[-1]), "east")))


def sight() -> Surface:
    foes = _unit("dragon", 2, 5, 2), _unit("goblin", 2, 11, 3), _unit("goblin", 2, 11, 1)
    battle = _field(13, 6, _unit("archer", 1, 1, 3), *foes)
    archer = battle.units[0]
    lines = [sight_line(battle.board, archer.body, goblin.body) for goblin in battle.units[2:]]
    return _draw(battle, Overlay([unseen_region(battle, archer)], lines=lines))


def areas() -> Surface:
    battle = _field(21, 7, _unit("lancer", 1, 1, 3), _unit("shaman", 1, 7, 3), _unit("mage", 1, 13, 3))
    aims: tuple[tuple[Shape, Square, int], ...] = (
        ("line", (5, 3), 4),
        ("cone", (9, 3), 4),
        ("burst", (17, 3), 2),
    )
    regions = [
        Region("area", spread(battle.board, unit.body, aim, shape, size, "area").squares)
        for unit, (shape, aim, size) in zip(battle.units, aims, strict=True)
    ]
    return _draw(battle, Overlay(regions, cursor=aims[-1][1]))


def facing() -> Surface:
    battle = _field(15, 8, _unit("soldier", 1, 3, 4), _unit("ogre", 2, 10, 3, "east"))
    regions = []
    for unit in battle.units:
        near = {(x + dx, y + dy) for x, y in unit.body.squares for dx in range(-2, 3) for dy in range(-2, 3)}
        near -= set(unit.body.squares)
        for arc, shading in _ARCS.items():
            squares = [at for at in near if arc_of(unit.facing, unit.body.vector_to_square(at)) == arc]
            regions.append(Region(shading, squares))
    return _draw(battle, Overlay(regions))


def gaits() -> Surface:
    """With 4 AP."""
    battle = _field(19, 7, _unit("archer", 1, 9, 3))
    battle.round, unit = 1, battle.units[0]
    unit.ap = 4
    # Each paler region lies over those of the faster gaits.
    movement = Movement(battle.board, unit.body)
    regions = [
        Region("near", set(movement.reach(steps).steps)) for steps in open_gaits(battle, unit).values()
    ]
    return _draw(battle, Overlay(regions))


PICTURES: tuple[Callable[[], Surface], ...] = (footprints, sharing, sight, areas, facing, gaits)


def in_256_colours(picture: Surface) -> Surface:
    """Far smaller on disk. Each new colour is the one that the palette so far serves worst."""
    pixels = pygame.surfarray.array3d(picture)
    colours, places, counts = np.unique(
        pixels.reshape(-1, 3), axis=0, return_inverse=True, return_counts=True
    )
    gaps, nearest = np.full(len(colours), 1e6), np.zeros(len(colours), np.uint8)
    palette = []
    for number in range(256):
        palette.append(colours[np.argmax(gaps * np.sqrt(counts))].astype(int))
        distances = ((colours - palette[-1]) ** 2).sum(axis=1)
        nearest[distances < gaps], gaps = number, np.minimum(gaps, distances)
    small = Surface(picture.size, depth=8)
    small.set_palette([colour.tolist() for colour in palette])
    pygame.surfarray.blit_array(small, nearest[places].reshape(picture.size))
    return small


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    for draw in PICTURES:
        pygame.image.save(in_256_colours(draw()), FOLDER / f"rule-{draw.__name__}.png")


if __name__ == "__main__":
    main()
