"""The pictures of creatures: the bundled ones, and those that mods add or replace."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from game.content.data.mod_files import Mod, ModFiles, as_id, list_mod
from game.content.data.rigs import read_rig
from game.content.folders import ASSETS
from game.content.images import BrokenImage, measure, verify
from game.content.yaml.text import quoted
from game.files import MEGABYTE, read_bytes
from game.problems import BadInput, Problem, raise_errors

MOST_BYTES = 4 * MEGABYTE
MOST_PIXELS = 4096
MOST_COORDINATE = 100_000
MOST_STRETCH = 16
MOST_DEPTH, MOST_ELEMENTS = 48, 200_000
_LINK, _URL = re.compile(r"^\s*#(\S+)"), re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_NEAR_PICTURE = re.compile(r"(?![/\\])[^:]+\.(png|jpe?g|gif|webp)", re.IGNORECASE)


def find_figures(data_dirs: Iterable[Mod] = ()) -> dict[str, Path]:
    """Every figure by its lower-case name; a later mod's replaces an earlier one. Raises BadInput."""
    mods = list(map(list_mod, data_dirs))
    figures, problems = check_figures(mods)
    problems = [problem for mod in mods for problem in mod.problems] + problems
    raise_errors(problems)
    return figures


def check_figures(mods: Iterable[ModFiles]) -> tuple[dict[str, Path], list[Problem]]:
    """Every figure, faulty ones included, and what is wrong with those of the mods."""
    figures = {as_id(path.stem): path for path in list_mod(ASSETS / "figures").figures}
    problems: list[Problem] = []
    for mod in mods:
        added: dict[str, Path] = {}
        for path in mod.figures:
            if (first := added.setdefault(as_id(path.stem), path)) != path:
                problems.append(Problem(path, "", f"this mod already has a figure of that name: {first}"))
            try:
                problems += check_picture(path)
            except BadInput as error:
                problems += error.problems
        figures |= added
    return figures, problems


def check_picture(path: Path) -> list[Problem]:
    """The warnings about a figure or an icon. Raises BadInput."""
    raw = read_bytes(path, MOST_BYTES)
    if path.suffix.lower() == ".png":
        _check_png(path, raw)
        return []
    cause = "the linked picture {} is not drawn; embed it, or put it in this file's folder"
    return [
        Problem(path, "<image>", cause.format(quoted(element.attrib[link])), warning=True)
        for element, link in stray_links(_check_svg(path, raw), path)
    ]


def stray_links(root: ElementTree.Element, path: Path) -> list[tuple[ElementTree.Element, str]]:
    """Each element and attribute that names anything but a bitmap in or below the SVG's own folder."""

    def is_allowed(link: str) -> bool:
        near = _NEAR_PICTURE.fullmatch(link) and ".." not in link and os.path.isfile(path.parent / link)  # noqa: PTH113
        return bool(near) or link.startswith(("data:", "#"))

    return [
        (element, name)
        for element in root.iter()
        for name, link in element.items()
        if element.tag.lower().endswith("image") and name.endswith("href") and not is_allowed(link.strip())
    ]


def _check_png(path: Path, raw: bytes) -> None:
    if not raw.startswith(b"\x89PNG"):
        raise BadInput(Problem(path, "", "this is not a PNG picture, whatever its name says"))
    try:
        width, height = measure(raw)
        if not _is_sensible(width, height, MOST_PIXELS):
            raise BadInput(Problem(path, "", f"the picture is {width} by {height}; {_limits(MOST_PIXELS)}"))
        verify(raw)
    except BrokenImage:
        raise BadInput(Problem(path, "", "the PNG picture is damaged or cut short")) from None


def _check_svg(path: Path, raw: bytes) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadInput(Problem(path, "", "this is not an SVG picture saved as UTF-8")) from None
    except ElementTree.ParseError as error:
        cause = f"this is not well-formed SVG: {ErrorString(error.code)}"
        raise BadInput(Problem(path, f"line {error.position[0]}", cause)) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise BadInput(Problem(path, "", "this is not an SVG picture: it does not start with <svg>"))
    if "viewBox" not in root.attrib:
        raise BadInput(Problem(path, "<svg>", 'it needs a viewBox, as in viewBox="0 0 120 120"'))
    box = _numbers(root.attrib["viewBox"])
    if len(box) != 4 or not _is_sensible(box[2], box[3], MOST_COORDINATE):
        cause = f"needs X Y WIDTH HEIGHT, not {quoted(root.attrib['viewBox'])}; {_limits(MOST_COORDINATE)}"
        raise BadInput(Problem(path, "viewBox", cause))
    if (written := root.get("data-portrait")) is not None:
        portrait = _numbers(written)
        # A tiny portrait would have the whole figure drawn at an enormous scale.
        if len(portrait) != 3 or portrait[2] * MOST_STRETCH < max(box[2:]):
            cause = f"needs X Y SIDE, with a side of at least 1/{MOST_STRETCH} of the viewBox"
            raise BadInput(Problem(path, "data-portrait", f"{cause}, not {quoted(written)}"))
    read_rig(path, root)
    _check_extent(path, root)
    return root


def _check_extent(path: Path, root: ElementTree.Element) -> None:
    """With every copy, clip path and mask followed. Too deep a drawing overflows the renderer's stack."""
    named = {each.get("id"): each for each in root.iter()}
    known: dict[ElementTree.Element, tuple[int, int]] = {}

    def extent(element: ElementTree.Element, level: int) -> tuple[int, int]:
        if element not in known and level <= MOST_DEPTH:
            links = (_LINK.search(value) for key, value in element.items() if key.endswith("href"))
            ids = [link[1] for link in links if link] + _URL.findall(" ".join(element.attrib.values()))
            inner = [
                extent(each, level + 1) for each in (*element, *(named[id] for id in ids if id in named))
            ]
            known[element] = (
                1 + max((each[0] for each in inner), default=0),
                1 + sum(each[1] for each in inner),
            )
        depth, count = known.get(element, (1, 1))
        if level + depth > MOST_DEPTH or count > MOST_ELEMENTS:
            cause = f"past the limit of {MOST_DEPTH} levels or {MOST_ELEMENTS:,} elements, copies included"
            raise BadInput(Problem(path, "", f"the drawing is {cause}"))
        return depth, count

    extent(root, 0)


def _numbers(text: str) -> list[float]:
    """The numbers of an attribute, or none if any is not a number of a sensible size."""
    try:
        numbers = [float(part) for part in re.split(r"[\s,]+", text.strip())]
    except ValueError:
        return []
    return numbers if all(abs(number) <= MOST_COORDINATE for number in numbers) else []


def _is_sensible(width: float, height: float, most: int) -> bool:
    short, long = sorted((width, height))
    return short >= 1 and long <= min(most, short * MOST_STRETCH)


def _limits(most: int) -> str:
    return f"each side must be from 1 to {most:,}, and at most {MOST_STRETCH} times the other"
