"""Doors, chests and levers, to place as objects. A "side" door stands in a wall that runs north and south."""

from tools.tileset.pen import (
    BRASS,
    DARK_WOOD,
    GOLD,
    INK,
    PALE_WOOD,
    STONE,
    WOOD,
    box,
    fill,
    line,
    moved,
    oval,
    render,
    rod,
    shadow,
    solid,
)
from tools.tileset.sheet import Sheet, Tile

SHADE, BASE, LIGHT = STONE
IRON, STEEL, SHINE = "#4a4560", "#8794ad", "#c9d3df"
OAK = "#b0763f"
DOORWAY = "M14 98V46Q14 14 50 14T86 46V98Z"


def _arch() -> str:
    joints = line("M1 76H14M1 52H14M86 76H99M86 52H99M5 22L19 30M95 22L81 30M24 3L31 18M76 3L69 18", SHADE, 2)
    shade = fill("M93 14L99 30V99H93Z", BASE)
    stones = solid("M1 99V30Q4 1 34 1H66Q96 1 99 30V99H86V46Q86 14 50 14T14 46V99Z", LIGHT, shade, joints)
    return stones + solid("M41 1H59L56 19H44Z", "#f3e9d2")


def _sill() -> str:
    return solid("M14 88H86V99H14Z", BASE, line("M38 89V98M62 89V98", SHADE, 1.6), ink=SHADE)


def _studs(*spots: tuple[float, float]) -> str:
    return fill("".join(oval(x, y, 1.5, 1.5) for x, y in spots), SHINE)


def _ring(x: float, y: float) -> str:
    return line(oval(x, y, 4.5, 5), INK, 5.5) + line(oval(x, y, 4.5, 5), GOLD, 2.4)


def _padlock(x: float, y: float) -> str:
    keyhole = fill(oval(0, 3, 2.8, 2.8) + "M-1.5 4h3l1 7h-5Z", INK)
    body = solid("M-12-5H12V11Q12 16 7 16H-7Q-12 16-12 11Z", GOLD, fill("M6-5H12V11Q12 16 6 16Z", BRASS))
    return moved(rod("M-7-5V-10Q-7-18 0-18T7-10V-5", SHINE, 3) + body + keyhole, x, y)


def door(locked: bool) -> str:
    planks = line("M26 23V97M38 16V97M62 16V97M74 23V97", DARK_WOOD, 1.6, 0.7)
    shade = fill("M14 56V46Q14 14 50 14T86 46V56Q84 24 50 24T14 56Z", INK, 0.3)
    straps = rod("M16 42H84M16 82H84", IRON, 5) + _studs(
        *((x, y) for x in (22, 38, 62, 78) for y in (42, 82))
    )
    out = solid(DOORWAY, WOOD if locked else OAK, planks, shade, straps, line("M50 15V98"))
    fastening = rod("M12 60H88", STEEL, 6) + _padlock(50, 63) if locked else _ring(41, 63) + _ring(59, 63)
    return out + _arch() + fastening


def open_door() -> str:
    leaf = solid("M0 44Q2 28 13 20V84L0 98Z", WOOD, line("M1 48L12 40M1 84L12 74", IRON, 4))
    other = f'<g transform="matrix(-1 0 0 1 86 0)">{leaf}</g>'
    return fill(DOORWAY, INK, 0.2) + _sill() + moved(leaf, 14, 0) + other + _arch()


def portcullis(foot: int) -> str:
    """Its spikes end at `foot`."""
    out = fill(DOORWAY, INK, 0.4 if foot > 50 else 0.2) + _sill()
    for x in 22, 36, 50, 64, 78:
        out += rod(f"M{x} {16 + abs(x - 50) // 3}V{foot - 8}", STEEL, 3)
        out += solid(f"M{x - 4} {foot - 9}h8l-4 9Z", SHINE)
    for y in range(foot - 18, 26, -20):
        out += rod(f"M15 {y}H85", STEEL, 3) + _studs(*((x, y) for x in range(22, 80, 14)))
    return out + _arch()


def _side_frame(between: str) -> str:
    sill = solid("M22 1H78V99H22Z", BASE, line("M23 34H77M23 66H77", SHADE, 1.6), ink=SHADE)
    post = solid("M28 0H72V19H28Z", SHADE) + solid("M28 0H72V11H28Z", LIGHT)
    return sill + moved(post, 0, 1) + between + moved(post, 0, 80)


def side_door(locked: bool) -> str:
    planks = line("M42 12V86M50 12V86M58 12V86", DARK_WOOD, 1.6, 0.7)
    edges = box(34, 12, 4, 74, PALE_WOOD) + box(60, 12, 6, 74, DARK_WOOD, 0, 0.6)
    straps = rod("M35 26H65M35 70H65", IRON, 5) + _studs(*((x, y) for x in (40, 50, 60) for y in (26, 70)))
    slab = solid("M34 12H66V86H34Z", WOOD if locked else OAK, planks, edges, straps, line("M34 48H66"))
    fastening = rod("M50 16V82", STEEL, 6) + _padlock(50, 48) if locked else _ring(29, 48) + _ring(71, 48)
    return _side_frame(box(66, 18, 14, 68, INK, 0, 0.28) + slab + fastening)


def open_side_door() -> str:
    leaf = solid("M60 0H98V20H60Z", WOOD, box(60, 0, 38, 5, PALE_WOOD), line("M72 1V19M90 1V19", IRON, 4))
    return _side_frame(moved(leaf, 0, 8) + moved(leaf, 0, 70))


def side_portcullis(shut: bool) -> str:
    if not shut:
        return _side_frame(fill("".join(oval(50, y, 4.5, 3) for y in range(29, 78, 14)), IRON))
    bars = "".join(rod(f"M36 {y - 5}L62 {y + 4}", STEEL, 3) for y in range(22, 84, 13))
    spikes = "".join(solid(f"M63 {y}l8 7-11 1Z", SHINE) for y in range(22, 84, 13))
    return _side_frame(box(34, 18, 44, 64, INK, 0, 0.4) + bars + spikes + rod("M38 12V84M55 18V84", STEEL, 3))


def chest(shut: bool) -> str:
    def bands(top: int, bottom: int) -> str:
        return rod(f"M25 {top}V{bottom}M75 {top}V{bottom}", GOLD, 5)

    boards = line("M15 72H85", DARK_WOOD, 1.6), box(14, 80, 72, 8, DARK_WOOD, 0, 0.6)
    body = solid("M14 56H86L84 88H16Z", WOOD, *boards) + bands(59, 85)
    if shut:
        grain = box(18, 27, 64, 7, PALE_WOOD, 3), line("M13 42H87", DARK_WOOD, 1.6)
        lid = solid("M12 58V42Q12 22 28 22H72Q88 22 88 42V58Z", OAK, *grain) + bands(25, 55)
        clasp = solid("M42 48H58V64L50 71 42 64Z", GOLD, fill(oval(50, 57, 2.4, 3.4), INK))
        return (
            shadow(53, 87, 44, 9)
            + body
            + lid
            + clasp
            + fill("M84 12l2 7 7 2-7 2-2 7-2-7-7-2 7-2Z", "#fffbe8")
        )
    lid = solid("M17 42L12 18Q12 8 26 8H74Q88 8 88 18L83 42Z", WOOD) + fill(
        "M23 40L19 17H81L77 40Z", DARK_WOOD
    )
    hollow = solid("M18 40H82L86 58H14Z", PALE_WOOD) + fill("M23 44H77L79 54H21Z", "#33242c")
    return shadow(53, 87, 44, 9) + lid + solid("M44 5H56V14H44Z", BRASS) + body + hollow


def lever(used: bool) -> str:
    knob = solid(oval(0, -56, 9, 9), SHADE if used else GOLD, fill(oval(-3, -59, 3, 2.4), "#fffbe8", 0.8))
    handle = moved(rod("M0 0V-50", WOOD if used else PALE_WOOD, 5) + knob, 50, 70, 1, 36 if used else -32)
    teeth = "".join(
        moved(solid("M-4-18L-3-26H3L4-18Z", STEEL), 50, 74, 1, turn) for turn in range(-66, 67, 33)
    )
    wheel = solid("M29 76Q29 53 50 53T71 76Z", IRON, line("M36 70Q39 60 50 59", STEEL, 2.4))
    plinth = solid("M16 78H84V92H16Z", SHADE) + solid("M20 66H80L84 82H16Z", LIGHT)
    return shadow(55, 89, 41, 9) + plinth + teeth + handle + wheel + solid(oval(50, 69, 4.5, 4.5), GOLD)


def things() -> Sheet:
    """The game finds a tile by its `picture`. Only what can still be used has a class."""
    locked = {"locked": True}
    pictures: tuple[tuple[str, str, str, dict[str, bool] | dict[str, str]], ...] = (
        ("door", door(False), "door", {}),
        ("door_open", open_door(), "", {}),
        ("door_locked", door(True), "door", locked),
        ("portcullis", portcullis(97), "door", locked),
        ("portcullis_open", portcullis(36), "", {}),
        ("side_door", side_door(False), "door", {}),
        ("side_door_open", open_side_door(), "", {}),
        ("side_door_locked", side_door(True), "door", locked),
        ("side_portcullis", side_portcullis(True), "door", locked),
        ("side_portcullis_open", side_portcullis(False), "", {}),
        ("chest", chest(True), "chest", {}),
        ("chest_open", chest(False), "", {}),
        ("lever", lever(False), "event", {"when": "use"}),
        ("lever_used", lever(True), "", {}),
    )
    tiles = [
        Tile(name, render(shapes), class_name=class_name, properties={"picture": name, **properties})
        for name, shapes, class_name, properties in pictures
    ]
    return Sheet("things", tiles, columns=5)
