"""The bundled tilesets, for what the game draws by itself."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from game.content.folders import MAPS
from game.content.tiled.model import Picture, Tile, Tileset


@dataclass(frozen=True)
class Sheet:
    path: Path
    root: ElementTree.Element
    tileset: Tileset
    picture: Picture
    side: int

    def tile(self, number: int) -> Tile:
        row, column = divmod(number, self.picture.width // self.side)
        rect = (column * self.side, row * self.side, self.side, self.side)
        return Tile(self.tileset, number, self.picture, rect, "", {}, {})


@cache
def sheet(name: str) -> Sheet:
    path = MAPS / "tiles" / f"{name}.tsx"
    root = ElementTree.parse(path).getroot()
    image = next(root.iter("image")).attrib
    file = path.with_name(image["source"])
    return Sheet(
        path,
        root,
        Tileset(name, 1, (0, 0), (0.0, 1.0), fits_grid=False, keeps_aspect=False, always_smooth=True),
        Picture(file, file.read_bytes(), int(image["width"]), int(image["height"])),
        int(root.attrib["tilewidth"]),
    )


@cache
def thing_tiles() -> dict[str, Tile]:
    """The doors, chests and levers, by their property `picture`."""
    things = sheet("things")
    return {
        picture.attrib["value"]: things.tile(int(tile.attrib["id"]))
        for tile in things.root.iter("tile")
        for picture in tile.iterfind("properties/property[@name='picture']")
    }
