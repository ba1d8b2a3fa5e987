"""Text in pixels: the font for each character, and where lines may break."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Literal, NamedTuple

import pygame
from PIL import ImageFont
from pygame import Surface

from game.ui.kit.theme import TEXT

Face = Literal["body", "bold", "heavy", "title"]

FONT_FILES = {
    "body": ("fontpkg_fira_sans", "files/FiraSans-Regular.ttf"),
    "bold": ("fontpkg_fira_sans", "files/FiraSans-SemiBold.ttf"),
    "heavy": ("fontpkg_fira_sans", "files/FiraSans-ExtraBold.ttf"),
    "title": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "japanese": ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
}
# Japanese may break between any two characters, except before closing marks and after opening ones.
_NEVER_FIRST = "、。，．・：；？！ー〜…）」』】〕〉》％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ々),.:;?!%"
_NEVER_LAST = "（「『【〔〈《("
# A private character that no font has, so each draws its box for it.
_LACKED = chr(0x10FFFD)
_TOKENS = re.compile(r"\n|[^\s\u2e80-\U0010ffff]+[^\S\n]*|\S[^\S\n]*|[^\S\n]+")


class Span(NamedTuple):
    text: str
    colour: str = TEXT
    face: Face = "body"


@cache
def font_for(character: str, face: Face) -> str:
    """Fonts have no fallback, so each character picks the first that has it."""
    names = (face, "bold") if face == "title" else (face,)
    return next((name for name in names if character.isascii() or _has(name, character)), "japanese")


def _has(name: str, character: str) -> bool:
    glyph, box = map(_unshaped(name).getmask, (character, _LACKED))
    return (glyph.size, bytes(glyph)) != (box.size, bytes(box))


@cache
def _unshaped(name: str) -> ImageFont.FreeTypeFont:
    """pygame cannot say which letters a font lacks, and pieces some together with the accent astray."""
    return ImageFont.truetype(_file(name), 16, layout_engine=ImageFont.Layout.BASIC)


def _file(name: str) -> str:
    package, path = FONT_FILES[name]
    return str(files(package).joinpath(path))


@lru_cache(maxsize=160)
def _font(name: str, size: int) -> pygame.font.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.font.Font(_file(name), max(4, size))


@cache
def _printable(character: str) -> str:
    return " " if unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") else character


def _runs(text: str, face: Face, size: int) -> list[tuple[pygame.font.Font, str, int]]:
    """Each stretch that one font draws, and by how many pixels to thicken it.

    Cinzel and the Japanese font load in one weight only, and the library's own bold is jagged.
    """
    groups = groupby(map(_printable, text), key=lambda character: font_for(character, face))
    thin = {"title": max(1, round(size / 30)), "japanese": round(size / 36) if face != "body" else 0}
    return [(_font(name, size), "".join(run), thin.get(name, 0)) for name, run in groups]


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, size: int) -> int:
    return sum(font.size(run)[0] + thicker for font, run, thicker in _runs(text, face, size))


@lru_cache(maxsize=1500)
def render(span: Span, size: int) -> Surface:
    """One line, on a surface whose middle is the middle of a capital letter."""
    height = 2 * round(size * 0.8)
    surface = Surface((max(1, width_of(span.text, span.face, size)), height), pygame.SRCALPHA)
    x, baseline = 0, height // 2 + round(size * 0.35)
    for font, run, thicker in _runs(span.text, span.face, size):
        if advance := font.size(run)[0]:
            picture, y = font.render(run, True, span.colour), baseline - font.get_ascent()
            surface.fblits((picture, (x + shift, y)) for shift in range(thicker + 1))
        x += advance + thicker
    return surface


def shortened(text: str, face: Face, size: int, room: float) -> str:
    text = text[:300]
    if width_of(text, face, size) <= room:
        return text
    while text and width_of(text + "…", face, size) > room:
        text = text[: len(text) - 1 - len(text) // 20]
    return text.rstrip() + "…"


def _unbreakable(spans: Sequence[Span]) -> list[list[Span]]:
    words: list[list[Span]] = []
    last = "\n"
    for span in spans:
        for token in _TOKENS.findall(span.text):
            latin = ord(last) < 0x2E80 and ord(token[0]) < 0x2E80 and not last.isspace()
            # A number stays with its counter, as in 2人.
            glued = latin or last.isdigit() or token[0] in _NEVER_FIRST or last in _NEVER_LAST
            if glued and "\n" not in (last, token):
                words[-1].append(span._replace(text=token))
                # One character and a full stop are too little for a line.
                if token == "。" and len(words[-1]) == 2 and len(words) > 1 and words[-2][0].text != "\n":
                    words[-2:] = [words[-2] + words[-1]]
            else:
                words.append([span._replace(text=token)])
            last = token[-1]
    return words


def wrap(spans: Sequence[Span], size: int, room: float) -> list[list[Span]]:
    """Lines no wider than `room`. A word that is wider by itself, such as a path, is cut anywhere."""
    return [list(line) for line in _wrapped(tuple(spans), size, room)]


@lru_cache(maxsize=1024)
def _wrapped(spans: tuple[Span, ...], size: int, room: float) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    used = 0
    for word in _unbreakable(spans):
        if word[0].text == "\n":
            lines.append([])
            used = 0
            continue
        too_wide = sum(width_of(part.text.rstrip(), part.face, size) for part in word) > room
        for parts in [[p._replace(text=c)] for p in word for c in p.text] if too_wide else [word]:
            if used and used + sum(width_of(p.text.rstrip(), p.face, size) for p in parts) > room:
                lines.append([])
                used = 0
            lines[-1] += parts
            used += sum(width_of(part.text, part.face, size) for part in parts)
    return [
        [Span("".join(p.text for p in parts), *style) for style, parts in groupby(line, key=lambda p: p[1:])]
        for line in lines
    ]
