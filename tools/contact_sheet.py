"""Draw the figures or the icons side by side with the game's own SVG renderer, to judge them by eye.

A browser draws SVG features that pygame leaves out, so a browser preview misleads.
"""

import argparse
import io
import math
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import pygame

from game.content.data.clips import CLIPS, LOOPS, STEPS, ClipName
from game.content.data.figures import check_figures
from game.content.data.mod_files import ModFiles
from game.ui.field.frame_cache import FrameKey, draw_frame
from game.ui.kit.figures import Figure, width_in

ASSETS = Path(__file__).resolve().parent.parent / "assets"
TEAM_SLOT = ("#3f86e0", "#2a56a8", "#8cc2ff")
SECOND_SIDE = ("#d8405f", "#92284a", "#ff8f9a")
INK, PANEL, TEXT, GRASS, FLOOR = "#231a2e", "#2a2440", "#f3e9d2", "#6f9a55", "#99949b"
FIGURE_CELL, FIGURES_ACROSS = (480, 330), 4
ICON_CELL, ICONS_ACROSS = (190, 126), 9
PORTRAIT = 72
# The frames that show each clip best.
KEY_FRAMES: dict[ClipName, Sequence[int]] = {
    **dict.fromkeys(CLIPS, (6,)),
    "walk": (0, 6),
    "melee": (3, 4, 5, 6, 10),
    "shoot": (3, 6),
    "cast": (3, 6),
    "hit": (3,),
    "fall": (6, 12),
    "cheer": (4,),
}


def render(svg: str, side: int) -> pygame.Surface:
    """The picture fitted into a square of that side."""
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (side, side))


def outlined(picture: pygame.Surface) -> pygame.Surface:
    """The picture with the pixel of ink that the board stamps around it."""
    silhouette = pygame.mask.from_surface(picture).to_surface(setcolor=INK, unsetcolor=(0, 0, 0, 0))
    result = pygame.Surface((picture.width + 2, picture.height + 2), pygame.SRCALPHA)
    for place in ((0, 1), (2, 1), (1, 0), (1, 2)):
        result.blit(silhouette, place)
    result.blit(picture, (1, 1))
    return result


def portrait(svg: str) -> pygame.Surface:
    root = ElementTree.fromstring(svg)
    width, height = map(float, root.attrib["viewBox"].split()[2:])
    x, y, side = map(float, root.attrib["data-portrait"].split())
    scale = PORTRAIT / side
    result = pygame.Surface((PORTRAIT, PORTRAIT), pygame.SRCALPHA)
    result.blit(render(svg, round(max(width, height) * scale)), (-x * scale, -y * scale))
    return result


def figure_cell(svg: str) -> pygame.Surface:
    """One figure at 300 px, then for each of two sides at 77 px, at 38 px and as a portrait."""
    cell = pygame.Surface(FIGURE_CELL)
    cell.fill(PANEL)
    cell.fill(GRASS, (4, 24, 388, 302))
    cell.fill(FLOOR, (392, 24, 84, 302))
    cell.blit(outlined(render(svg, 300)), (4, 24))
    for x, colours in ((310, TEAM_SLOT), (394, SECOND_SIDE)):
        dressed = svg
        for slot, colour in zip(TEAM_SLOT, colours, strict=True):
            dressed = dressed.replace(slot, colour)
        cell.blit(outlined(render(dressed, 77)), (x, 40))
        cell.blit(outlined(render(dressed, 38)), (x + 20, 150))
        cell.fill(pygame.Color(colours[1]).lerp(INK, 0.4), (x + 4, 230, PORTRAIT, PORTRAIT))
        cell.blit(portrait(dressed), (x + 4, 230))
    return cell


def icon_cell(svg: str) -> pygame.Surface:
    cell = pygame.Surface(ICON_CELL)
    cell.fill(PANEL)
    for side, place in ((96, (4, 24)), (48, (108, 24)), (28, (118, 84))):
        cell.blit(render(svg, side), place)
    return cell


def contact_sheet(files: list[Path], icons: bool) -> pygame.Surface:
    pygame.font.init()
    font = pygame.font.Font(None, 22)
    draw, (width, height) = (icon_cell, ICON_CELL) if icons else (figure_cell, FIGURE_CELL)
    across = min(len(files), ICONS_ACROSS if icons else FIGURES_ACROSS)
    sheet = pygame.Surface((across * width, math.ceil(len(files) / across) * height))
    sheet.fill(PANEL)
    for index, file in enumerate(files):
        cell = draw(file.read_text(encoding="utf-8"))
        cell.blit(font.render(file.stem, True, TEXT), (6, 5))
        sheet.blit(cell, (index % across * width, index // across * height))
    return sheet


def clip_sheet(files: list[Path], only: ClipName | None, side: int) -> pygame.Surface:
    """A row for each figure: the key frames of every clip, or every frame of one."""
    pygame.font.init()
    font = pygame.font.Font(None, 20)
    shown = {only: range(STEPS + (only not in LOOPS))} if only else KEY_FRAMES
    columns = [(clip, number) for clip, numbers in shown.items() for number in numbers]
    cell = round(1.4 * side)
    sheet = pygame.Surface((cell * len(columns), cell * len(files)))
    cells = [
        (pygame.Rect(column * cell, row * cell, cell, cell), Figure(file, 1), clip, number)
        for row, file in enumerate(files)
        for column, (clip, number) in enumerate(columns)
    ]
    for box, figure, clip, number in cells:
        sheet.fill((GRASS, FLOOR)[(CLIPS.index(clip) + box.y // cell) % 2], box)
        sheet.blit(font.render(f"{clip} {number}" if box.x else figure.file.stem, True, INK), box.move(3, 2))
    for box, figure, clip, number in cells:
        frame = draw_frame(FrameKey(figure, width_in(figure, (cell, side)), clip, number))
        sheet.blit(frame, box.midbottom - frame.feet - (0, side / 12))
    return sheet


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a bundled name, or a file (default: all)")
    output = parser.add_mutually_exclusive_group(required=True)
    output.add_argument("-o", "--out", type=Path, help="the PNG file to write")
    output.add_argument(
        "--clips", type=Path, metavar="OUT", help="draw the figures' clips into this PNG file"
    )
    parser.add_argument("--icons", action="store_true", help="draw icons instead of figures")
    parser.add_argument("--only", choices=CLIPS, help="with --clips: every frame of this one")
    parser.add_argument("--size", type=int, default=120, help="with --clips: a figure's size in pixels")
    options = parser.parse_args(arguments)
    folder = ASSETS / ("icons" if options.icons else "figures")
    files = [Path(name) if Path(name).suffix else folder / f"{name}.svg" for name in options.names]
    if missing := [file for file in files if not file.is_file()]:
        parser.error(f"{missing[0].parent} has no {missing[0].name}")
    if options.clips and (problems := check_figures([ModFiles(figures=files)])[1]):
        parser.error(str(problems[0]))
    files, out = files or sorted(folder.glob("*.svg")), options.clips or options.out
    sheet = (
        clip_sheet(files, options.only, options.size)
        if options.clips
        else contact_sheet(files, options.icons)
    )
    out.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, out)


if __name__ == "__main__":
    main()
