"""Tooltips, in which the ids of rules become links to the rulebook."""

import re
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from game.content.words import Words
from game.ui.kit import lettering, theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import DrawContext, Pen, Spot

_ID = r"[BCDATPSVE]\d{1,2}"
# Ids in brackets at the end of a sentence, as in "(C8, C9)."
_CITATION = re.compile(rf" ?[(（]{_ID}(?:(?:, |、){_ID})*[)）](?=[.。]|$)", re.MULTILINE)
# Each has a pattern `term.NAME` and a `tip.NAME` in the catalogue.
_TERMS = ("threshold", "ip", "present", "occupied")
_WIDEST, _SIZE, _LINK_ROW, _LINK = 330, 14, 32, 42


def without_rules(text: str) -> str:
    return _CITATION.sub("", text)


def rules_in(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(_ID, " ".join(_CITATION.findall(text)))))


def terms_in(words: Words, text: str) -> list[str]:
    """The explanation of each of the rulebook's less plain words that the text uses."""
    used = (term for term in _TERMS if re.search(words(f"term.{term}"), text))
    return [tip for term in used if (tip := words(f"tip.{term}")) not in text]


def _boxed(context: DrawContext, parts: list[Span], widest: float, size: float, least: float = 0) -> Pen:
    """With a `least` width, it has room for links at its foot."""
    pixels = round(size * context.scale)
    lines = lettering.wrap(parts, pixels, widest * context.scale)
    width = max(sum(lettering.width_of(s.text, s.face, pixels) for s in line) for line in lines)
    height = len(lines) * size * 1.35 + 18 + _LINK_ROW * bool(least)
    pen = Pen(context, FRect(0, 0, max(least, width / context.scale) + 26, height))
    pen.box((0, 0, pen.width, pen.height), theme.NIGHT, edge=theme.BORDER, radius=7)
    pen.paragraph(parts, (12, 9), widest, size)
    return pen


@lru_cache(maxsize=4)
def note(context: DrawContext, text: str) -> Surface:
    """A message in a small box."""
    return _boxed(context, [Span(text)], 620, 17).surface


@lru_cache(maxsize=4)
def _painted(context: DrawContext, tip: str, why: str) -> Pen:
    terms = "\n".join(terms_in(context.words, f"{tip}\n{why}"))
    rules = rules_in(f"{why}\n{tip}\n{terms}")[:4]
    texts = (tip, theme.TEXT), (why, theme.DANGER), (terms, theme.MUTED)
    parts = [Span(f"\n{without_rules(text)}", colour) for text, colour in texts if text]
    parts[0] = parts[0]._replace(text=parts[0].text[1:])
    pen = _boxed(context, parts, _WIDEST, _SIZE, 130 + _LINK * len(rules) if rules else 0)
    if rules:
        y = pen.height - _LINK_ROW / 2 - 4
        x = 18 + widgets.keycap(pen, "help", (12, y), 0)
        x += 8 + pen.text(pen.words("tip.rulebook"), (x, y), 13, theme.MUTED, room=84)
        for number, rule in enumerate(rules):
            box = FRect(x + _LINK * number, y - 12, _LINK - 4, 24)
            widgets.plate(pen, box)
            pen.text(rule, box.center, 13, theme.GOLD, "bold", "centre")
            pen.spot(rule, box)
    return pen


def term_spot(panels: Panels, words: Words, point: tuple[int, int]) -> Spot | None:
    """For a line of text there that uses such a word, a spot that explains it."""
    for pen in reversed(panels.shown):
        if pen.rect.collidepoint(point):
            for line in pen.text_lines:
                rect = line.rect.move(pen.rect.topleft).inflate(0, line.rect.height // 2)
                if rect.collidepoint(point) and (tips := terms_in(words, line.text)):
                    return Spot(line.text, rect, tip="\n".join(tips))
            break
    return None


class Tooltip(NamedTuple):
    """A spot's tooltip, as it lies in the window."""

    spot: Spot
    pen: Pen
    rect: Rect

    @classmethod
    def of(cls, spot: Spot, context: DrawContext, window: Rect) -> "Tooltip":
        pen = _painted(context, spot.tip, spot.why)
        rect = pen.surface.get_rect(midbottom=(spot.rect.centerx, (spot.tip_above or spot.rect.top) - 8))
        if rect.top < 0:
            rect.top = spot.rect.bottom + 8
        return cls(spot, pen, rect.clamp(window.inflate(-8, -8)))

    @property
    def links(self) -> dict[str, Rect]:
        return {link.id: link.rect.move(self.rect.topleft) for link in self.pen.spots}

    def leads_to_links(self, point: tuple[int, int]) -> bool:
        """Whether the mouse is on its way from the spot to the links, and so keeps the tooltip open."""
        if not self.links or self.spot.rect.collidepoint(point):
            return False
        top = self.rect.bottom - self.pen.px(_LINK_ROW + 4) if self.rect.top < self.spot.rect.top else 0
        way = self.rect.inflate(0, 20)
        way.height = max(way.height, self.spot.rect.top + 2 - way.top)
        return way.collidepoint(point) and point[1] >= top

    def rule_at(self, point: tuple[int, int]) -> str | None:
        return next((rule for rule, rect in self.links.items() if rect.collidepoint(point)), None)
