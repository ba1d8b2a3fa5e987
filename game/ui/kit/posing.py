"""Draws one frame of a clip: a rigged figure part by part, and any other as a whole."""

import math
import re
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import FRect, Surface, Vector2

from game.content.data.clips import PLAIN, WHOLE, Clip, ClipName, Transform, bodies
from game.content.data.rigs import POINT, Rig, read_rig
from game.ui.kit import figures
from game.ui.kit.figures import Figure

# As in SVG: x becomes a x + c y + e, and y becomes b x + d y + f.
_Matrix = tuple[float, float, float, float, float, float]
_STILL = Transform()
_PATH = re.compile(r'(?<= d=")[^"]*')
# Clips give distances in this share of a figure's shorter side.
_UNIT = 1 / 120
_PROBE_PIXELS = 48


@lru_cache(maxsize=128)
def rig_of(file: Path) -> Rig | None:
    return (
        read_rig(file, ElementTree.fromstring(file.read_bytes())) if file.suffix.lower() == ".svg" else None
    )


@lru_cache(maxsize=128)
def _definitions(file: Path) -> str:
    """A mod's whole drawing, unseen, since a part may refer to anything in it."""
    if figures.is_bundled(file):
        return ""
    root = ElementTree.fromstring(file.read_bytes())
    return f"<defs>{''.join(ElementTree.tostring(child, encoding='unicode') for child in root)}</defs>"


def clip_of(figure: Figure, name: ClipName) -> Clip:
    rig = rig_of(figure.file)
    return bodies()[rig.body if rig else PLAIN][name]


def posed(
    figure: Figure, width: int, moves: dict[str, Transform], only: Collection[str] = ()
) -> tuple[Surface, Vector2]:
    """The picture, and where on it the middle of the still figure's lower edge is.

    `width` is that of the still figure. With `only`, the other parts are left out.
    """
    rig = rig_of(figure.file)
    if rig is None:
        return _posed_whole(figures.picture(figure, width), moves.get(WHOLE, _STILL))
    left, top, across, down = rig.box
    scale = width / across
    matrices = {"": (scale, 0.0, 0.0, scale, -left * scale, -top * scale)}
    for name, part in rig.parts.items():
        own = _matrix(moves.get(name, _STILL), part.pivot, min(across, down) * _UNIT)
        matrices[name] = _product(matrices[part.parent], own)
    body, extents = "", _extents(figure.file)
    corners: list[Vector2] = []
    for svg, parts in rig.pieces:
        if moves.get(parts[0], _STILL).hide >= 0.5 or (only and parts[0] not in only):
            continue
        corners += [_apply(matrices[name], *corner) for name in parts for corner in extents[parts]]
        if len(parts) > 1:
            body += f'<g transform="scale({scale})">{_bent(svg, rig, parts, matrices, scale)}</g>'
        else:
            body += '<g transform="matrix({:.4f} {:.4f} {:.4f} {:.4f} {:.3f} {:.3f})">'.format(
                *matrices[parts[0]]
            )
            body += svg + "</g>"
    # Whole pixels, so that a part that keeps still does not shimmer.
    xs, ys = zip(*corners or [Vector2()], strict=True)
    x, y = math.floor(min(xs)), math.floor(min(ys))
    size = math.ceil(max(xs)) - x + 1, math.ceil(max(ys)) - y + 1
    text = f'<svg viewBox="{x} {y} {size[0]} {size[1]}">{_definitions(figure.file)}{body}</svg>'
    return figures.from_svg(figure, text, size), Vector2(width // 2 - x, round(down * scale) - y)


def _posed_whole(picture: Surface, move: Transform) -> tuple[Surface, Vector2]:
    stretch, above_edge = Vector2(100 + move.wide, 100 + move.tall) / 100, Vector2(0, picture.height / 12)
    to_pivot = (Vector2(0, picture.height / 2) - above_edge).elementwise() * stretch
    shift = Vector2(move.x, move.y) * min(picture.size) * _UNIT
    size = [max(1, round(side * factor)) for side, factor in zip(picture.size, stretch, strict=True)]
    picture = pygame.transform.smoothscale(picture, size)
    if move.turn:
        picture = pygame.transform.rotozoom(picture, -move.turn, 1)
    return picture, Vector2(picture.size) / 2 + to_pivot.rotate(move.turn) - shift + above_edge


@lru_cache(maxsize=128)
def _extents(file: Path) -> dict[tuple[str, ...], list[tuple[float, float]]]:
    """The corners of a box round each part, so that a frame is drawn no larger than it needs to be."""
    rig = rig_of(file)
    assert rig is not None
    view, found = FRect(rig.box), {}
    pixel = max(view.size) / _PROBE_PIXELS
    size = math.ceil(view.width / pixel), math.ceil(view.height / pixel)
    for parts in {piece.parts for piece in rig.pieces}:
        body = "".join(piece.svg for piece in rig.pieces if piece.parts == parts)
        box = f"{view.x} {view.y} {size[0] * pixel} {size[1] * pixel}"
        text = f'<svg viewBox="{box}">{_definitions(file)}{body}</svg>'
        drawn = figures.from_svg(Figure(file, 1), text, size).get_bounding_rect().inflate(1, 1)
        xs, ys = (drawn.left - 0.5, drawn.right + 0.5), (drawn.top - 0.5, drawn.bottom + 0.5)
        found[parts] = [(view.x + x * pixel, view.y + y * pixel) for x in xs for y in ys]
    return found


def _bent(svg: str, rig: Rig, parts: tuple[str, ...], matrices: dict[str, _Matrix], scale: float) -> str:
    """Each point of each path follows the parts whose pivots are nearest to it."""

    def moved(found: re.Match[str]) -> str:
        point = float(found[1]), float(found[2])
        weights = [(math.dist(point, rig.parts[name].pivot) + 1) ** -4 for name in parts]
        pulls = (_apply(matrices[name], *point) * weight for name, weight in zip(parts, weights, strict=True))
        x, y = sum(pulls, Vector2()) * (1 / sum(weights) / scale)
        return f" {x:.2f} {y:.2f}"

    return _PATH.sub(lambda path: POINT.sub(moved, path[0]), svg)


def _matrix(move: Transform, pivot: tuple[float, float], unit: float) -> _Matrix:
    a, b = Vector2(1 + move.wide / 100, 0).rotate(move.turn)
    c, d = Vector2(0, 1 + move.tall / 100).rotate(move.turn)
    x, y = pivot
    return a, b, c, d, x + move.x * unit - a * x - c * y, y + move.y * unit - b * x - d * y


def _product(outer: _Matrix, inner: _Matrix) -> _Matrix:
    (a, b, c, d, _, _), (p, q, r, s, x, y) = outer, inner
    shift = _apply(outer, x, y)
    return a * p + c * q, b * p + d * q, a * r + c * s, b * r + d * s, shift.x, shift.y


def _apply(matrix: _Matrix, x: float, y: float) -> Vector2:
    a, b, c, d, e, f = matrix
    return Vector2(a * x + c * y + e, b * x + d * y + f)
