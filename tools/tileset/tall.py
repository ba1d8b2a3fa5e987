"""Trees and monuments, which stand on one square and rise over the one behind."""

from functools import partial
from random import Random

from tools.tileset.pen import (
    BONE,
    DARK_WOOD,
    GOLD,
    INK,
    STONE,
    WOOD,
    Tones,
    fill,
    line,
    moved,
    oval,
    render,
    rock,
    rod,
    scallop,
    shadow,
    solid,
)
from tools.tileset.sheet import Sheet, Tile, variants

SHADE, BASE, LIGHT = STONE


def _trunk() -> str:
    shade = fill("M53 40H60Q59 78 72 90L56 92Z", DARK_WOOD, 0.7)
    return shadow(55, 85, 46, 14) + solid(
        "M40 40Q42 78 29 90L43 88 50 94 58 88 72 90Q59 78 60 40Z", "#7a5137", shade
    )


def broadleaf(tones: Tones, rng: Random) -> str:
    dark, mid, light = tones
    out = _trunk() + solid(scallop(rng, 50, 20, rng.randint(51, 57), 43, 13), dark)
    out += fill(scallop(rng, 45, 10, 43, 30, 11), mid)
    for x, y, r in (72, 34, 13), (30, 42, 11):
        out += fill(scallop(rng, x + rng.randint(-4, 4), y, r, r * 0.6, 7), mid)
    for x, y, r in (35, -2, 19), (66, 6, 11), (18, 21, 8), (48, 24, 7):
        out += fill(scallop(rng, x + rng.randint(-4, 4), y + rng.randint(-2, 2), r, r * 0.6, 7), light)
    return out


def pine(cap: str, rng: Random) -> str:
    out = _trunk()
    for foot, wide in (72, 48), (42, 39), (12, 28):
        w, tip = wide + rng.randint(-3, 3), foot - 52
        hem = "".join(f"q{-w / 4} {12 - i % 2 * 2} {-w / 2} {step}" for i, step in enumerate((4, 2, -2, -4)))
        shade = fill(f"M50 {tip}L{50 + w} {foot}L58 {foot + 8}Z", "#24473f")
        top = fill(f"M50 {tip}L{50 - w * 0.8} {foot - 10}q10 5 15-3q8 9 15-1q9 6 {w * 1.4 - 30} -6Z", cap)
        out += solid(f"M50 {tip}L{50 + w} {foot}{hem}Z", "#33614d", shade, top)
    return out


def snag(rng: Random) -> str:
    a, b = rng.randint(-8, 8), rng.randint(-8, 8)
    twigs = f"M26 22L{6 + a} 14M26 22L{24 + b} -8M72 10L{92 + b} -2M72 10L{68 + a} -18M48 4L{42 + a} -26"
    limbs = "M50 56Q30 42 26 22M50 44Q68 32 72 10M50 60L48 4"
    moss = line("M14 18v16M21 21v22M82 6v18M76 10v26", "#a3b287", 3)
    return (
        _trunk()
        + rod(twigs, "#7a5137", 3)
        + rod(limbs, "#7a5137", 8)
        + line("M49 44V72", "#7a5137", 13)
        + moss
    )


def palm(rng: Random) -> str:
    x = 50 + rng.choice([-14, -9, 10, 15])
    trunk = f"M50 88Q{100 - x} 50 {x} 8"
    out = (
        shadow(55, 86, 40, 11)
        + rod(trunk, "#a9794c", 11)
        + line(f"M47 86Q{97 - x} 50 {x - 3} 10", "#c49a64", 3)
    )
    frond = "M0 0Q28-26 58 8L45 2 44 10 33 1 30 9 20 1 16 7Z"
    for turn, colour in (-58, "#3d744c"), (36, "#3d744c"), (-12, "#5f9a54"):
        leaf = moved(
            solid(frond, colour, line("M4-2Q28-16 50 1", "#86b053", 2)), 0, 0, 0.95, turn + rng.randint(-7, 7)
        )
        out += moved(f'{leaf}<g transform="scale(-1 1)">{leaf}</g>', x, 6)
    return out + "".join(solid(oval(x + dx, 12, 5.5, 5.5), DARK_WOOD) for dx in (-5, 6))


def mast() -> str:
    rag = "M14-14L88-24Q98 14 86 44L74 30 66 48 54 34 40 52 34 30 20 42Q26 12 14-14Z"
    sail = solid(
        rag,
        BONE,
        fill("M70-21L88-24Q98 14 86 44L74 30Q80 4 70-21Z", "#c9b48f"),
        fill(oval(40, 10, 5, 7), INK),
    )
    foot = shadow(55, 88, 36, 9) + rod("M48 86L56-40", WOOD, 8) + rod("M34 88H64", DARK_WOOD, 8)
    return foot + line("M56-36L4 86M56-36L98 86", DARK_WOOD, 1.6) + sail + rod("M8-13L94-25", WOOD, 4)


def _plinth() -> str:
    return shadow(57, 88, 42, 11) + solid("M18 74H82V94H18Z", SHADE) + solid("M18 62H82V80H18Z", LIGHT)


def pillar(broken: bool, rng: Random) -> str:
    top = 14 if broken else -18
    crown = f"L60 {top - rng.randint(4, 12)} 50 {top + 4} 40 {top - 6} 29 {top}" if broken else "H29"
    flutes = (
        fill(f"M60 {top}H71V70L60 75Z", SHADE, 0.7),
        line(f"M39 {top + 10}V71M50 {top + 10}V73", BASE, 2.4),
    )
    out = _plinth() + solid(f"M29 70Q50 82 71 70V{top}{crown}Z", "#cfc5b3", *flutes)
    if broken:
        return out + rock(rng, 80, 88, 0.55)
    return out + solid("M22-20H78V-8H22Z", BASE) + solid("M22-36H78V-18H22Z", "#e2d9c5")


def statue() -> str:
    robe = solid(
        "M30 72L35 28 27 12Q50-2 73 12L65 28 70 72Z", BASE, fill("M58 6L73 12 65 28 70 72H57Z", SHADE)
    )
    helm = solid("M37 4V-14Q50-34 63-14V4Q50 12 37 4Z", LIGHT, line("M42-9H58M50-9V2", INK, 3))
    sword = solid("M46 32H54V64L50 72 46 64Z", LIGHT) + rod("M39 32H61M50 32V20", GOLD, 3)
    return _plinth() + robe + helm + sword + rod("M32 15L46 24M68 15L54 24", BASE, 6)


def tent(cloth: str) -> str:
    panels = (
        fill("M50 2L30 90H14Z", cloth)
        + fill("M50 2L70 90H86Z", cloth)
        + fill("M50 2L100 84 62 92Z", INK, 0.2)
    )
    body = solid("M50 2Q30 46 0 84Q50 100 100 84Q70 46 50 2Z", BONE, panels)
    flag = rod("M50 4V-22", WOOD, 2) + solid("M52-22L74-15 52-8Z", cloth)
    return shadow(55, 86, 54, 13) + flag + body + solid("M50 44Q46 72 36 91H64Q54 72 50 44Z", "#3d3040")


def lamp() -> str:
    foot = shadow(55, 88, 26, 8) + solid("M32 92L38 68H62L68 92Z", BASE, fill("M54 68H62L68 92H56Z", SHADE))
    glass = solid("M40 16L35-10H65L60 16Z", "#ffe28a", fill(oval(50, 4, 5, 7), "#fffbe8"))
    return foot + rod("M50 68V16", "#554f6a", 5) + glass + solid("M30-10L50-25 70-10Z", "#554f6a")


def tall() -> Sheet:
    trees = (
        ("oak", 3, partial(broadleaf, ("#2c5648", "#3d744c", "#5f9a54"))),
        ("oak", 1, partial(broadleaf, ("#35603f", "#528443", "#86b053"))),
        ("maple", 2, partial(broadleaf, ("#8a4a35", "#bd7038", "#e0a24a"))),
        ("birch", 2, partial(broadleaf, ("#86703a", "#b89c42", "#e0c85e"))),
        ("pine", 2, partial(pine, "#4c8457")),
        ("snowy pine", 3, partial(pine, "#eef4f8")),
        ("snag", 3, snag),
        ("pillar", 1, partial(pillar, False)),
        ("broken pillar", 2, partial(pillar, True)),
    )
    tiles = [tile for name, count, paint in trees for tile in variants(name, "wall", count, paint, 2)]
    others = ("statue", statue()), ("lamp", lamp())
    tents = ("blue tent", tent("#4a6ba8")), ("red tent", tent("#a8485a")), ("green tent", tent("#5f8a54"))
    tiles += [Tile(name, render(shapes, 2), "wall") for name, shapes in (*others, *tents)]
    tiles += [*variants("palm", "wall", 4, palm, 2), Tile("mast", render(mast(), 2), "wall")]
    return Sheet("tall", tiles, columns=8, squares=2)
