"""A text object, in the game's own type."""

import math

import pygame
from pygame import Surface

from game.content.tiled.model import Colour, MapObject, Text
from game.ui.kit import lettering
from game.ui.tiles import pixels

_LINE_HEIGHT = 1.2
# Larger letters, and a larger box, are drawn at these sizes and then stretched.
_LARGEST_LETTER = 256
_LONGEST_BOX = 2048


def largest_scale(each: MapObject, text: Text) -> float:
    return min(_LARGEST_LETTER / text.size, _LONGEST_BOX / max(each.width, each.height, 1))


def draw_text_object(each: MapObject, text: Text, scale: float, tint: Colour) -> Surface:
    """The picture of the object's box, with its rotation."""
    # Small letters are drawn large and then shrunk, so that lines break alike at every zoom.
    size = max(16, round(text.size * scale))
    ratio = min(size / text.size, 2 * _LONGEST_BOX / max(each.width, each.height, 1))
    box = pixels.blank((max(1, math.ceil(each.width * ratio)), max(1, math.ceil(each.height * ratio))))
    _write(box, text, size)
    fitted = max(1, round(each.width * scale)), max(1, round(each.height * scale))
    box = pixels.resized(box.premul_alpha(), fitted, smooth=True)
    alpha = text.colour[3]
    for colour in ((*(channel * alpha // 255 for channel in text.colour[:3]), alpha), tint):
        box.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    turn = each.rotation % 360
    return pygame.transform.rotozoom(box, -turn, 1) if turn else box


def _write(box: Surface, text: Text, size: int) -> None:
    whole = lettering.Span(text.words, "#ffffff", "bold" if text.bold else "body")
    lines = lettering.wrap([whole], size, box.width if text.wraps else math.inf)
    step = size * _LINE_HEIGHT
    top = (box.height - step * len(lines)) * text.alignment[1]
    for number, spans in enumerate(lines):
        middle = top + (number + 0.5) * step
        if spans and -step < middle < box.height + step:
            words = lettering.shortened(spans[0].text.rstrip(), whole.face, size, 2 * box.width)
            line = lettering.render(whole._replace(text=words), size)
            # Our type may be wider than the author's, for which the box was made.
            line = pygame.transform.smoothscale(line, (min(line.width, box.width), line.height))
            box.blit(line, ((box.width - line.width) * text.alignment[0], middle - line.height / 2))
