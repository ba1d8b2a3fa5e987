"""Things that stand on a square and give it their terrain."""

from functools import partial
from random import Random

from tools.tileset.pen import (
    BONE,
    BRASS,
    DARK_WOOD,
    GOLD,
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
    render,
    rock,
    rod,
    shadow,
    solid,
)
from tools.tileset.sheet import Tile, animated, variants

SHADE, BASE, LIGHT = STONE


def flame(frame: int) -> str:
    """Its foot is at the origin."""
    a, b = ((0, 0), (4, -3), (1, 2), (-4, -2))[frame]
    outer = (
        f"M0 0C-20 0-20-16 {-12 - a / 2} {-27 - b}L-7-20Q-8-33 {a} {-43 + b}Q4-30 9-25L{13 + a / 2} {-31 - b}"
    )
    inner = f"M0-2C-11-2-10-13 {-a} {-26 - b}C6-16 12-2 0-2Z"
    spark = fill(oval(10 - 7 * frame, -36 - 3 * frame, 1.6, 1.6), GOLD)
    return solid(outer + "C20-16 20 0 0 0Z", "#f58634", fill(inner, "#ffe28a"), ink="#8a3331") + spark


def brazier(frame: int) -> str:
    legs = rod("M42 70L33 88M58 70L67 88M50 70V91", "#554f6a", 3)
    bowl = solid(
        "M26 52H74Q72 74 50 74T26 52Z", "#625b77", fill("M58 52H74Q72 74 50 74Q60 68 58 52", "#48425c")
    )
    return shadow(52, 88, 27, 8) + legs + moved(flame(frame), 50, 56, 1.1) + bowl + rod("M25 53H75", BRASS, 3)


def campfire(frame: int) -> str:
    rng = Random(1)
    ring = (26, 62), (40, 55), (62, 55), (76, 63), (24, 76), (76, 77), (40, 84), (60, 84)
    stones = "".join(rock(rng, x, y, 0.5) for x, y in ring)
    logs = rod("M36 76L64 64M36 64L64 76", WOOD, 6)
    return shadow(50, 70, 28, 15) + stones + logs + moved(flame(frame), 50, 71)


def barrel(x: float, y: float, scale: float) -> str:
    staves = fill("M9-22H18Q25 0 18 22L8 26Q14 0 9-22", DARK_WOOD, 0.6) + line(
        "M-7-18Q-10 4-7 26", DARK_WOOD, 1.4
    )
    hoops = line("M-21-8Q0 2 21-8M-21 12Q0 22 21 12", "#4a4560", 4)
    body = solid("M-18-22Q-25 0-18 22Q0 32 18 22Q25 0 18-22Z", WOOD, staves, hoops)
    lid = solid(oval(0, -22, 18, 8), PALE_WOOD, line("M-6-29V-15M6-29V-15", WOOD, 1.4))
    return moved(shadow(4, 24, 24, 8) + body + lid, x, y, scale)


def crate(x: float, y: float, scale: float) -> str:
    brace = line("M-18-8H18V22H-18ZL18 22", DARK_WOOD, 7) + line("M-18-8H18V22H-18ZL18 22", "#b38454", 4)
    lid = solid("M-22-12V-28H22V-12Z", PALE_WOOD, line("M-8-28V-12M8-28V-12", WOOD, 1.4))
    return moved(
        box(-18, 14, 46, 17, INK, 5, 0.28) + solid("M-22-12H22V26H-22Z", WOOD, brace) + lid, x, y, scale
    )


def rubble(tones: Tones, rng: Random) -> str:
    spots = (
        (60, 24, 0.8),
        (26, 34, 1),
        (78, 54, 0.85),
        (48, 58, 0.7),
        (22, 76, 0.65),
        (58, 82, 0.8),
        (84, 84, 0.4),
    )
    return "".join(
        rock(rng, x + rng.randint(-5, 4), y + rng.randint(-4, 4), size * rng.uniform(0.7, 1.1), tones)
        for x, y, size in spots
    )


def boulder(tones: Tones, rng: Random) -> str:
    big = rock(rng, 44, 54, 2.4, tones) + line("M34 58l5 9-3 7", tones[0], 2)
    return big + rock(rng, rng.choice([20, 76]), 84, 0.7, tones)


def coins(rng: Random, count: int, top: int = 15) -> str:
    spots = [oval(rng.randint(14, 86), rng.randint(top, 90), 4, 2.6) for _ in range(count)]
    return "".join(line(coin, "#7a5226", 2.4) + fill(coin, GOLD) for coin in spots)


def hoard(chest: bool, rng: Random) -> str:
    shade = fill("M58 40Q80 56 93 76Q76 88 50 87Q72 72 58 40", BRASS, 0.7)
    out = shadow(52, 80, 45, 13) + solid("M7 76Q22 62 32 50Q48 26 64 46Q80 58 93 76Q50 98 7 76Z", GOLD, shade)
    if chest:
        bands = line("M46 22V58M74 22V58", GOLD, 4) + line("M38 38H82")
        out += solid("M38 58V32Q38 20 50 20H70Q82 20 82 32V58Z", WOOD, bands) + solid("M56 34h8v11h-8Z", GOLD)
    for colour in "#7fe0d6", "#c58af0":
        out += solid(f"M{rng.randint(24, 70)} {rng.randint(58, 70)}l5 6-5 7-5-7Z", colour)
    return out + coins(rng, 9, 66) + fill("M30 34l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z", "#fffbe8")


def skull(x: float, y: float, scale: float) -> str:
    eyes = fill(oval(-4.5, 0, 3, 3.4) + oval(4.5, 0, 3, 3.4), INK) + line("M-2 8v4M2 8v4", INK, 1.2)
    return moved(solid("M-6 12V7C-18 0-10-12 0-12S18 0 6 7V12Z", BONE, eyes), x, y, scale)


def ribs(rng: Random) -> str:
    out = shadow(52, 72, 42, 14) + rod("M30 70Q58 62 90 74", "#c9b48f", 4)
    for x, tall in (42, 38), (55, 42), (68, 34), (80, 24):
        out += rod(f"M{x} 76q12 {-tall / 2} {rng.randint(-6, -2)} {-tall - 6}", BONE, 3.6)
    return out + skull(22, 68, 1.25)


def crystals(tones: Tones, rng: Random) -> str:
    shade, base, light = tones
    facets = fill("M2 0V-58L10-44 7 0Z", shade), fill("M-10-44L2-58-3-40-4 0H-7Z", light)
    shard = solid("M-7 0L-10-44 2-58 10-44 7 0Z", base, *facets)
    out = shadow(52, 84, 40, 11)
    for x, scale, turn in (38, 0.95, -24), (62, 1, 22), (50, 1.3, 0), (30, 0.5, -48), (68, 0.55, 46):
        out += moved(shard, x, 84, scale, turn + rng.randint(-5, 5))
    return out + rock(rng, 40, 86, 0.6) + rock(rng, 60, 87, 0.5)


def stalagmites(rng: Random) -> str:
    out = shadow(52, 84, 44, 12)
    for x, foot, tall, wide in (48, 80, 72, 22), (24, 88, 42, 15), (74, 90, 50, 17):
        tip = f"{x + rng.randint(-4, 4)} {foot - tall}"
        outline = (
            f"M{x - wide} {foot}Q{x - 7} {foot - tall / 2} {tip}Q{x + 8} {foot - tall / 2} {x + wide} {foot}"
        )
        shade = fill(f"M{tip}Q{x + 8} {foot - tall / 2} {x + wide} {foot}L{x + 3} {foot + 4}Z", "#51466a")
        out += solid(outline + f"Q{x} {foot + 9} {x - wide} {foot}Z", "#8d81a0", shade)
    return out


def log() -> str:
    bark = line("M30 50H56M44 60H74", DARK_WOOD, 2), fill("M14 64H86L82 72H18Z", DARK_WOOD, 0.6)
    trunk = rod("M52 46l8-14", WOOD, 6) + solid("M18 42H82Q94 57 82 72H18Z", WOOD, *bark)
    end = solid(oval(18, 57, 10, 15), PALE_WOOD, line(oval(18, 57, 4, 7), WOOD, 1.6))
    return shadow(52, 72, 44, 9) + trunk + end + fill(oval(68, 46, 11, 4), "#7fa857")


def well() -> str:
    joints = line("M16 72Q50 94 84 72M34 72V80M52 84V93M68 72V80", SHADE, 1.8)
    ring = solid("M16 58V80Q50 106 84 80V58Z", BASE, joints) + solid(oval(50, 58, 34, 17), LIGHT)
    frame = rod("M20 60V22M80 60V22", WOOD, 5) + line("M50 28V52", BONE)
    roof = solid("M8 32L20 6H80L92 32Z", "#a85c43", line("M15 19H85M36 6L32 32M64 6L68 32", "#7c4035", 1.8))
    return shadow(54, 85, 42, 12) + ring + solid(oval(50, 58, 24, 10), "#2f5f7c") + frame + roof


def stall(cloth: str) -> str:
    counter = solid("M12 62H88V90H12Z", WOOD, line("M12 76H88", DARK_WOOD), box(12, 62, 76, 7, PALE_WOOD))
    fruit = "".join(solid(oval(x, 60, 5, 5), "#e59a3c" if x < 50 else "#a3c94f") for x in range(24, 80, 10))
    awning = "".join(
        solid(f"M{12 + i * 15.2} 8h15.2L{23 + i * 18} 38q-9 12-18 0Z", BONE if i % 2 else cloth)
        for i in range(5)
    )
    return box(12, 40, 84, 56, INK, 6, 0.28) + rod("M14 36V88M86 36V88", WOOD, 3) + counter + fruit + awning


def menhir(rng: Random) -> str:
    outline = f"M27 88L{rng.randint(25, 32)} 26 44 6 {rng.randint(62, 68)} 12 75 88Q50 97 27 88Z"
    shade = fill("M56 12L64 13 75 88 58 92Z", SHADE) + fill("M28 88l1-16q12-2 14 20Z", "#7f936f")
    rune = line("M45 30V62M45 34l8 7-8 7-7 7", "#e8f4c8", 2.6)
    return shadow(56, 88, 34, 9) + solid(outline, BASE, shade, rune)


def boat() -> str:
    hull = solid(
        "M4 48Q50 66 97 42Q90 84 52 84H26Q8 76 4 48Z", WOOD, line("M10 66Q52 80 90 62", DARK_WOOD, 1.8)
    )
    hollow = solid(
        "M4 48Q48 16 97 42Q52 76 4 48Z", PALE_WOOD, fill("M15 48Q48 26 85 43Q52 66 15 48Z", DARK_WOOD)
    )
    return shadow(53, 80, 45, 11) + hull + hollow + rod("M36 36V57M62 35V56", PALE_WOOD, 5)


def stakes(rng: Random) -> str:
    stake = solid("M-5 0V-42L0-58 5-42V0Z", WOOD, fill("M-5-42L0-58 5-42Z", "#e3cdaa"))
    crossed = ((x, turn + rng.randint(-5, 5)) for x in (30, 70) for turn in (24, -24))
    out = "".join(moved(stake, x - turn / 2, 84, 1, turn) for x, turn in crossed)
    return shadow(52, 83, 44, 9) + out + rod("M8 62L92 60", DARK_WOOD, 6)


def bridge(stone: bool, upright: bool, rails: tuple[bool, bool]) -> str:
    top, bottom = 8 * rails[0], 100 - 10 * rails[1]
    tones = ("#aaa3a8", "#9e999c", "#b3acab") if stone else ("#a9794c", "#9c6c43", "#b38454")
    out = box(0, top, 100, 100 - top, INK, 0, 0.35) + box(
        0, top, 100, bottom - top, SHADE if stone else DARK_WOOD
    )
    for i in range(5):
        out += box(i * 20 + 1, top, 18, bottom - top, tones[i * 2 % 3], 2)
        out += line(
            f"M{i * 20 + 2} {34 + i % 2 * 28}h16" if stone else f"M{i * 20 + 8} {24 + i * 17 % 36}v14",
            INK,
            1.6,
            0.25,
        )
    for y, railed in zip((2, 83), rails, strict=True):
        if railed:
            out += box(0, y, 100, 12, INK) + box(0, y + 2.3, 100, 7.4, LIGHT if stone else WOOD)
            out += solid(f"M42 {y - 1}h16v15H42Z", BASE if stone else PALE_WOOD)
    return f'<g transform="matrix(0 1 1 0 0 0)">{out}</g>' if upright else out


def props() -> list[Tile]:
    tiles = []
    for stone in False, True:
        for upright in False, True:
            name = f"{'stone' if stone else 'wooden'} bridge {'upright' if upright else 'across'}"
            for rails in (True, True), (True, False), (False, False), (False, True):
                tiles.append(Tile(name, render(bridge(stone, upright, rails)), "open"))
    tiles += variants("rubble", "rough", 6, partial(rubble, STONE))
    tiles += variants("scree", "rough", 4, partial(rubble, ("#51466a", "#8d81a0", "#b9aec4")))
    tiles += variants("hoard", "rough", 2, partial(hoard, False))
    tiles += variants("chest", "rough", 1, partial(hoard, True))
    tiles += variants("ribs", "rough", 2, ribs)
    tiles.append(Tile("log", render(log()), "rough"))
    tiles += animated("campfire", "rough", [campfire(i) for i in range(4)])
    tiles += animated("brazier", "wall", [brazier(i) for i in range(4)])
    tiles += variants("boulder", "wall", 3, partial(boulder, STONE))
    tiles += variants("snowy boulder", "wall", 2, partial(boulder, ("#5c5a76", "#807d94", "#f4f8fb")))
    tiles += variants("stalagmites", "wall", 3, stalagmites)
    tiles += variants("crystals", "wall", 2, partial(crystals, ("#3a9aa6", "#6fdcd4", "#d5fbf0")))
    tiles += variants("amethyst", "wall", 2, partial(crystals, ("#7a52b3", "#b088e6", "#ead9ff")))
    tiles += variants("menhir", "wall", 2, menhir)
    solids = (
        ("barrels", barrel(50, 56, 1.25)),
        ("barrels", barrel(50, 36, 0.95) + barrel(27, 66, 0.95) + barrel(71, 68, 0.95)),
        ("crates", crate(28, 67, 0.95) + crate(71, 67, 0.95) + crate(48, 32, 0.95)),
        ("crates", crate(38, 46, 1.3) + barrel(73, 69, 0.85)),
        ("well", well()),
        ("stall", stall("#4f9480")),
        ("stall", stall("#d98f3c")),
    )
    tiles += [Tile(name, render(shapes), "wall") for name, shapes in solids]
    return [*tiles, Tile("boat", render(boat()), "rough"), *variants("stakes", "rough", 2, stakes)]
