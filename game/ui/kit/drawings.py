"""A mod's pictures. Its SVG goes through resvg, since SDL loses `<use>`, clip paths and linked gradients."""

import io
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import pygame
import resvg_py
from pygame import Surface

from game.content.data.figures import stray_links
from game.ui.kit.lettering import FONT_FILES

_SVG = "http://www.w3.org/2000/svg"
_FONT = "Fira Sans"
# What a picture that passed the checks may still raise when it is drawn.
UNDRAWABLE = (pygame.error, OSError, ValueError, RecursionError, ElementTree.ParseError)


def draw_svg(text: str, size: tuple[int, int], file: Path) -> Surface:
    """Exactly that size. `file` is where the text came from. Any thread may call it."""
    root = ElementTree.fromstring(text)
    for element, attribute in stray_links(root, file):
        del element.attrib[attribute]
    for element in root.iter():
        element.tag = element.tag if element.tag[0] == "{" else f"{{{_SVG}}}{element.tag}"
    root.attrib.update(width=str(max(1, size[0])), height=str(max(1, size[1])))
    # The player's fonts are left out, so that a figure is the same everywhere.
    fonts = [FONT_FILES[face] for face in ("body", "bold", "japanese") if root.findall(".//{*}text")]
    png = resvg_py.svg_to_bytes(
        ElementTree.tostring(root, encoding="unicode"),
        dpi=96,
        resources_dir=str(file.parent),
        skip_system_fonts=True,
        font_files=[str(files(package).joinpath(path)) for package, path in fonts],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
    )
    return pygame.image.load(io.BytesIO(png))


def draw_icon(file: Path, size: int) -> Surface:
    """In the middle of a square."""
    if file.suffix.lower() == ".svg":
        return draw_svg(file.read_text("utf-8-sig"), (size, size), file)
    square = Surface((size, size), pygame.SRCALPHA)
    place = pygame.image.load(file).get_rect().fit(square.get_rect())
    square.blit(draw_png(file, place.size, {}), place)
    return square


def draw_png(file: Path, size: tuple[int, int], colours: dict[str, str]) -> Surface:
    """With these colours changed for others. Much enlarged, its pixels stay square."""
    image = pygame.image.load(file)
    full = Surface(image.size, pygame.SRCALPHA)
    full.blit(image, (0, 0))
    with pygame.PixelArray(full) as pixels:
        for old, new in colours.items():
            pixels.replace(pygame.Color(old), pygame.Color(new))
    return (pygame.transform.scale if size[0] > 2 * image.width else pygame.transform.smoothscale)(full, size)
