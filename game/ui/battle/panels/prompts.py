"""The panels for decisions that interrupt: a reaction, an interception, and the choice of order."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.records import Match
from game.records.match import StandingOrder
from game.rules.combat.facing import arc_of_attack
from game.rules.combat.rolling import modifiers, payment
from game.rules.rolls.blows import Reaction
from game.rules.rolls.checks import Payment
from game.rules.rolls.odds import Odds
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command
from game.rules.state.unit import Unit
from game.turns.orders import order_of
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice, reactions_to, why_not
from game.ui.battle.panels import gauges
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figures
from game.ui.kit.pen import Box, Pen

Send = Callable[[Command], object]
_Button = tuple[str, Callable[[], object]]

_LEFT = 26
_LEAST_ROW = 20
_ORDERS: tuple[StandingOrder, ...] = ("ask", "auto", "never")


def size_of(choice: ReactionChoice | InterceptChoice, area: FRect) -> tuple[float, float]:
    return (770, min(760, area.height - 28)) if isinstance(choice, ReactionChoice) else (660, 490)


def standing_order(pen: Pen, box: Box, match: Match, unit: int) -> None:
    labels, tips = pen.words.each("orders", _ORDERS), pen.words.each("tip.orders", _ORDERS)
    pick = partial(match.orders.__setitem__, unit)
    widgets.choice(pen, "order", box, labels, match.orders.get(unit, "ask"), pick, tips=tips, size=14)


def paint_prompt(
    pen: Pen, choice: ReactionChoice | InterceptChoice, match: Match, figures: Figures, send: Send
) -> None:
    _header(pen, choice.battle, figures, *choice.fighters)
    if isinstance(choice, ReactionChoice):
        _paint_reaction(pen, choice, match, send)
    else:
        _paint_interception(pen, choice, match, send)


def _header(pen: Pen, battle: Battle, figures: Figures, unit: Unit, foe: Unit) -> None:
    pen.frame(theme.side_style(unit.side).light)
    right = pen.width - _LEFT - 96
    pen.portrait(figures.of(battle.library, unit.creature, unit.side), (_LEFT, 22), 96, theme.GOLD)
    pen.portrait(figures.of(battle.library, foe.creature, foe.side), (right, 22), 96, left=True)
    pen.badge(unit.side, (_LEFT + 90, 112), 24)
    pen.badge(foe.side, (right + 6, 112), 24)


def _headline(pen: Pen, heading: str, story: str) -> None:
    pen.title(heading, (pen.width / 2, 38), 27, pen.width - 270)
    pen.text(story, (pen.width / 2, 70), 16, align="centre", room=pen.width - 270)


def _their_roll(pen: Pen, faces: tuple[int, ...], least: int, level: int, side: int) -> None:
    label = pen.words("react.level", count=level)
    size = min(34, (pen.width - 290 - pen.measure(label, 17, "heavy")) / max(1, len(faces)) - 4)
    x = (pen.width - len(faces) * (size + 4) - pen.measure(label, 17, "heavy") - 8) / 2
    for face in faces:
        pen.die((x + size / 2, 104), size, face, theme.side_style(side).light, hollow=face < least)
        x += size + 4
    width = pen.text(label, (x + 8, 104), 17, theme.GOLD, "heavy")
    pen.spot("term.level", (x + 8, 92, width, 24), tip=pen.words("tip.level"))


def _paint_reaction(pen: Pen, choice: ReactionChoice, match: Match, send: Send) -> None:
    battle, threat, words, width = choice.battle, choice.threat, pen.words, pen.width - 2 * _LEFT
    unit, foe, attack = threat.target, threat.attacker, threat.attack
    name = wording.unit_name(words, battle, unit)
    what = wording.technique_name(words, battle.library, attack.weapon, attack.arts)
    story = words(
        f"react.from_{arc_of_attack(unit, foe)}", unit=wording.unit_name(words, battle, foe), what=what
    )
    _headline(pen, words("react.title", unit=name), story)
    pen.spot(
        "term.attack", (135, 58, pen.width - 270, 24), tip=wording.effects_of(words, battle.library, attack)
    )
    if roll := match.last_roll(foe.id):
        _their_roll(pen, roll.faces, roll.check.least_face, choice.level, foe.side)

    widgets.heading(pen, words("react.choose"), (_LEFT, 142), width, words("react.keys"))
    kinds = reactions_to(threat)
    for slot, (cell, kind) in enumerate(
        zip(widgets.columns((_LEFT, 158, width, 184), len(kinds), 10), kinds, strict=True), 1
    ):
        _card(pen, cell, choice, kind, f"slot{slot}", send)

    y, technique, check = 352.0, choice.defence.technique, choice.defence.check(choice.dice)
    paid = payment(unit, technique, choice.dice) if technique else None
    if technique and paid and not isinstance(check, int):
        options = [
            option.technique for option in choice.defences if option.kind == choice.kind and option.technique
        ]
        y = gauges.chips(pen, (_LEFT, y), width, battle, unit, options, technique, choice.set_technique)
        dice = gauges.DiceChoice(unit, technique, choice.dice, partial(_unhurt_with, choice), choice.set_dice)
        key = "react.dice_to_escape" if attack.power is None else "react.dice"
        gauges.dice_heading(pen, key, (_LEFT, y + 12), width, dice, words("tip.dice"))
        gauges.dice_picker(pen, (_LEFT, y + 28, width, 68), dice, 15)
        gauges.numbers_line(
            pen, (pen.width / 2 - 190, y + 100, 380, 20), technique, check, dict(choice.defence.changes)
        )
    else:
        pen.paragraph(
            words("react.keeps", count=unit.purse), (_LEFT, y + 52), width, 16, theme.MUTED, "centre"
        )
    y += 136

    _outcome(pen, choice, paid, y)
    half = width * 0.56
    standing_order(pen, (_LEFT, pen.height - 60, half - 30, 36), match, unit.id)
    label = (
        words("react.roll", reaction=words(f"reaction.{choice.kind}"), count=choice.dice)
        if technique
        else words("react.take_it")
    )
    widgets.button(
        pen,
        "confirm",
        (_LEFT + half, pen.height - 66, width - half, 48),
        label,
        partial(send, choice.command(choice.kind)),
        "gold",
        size=19,
    )


def _outcome(pen: Pen, choice: ReactionChoice, paid: Payment | None, y: float) -> None:
    """The histogram and the figures beside it, which take two columns in a low window."""
    words, unit, odds = pen.words, choice.threat.target, choice.odds(choice.kind)
    attack, library = choice.threat.attack, choice.battle.library
    rows = {
        "react.hp": f"{unit.hp} → {max(0, round(unit.hp - odds.damage.mean))}",
        "react.falls": wording.percent(odds.damage.at_least(unit.hp)),
    }
    if attack.power is None:
        rows = {"react.caught": wording.percent(odds.lands)}
    if choice.kind == "clash":
        rows["react.strikes_back"] = f"{odds.returned.mean:.1f}"
    if paid and paid.reserve:
        rows["react.debt"] = words("cost.ap", count=-paid.reserve).replace("-", "−")
    if order_of(choice.battle).runs_on_ap:
        rows["react.order"] = choice.places(paid.ap if paid else 0)
    room, width = pen.height - y - 82, pen.width - 2 * _LEFT
    across = 1 if room >= _LEAST_ROW * len(rows) else 2
    down, left = -(-len(rows) // across), width * (0.56 if across == 1 else 0.36)
    name = wording.unit_name(words, choice.battle, unit)
    if attack.power is None:
        about = [words.about(library.arts[art]) for art in attack.arts]
        text = "\n".join(filter(None, (*about, wording.effects_of(words, library, attack))))
        widgets.heading(pen, words("react.no_damage"), (_LEFT, y), left)
        pen.paragraph(text, (_LEFT, y + 14), left, 15, most_lines=int(room // _LEAST_ROW))
    else:
        widgets.heading(pen, words("react.damage_to", unit=name), (_LEFT, y), left, words("aim.chance"))
        gauges.histogram(pen, (_LEFT, y + 10, left, room), odds.damage, "#e8556f", unit.hp)
    x, rest, pitch = _LEFT + left + 26, width - left - 26, min(26, room / down)
    widgets.heading(pen, words("react.outcome"), (x, y), rest)
    cells = widgets.columns((x, y, rest, room), across, 20)
    for number, (key, value) in enumerate(rows.items()):
        cell, row = cells[number // down], y + 12 + pitch * (number % down + 0.5)
        used = pen.text(value, (cell.right, row), 15, face="bold", align="right")
        pen.text(words(key), (cell.left, row), 15, theme.MUTED, room=cell.width - used - 8)


def _unhurt(choice: ReactionChoice, odds: Odds) -> float:
    return 1 - (odds.lands if choice.threat.attack.power is None else odds.damage.at_least(1))


def _unhurt_with(choice: ReactionChoice, dice: int) -> float:
    return _unhurt(choice, choice.odds(choice.kind, dice))


def _card(pen: Pen, cell: FRect, choice: ReactionChoice, kind: Reaction, key: str, send: Send) -> None:
    words, chosen = pen.words, kind == choice.kind
    why = words.refusal(why_not(choice.threat, kind))
    widgets.plate(pen, cell, "chosen" if chosen else "plain", bool(why))
    widgets.keycap(pen, key, (cell.left + 8, cell.top + 18), 0)
    pen.icon(kind, (cell.centerx, cell.top + 34), 48, bool(why))
    colour = theme.FAINT if why else theme.GOLD if chosen else theme.TEXT
    pen.title(words(f"reaction.{kind}"), (cell.centerx, cell.top + 74), 21, cell.width - 12, colour)
    text = why or words(f"react.about_{kind}")
    pen.paragraph(
        text, (cell.left + 6, cell.top + 89), cell.width - 12, 13, theme.MUTED, "centre", 5 if why else 2
    )
    spot = pen.spot(f"react.{kind}", cell, partial(choice.set_kind, kind), words(f"tip.{kind}"), why, key)
    if why:
        return
    spot.key_act = partial(send, choice.command(kind))
    odds, dice = choice.odds(kind), choice.options[kind][1]
    if dice:
        pen.die((cell.right - 20, cell.top + 20), 22, dice)
    pen.rule(cell.left + 12, cell.top + 129, cell.width - 24)
    chance = wording.percent(_unhurt(choice, odds))
    figures = {"react.unhurt": chance, "react.average": f"{odds.damage.mean:.1f}"}
    if choice.threat.attack.power is None:
        figures = {"react.escapes": chance}
    for part, (label, number) in zip(
        widgets.columns(cell.inflate(-8, 0), len(figures), 0), figures.items(), strict=True
    ):
        pen.text(number, (part.centerx, cell.top + 147), 21, face="heavy", align="centre")
        pen.caption(words(label), (part.centerx, cell.top + 169), 13, part.width)


def _paint_interception(pen: Pen, choice: InterceptChoice, match: Match, send: Send) -> None:
    battle, unit, words, width = choice.battle, choice.unit, pen.words, pen.width - 2 * _LEFT
    kind = "slip" if choice.slipping else "intercept"
    name, foe = (wording.unit_name(words, battle, who) for who in (unit, choice.foe))
    _headline(pen, words(f"{kind}.title", unit=name), words(f"{kind}.story", unit=foe))
    if choice.slipping and (roll := match.last_roll(choice.foe.id)):
        _their_roll(pen, roll.faces, roll.check.least_face, choice.level, choice.foe.side)
    y = (
        pen.paragraph(
            words(f"{kind}.about", count=choice.level), (_LEFT, 134), width, 15, theme.MUTED, "centre"
        )
        + 8
    )
    technique = choice.technique
    gauges.chips(pen, (_LEFT, y), width, battle, unit, choice.options, technique, choice.set_technique)
    y, paid = pen.height - 246, payment(unit, technique, choice.dice)
    dice = gauges.DiceChoice(unit, technique, choice.dice, choice.chance, choice.set_dice)
    gauges.dice_heading(pen, f"{kind}.chance", (_LEFT, y), width, dice)
    gauges.dice_picker(pen, (_LEFT, y + 16, width, 66), dice, 13)
    changes = modifiers(battle, unit, technique, choice.foe)
    gauges.numbers_line(
        pen, (pen.width / 2 - 150, y + 88, 300, 20), technique, choice.check(choice.dice), changes
    )
    if paid.reserve:
        pen.text(
            words("cost.debt", count=paid.reserve),
            (pen.width / 2, y + 119),
            13,
            theme.RESERVE,
            align="centre",
        )
    standing_order(pen, (pen.width / 2 - 190, y + 134, 380, 32), match, unit.id)
    decline = words(f"{kind}.decline"), partial(send, choice.command(0))
    accept = words("aim.roll", count=choice.dice), partial(send, choice.command(choice.dice))
    _two_answers(pen, "decline", decline, accept, 19)


def paint_order(pen: Pen, match: Match, side: int, send: Send) -> None:
    words = pen.words
    pen.frame(theme.side_style(side).light)
    widgets.title(pen, words("initiative.title", side=wording.side_name(words, match, side)), 38, 23)
    pen.paragraph(words("initiative.about"), (_LEFT, 66), pen.width - 2 * _LEFT, 15, theme.MUTED, "centre")
    last = words("initiative.last"), partial(send, ChooseOrder(False))
    first = words("initiative.first"), partial(send, ChooseOrder(True))
    _two_answers(pen, "last", last, first, 18)


def _two_answers(pen: Pen, id: str, other: _Button, gold: _Button, gold_size: float) -> None:
    """At the panel's foot. The rest key gives the other answer, whose button is `id`."""
    left, right = widgets.columns((_LEFT, pen.height - 66, pen.width - 2 * _LEFT, 48), 2, 12)
    widgets.button(pen, id, left, *other, key="rest", size=17)
    widgets.button(pen, "confirm", right, *gold, "gold", size=gold_size)
