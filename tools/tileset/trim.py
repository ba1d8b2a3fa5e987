"""Decoration. None of it has a terrain, so the square stays whatever lies under it."""

from functools import partial
from random import Random

from tools.tileset.floors import tuft
from tools.tileset.pen import (
    BONE,
    BRASS,
    DARK_WOOD,
    GOLD,
    INK,
    WOOD,
    box,
    fill,
    glow,
    line,
    moved,
    oval,
    puddle,
    render,
    rod,
    scallop,
    solid,
)
from tools.tileset.props import coins, flame, skull
from tools.tileset.sheet import Painter, Sheet, Tile, animated, variants


def _spots(rng: Random, count: int) -> list[tuple[int, int]]:
    x, y = rng.randint(34, 66), rng.randint(38, 66)
    return sorted(
        ((x + rng.randint(-22, 22), y + rng.randint(-20, 20)) for _ in range(count)), key=lambda s: s[1]
    )


def flowers(rng: Random) -> str:
    petal = rng.choice([BONE, "#ecd27a", "#d9b3e6"])
    return "".join(
        tuft(x, y + 9, "#527c47", 0.7)
        + fill(scallop(rng, x, y, 3.4, 3.4, 5), petal)
        + fill(oval(x, y, 1.5, 1.5), BRASS)
        for x, y in _spots(rng, 5)
    )


def weeds(rng: Random) -> str:
    return "".join(tuft(x, y, "#4c7446", 1.3) + tuft(x + 2, y + 1, "#8db565", 0.8) for x, y in _spots(rng, 3))


def leaves(rng: Random) -> str:
    shapes = (fill("M-5 0Q0-5 5 0Q0 5-5 0", rng.choice(["#c9803c", "#d9a648", "#a85c43"])) for _ in range(7))
    return "".join(moved(leaf, x, y, 1, x * y) for leaf, (x, y) in zip(shapes, _spots(rng, 7), strict=True))


def toadstools(cap: str, rng: Random) -> str:
    one = rod("M0 0V-7", BONE, 3) + solid("M-9-7Q0-22 9-7Z", cap, fill(oval(-2, -11, 2, 1.4), BONE))
    return "".join(moved(one, x, y, rng.uniform(0.55, 0.9)) for x, y in _spots(rng, 3))


def lilies(rng: Random) -> str:
    pad, spots = solid("M0 0L10-4A11 8 0 1 0 10 4Z", "#7fae5c", ink="#35603f"), _spots(rng, 3)
    out = "".join(moved(pad, x, y, rng.uniform(0.7, 1.1), rng.randint(-30, 30)) for x, y in spots)
    return out + fill(scallop(rng, *spots[0], 4, 3, 6), "#f5d3e0")


def bones(rng: Random) -> str:
    bone = rod("M-9 0H9M-10-2V2M10-2V2", BONE, 2.6)
    first, *rest = _spots(rng, 3)
    return "".join(moved(bone, x, y, 0.8, rng.randint(0, 180)) for x, y in rest) + skull(*first, 0.65)


def shells(rng: Random) -> str:
    star = solid("M0-11L3-3 11-3 5 2 7 10 0 5-7 10-5 2-11-3-3-3Z", "#e58a6a", ink="#8c6150")
    shell = solid("M0 6L-8-2Q0-12 8-2Z", BONE, line("M0 5L-3-5M0 5L3-5", "#c9b48f", 1.2), ink="#8c6150")
    return "".join(moved(rng.choice([star, shell, shell]), x, y, 0.8, x * y) for x, y in _spots(rng, 3))


def cracks(rng: Random) -> str:
    crack = line("M-30 0l14-5 9 8 15-6 10 7 12-3M-7 3l-3 13 7 7M8-3l4-12", INK, 2, 0.3)
    return moved(crack, 50, 50, rng.uniform(0.8, 1.2), rng.randint(0, 180))


def ivy(rng: Random) -> str:
    out = ""
    for x in 26, 48, 70:
        for y in range(rng.randint(30, 44), rng.randint(66, 94), 9):
            leaf = scallop(rng, x + rng.randint(-6, 6), y, 6, 5, 5)
            out += line(leaf, "#2c5648") + fill(leaf, rng.choice(["#528443", "#6f9f52"]))
    return out


def banner(cloth: str, badge: str) -> str:
    flag = solid(
        "M32 46H68V96L50 86 32 96Z", cloth, fill("M60 46H68V96L60 91Z", INK, 0.25), fill(badge, GOLD)
    )
    return flag + rod("M27 46H73", BRASS, 3)


def trim() -> list[Tile]:
    tiles = animated(
        "torch", None, [rod("M50 86V68", WOOD, 4) + moved(flame(i), 50, 70, 0.6) for i in range(4)]
    )
    planks = line("M43 58V97M57 58V97", DARK_WOOD, 1.6), fill(oval(61, 80, 2.2, 2.2), GOLD)
    web = "M0 0L70 8M0 0L54 42M0 0L12 68M0 22Q8 16 18 14Q17 8 24 3M7 42Q18 30 34 27Q34 14 46 5"
    chimney = solid("M38 40H62V72H38Z", "#8d8494", line("M38 56H62M50 56V72", "#625b77", 1.6))
    chimney += solid("M34 28H66V42H34Z", "#cfc5b3", box(41, 32, 18, 6, INK))
    dormer = solid("M32 78V52L50 36 68 52V78Z", "#dccdaa") + rod("M27 56L50 34 73 56", WOOD, 4)
    shapes = (
        ("red banner", banner("#92284a", "M50 55l8 12-8 12-8-12Z")),
        ("blue banner", banner("#2a56a8", oval(50, 66, 8, 8))),
        ("green banner", banner("#3d744c", "M50 56l10 18H40Z")),
        ("door", solid("M32 98V66Q32 54 50 54T68 66V98Z", WOOD, *planks)),
        (
            "grate",
            solid(
                "M24 98V74Q24 56 50 56T76 74V98Z",
                INK,
                line("M37 60V97M50 57V97M63 60V97M25 78H75", "#8794ad", 3),
            ),
        ),
        ("chimney", box(46, 44, 26, 34, INK, 3, 0.25) + chimney),
        (
            "dormer",
            box(38, 54, 38, 29, INK, 3, 0.25)
            + dormer
            + solid("M42 56H58V72H42Z", "#f2cf72", line("M50 56V72")),
        ),
        ("web", line(web, BONE, 1.4, 0.6)),
        ("shade north", fill("M0 0H100V20H0Z", INK, 0.26)),
        ("shade west", fill("M0 0H20V100H0Z", INK, 0.26)),
        ("shade both", fill("M0 0H100V20H20V100H0Z", INK, 0.26)),
        ("shade corner", fill("M0 0H20V20H0Z", INK, 0.26)),
    )
    tiles += [Tile(name, render(shape)) for name, shape in shapes]
    scattered: dict[str, Painter] = {
        "flowers": flowers,
        "weeds": weeds,
        "leaves": leaves,
        "toadstools": partial(toadstools, "#c9603c"),
        "glowcaps": partial(toadstools, "#6fdcd4"),
        "lilies": lilies,
        "bones": bones,
        "cracks": cracks,
        "coins": lambda rng: coins(rng, 6),
        "ivy": ivy,
        "shells": shells,
    }
    tiles += [tile for name, paint in scattered.items() for tile in variants(name, None, 4, paint)]
    return [*tiles, Tile("night", render(box(-1, -1, 102, 102, "#171a4a", 0, 0.2)))]


def _dapple(colour: str, alpha: float, rng: Random) -> str:
    outline = puddle(rng, 0, 0, 150, 118, 11)
    return "".join(moved(fill(outline, colour, alpha / 4), 50, 50, scale) for scale in (1, 0.88, 0.74, 0.58))


def _mist(rng: Random) -> str:
    wisps = (20, 22, 100), (84, 54, 112), (36, 84, 76)
    return "".join(
        fill(oval(x + rng.randint(-6, 6), y, long * part, 22 * part), "#e8f0f4", 0.03)
        for x, y, long in wisps
        for part in (1, 0.88, 0.76, 0.62, 0.46)
    )


def _seal(colour: str) -> str:
    rays = "".join(
        moved(fill("M0-78L13-14H-13Z", colour, 0.4), 50, 50, 1 - i % 2 * 0.35, i * 45) for i in range(8)
    )
    return line(oval(50, 50, 96, 96), colour, 8, 0.4) + line(oval(50, 50, 84, 84), colour, 2.5, 0.4) + rays


def light() -> Sheet:
    """Washes of colour three squares across, which hide the grid's regularity."""
    glows = {"firelight": "#ffb347", "cold light": "#7ff0e0", "violet light": "#c49bff"}
    tiles = [Tile(name, render(glow(colour, 148, 0.42), 3)) for name, colour in glows.items()]
    tiles += variants("mist", None, 1, _mist, 3)
    tiles += variants("sun", None, 3, partial(_dapple, "#f5f0a0", 0.09), 3)
    tiles.append(Tile("pale seal", render(_seal(BONE), 3)))
    tiles += variants("cloud", None, 3, partial(_dapple, "#1f2f3f", 0.09), 3)
    tiles.append(Tile("dark seal", render(_seal("#7a5348"), 3)))
    return Sheet("light", tiles, columns=4, squares=3)
