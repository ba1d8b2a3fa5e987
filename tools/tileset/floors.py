"""Open ground: tiles that fill a square, and the roads and paving laid over them."""

import math
from functools import partial
from itertools import pairwise
from random import Random

import numpy as np
import pygame

from tools.tileset.blob import Canvas, X, Y, blob_set, depth, over, wobble
from tools.tileset.pen import INK, box, fill, line, moved, oval, puddle, scallop
from tools.tileset.sheet import Painter, Sheet, variants

GRASS = "#6f9a55", "#527c47", "#8db565"


def tuft(x: float, y: float, colour: str, scale: float = 1) -> str:
    return moved(fill("M-3 0l-4-8 6 5 2-10 3 10 6-6-3 9z", colour), x, y, scale)


def turf(base: str, dark: str, light: str, rng: Random) -> str:
    out = box(0, 0, 100, 100, base)
    for colour in dark, light:
        out += fill(puddle(rng, rng.randint(30, 70), rng.randint(20, 80), 28, 14), colour, 0.13)
    for _ in range(rng.randint(3, 6)):
        out += line(
            f"M{rng.randint(5, 90)} {rng.randint(8, 95)}l-1-4m5 4l1-3", rng.choice([dark, light]), 1.6, 0.6
        )
    for _ in range(rng.choice([0, 1, 1, 2])):
        out += tuft(rng.randint(12, 86), rng.randint(18, 92), rng.choice([dark, light]))
    return out


def grit(dark: str, light: str, rng: Random) -> str:
    out = ""
    for _ in range(rng.randint(3, 6)):
        x, y, r = rng.randint(8, 92), rng.randint(8, 92), rng.choice([1.5, 2, 2, 3.5])
        out += fill(oval(x, y + 1, r + 0.5, r * 0.7), dark) + fill(oval(x, y, r, r * 0.6), light)
    return out + line(f"M{rng.randint(10, 65)} {rng.randint(15, 85)}q7-3 14 0m5 1h4", dark, 2, 0.7)


def earth(base: str, dark: str, light: str, rng: Random) -> str:
    out = box(0, 0, 100, 100, base)
    for colour in dark, light:
        out += fill(puddle(rng, rng.randint(34, 66), rng.randint(20, 80), 32, 17), colour, 0.22)
    return out + grit(dark, light, rng)


def snow(rng: Random) -> str:
    out = box(0, 0, 100, 100, "#c9d5e2")
    for y in rng.sample([22, 52, 82], rng.randint(1, 2)):
        x = rng.randint(6, 50)
        out += fill(f"M{x} {y}q18-12 42 0q-20-3-42 0", "#dce6ee")
        out += fill(f"M{x} {y}q22-3 42 0q-16 7-42 0", "#b8c5d9")
    return out + "".join(
        box(rng.randint(5, 92), rng.randint(5, 92), 2.4, 2.4, "#f4f8fb", 1) for _ in range(3)
    )


def flagstones(rng: Random) -> str:
    out, cut = box(0, 0, 100, 100, "#7b7683"), rng.choice([40, 50, 60])
    for y, h in (0, cut), (cut, 100 - cut):
        split = rng.choice([36, 50, 64])
        for x, w in (0, split), (split, 100 - split):
            out += box(x + 1.3, y + 1.3, w - 2.6, h - 2.6, "#aaa5a8", 5)
            out += box(x + 1.3, y + 4, w - 2.6, h - 5.3, rng.choice(["#99949b", "#938e97", "#9e999c"]), 5)
    if rng.random() < 0.3:
        out += line(f"M{rng.randint(15, 70)} {cut}l7 10-5 7 9 9", "#7b7683", 1.8)
    if rng.random() < 0.2:
        out += fill(scallop(rng, rng.randint(25, 75), cut, 11, 4, 7), "#7f936f")
    return out


def cobbles(rng: Random) -> str:
    out = box(0, 0, 100, 100, "#857b78")
    for row in range(4):
        cuts = (
            [-12, 12, rng.randint(34, 41), rng.randint(59, 66), 88, 112] if row % 2 else [0, 26, 50, 76, 100]
        )
        for left, right in pairwise(cuts):
            whole = left >= 0 and right <= 100
            colour = rng.choice(["#9c928a", "#978d88", "#a2988c", "#948c8c"]) if whole else "#9a9089"
            out += box(left + 1.2, row * 25 + 1.2, right - left - 2.4, 22.6, "#aba195", 8)
            out += box(left + 1.2, row * 25 + 3.6, right - left - 2.4, 20.2, colour, 8)
    return out


def road(rim: str, base: str, worn: str, joins: int, rng: Random) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins) + wobble(joins, rng, 0.04)
    canvas.paint(over(field, 0.05) * 0.12, INK)
    for level, colour in (0.085, rim), (0.125, base), (0.33, worn):
        canvas.paint(over(field, level), colour)
    canvas.draw(over(field, 0.15), grit(rim, worn, rng))
    return canvas.image


def paving(joins: int, rng: Random) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins, 0.16) + wobble(joins, rng, 0.008)
    canvas.paint(over(field, 0.02) * 0.5, "#4d4658")
    canvas.paint(over(field, 0.045), "#b5aeab")
    canvas.draw(over(field, 0.085), flagstones(rng))
    return canvas.image


def lawn(joins: int, rng: Random) -> pygame.Surface:
    canvas, field = Canvas(), depth(joins) + wobble(joins, rng, 0.04)
    field += 0.014 * np.sin(X * 9 * math.tau) * np.sin(Y * 7 * math.tau)
    canvas.paint(over(field, 0.07), "#527c47")
    canvas.draw(over(field, 0.1), turf(*GRASS, rng))
    return canvas.image


def ground() -> Sheet:
    fills: dict[str, Painter] = {
        "grass": partial(turf, *GRASS),
        "flagstones": flagstones,
        "cobbles": cobbles,
        "sand": partial(earth, "#c9ab78", "#b2905f", "#dcc493"),
        "cave": partial(earth, "#8c7f86", "#756874", "#a2959a"),
        "fen": partial(turf, "#728558", "#56694b", "#93a169"),
        "snow": snow,
        "heath": partial(turf, "#969c58", "#77814a", "#b8b66b"),
    }
    tiles = [tile for name, paint in fills.items() for tile in variants(name, "open", 16, paint)]
    tiles += blob_set("road", "open", partial(road, "#a17f58", "#bd9c6a", "#c6a775"))
    tiles += blob_set("track", "open", partial(road, "#8e8794", "#a59ea6", "#aea8ae"))
    return Sheet("ground", tiles + blob_set("paving", "open", paving) + blob_set("lawn", "open", lawn))
