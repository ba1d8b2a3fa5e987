"""Wet sand, sea rocks, and a wreck to stamp as one block of eight squares by four."""

from functools import partial
from random import Random

import pygame

from tools.tileset.blob import Canvas, blob_set, depth, over, wobble
from tools.tileset.pen import (
    DARK_WOOD,
    GOLD,
    INK,
    PALE_WOOD,
    TILE,
    WOOD,
    box,
    fill,
    line,
    moved,
    oval,
    puddle,
    render,
    rod,
    solid,
)
from tools.tileset.sheet import Sheet, Tile
from tools.tileset.walls import crag

_WRECK = 8, 4
_RAIL = "M26 92Q190 12 420 16Q660 22 776 178Q660 322 420 330Q190 332 26 262Q8 178 26 92Z"


def wet_sand(joins: int, rng: Random) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins) + wobble(joins, rng, 0.055)
    canvas.paint(over(field, 0.06) * 0.5, "#e6d6ae")
    canvas.paint(over(field, 0.085), "#b59b73")
    canvas.paint(over(field, 0.2), "#a8926f")
    ripples = "".join(
        f"M{rng.randint(6, 44)} {y + rng.randint(-5, 5)}q8-6 16 0t16 0t16 0" for y in (20, 50, 80)
    )
    pool = puddle(rng, rng.randint(30, 70), rng.randint(30, 70), 20, 9)
    shapes = line(ripples, "#968061", 2.4) + (
        solid(pool, "#8fc2b6", ink="#968061") if rng.random() < 0.2 else ""
    )
    canvas.draw(over(field, 0.2), shapes)
    return canvas.image


def _hull() -> str:
    strakes = "M30 286Q190 356 420 354Q650 346 764 214M36 306Q190 376 420 374Q630 366 746 250"
    ports = "".join(
        solid(f"M{x} {y}h22v17h-22Z", INK, ink=GOLD) for x, y in ((200, 338), (330, 351), (470, 349))
    )
    side = "M26 262L38 326Q190 396 420 393Q690 384 776 178Z"
    return fill(oval(410, 330, 385, 68), INK, 0.2) + solid(
        side, DARK_WOOD, line(strakes, "#38272e", 3), ports
    )


def _deck(rng: Random) -> pygame.Surface:
    planks = box(0, 0, 800, 400, DARK_WOOD)
    for y in range(0, 340, 20):
        for x in range(-rng.randint(0, 150), 800, 160):
            planks += box(x, y, 158, 18.4, rng.choice(["#b38a5c", "#a98054", "#b99366", "#a17a52"]))
            planks += fill(oval(x + 7, y + 9, 1.5, 1.5) + oval(x + 151, y + 9, 1.5, 1.5), DARK_WOOD)
    deck = _render(planks + line(_RAIL, INK, 44, 0.22))
    deck.blit(_render(fill(_RAIL, "#ffffff")), special_flags=pygame.BLEND_RGBA_MULT)
    return deck


def _fittings() -> str:
    grid = "".join(f"M{x} 142v72" for x in range(364, 440, 14)) + "".join(
        f"M352 {y}h96" for y in range(156, 210, 14)
    )
    hatch = solid("M350 140H450V216H350Z", "#38272e", line(grid, WOOD, 5)) + rod(
        "M350 140H450V216H350Z", PALE_WOOD, 5
    )
    spokes = "".join(moved(rod("M-30 0H30", PALE_WOOD, 3), 70, 176, 1, turn) for turn in range(10, 180, 45))
    wheel = spokes + rod(oval(70, 176, 20, 20), WOOD, 5) + solid(oval(70, 176, 6, 6), GOLD)
    rope = "".join(rod(oval(672, 176, r, r * 0.8), "#c9b48f", 3) for r in (20, 13, 6))
    rail = rod(_RAIL, "#3f6f68", 13) + line(_RAIL, GOLD, 2)
    return hatch + rod("M128 56V298", WOOD, 6) + wheel + rope + rail + rod("M730 178H792", PALE_WOOD, 9)


def _render(shapes: str) -> pygame.Surface:
    across, down = _WRECK
    margin = 50 * (across - 1)
    return render(moved(shapes, -margin, -margin), across).subsurface(0, 0, across * TILE, down * TILE)


def wreck() -> list[Tile]:
    """Two blocks side by side: the bow to the east, and to the west."""
    ship = _render(_hull())
    ship.blit(_deck(Random("wreck")))
    ship.blit(_render(_fittings()))
    across, down = _WRECK
    return [
        Tile("wreck", each.subsurface(x * TILE, y * TILE, TILE, TILE), "open")
        for y in range(down)
        for each in (ship, pygame.transform.flip(ship, True, False))
        for x in range(across)
    ]


def coast() -> Sheet:
    reef = partial(crag, ("#8a7466", "#a8917c", "#e3cdaa"), ("#54454a", "#705b58", "#87706a"))
    return Sheet("coast", blob_set("wet sand", "open", wet_sand) + blob_set("reef", "wall", reef) + wreck())
