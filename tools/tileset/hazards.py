"""Ground that slows, stops or burns a walker: water, pits, mud, thicket and fire."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np
import pygame

from tools.tileset.blob import (
    LAYOUT,
    NE,
    NW,
    SE,
    SW,
    Canvas,
    E,
    Field,
    N,
    S,
    W,
    blob_set,
    depth,
    over,
    set_swaying,
    wobble,
)
from tools.tileset.pen import (
    BRASS,
    GOLD,
    INK,
    box,
    fill,
    line,
    moved,
    oval,
    puddle,
    render,
    rock,
    scallop,
    shadow,
    solid,
)
from tools.tileset.props import coins, flame
from tools.tileset.sheet import Sheet
from tools.tileset.walls import strata


def _lapping(joins: int, sway: int) -> Field:
    """How far an edge has crept. It is 0 at joined borders, so a moving tile may lie beside a still one."""
    creep = wobble(joins, Random(1), 0.016) - wobble(joins, Random(2), 0.016)
    return np.maximum(creep * sway, -0.015)


def water(
    bank: str, foam: str, depths: tuple[str, ...], joins: int, rng: Random, sway: int = 0
) -> pygame.Surface:
    canvas, waves = Canvas(), wobble(joins, rng, 0.04)
    shore, surface = depth(joins) + waves, depth(joins, north=0.08) + waves
    canvas.paint(over(shore, 0.04) * 0.16, INK)
    canvas.paint(over(shore, 0.07), bank)
    canvas.paint(over(surface, 0.125), "#4d4048")
    canvas.paint(over(surface, 0.15), foam)
    lap = _lapping(joins, sway)
    for level, colour in zip((0.18, 0.28, 0.4), depths, strict=True):
        canvas.paint(over(surface - lap, level), colour)
    for y in rng.sample([18, 42, 68], rng.randint(1, 2)):
        ripple = f"M{rng.randint(12, 62) + 4 * sway} {y + rng.randint(0, 14)}" + f"q6 {5 - 2 * sway} 12 0" * 2
        canvas.draw(over(surface, 0.24) * (0.4 + 0.16 * sway), line(ripple, foam, 2.6))
    return canvas.image


def _drop(joins: int, rng: Random, face: float) -> Canvas:
    """The lip of a hole and the rock face under its north edge."""
    canvas, field = Canvas(), depth(joins, 0.4) + wobble(joins, rng, 0.026)
    canvas.paint(over(field, 0.035) * 0.22, "#f3e9d2")
    canvas.paint(over(field, 0.075), INK)
    canvas.draw(over(field, 0.1), strata(("#3d3450", "#544866", "#675a78")))
    for part in 0.45, 0.75:
        lower = field - depth(joins, 0.4) + depth(joins, 0.4, north=face * part)
        canvas.paint(over(lower, 0.1) * 0.38, "#17121f")
    return canvas


def chasm(joins: int, rng: Random) -> pygame.Surface:
    field = depth(joins, 0.4, north=0.46) + wobble(joins, _twin(rng), 0.026)
    canvas = _drop(joins, rng, 0.46)
    canvas.paint(over(field, 0.12), "#1e1829")
    canvas.paint(over(field, 0.26), "#15111d")
    return canvas.image


def lava(joins: int, rng: Random, sway: int = 0) -> pygame.Surface:
    field = depth(joins, 0.4, north=0.18) + wobble(joins, _twin(rng), 0.026)
    canvas = _drop(joins, rng, 0.18)
    for level, colour in (0.1, "#7c2b2f"), (0.135, "#ffd36b"), (0.165, "#f08a34"), (0.29, "#dd6230"):
        canvas.paint(over(field - _lapping(joins, sway) * (level > 0.15), level), colour)
    x, y = rng.randint(30, 70) + sway, rng.randint(25, 75)
    crust = puddle(rng, x, y, rng.randint(10, 22), rng.randint(8, 13), 7)
    shapes = line(crust, "#f7a53f", 6) + fill(crust, "#8a3331") if rng.random() < 0.6 else ""
    shapes += line(f"M{rng.randint(8, 55) - 3 * sway} {(y + 45) % 80 + 10}q9-6 18 0t18 0", "#f7a53f", 3)
    canvas.draw(
        over(field, 0.2), shapes + line(oval(100 - x, 100 - y, 4 + 2.5 * sway, 3 + 2 * sway), "#ffd36b", 2)
    )
    return canvas.image


def _twin(rng: Random) -> Random:
    """A copy that will draw the same numbers, so that two fields wobble alike."""
    twin = Random()
    twin.setstate(rng.getstate())
    return twin


def mud(joins: int, rng: Random) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins) + wobble(joins, rng, 0.032)
    canvas.paint(over(field, 0.06), "#5a4a3c")
    canvas.paint(over(field, 0.1), "#77604a")
    shapes = ""
    for x, y in (30, 28), (70, 45), (36, 72):
        pool = puddle(rng, x + rng.randint(-7, 7), y + rng.randint(-6, 6), 20, 10)
        shapes += line(pool, "#8f7758", 4) + fill(pool, "#584639") + line(f"M{x - 4} {y}h7", "#9a8d78", 2)
    canvas.draw(over(field, 0.13), shapes)
    stones = rock(rng, rng.randint(55, 66), rng.randint(58, 70), 0.5) + rock(
        rng, 36, rng.randint(36, 52), 0.36
    )
    canvas.image.blit(render(stones))
    return canvas.image


def gold(joins: int, rng: Random) -> pygame.Surface:
    canvas, waves = Canvas(), wobble(joins, rng, 0.036)
    field = depth(joins) + waves
    canvas.paint(over(field, 0.07), "#6b4524")
    canvas.paint(over(field, 0.092), BRASS)
    canvas.paint(over(depth(joins, south=0.14) + waves, 0.1), "#dfa943")
    shapes = ""
    for x, y in rng.sample([(28, 36), (72, 44), (46, 82)], 2):
        shapes += fill(f"M{x - 24} {y}q24-44 48 0Z", GOLD) + fill(
            f"M{x + 4} {y - 21}q10 4 20 21h-14Z", BRASS, 0.6
        )
    gem = solid(
        f"M{rng.randint(24, 76)} {rng.randint(24, 66)}l5 6-5 7-5-7Z", rng.choice(["#7fe0d6", "#c58af0"])
    )
    canvas.draw(over(field, 0.1), shapes + coins(rng, 8) + gem)
    return canvas.image


def _bramble(rng: Random, x: int, y: int) -> str:
    """Spiky and olive, so that nobody takes it for the round crown of a tree."""
    leaf = "M0 0Q-10-14 0-30Q10-14 0 0Z"
    out = shadow(x, y + 24, 42, 16) + fill(oval(x, y + 4, 32, 28), "#2c4a38")
    fans = (-2, -8, "#41693d"), (-15, 12, "#517c40"), (15, 14, "#517c40"), (0, 32, "#6b9345")
    for dx, dy, colour in fans:
        blade = solid(leaf, colour, line("M0-6V-20", "#9dbb62", 1.6), ink="#243a30")
        for turn in -76, 76, -40, 40, 0:
            out += moved(blade, x + dx, y + dy, rng.uniform(0.85, 1.05), turn + rng.randint(-9, 9))
    berries = (oval(x + rng.randint(-26, 26), y + rng.randint(-20, 20), 3, 3) for _ in range(3))
    return out + "".join(line(berry, "#243a30") + fill(berry, "#c9709a") for berry in berries)


def _reeds(rng: Random, x: int, y: int) -> str:
    out = fill(scallop(rng, x, y + 14, 38, 26, 11), "#42563f")
    for foot, spread in (y + 8, 24), (y + 36, 30):
        for dx in range(-spread, spread + 1, 12):
            lean, tall = dx / 3 + rng.randint(-4, 4), rng.randint(32, 46)
            blade = f"M{x + dx - 5} {foot}q0 {-tall / 2} {lean + 5} {-tall}"
            blade += f"q{2 - lean} {tall / 2} {5 - lean} {tall}Z"
            out += line(blade, "#2c4036", 3) + fill(blade, rng.choice(["#7f9a4e", "#a3ad5c", "#5f8248"]))
            if rng.random() < 0.3:
                out += box(x + dx + lean - 3, foot - tall, 6, 14, "#5e3b2b", 3)
    return out


def clumps(clump: Callable[[Random, int, int], str], joins: int, rng: Random) -> pygame.Surface:
    """A clump in the middle, and one astride each joined edge and corner, the same on both sides of it."""
    out = ""
    for y, row in (0, (NW, N, NE)), (50, (W, 0, E)), (100, (SW, S, SE)):
        for x, side in (0, row[0]), (100, row[2]), (50, row[1]):
            if not side or joins & side:
                out += clump(Random(f"{x % 100} {y % 100}") if side else rng, x, y)
    return render(out)


def _blaze(sway: int, rng: Random, x: int, y: int) -> str:
    """Tall in the middle of a square and low between two, so that the squares can be counted."""
    if (x, y) != (50, 50):
        return moved(flame(rng.randrange(4)), x, y + 16, 0.8) if x % 100 == y % 100 else ""
    lean = rng.choice([-1, 1])
    tongues = (-9 * lean, 22, 1.4), (20 * lean, rng.randint(22, 36), 0.95), (-22 * lean, 37, 0.6)
    return "".join(
        moved(
            flame((rng.randrange(4) + sway) % 4),
            x + dx + rng.randint(-5, 5),
            y + dy,
            size * rng.uniform(0.8, 1.1),
        )
        for dx, dy, size in tongues
    )


def fire(joins: int, rng: Random, sway: int = 0) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins) + wobble(joins, rng, 0.04)
    canvas.paint(over(field, 0.03) * 0.3, INK)
    for level, colour in (0.07, "#f08a34"), (0.09, "#8a3331"), (0.13, "#46282f"):
        canvas.paint(over(field, level), colour)
    embers = fill(puddle(rng, 50, 68, 50, 28), "#8a3331") + fill(puddle(rng, 50, 72, 38, 18), "#c9502e")
    for _ in range(9):
        ember = puddle(rng, rng.randint(8, 92), rng.randint(8, 92), rng.randint(3, 7), 3, 6)
        embers += fill(ember, rng.choice(["#f08a34", "#dd6230", "#8a3331"]))
    canvas.draw(over(field, 0.1), embers)
    canvas.image.blit(clumps(partial(_blaze, sway), joins, rng))
    return canvas.image


def hazards() -> Sheet:
    river = partial(water, "#8a6f50", "#c4ebe4", ("#58a8b0", "#4592a6", "#3d85a0"))
    mere = partial(water, "#66563f", "#a9cdb4", ("#569088", "#447d80", "#3b6f79"))
    sea = partial(water, "#b2905f", "#f0fbf4", ("#7fd0c4", "#54b4b6", "#3fa0ae"))
    tiles = (
        blob_set("water", "water", river)
        + blob_set("mere", "water", mere)
        + blob_set("pit", "pit", chasm)
        + blob_set("lava", "pit", lava)
        + blob_set("mud", "rough", mud)
        + blob_set("thicket", "thicket", partial(clumps, _bramble))
        + blob_set("reeds", "thicket", partial(clumps, _reeds))
        + blob_set("gold", "rough", gold)
        + blob_set("fire", "fire", fire)
        + blob_set("sea", "water", sea)
    )
    # Frames for every shape would double the sheet, and the time that a map takes to open.
    common = {N | S, E | W, *(joins for row in LAYOUT for joins in row[-4:])}
    for name, paint in ("water", river), ("mere", mere), ("sea", sea), ("lava", lava):
        set_swaying(tiles, name, paint, common, hold=2)
    set_swaying(tiles, "fire", fire, range(256), hold=1)
    return Sheet("hazards", tiles)
