"""Parts that several panels share: the dice picker, the histogram, and the chips that build a combination."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.battle import Battle
from game.rules.checks import Check
from game.rules.odds import Spread
from game.rules.refusals import Refused
from game.rules.rolling import payment, technique_of
from game.rules.techniques import Technique
from game.rules.unit import Unit
from game.ui.battle import naming
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Box, Pen

_BARS = 9


def dice_picker(
    pen: Pen,
    box: Box,
    unit: Unit,
    technique: Technique,
    dice: int,
    chance: Callable[[int], float],
    pick: Callable[[int], object],
    shown: int = 8,
) -> None:
    """A die for each number that can be paid for, with its chance below. Reserve dice are violet."""
    rect, most = FRect(box), technique.most_dice(unit.purse)
    count = min(most, shown)
    first = max(1, min(dice - count // 2, most - count + 1))
    size = min(rect.height - 22, (rect.width - 64) / count - 4)
    for key, x, step, end in (("fewer", rect.left, -1, 1), ("more", rect.right - 28, 1, most)):
        why = "" if dice != end else pen.words(f"dice.no_{key}", count=most)
        cell = FRect(x, rect.top + size / 2 - 14, 28, 28)
        widgets.plate(pen, cell, off=bool(why))
        pen.text("−+"[step > 0], cell.center, 20, theme.FAINT if why else theme.TEXT, "bold", "centre")
        widgets.keycap(pen, key, (cell.centerx, max(cell.bottom + 12, rect.top + size + 12)))
        pen.spot(key, cell, partial(pick, dice + step), why=why, key=key)
    for place, number in enumerate(range(first, first + count)):
        x, paid = rect.centerx + (place - (count - 1) / 2) * (size + 4), payment(unit, technique, number)
        fill = theme.RESERVE if paid.banked or paid.reserve else theme.TEXT
        pen.die((x, rect.top + size / 2), size, number, fill, hollow=number > dice)
        colour = theme.GOLD if number == dice else theme.MUTED
        pen.text(
            naming.percent(chance(number)), (x, rect.top + size + 12), 13, colour, "bold", "centre", size + 3
        )
        tip = pen.words("dice.tip", count=number, cost=naming.cost_text(pen.words, paid))
        pen.spot(f"dice.{number}", (x - size / 2, rect.top, size, size + 20), partial(pick, number), tip)


def histogram(pen: Pen, box: Box, spread: Spread, colour: str, fells_at: int | None = None) -> None:
    """The chance of each amount. The last bar gathers the rest, and every amount that fells."""
    rect, chances = FRect(box), [(value, ways / spread.total) for value, ways in spread.ways]
    kept = [pair for pair in chances if fells_at is None or pair[0] < fells_at][: _BARS - 1]
    bars = [(str(value), chance, colour if value else "#6a6090") for value, chance in kept]
    if rest := chances[len(kept) :]:
        felling = fells_at is not None and rest[0][0] >= fells_at
        label = f"{rest[0][0]}{'+' * (len(rest) > 1)}"
        bars.append((label, sum(chance for _, chance in rest), theme.TEXT if felling else colour))
    floor, tallest = rect.bottom - 19, max(chance for _, chance, _ in bars)
    pen.rule(rect.left, floor, rect.width)
    width = min(rect.width, 60 * len(bars))
    for cell, (label, chance, fill) in zip(
        widgets.columns((rect.centerx - width / 2, 0, width, 1), len(bars), 5), bars, strict=True
    ):
        height = max(2, (rect.height - 37) * chance / tallest)
        pen.box((cell.left, floor - height - 1, cell.width, height), fill, radius=3)
        text = naming.percent(chance).rstrip("%")
        pen.text(text, (cell.centerx, floor - height - 10), 13, theme.MUTED, align="centre")
        pen.text(label, (cell.centerx, floor + 11), 13, face="bold", align="centre", room=cell.width + 4)


def figure(
    pen: Pen, at: tuple[float, float], number: str, label: str, size: float = 24, colour: str = theme.TEXT
) -> None:
    """A key number with its meaning below."""
    pen.text(number, at, size, colour, "heavy", "centre")
    pen.text(label, (at[0], at[1] + 25), 13, theme.MUTED, align="centre", room=100)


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
        tip = words(f"tip.{name}") + (f"\n{naming.changes_text(words, changes)}" if changed else "")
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
    for part, is_art in parts:
        definition = library.arts[part] if is_art else library.weapons[part]
        chosen = part in current.arts if is_art else part == current.weapon
        result = _toggled(options, current, part, is_art)
        tip = (
            naming.art_tip(words, library.arts[part])
            if is_art
            else naming.weapon_text(words, library.weapons[part])
        )
        if is_art and not chosen and not set(current.arts) <= set(result.arts):
            tip += "\n" + words("chips.replaces", why=_why_apart(pen, battle, unit, current, part))
        refused = refusal(result)
        why = words.refusal(refused) if refused and not chosen else ""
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


def _toggled(options: Sequence[Technique], current: Technique, part: str, is_art: bool) -> Technique:
    """The option nearest to the current one with that part switched."""
    wanted = set(current.arts) ^ ({part} if is_art else set())
    if is_art:
        suited = [option for option in options if (part in option.arts) == (part in wanted)]
    else:
        suited = [option for option in options if option.weapon == part]

    def difference(option: Technique) -> tuple[int, int, bool]:
        return len(set(option.arts) - wanted), len(wanted - set(option.arts)), option.weapon != current.weapon

    return min(suited, key=difference, default=current)


def _why_apart(pen: Pen, battle: Battle, unit: Unit, current: Technique, art: str) -> str:
    try:
        technique_of(battle, unit, current.purpose, current.weapon, (*current.arts, art))
    except Refused as refused:
        return pen.words.refusal(refused)
    return ""
