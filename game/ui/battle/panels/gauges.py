"""Parts that several panels share: the dice picker, the histogram, and the chips that build a combination."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.combat.rolling import hindrance, payment, technique_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.checks import Check
from game.rules.rolls.odds import Spread
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Box, Pen, Point

LEAST_HISTOGRAM = 54


class DiceChoice(NamedTuple):
    """The dice chosen for a technique, the chance with any number of them, and how to pick another."""

    unit: Unit
    technique: Technique
    dice: int
    chance: Callable[[int], float]
    pick: Callable[[int], object]


def dice_picker(pen: Pen, box: Box, choice: DiceChoice, across: int, most_rows: int = 1) -> float:
    """A die for each number that can be paid for, with its chance below. Reserve dice are violet.

    The box is that of one row. Returns the y below the last.
    """
    unit, technique, dice, chance, pick = choice
    rect, most = FRect(box), technique.most_dice(unit.purse)
    count = min(most, across * most_rows)
    first, rows = max(1, min(dice - count // 2, most - count + 1)), -(-count // across)
    across = -(-count // rows)
    pitch = min(rect.height - 16, (rect.width - 62) / across)
    size = min(pitch - 4, 32) if rows > 1 else pitch - 4
    for key, way, end in (("fewer", -1, 1), ("more", 1, most)):
        why = "" if dice != end else pen.words(f"dice.no_{key}", count=most)
        cell = FRect(0, 0, 28, 28)
        cell.center = (
            rect.centerx + way * min(rect.width / 2 - 14, across * pitch / 2 + 28),
            rect.top + size / 2,
        )
        widgets.plate(pen, cell, off=bool(why))
        pen.text("−+"[way > 0], cell.center, 20, theme.FAINT if why else theme.TEXT, "bold", "centre")
        widgets.keycap(pen, key, (cell.centerx, max(cell.bottom + 12, rect.top + size + 11)))
        pen.spot(key, cell, partial(pick, dice + way), why=why, key=key)
    for place, number in enumerate(range(first, first + count)):
        x = rect.centerx + (place % across - (across - 1) / 2) * pitch
        y = rect.top + place // across * (size + 22)
        paid = payment(unit, technique, number)
        fill = theme.RESERVE if paid.banked or paid.reserve else theme.TEXT
        pen.die((x, y + size / 2), size, number, fill, hollow=number > dice)
        colour = theme.GOLD if number == dice else theme.MUTED
        # Only the chosen one has room for its sign.
        text = wording.percent(chance(number))
        pen.text(text if number == dice else text[:-1], (x, y + size + 11), 13, colour, "bold", "centre")
        tip = pen.words("dice.tip", count=number, cost=wording.cost_text(pen.words, paid))
        pen.spot(f"dice.{number}", (x - size / 2, y, size, size + 20), partial(pick, number), tip)
    return rect.top + rows * (size + 22)


def dice_heading(pen: Pen, key: str, at: Point, width: float, choice: DiceChoice, tip: str = "") -> None:
    """The catalogue entry `key`, with what the chosen dice cost beside it."""
    paid = payment(choice.unit, choice.technique, choice.dice)
    widgets.heading(
        pen, pen.words(key), at, width, wording.cost_text(pen.words, paid, choice.technique.mp), tip
    )


def bars_of(spread: Spread, fells_at: int | None, most: int) -> list[tuple[int, int, float]]:
    """The least and greatest amount of each bar, and its chance. 0 has a bar, and all that fells has one."""
    nothing = [pair for pair in spread.ways if not pair[0]]
    felling = [pair for pair in spread.ways if pair[0] and fells_at is not None and pair[0] >= fells_at]
    between = [pair for pair in spread.ways if pair not in nothing and pair not in felling]
    each = max(1, -(-len(between) // (most - bool(nothing) - bool(felling))))
    groups = [nothing, *(between[start : start + each] for start in range(0, len(between), each)), felling]
    return [
        (group[0][0], group[-1][0], sum(ways for _, ways in group) / spread.total)
        for group in groups
        if group
    ]


def histogram(pen: Pen, box: Box, spread: Spread, colour: str, fells_at: int | None = None) -> None:
    rect = FRect(box)
    bars = bars_of(spread, fells_at, int(rect.width // 37))
    floor, tallest, width = rect.bottom - 19, max(bar[2] for bar in bars), min(rect.width, 60 * len(bars))
    pen.rule(rect.left, floor, rect.width)
    cells = widgets.columns((rect.centerx - width / 2, 0, width, 1), len(bars), 5)
    for cell, (low, high, chance) in zip(cells, bars, strict=True):
        fells = bool(low and fells_at and low >= fells_at)
        height = max(2, (rect.height - 39) * chance / tallest)
        label = str(low) if low == high else f"{low}+" if fells else f"{low}–{high}"
        fill = theme.TEXT if fells else colour if low else "#6a6090"
        pen.box((cell.left, floor - height - 1, cell.width, height), fill, radius=3)
        text = wording.percent(chance).rstrip("%")
        pen.caption(text, (cell.centerx, floor - height - 10), 13)
        pen.text(label, (cell.centerx, floor + 11), 13, face="bold", align="centre", room=cell.width + 3)


def big_number(
    pen: Pen, at: tuple[float, float], number: str, label: str, size: float = 24, colour: str = theme.TEXT
) -> None:
    """A key number with its meaning below."""
    pen.text(number, at, size, colour, "heavy", "centre")
    pen.caption(label, (at[0], at[1] + 25), 13, 100)


def numbers_line(pen: Pen, box: Box, technique: Technique, check: Check, changes: dict[str, int]) -> None:
    """Difficulty, threshold and power, each with a tip."""
    words, rect = pen.words, FRect(box)
    parts = {"difficulty": words("numbers.difficulty", count=check.difficulty)}
    parts["threshold"] = words("numbers.threshold", count=check.threshold)
    if technique.power is not None:
        parts["power"] = words("weapon.power", power=technique.power, times=technique.multiplier)
    widths = [pen.measure(text, 13) + 10 for text in parts.values()]
    x, squeeze = rect.left, rect.width / sum(widths)
    for (name, text), width in zip(parts.items(), widths, strict=True):
        changed = name == "difficulty" and changes
        tip = words(f"tip.{name}") + (f"\n{wording.changes_text(words, changes)}" if changed else "")
        colour = theme.DANGER if changed and sum(changes.values()) > 0 else theme.MUTED
        pen.text(
            text,
            (x + width * squeeze / 2, rect.centery),
            13,
            colour,
            align="centre",
            room=width * squeeze - 6,
        )
        pen.spot(f"term.{name}", (x, rect.top, width * squeeze, rect.height), tip=tip)
        x += width * squeeze


def chips(
    pen: Pen,
    at: tuple[float, float],
    width: float,
    battle: Battle,
    unit: Unit,
    options: Sequence[Technique],
    current: Technique,
    pick: Callable[[Technique], object],
    refusal: Callable[[Technique], Refused | None] = lambda _: None,
) -> float:
    """A chip for each weapon and art among the options, to add or drop it. Returns the y below them."""
    library, words, (x, y) = battle.library, pen.words, at
    weapons = [weapon for weapon in dict.fromkeys(option.weapon for option in options) if weapon]
    parts = [(weapon, False) for weapon in weapons if len({option.weapon for option in options}) > 1]
    parts += [(art, True) for art in dict.fromkeys(art for option in options for art in option.arts)]
    usable = [option for option in options if not refusal(option)]
    for part, is_art in parts:
        definition = library.arts[part] if is_art else library.weapons[part]
        chosen = part in current.arts if is_art else part == current.weapon
        result = (
            _toggled(usable, current, part, is_art) or _toggled(options, current, part, is_art) or current
        )
        if is_art:
            tip = wording.art_tip(words, library.arts[part])
        else:
            tip = wording.weapon_text(words, library.weapons[part])
        if is_art and not chosen and not set(current.arts) <= set(result.arts):
            tip += "\n" + words("chips.replaces", why=_why_apart(pen, battle, unit, current, part))
        why = "" if chosen else words.refusal(refusal(result))
        label = words.name(definition)
        cell = FRect(x, y, min(width, pen.measure(label, 14, "bold") + 38), 27)
        if cell.right > at[0] + width:
            cell.topleft = at[0], (y := y + 31)
        widgets.plate(pen, cell, "chosen" if chosen else "plain", bool(why))
        pen.icon(definition.icon, (cell.left + 15, cell.centery), 20, bool(why))
        colour = theme.FAINT if why else theme.GOLD if chosen else theme.TEXT
        pen.text(label, (cell.left + 29, cell.centery), 14, colour, "bold", room=cell.width - 33)
        pen.spot(f"chip.{part}", cell, partial(pick, result), tip, why)
        x = cell.right + 4
    return y + 33 if parts else y


def _toggled(options: Sequence[Technique], current: Technique, part: str, is_art: bool) -> Technique | None:
    """The option nearest to the current one with that part switched."""
    wanted = set(current.arts) ^ ({part} if is_art else set())
    if is_art:
        suited = [option for option in options if (part in option.arts) == (part in wanted)]
    elif part == current.weapon:
        # Only an interception can do without both weapon and arts.
        suited = [option for option in options if not (option.weapon or option.arts)]
    else:
        suited = [option for option in options if option.weapon == part]

    def difference(option: Technique) -> tuple[int, int, bool]:
        return len(set(option.arts) - wanted), len(wanted - set(option.arts)), option.weapon != current.weapon

    return min(suited, key=difference, default=None)


def _why_apart(pen: Pen, battle: Battle, unit: Unit, current: Technique, art: str) -> str:
    try:
        refused = hindrance(
            unit, technique_of(battle, unit, current.purpose, current.weapon, (*current.arts, art))
        )
    except Refused as error:
        refused = error
    return pen.words.refusal(refused)
