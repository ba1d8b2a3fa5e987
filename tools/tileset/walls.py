"""Masonry, rock and houses. Each has a top, and a face wherever its south side is open."""

from functools import partial
from random import Random

import numpy as np
import pygame

from tools.tileset.blob import LAYOUT, Canvas, E, N, S, W, X, Y, blob_set, depth, over, wobble
from tools.tileset.pen import DARK_WOOD, INK, Tones, box, fill, line, render, solid
from tools.tileset.sheet import Sheet, Tile


def masonry(top: Tones, face: Tones, joins: int, rng: Random) -> pygame.Surface:
    canvas, whole, cap = Canvas(), depth(joins, 0), depth(joins, 0, south=0.46)
    bricks = box(0, 0, 100, 100, "#3f3a52")
    for row, colour in enumerate(reversed(face)):
        bricks += "".join(
            box(x + 1, 55 + row * 14.5, 31, 12, colour, 2) for x in range(-17 * (row % 2), 100, 33)
        )
    slabs = box(0, 0, 100, 100, top[0])
    for y in 0, 50:
        split = rng.choice([38, 50, 62])
        for x, w in (0, split), (split, 100 - split):
            slabs += box(x + 1.5, y + 1.5, w - 3, 47, top[2], 5) + box(x + 1.5, y + 6, w - 3, 42.5, top[1], 5)
    if rng.random() < 0.35:
        slabs += line(f"M{rng.randint(15, 70)} 3l6 12-5 8 7 8", top[0], 1.8)
    canvas.paint(over(whole, -1), INK)
    canvas.draw(over(whole, 0.028), bricks)
    canvas.paint(over(cap, -0.005), INK)
    canvas.paint(over(cap, 0.028), top[2])
    canvas.draw(over(cap, 0.06), slabs)
    return canvas.image


def strata(tones: Tones) -> str:
    """A rock face that repeats every tile."""
    shade, base, light = tones
    out = box(0, 0, 100, 100, base)
    for x, lean in (4, 5), (38, -4), (69, 4):
        out += fill(f"M{x} 0l{lean} 30 {-lean} 40v30h9l{lean}-34 {-lean}-36V0Z", light)
        out += fill(f"M{x + 19} 0l{-lean} 26 {lean} 46v28h8l3-40-3-30V0Z", shade)
    return out


def _facets(tones: Tones, rng: Random) -> str:
    """Plates of stone between cracks that cross each border at the same two places."""
    shade, base, light = tones
    a, b, c, d = (
        f"{x + rng.randint(-11, 11)} {y + rng.randint(-11, 11)}" for y in (30, 70) for x in (30, 70)
    )
    out = box(0, 0, 100, 100, base)
    out += fill(f"M{a} {b} {d} {c}Z", *rng.choice([(light, 0.14), (shade, 0.4), (light, 0.07)]))
    out += fill(
        f"M0 38L{a} 40 0H0ZM100 38L{b} 76 0H100ZM0 66L{c} 40 100H0ZM100 66L{d} 76 100H100Z", shade, 0.3
    )
    inner = rng.sample([f"M{a} {b}", f"M{b} {d}", f"M{d} {c}", f"M{c} {a}"], 3)
    cracks = f"M0 38L{a} 40 0M100 38L{b} 76 0M0 66L{c} 40 100M100 66L{d} 76 100" + "".join(inner)
    return out + line(cracks, shade, 2.4)


def crag(top: Tones, face: Tones, joins: int, rng: Random) -> pygame.Surface:
    canvas = Canvas()
    waves = wobble(joins, rng, 0.026) + (np.abs((X * 2 + Y * 3) % 1 - 0.5) - 0.25) * 0.07
    whole, cap = depth(joins, 0.42) + waves, depth(joins, 0.42, south=0.42) + waves
    canvas.paint(over(whole, 0.03) * 0.25, INK)
    canvas.paint(over(whole, 0.06), INK)
    canvas.draw(over(whole, 0.085), strata(face))
    canvas.paint(over(whole, 0.085) * (1 - over(depth(joins, 0.42, south=0.13) + waves, 0.085)) * 0.25, INK)
    canvas.paint(over(cap, 0.085), INK)
    canvas.paint(over(cap, 0.107), top[2])
    canvas.draw(over(cap, 0.17), _facets(top, rng))
    canvas.paint(over(cap, 0.17) * (1 - over(cap, 0.29)) * 0.3, top[2])
    return canvas.image


def _facade(joins: int) -> str:
    out = box(0, 40, 100, 60, "#dccdaa") + box(0, 88, 100, 12, "#6f6882")
    out += line("M0 87H100M0 40V87M100 40V87M3 86L22 56M97 86L78 56", DARK_WOOD, 5)
    out += solid("M37 59H63V79H37Z", "#f2cf72", line("M50 59V79M37 69H63", DARK_WOOD, 2.5))
    out += box(0, 40, 100, 16, INK, 0, 0.3) + line("M0 100H100", INK, 5)
    return out + "".join(line(f"M{x} 40V100", INK, 5) for side, x in ((W, 0), (E, 100)) if not joins & side)


def house(roof: Tones, joins: int, rng: Random) -> str:
    shade, base, light = roof
    eaves = 100 if joins & S else 47
    out = ("" if joins & S else _facade(joins)) + box(0, 0, 100, eaves, shade)
    for y in range(80 if joins & S else 26, -21, -20):
        for x in range(-10 * (y // 20 % 2), 100, 20):
            odd = 0 <= x <= 80 and 0 <= y < 80 and rng.random() < 0.14
            shingle = f"M{x} {y}v12q0 8 10 8t10-8v-12"
            out += fill(shingle, light if odd else base) + line(shingle, shade, 1.8)
    if not joins & N:
        ridge = 38 if joins & S else 14
        out += box(0, 0, 100, ridge, light) + box(0, ridge, 100, 10, INK, 0, 0.2)
        for y in range(0, ridge - 4, 12):
            out += line(f"M0 {y}H100" + "".join(f"M{x + y % 24} {y}v12" for x in range(4, 88, 20)), base, 1.6)
        out += line(f"M0 {ridge}H100", INK, 9) + line(f"M0 {ridge}H100", light, 5) + line("M0 0H100", INK, 5)
    for side, x in (W, 0), (E, 91):
        if not joins & side:
            out += box(x, 0, 9, eaves, INK) + box(x + 2.4, 0, 4.4, eaves, "#93603a")
    return out + ("" if joins & S else line(f"M0 {eaves}H100", INK, 3))


def walls() -> Sheet:
    grey = ("#554f6a", "#625b77", "#6f6882")
    sandstone = ("#7a5348", "#8c6150", "#9d7059")
    cave, cliff = ("#3b3350", "#51466a", "#655a80"), ("#4f4c68", "#68657f", "#807d94")
    tiles = blob_set("wall", "wall", partial(masonry, ("#a59c94", "#cfc5b3", "#e2d9c5"), grey))
    tiles += blob_set("sandstone", "wall", partial(masonry, ("#b79a7c", "#e3cdaa", "#f3e4c6"), sandstone))
    tiles += blob_set("rock", "wall", partial(crag, ("#40374f", "#574c66", "#9c8ea6"), cave))
    tiles += blob_set("crag", "wall", partial(crag, ("#767b98", "#8f96b0", "#f8fbfd"), cliff))
    roofs = {
        "tiled house": ("#7c4035", "#a85c43", "#c47a55"),
        "slate house": ("#3f4660", "#59637f", "#75819b"),
        "shingle house": ("#6b5335", "#96784a", "#b4955d"),
        "mossy house": ("#37544f", "#4f7466", "#6d917a"),
    }
    for row in LAYOUT:
        for name, roof in roofs.items():
            for joins in row[:4]:
                tiles.append(Tile(name, render(house(roof, joins, Random(f"{name} {joins}"))), "wall", joins))
    return Sheet("walls", tiles)
