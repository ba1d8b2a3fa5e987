"""What unfolds above the reaction bar: arts and weapons, every outcome, and the unit's standing order."""

from game.records import Match
from game.rules.combat.rolling import modifiers, payment
from game.rules.rolls.checks import Check
from game.turns.orders import order_of
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.battle.panels import gauges, prompts
from game.ui.battle.panels.risk import strikers_text, whole_hp
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

WIDTH = 420
_LEFT = 18
_ROW = 21


def height_of(choice: ReactionChoice | InterceptChoice) -> float:
    return 460 if isinstance(choice, ReactionChoice) else 250


def paint_details(pen: Pen, choice: ReactionChoice | InterceptChoice, match: Match) -> None:
    unit, width = choice.fighters[0], pen.width - 2 * _LEFT
    pen.frame(theme.side_style(unit.side).light)
    if isinstance(choice, ReactionChoice):
        _reaction(pen, choice, width)
    else:
        _interception(pen, choice, width)
    # At the top, far from every button of the bars below.
    widgets.heading(pen, pen.words("answer.from_now_on"), (_LEFT, 22), width)
    prompts.standing_order(pen, (_LEFT, 35, width, 30), match, unit.id)


def _interception(pen: Pen, choice: InterceptChoice, width: float) -> None:
    battle, unit, technique = choice.battle, choice.unit, choice.technique
    about = pen.words("slip.about" if choice.slipping else "intercept.about", count=choice.level)
    y = pen.paragraph(about, (_LEFT, 78), width, 14, theme.MUTED) + 8
    y = gauges.chips(pen, (_LEFT, y), width, battle, unit, choice.options, technique, choice.set_technique)
    changes = modifiers(battle, unit, technique, choice.foe)
    gauges.numbers_line(pen, (_LEFT, y, width, 20), technique, choice.check(choice.dice), changes)


def _reaction(pen: Pen, choice: ReactionChoice, width: float) -> None:
    battle, words, (unit, _), defence = choice.battle, pen.words, choice.fighters, choice.defence
    attack, odds, check = choice.threat.attack, choice.odds(choice.kind), defence.check(choice.dice)
    y, rows = 78.0, {}
    if attack.power is None:
        rows["react.caught"] = wording.percent(odds.lands)
    else:
        rows["react.hp"] = f"{unit.hp} → {max(0, round(unit.hp - odds.damage.mean))}"
        rows["react.falls"] = wording.percent(odds.damage.at_least(unit.hp))
    if (technique := defence.technique) and isinstance(check, Check):
        options = [each.technique for each in choice.defences if each.kind == choice.kind and each.technique]
        y = gauges.chips(pen, (_LEFT, y), width, battle, unit, options, technique, choice.set_technique)
        gauges.numbers_line(pen, (_LEFT, y, width, 20), technique, check, dict(defence.changes))
        y, paid = y + 24, payment(unit, technique, choice.dice)
        rows["answer.cost"] = wording.cost_text(words, paid, technique.mp)
        if choice.kind == "clash":
            rows["react.strikes_back"] = whole_hp(odds.returned.mean)
        if paid.reserve:
            rows["react.debt"] = words("cost.ap", count=f"−{paid.reserve}")
        if order_of(battle).runs_on_ap:
            rows["react.order"] = choice.places(paid.ap)
    for key, value in rows.items():
        used = pen.text(value, (_LEFT + width, y + _ROW / 2), 15, face="bold", align="right")
        pen.text(words(key), (_LEFT, y + _ROW / 2), 15, theme.MUTED, room=width - used - 8)
        y += _ROW
    y = pen.paragraph(strikers_text(words, battle, choice.risk), (_LEFT, y + 4), width, 14, theme.MUTED) + 14
    room = pen.height - y - 22
    if attack.power is None:
        about = [words.about(battle.library.arts[art]) for art in attack.arts]
        text = "\n".join(filter(None, (*about, wording.effects_of(words, battle.library, attack))))
        widgets.heading(pen, words("react.no_damage"), (_LEFT, y), width)
        pen.paragraph(text, (_LEFT, y + 14), width, 14, most_lines=int(room // _ROW))
    elif room >= gauges.LEAST_HISTOGRAM:
        name = wording.unit_name(words, battle, unit)
        widgets.heading(pen, words("react.damage_to", unit=name), (_LEFT, y), width, words("aim.chance"))
        gauges.histogram(pen, (_LEFT, y + 10, width, room), odds.damage, "#e8556f", unit.hp)
