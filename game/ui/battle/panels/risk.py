"""What a move or a blow leaves, in words and numbers."""

from bisect import bisect
from collections.abc import Sequence

from game.ai.advice.danger import Risk
from game.content.words import Words
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.battle.panels import gauges
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen

# The chances to fall at which the three steps of danger begin.
_STEPS = 0.05, 0.2, 0.5
_COLOURS = theme.TEXT, "#ffe08a", "#ffb25e", theme.DANGER
# The worst case is named if it is this much likelier to fell the unit.
_MUCH_WORSE = 0.1
_MOST_NAMES = 4
_NUMBERS_HEIGHT = 62


def danger_step(falls: float) -> int:
    """0 for slight danger, or else its step, by the chance as it is shown."""
    return bisect(_STEPS, round(falls, 2))


def danger_colour(falls: float) -> str:
    return _COLOURS[danger_step(falls)]


def whole_hp(mean: float) -> str:
    """Never 0 unless it is so."""
    return "<1" if 0 < mean < 0.5 else str(round(mean))


def names_of(words: Words, battle: Battle, units: Sequence[int]) -> str:
    names = [wording.unit_name(words, battle, battle.units[unit]) for unit in units[:_MOST_NAMES]]
    more = len(units) - len(names)
    return words("risk.and_more", names=words.join(names), count=more) if more else words.join(names)


def strikers_text(words: Words, battle: Battle, risk: Risk) -> str:
    groups = {"risk.now": risk.now, "risk.later": risk.later}
    lines = [words(key, names=names_of(words, battle, units)) for key, units in groups.items() if units]
    return "\n".join(lines) or words("risk.nobody")


def risk_line(words: Words, risk: Risk) -> str:
    if not (risk.now or risk.later or risk.damage):
        return words("risk.label_safe", count=risk.dice)
    return words(
        "risk.label", count=risk.dice, damage=whole_hp(risk.damage), chance=wording.percent(risk.falls)
    )


def warnings(words: Words, battle: Battle, risk: Risk) -> list[str]:
    found = [words("risk.wakes", names=names_of(words, battle, risk.wakes))] if risk.wakes else []
    return found + ([words("risk.burns", count=risk.burns)] if risk.burns else [])


def _lines(words: Words, battle: Battle, risk: Risk, worst: Risk) -> list[Span]:
    lines = [Span(strikers_text(words, battle, risk), theme.MUTED)]
    if worst.falls >= risk.falls + _MUCH_WORSE:
        lines.append(Span("\n" + words("risk.worst", chance=wording.percent(worst.falls)), theme.MUTED))
    return lines + [Span("\n" + text, theme.DANGER) for text in warnings(words, battle, risk)]


def risk_height(pen: Pen, width: float, battle: Battle, risk: Risk, worst: Risk) -> float:
    lines = pen.wrap(_lines(pen.words, battle, risk, worst), width, 13)
    return _NUMBERS_HEIGHT + len(lines) * pen.line_height(13)


def risk_heading(words: Words, battle: Battle, unit: Unit) -> str:
    """It names the unit, since the numbers above it are the target's."""
    return words("risk.heading", unit=wording.unit_name(words, battle, unit))


def paint_risk(
    pen: Pen, at: tuple[float, float], width: float, battle: Battle, unit: Unit, risk: Risk, worst: Risk
) -> float:
    """`worst` is if all who can strike the unit do so. Returns the y below it."""
    words, (x, y) = pen.words, at
    widgets.heading(pen, risk_heading(words, battle, unit), at, width, tip=words("tip.risk"))
    numbers = (
        (str(risk.dice), "risk.dice", theme.TEXT if risk.dice else theme.DANGER),
        (whole_hp(risk.damage), "risk.damage", theme.TEXT),
        (wording.percent(risk.falls), "risk.falls", danger_colour(risk.falls)),
    )
    for cell, (number, key, colour) in zip(widgets.columns((x, y, width, 0), 3, 0), numbers, strict=True):
        gauges.big_number(pen, (cell.centerx, y + 25), number, words(key), 22, colour)
    bottom = pen.paragraph(
        _lines(words, battle, risk, worst), (x, y + _NUMBERS_HEIGHT), width, 13, align="centre"
    )
    pen.spot("term.risk", (x, y + 10, width, bottom - y - 10), tip=words("tip.risk"))
    return bottom
