"""Floors, walls and furniture for halls and dungeons."""

from functools import partial
from random import Random

import pygame

from tools.tileset.blob import Canvas, blob_set, depth, over
from tools.tileset.pen import (
    BONE,
    BRASS,
    DARK_WOOD,
    GOLD,
    INK,
    PALE_WOOD,
    WOOD,
    box,
    fill,
    line,
    moved,
    oval,
    puddle,
    render,
    rod,
    shadow,
    solid,
)
from tools.tileset.props import flame
from tools.tileset.sheet import Sheet, Tile, variants
from tools.tileset.walls import masonry

CLOTH, STEEL = "#8a3345", "#8794ad"


def floorboards(rng: Random) -> str:
    out = box(0, 0, 100, 100, "#6f5140")
    for row, colour in enumerate(("#a07d58", "#987551", "#a5835d", "#9b7753")):
        y, x = row * 25, rng.randint(12, 80)
        out += box(0, y + 0.8, 100, 23.4, colour) + box(0, y + 0.8, 100, 2, "#b39167")
        out += line(
            f"M{rng.randint(4, 60)} {y + rng.randint(8, 18)}q14-3 {rng.randint(22, 34)} 0",
            DARK_WOOD,
            1.3,
            0.22,
        )
        if rng.random() < 0.4:
            out += box(x, y, 1.8, 25, "#6f5140") + fill(oval(x + 6, y + 13, 1.2, 1.2), DARK_WOOD, 0.6)
    return out


def carpet(joins: int, rng: Random) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins, 0)
    for level, colour in (0.06, "#4d2c3c"), (0.08, "#3f6f68"), (0.15, "#c9a45c"), (0.18, "#376260"):
        canvas.paint(over(field, level), colour)
    weave = line(
        "M50 24L76 50 50 76 24 50ZM0-12L12 0 0 12M100-12L88 0 100 12M0 88l12 12M100 88l-12 12", "#4d7f74", 3
    )
    canvas.draw(over(field, 0.21), weave + fill("M50 42l8 8-8 8-8-8Z", "#c9a45c", rng.uniform(0.5, 0.7)))
    return canvas.image


def timber(joins: int, rng: Random) -> pygame.Surface:
    canvas, whole, cap = Canvas(), depth(joins, 0), depth(joins, 0, south=0.46)
    face = box(0, 0, 100, 100, "#c9b48f") + box(0, 82, 100, 18, "#6b4632") + box(0, 54, 100, 9, INK, 0, 0.3)
    face += line("M0 82H100M0 54V100M100 54V100M3 80L20 56M97 80L80 56", DARK_WOOD, 6)
    beams = box(0, 0, 100, 100, "#38272e")
    for y in range(0, 100, 25):
        beams += box(0, y + 1, 100, 23, "#503630") + box(rng.randint(5, 60), y + 11, 30, 2, "#38272e", 1)
    canvas.paint(over(whole, -1), INK)
    canvas.draw(over(whole, 0.028), face)
    canvas.paint(over(cap, -0.005), INK)
    canvas.paint(over(cap, 0.028), WOOD)
    canvas.draw(over(cap, 0.1), beams)
    return canvas.image


def table(left: int, right: int, rng: Random) -> str:
    """A board from `left` to `right`, which runs on into the next square where it passes the edge."""
    legs = rod("M22 62V84M78 62V84", DARK_WOOD, 6)
    board = solid(f"M{left} 22H{right}V70H{left}Z", WOOD, box(left, 22, right - left, 38, PALE_WOOD))
    runner = box(left + 4, 33, right - left - 8, 16, BONE)
    plate = solid(oval(0, 0, 14, 9), "#c9d3df") + solid(oval(0, -3, 8, 6), rng.choice(["#b5653a", "#e59a3c"]))
    cup = solid("M-5-12H5Q5-3 1-2V3H4V5H-4V3H-1V-2Q-5-3-5-12Z", GOLD)
    candle = rod("M0 4V-12", BONE, 3) + rod("M-5 5H5", BRASS, 2) + moved(flame(0), 0, -13, 0.28)
    first, second = rng.sample([32, 68], 2)
    feast = moved(plate, first, 43) + moved(rng.choice([cup, candle]), second, 42)
    return box(left + 3, 66, right - left, 22, INK, 0, 0.28) + legs + board + runner + feast


def throne() -> str:
    back = solid("M26 66V16L36 20 50 3 64 20 74 16V66Z", BRASS) + solid("M34 64V28L50 18 66 28V64Z", CLOTH)
    seat = solid("M24 70H76V92H24Z", DARK_WOOD) + solid("M30 58H70L73 75H27Z", "#b04a58")
    return shadow(54, 89, 38, 9) + back + seat + rod("M23 54V88M77 54V88", GOLD, 6)


def shelves(rng: Random) -> str:
    out = shadow(54, 90, 44, 8) + solid("M10 4H90V92H10Z", WOOD, box(16, 16, 68, 70, "#38272e"))
    for foot in 48, 84:
        for x in range(18, 76, 11):
            colour = rng.choice([CLOTH, "#3f6f68", BRASS, "#59637f", "#c9b48f"])
            out += solid(f"M{x} {foot}v-{rng.randint(18, 27)}h9V{foot}Z", colour)
        out += rod(f"M14 {foot + 2}H86", PALE_WOOD, 3)
    return out


def rack() -> str:
    spears = "".join(
        rod(f"M{x} 86V26", PALE_WOOD, 2.4) + solid(f"M{x} 4l6 18-6 7-6-7Z", "#c9d3df") for x in (30, 50, 70)
    )
    shield = solid(
        oval(64, 72, 16, 17), STEEL, line(oval(64, 72, 11, 12), "#c9d3df"), fill(oval(64, 72, 4, 4), GOLD)
    )
    return shadow(53, 88, 42, 9) + spears + rod("M16 38V88M84 38V88M16 46H84M16 80H84", WOOD, 5) + shield


def beams(rng: Random) -> str:
    beam = solid(
        "M-42-7L30-8 40-3 33 1 41 7H-42Z", "#5e3b2b", fill("M10-7L30-7 39-3 32 1 39 6H2Z", "#38272e")
    )
    beam += line("M-34-2H-6", WOOD, 2) + line("M14 2l7-3 6 3", "#f08a34", 2)
    turns = rng.randint(-42, -22), rng.randint(195, 220)
    return shadow(52, 62, 44, 22) + "".join(moved(beam, 50, 54, 1, turn) for turn in turns)


def straw(rng: Random) -> str:
    out = fill(puddle(rng, 50, 54, 40, 26), "#b3954f")
    for _ in range(30):
        stalk = f"M{rng.randint(20, 74)} {rng.randint(32, 74)}l{rng.randint(-12, 14)} {rng.randint(-7, 7)}"
        out += line(stalk, rng.choice(["#dcc277", "#c9ab5f", "#8f7440"]), 2)
    return out


def soot(rng: Random) -> str:
    outline = puddle(rng, 0, 0, 46, 38)
    stain = "".join(moved(fill(outline, INK, 0.22), 50, 50, scale) for scale in (1, 0.75, 0.45))
    embers = (
        oval(x + rng.randint(-7, 7), y + rng.randint(-7, 7), 2.6, 2) for x in (32, 50, 68) for y in (38, 62)
    )
    return stain + "".join(line(ember, "#c9502e", 3) + fill(ember, "#ffd36b") for ember in embers)


def indoors() -> Sheet:
    basalt = partial(masonry, ("#4b4c68", "#6d7290", "#8990ab"), ("#3d3a55", "#494663", "#555272"))
    tiles = variants("floorboards", "open", 16, floorboards) + blob_set("carpet", "open", carpet)
    tiles += blob_set("timber", "wall", timber) + blob_set("basalt", "wall", basalt)
    for name, ends, count in ("west", (8, 104), 1), ("middle", (-4, 104), 2), ("east", (-4, 92), 1):
        tiles += variants(f"table {name}", "rough", count, partial(table, *ends))
    tiles += variants("beams", "rough", 2, beams) + variants("shelves", "wall", 2, shelves)
    tiles += [Tile("throne", render(throne()), "wall"), Tile("rack", render(rack()), "wall")]
    return Sheet("indoors", tiles + variants("straw", None, 3, straw) + variants("soot", None, 3, soot))
