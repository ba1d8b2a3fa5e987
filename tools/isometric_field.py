"""An isometric skirmish with tall tiles and large units, for the monkey, the screenshots and the tests."""

from pathlib import Path

from game.ui.kit import shapes

_PLAN = """
T.....~~......T.
..T...~~..####..
..............#.
....#.~~......#.
....#.~~.T......
....#...........
................
.T....~~..#.#...
......~~........
..##..~~.....T..
T.....~~........
"""
# The creature, its side and its square.
_UNITS = (
    *(("knight", 1, 3, 4), ("soldier", 1, 4, 6), ("archer", 1, 2, 8), ("mage", 1, 1, 5), ("golem", 1, 1, 2)),
    *(("dragon", 2, 11, 3), ("ogre", 2, 10, 8), ("goblin", 2, 10, 3), ("goblin", 2, 9, 6)),
)
_WIDTH, _HEIGHT, _TALL = 128, 64, 160


def _block(rise: int, top: str, left: str = "", right: str = "") -> str:
    sides = f'<path d="M0 128L64 160v{-rise}l-64-32Z" fill="{left}"/>'
    sides += f'<path d="M128 128L64 160v{-rise}l64-32Z" fill="{right}"/>'
    face = f'<path d="M0 {128 - rise}l64-32l64 32l-64 32Z" fill="{top}" stroke="{top}"/>'
    return sides * bool(rise) + face


_TREE = '<path d="M58 132V96H70V132Z" fill="#6b4a2f"/><path d="M64 8L100 108Q64 128 28 108Z" fill="#2f6b46"/>'
_TILES = {
    ".": ("open", _block(0, "#79a85c")),
    "~": ("water", _block(0, "#4a93b8")),
    "#": ("wall", _block(60, "#d2c9b4", "#8c8498", "#665e7a")),
    "T": ("thicket", _TREE),
}


def write_isometric_field(folder: Path) -> Path:
    rows = _PLAN.split()
    art = "".join(
        f'<g transform="translate({2 * n * _WIDTH})">{svg}</g>' for n, (_, svg) in enumerate(_TILES.values())
    )
    sheet = shapes.drawing(art, (2 * _WIDTH * len(_TILES), _TALL))
    (folder / "isometric.png").write_bytes(shapes.png_bytes(sheet))
    gids = {letter: gid for gid, letter in enumerate(_TILES, 1)}
    ground = ",".join(str(gids["~" if letter == "~" else "."]) for letter in "".join(rows))
    standing = ",".join(str(gids[letter] * (letter in "#T")) for letter in "".join(rows))
    tiles = "".join(f'<tile id="{n}" type="{kind}"/>' for n, (kind, _) in enumerate(_TILES.values()))
    units = "".join(
        f'<object type="unit" x="{x * _HEIGHT}" y="{y * _HEIGHT}"><properties>'
        f'<property name="creature" value="{creature}"/><property name="side" value="{side}"/>'
        "</properties></object>"
        for creature, side, x, y in _UNITS
    )
    path = folder / "isometric.tmx"
    path.write_text(
        f'<map orientation="isometric" width="{len(rows[0])}" height="{len(rows)}" '
        f'tilewidth="{_WIDTH}" tileheight="{_HEIGHT}">'
        f'<tileset firstgid="1" name="blocks" tilewidth="{_WIDTH}" tileheight="{_TALL}" spacing="{_WIDTH}">'
        f'<image source="isometric.png"/>{tiles}</tileset>'
        f'<layer name="Ground"><data encoding="csv">{ground}</data></layer>'
        f'<layer name="Standing"><data encoding="csv">{standing}</data></layer>'
        f'<objectgroup name="Units">{units}</objectgroup></map>',
        "utf-8",
    )
    return path
