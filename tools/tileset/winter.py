"""Snow and ice. Both are a dull blue-grey, so that figures and the white range overlay show on them."""

from functools import partial
from random import Random

import pygame

from tools.tileset.blob import Canvas, blob_set, depth, over, wobble
from tools.tileset.hazards import clumps, water
from tools.tileset.pen import (
    BONE,
    DARK_WOOD,
    INK,
    PALE_WOOD,
    STONE,
    WOOD,
    Tones,
    box,
    fill,
    line,
    moved,
    oval,
    puddle,
    rod,
    shadow,
    solid,
)
from tools.tileset.props import crystals, rubble
from tools.tileset.sheet import Sheet, variants
from tools.tileset.walls import crag, masonry

SNOW: Tones = ("#8c9ab3", "#9eacc1", "#b2bfd0")
ICE: Tones = ("#6890a8", "#78a1b6", "#a4c6d3")
CLEAR_ICE: Tones = ("#5f93b8", "#94c6de", "#dcf1f6")
DEEP = "#274763"


def snowfield(rng: Random) -> str:
    shade, base, light = SNOW
    out = box(0, 0, 100, 100, base)
    for colour in shade, light:
        out += fill(puddle(rng, rng.randint(34, 66), rng.randint(20, 80), 32, 16), colour, 0.2)
    for y in rng.sample([22, 52, 82], rng.randint(0, 2)):
        x = rng.randint(6, 56)
        out += fill(f"M{x} {y}q16-9 36 0q-18-2-36 0", light) + fill(f"M{x} {y}q18-2 36 0q-14 5-36 0", shade)
    return out + "".join(box(rng.randint(5, 92), rng.randint(5, 92), 2, 2, "#d3dde7", 1) for _ in range(3))


def snow_patch(joins: int, rng: Random) -> pygame.Surface:
    canvas, waves = Canvas(), wobble(joins, rng, 0.06)
    field = depth(joins) + waves
    canvas.paint(over(field, 0.05) * 0.3, SNOW[2])
    canvas.paint(over(field, 0.11), "#7885a0")
    canvas.draw(over(depth(joins, south=0.05) + waves, 0.12), snowfield(rng))
    return canvas.image


def _heap(rng: Random, x: int, y: int) -> str:
    peak, tall = rng.randint(-8, 8), rng.randint(12, 18)
    crest = f"M-42 16C-28 14 {peak - 26} {-tall} {peak} {-tall}S34 12 42 16"
    lee = fill(
        f"M{peak + 8} {1 - tall}C30 {4 - tall} 34 12 42 16Q24 25-8 25Q{peak + 26} 14 {peak + 8} {1 - tall}",
        "#8c9cba",
    )
    return moved(
        fill(crest + "Q0 34-42 16Z", "#bcc8d8") + lee + line(crest, "#66739a", 2.2), x, y + rng.randint(-6, 6)
    )


def ice(joins: int, rng: Random) -> pygame.Surface:
    shade, base, light = ICE
    canvas, field = Canvas(), depth(joins) + wobble(joins, rng, 0.04)
    for level, colour in (0.05, "#7885a0"), (0.075, light), (0.15, "#8bb1c2"), (0.27, base):
        canvas.paint(over(field, level), colour)
    x, y = rng.randint(14, 52), rng.randint(44, 86)
    shapes = fill(puddle(rng, rng.randint(34, 66), rng.randint(24, 76), 32, 20), shade, 0.3)
    if rng.random() < 0.6:
        shapes += line(f"M{x} {y}l26-26m-10 24l13-13", light, 2.6, 0.55)
    shapes += line(oval(rng.randint(10, 90), rng.randint(10, 90), 2.4, 2), light, 1.2, 0.6)
    canvas.draw(over(field, 0.15), shapes)
    return canvas.image


def cracked_ice(joins: int, rng: Random) -> pygame.Surface:
    """Dark and starred in every square, as a warning that it is about to give way."""
    canvas, field = Canvas(), depth(joins, 0.3) + wobble(joins, rng, 0.03)
    canvas.paint(over(field, 0.04), ICE[2])
    canvas.paint(over(field, 0.065), "#557f9c")
    x, y, star = rng.randint(38, 62), rng.randint(38, 62), ""
    for turn in range(rng.randrange(72), 360, 72):
        bend = rng.randint(-8, 8)
        ray = f"M0 0L17 {bend} 30 {-bend} {rng.randint(42, 52)} {bend}M17 {bend}L{rng.randint(8, 16)} 21"
        star += moved(line(ray, ICE[2], 4.6, 0.7) + line(ray, DEEP, 2.4), x, y, 1, turn)
    canvas.draw(over(field, 0.065), star + fill(puddle(rng, x, y, 8, 7, 5), DEEP))
    return canvas.image


def tomb(rng: Random) -> str:
    shade, base, light = STONE
    sleeper = solid(oval(26, 44, 9, 9), base) + solid(
        "M36 33L82 38V50L36 55Z", base, line("M44 44H74", shade)
    )
    icicles = "".join(fill(f"M{x} 64h9l-4 {rng.randint(8, 20)}Z", CLEAR_ICE[1]) for x in range(12, 84, 12))
    chest = solid("M10 60H90V90H10Z", shade, icicles)
    return shadow(54, 88, 46, 9) + chest + solid("M6 24H94V64H6Z", light) + sleeper


def nest(rng: Random) -> str:
    out = shadow(52, 66, 46, 24) + solid(oval(50, 56, 38, 26), DARK_WOOD)
    for turn in range(0, 720, 33):
        twig = rod(f"M-17 {-rng.randint(27, 38)}l34 {rng.randint(-6, 6)}", rng.choice([WOOD, PALE_WOOD]), 2.6)
        out += f'<g transform="translate(50 56) scale(1 .72)">{moved(twig, 0, 0, 1, turn)}</g>'
    return out + moved(feathers(rng), 25, 30, 0.5)


def feathers(rng: Random) -> str:
    out = ""
    for colour in rng.sample([BONE, "#a8683f", "#4d4048"], 2):
        vane = solid("M-12 0Q0-9 14 0Q0 7-12 0Z", colour, ink="#5c6888") + line("M-17 0H8", INK, 1, 0.6)
        out += moved(vane, rng.randint(20, 80), rng.randint(20, 80), 1, rng.randrange(360))
    return out


def tracks(rng: Random) -> str:
    prints = "".join(fill(oval(x, 7 if x % 40 else -7, 6, 3.4), "#6f7d9a", 0.6) for x in range(-40, 41, 20))
    return moved(prints, 50, 50, 1, rng.randint(-25, 25))


def winter() -> Sheet:
    brushes = (
        ("snow patch", "open", snow_patch),
        ("drift", "rough", partial(clumps, _heap)),
        ("ice", "open", ice),
        ("cracked ice", "open", cracked_ice),
        ("icy water", "water", partial(water, ICE[2], "#c5dde6", ("#3f6d8c", "#305775", DEEP))),
        (
            "ice wall",
            "wall",
            partial(masonry, ("#7fabc6", "#a5cbdd", "#cfe6ee"), ("#35557c", "#41668e", "#4e79a0")),
        ),
        (
            "glacier",
            "wall",
            partial(crag, ("#7fabc6", "#a5cbdd", "#dcf1f6"), ("#35557c", "#4e79a0", "#6d9cbd")),
        ),
    )
    tiles = variants("snowfield", "open", 16, snowfield)
    for name, terrain, paint in brushes:
        tiles += blob_set(name, terrain, paint)
    tiles += variants("ice spires", "wall", 3, partial(crystals, CLEAR_ICE))
    tiles += variants("broken ice", "rough", 3, partial(rubble, CLEAR_ICE))
    tiles += variants("tomb", "wall", 2, tomb) + variants("nest", "rough", 2, nest)
    return Sheet(
        "winter", tiles + variants("feathers", None, 3, feathers) + variants("tracks", None, 3, tracks)
    )
