"""A village at harvest: stubble, wheat and what is gathered in, with a shrine and a cooking pot."""

from functools import partial
from random import Random

import pygame

from tools.tileset.blob import Canvas, blob_set, depth, over, wobble
from tools.tileset.pen import (
    BONE,
    BRASS,
    DARK_WOOD,
    GOLD,
    INK,
    PALE_WOOD,
    STONE,
    WOOD,
    fill,
    line,
    moved,
    oval,
    render,
    rod,
    shadow,
    solid,
)
from tools.tileset.props import flame
from tools.tileset.sheet import Sheet, Tile, animated, variants

SHADE, STRAW, SHINE = "#b98a3a", "#e0b552", "#f6dc8a"


def stubble(joins: int, rng: Random) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins, 0.3) + wobble(joins, rng, 0.03)
    canvas.paint(over(field, 0.04), "#93994f")
    canvas.paint(over(field, 0.09), "#bfa861")
    stalks = "".join(
        f"M{x + rng.randint(-2, 2)} {y}l{rng.randint(-1, 1)} -{rng.randint(3, 7)}"
        for y in range(14, 100, 25)
        for x in range(6, 100, 11)
    )
    furrows = "".join(f"M0 {y}H100" for y in range(16, 100, 25))
    canvas.draw(over(field, 0.12), line(furrows, "#b29a57", 5) + line(stalks, "#d6c27c", 2))
    return canvas.image


def _ear(x: float, y: float, turn: float) -> str:
    return moved(line("M0 0V20", SHADE, 2) + solid(oval(0, -2, 3.4, 8), SHINE, ink=SHADE), x, y, 1, turn)


def wheat(joins: int, rng: Random) -> pygame.Surface:
    canvas, ripple = Canvas(), wobble(joins, rng, 0.025)
    whole, top = depth(joins, 0.25) + ripple, depth(joins, 0.25, south=0.2) + ripple
    canvas.paint(over(whole, 0.03), "#6b4a2c")
    canvas.paint(over(whole, 0.055), SHADE)
    canvas.draw(over(whole, 0.055), line("".join(f"M{x} 0V100" for x in range(5, 100, 10)), "#8f672f", 2))
    canvas.paint(over(top, 0.055), STRAW)
    ears = (
        _ear(x + rng.randint(-3, 3), y + rng.randint(-2, 2), rng.randint(0, 18))
        for y in range(13, 100, 25)
        for x in range(10, 100, 16)
    )
    canvas.draw(over(top, 0.055), "".join(ears))
    return canvas.image


def haystack(rng: Random) -> str:
    wisps = "".join(
        f"M{x} {y + rng.randint(-4, 4)}l{(x - 50) / 9:.1f} 10" for y in (38, 64) for x in range(26, 80, 12)
    )
    side = fill("M56 12Q92 24 91 82Q80 90 64 91Q76 44 56 12", SHADE)
    stack = solid("M9 82Q8 16 50 11Q92 16 91 82Q50 100 9 82Z", STRAW, side, line(wisps, SHINE, 2.4))
    return (
        shadow(54, 87, 45, 11) + rod("M50 4V14", WOOD, 3) + stack + line("M13 52Q50 68 87 52", DARK_WOOD, 3)
    )


def sack() -> str:
    side = fill("M56 30Q86 56 79 84Q72 91 58 91Q72 62 56 30", "#a88f66")
    patch = solid("M32 62l15-2 2 14-15 2Z", PALE_WOOD, ink=DARK_WOOD)
    body = solid(
        "M42 30Q14 56 21 84Q50 98 79 84Q86 56 58 30L67 12 56 16 50 9 43 16 33 12Z", "#cdb68a", side, patch
    )
    return shadow(53, 88, 36, 9) + body + rod("M40 30H60l7 11", WOOD, 3)


def pumpkins(rng: Random) -> str:
    one = solid(oval(0, 0, 16, 12), "#e08236", line(oval(0, 0, 7, 12), "#b45a2c")) + rod(
        "M0-10l2-6", "#5c7d3e", 2
    )
    places = (34, 42), (67, 54), (40, 73)
    return "".join(moved(shadow(3, 9, 17, 6) + one, x, y, rng.uniform(0.8, 1.15)) for x, y in places)


def mill_wheel(frame: int) -> str:
    arm = rod("M0 0H38", PALE_WOOD, 3) + rod("M36 0H44", PALE_WOOD, 8)
    arms = "".join(moved(arm, 50, 50, 1, turn - 15 * frame) for turn in range(0, 360, 45))
    foam = line("M16 92q8-8 17 0t17 0t17 0t17 0", BONE, 4)
    return rod("M50 50H100", DARK_WOOD, 8) + arms + rod(oval(50, 50, 32, 32), WOOD, 6) + foam


def shrine(inside: str, roof: str) -> str:
    shade, base, light = STONE
    walls = solid("M20 36H80V86H20Z", base, fill("M70 36H80V86H70Z", shade))
    niche = solid("M33 84V58Q50 36 67 58V84Z", "#38272e") + inside + rod("M38 80H62", BRASS, 4)
    return shadow(54, 91, 44, 8) + walls + niche + solid("M12 85H88V95H12Z", light) + solid(roof, "#b04a58")


def pot(frame: int) -> str:
    bowl = solid("M14 36Q2 84 50 84T86 36Z", "#554f6a", fill("M70 40H86Q96 80 56 84Q78 70 70 40", "#3d3a55"))
    bubble = line(oval(34 + 10 * frame, 35, 3, 2), GOLD)
    soup = fill(oval(50, 35, 36, 12), "#b5853a") + bubble + rod(oval(50, 35, 36, 12), "#7d7690", 4)
    fire = "".join(moved(flame((frame + x) % 4), x, 95, 0.55) for x in (29, 50, 71))
    return shadow(52, 88, 42, 10) + bowl + soup + rod("M62 34L76 7", PALE_WOOD, 4) + fire


def harvest() -> Sheet:
    tiles = blob_set("stubble", "open", stubble) + blob_set("wheat", "thicket", wheat)
    tiles += variants("haystack", "wall", 2, haystack) + variants("pumpkins", "rough", 2, pumpkins)
    tiles.append(Tile("sack", render(sack()), "rough"))
    lit = partial(shrine, roof="M8 42L50 5 92 42Z")
    tiles += animated("shrine", "wall", [lit(moved(flame(frame), 50, 79, 0.62)) for frame in range(4)])
    torn = shrine(fill(oval(50, 76, 9, 4), INK), "M8 42L34 19 41 31 50 24 57 34 69 22 92 42Z")
    tiles.append(Tile("torn shrine", render(torn), "wall"))
    tiles += animated("mill wheel", "wall", [mill_wheel(frame) for frame in range(3)])
    return Sheet("harvest", tiles + animated("pot", "wall", [pot(frame) for frame in range(4)]))
