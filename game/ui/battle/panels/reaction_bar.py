"""The low bar that asks for a reaction, an interception or a slip: one line, the cards, and the dice."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.ai.advice.defaults import unhurt
from game.records import Match
from game.rules.combat.facing import arc_of_attack
from game.rules.rolls.blows import Reaction
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice, reactions_to, why_not
from game.ui.battle.panels import gauges, reaction_details
from game.ui.battle.panels.prompts import Send
from game.ui.battle.panels.risk import danger_colour, whole_hp
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN

Choice = ReactionChoice | InterceptChoice

_HEIGHT = 156
# The unit's card lies to its left.
_LEFT = 346 + 2 * MARGIN
_WIDEST = 1240
_EDGE, _TOP, _LINE = 14, 44, 23
_DETAILS_BUTTON = 116
# The cards' share of the bar's width.
_CARDS = 0.53


def bar_box(area: FRect) -> FRect:
    return FRect(_LEFT, area.height - _HEIGHT - MARGIN, min(_WIDEST, area.width - _LEFT - MARGIN), _HEIGHT)


def right_of_view(choice: Choice, area: FRect) -> float:
    """How far to the right the field can be seen."""
    return (bar_box(area).right - reaction_details.WIDTH if choice.shows_details else area.width) - MARGIN


def lay_out_reaction(panels: Panels, area: FRect, choice: Choice, match: Match, send: Send) -> None:
    bar = bar_box(area)
    panels.add("prompt", bar, partial(_paint, choice=choice, match=match, send=send))
    if choice.shows_details:
        box = FRect(0, 0, reaction_details.WIDTH, reaction_details.height_of(choice))
        box.bottomright = bar.right, bar.top - 8
        panels.add("prompt_details", box, partial(reaction_details.paint_details, choice=choice, match=match))


def _paint(pen: Pen, choice: Choice, match: Match, send: Send) -> None:
    pen.frame(theme.side_style(choice.fighters[0].side).light)
    cards = FRect(_EDGE, _TOP, pen.width * _CARDS, pen.height - _TOP - 12)
    rest = FRect(cards.right + 14, _TOP, pen.width - cards.right - 14 - _EDGE, cards.height)
    _line(pen, choice, match)
    if isinstance(choice, ReactionChoice):
        _reactions(pen, choice, cards, rest, send)
    else:
        _interception(pen, choice, cards, rest, send)
    widgets.button(
        pen,
        "details",
        (pen.width - _EDGE - _DETAILS_BUTTON, 10, _DETAILS_BUTTON, 27),
        pen.words("answer.details"),
        partial(setattr, choice, "shows_details", not choice.shows_details),
        "chosen" if choice.shows_details else "plain",
        key="slot6",
        tip="" if choice.shows_details else pen.words("tip.answer.details"),
        size=14,
    )


def _line(pen: Pen, choice: Choice, match: Match) -> None:
    """Who does what to whom, and the roll that must be matched."""
    battle, words, (unit, foe) = choice.battle, pen.words, choice.fighters
    names = {"unit": wording.unit_name(words, battle, unit), "foe": wording.unit_name(words, battle, foe)}
    if isinstance(choice, ReactionChoice):
        attack = choice.threat.attack
        what = wording.technique_name(words, battle.library, attack.weapon, attack.arts)
        text = words(f"answer.from_{arc_of_attack(unit, foe)}", what=what, **names)
        if ally := choice.threat.protected:
            text = words("protect.line", ally=wording.unit_name(words, battle, ally), what=what, **names)
        tip = wording.effects_of(words, battle.library, attack)
    else:
        kind = "slip" if choice.slipping else "intercept"
        text, tip = words(f"answer.{kind}", **names), words(f"{kind}.about", count=choice.level)
    roll = match.last_roll(foe.id) if choice.level else None
    faces, label = roll.faces if roll else (), words("answer.successes", count=choice.level)
    pitch = min(26, 300 / max(1, len(faces)))
    needed = len(faces) * pitch + pen.measure(label, 17, "heavy") + 24 if roll else 0
    room = pen.width - 2 * _EDGE - _DETAILS_BUTTON - 18 - needed
    width = pen.text(text, (_EDGE + 6, _LINE), 17, face="bold", room=room)
    pen.spot("term.attack", (_EDGE + 6, _LINE - 12, width, 24), tip=tip)
    if roll:
        x, fill = _EDGE + width + 20, theme.side_style(foe.side).light
        for face in sorted(faces, reverse=True):
            pen.die((x + pitch / 2, _LINE), pitch - 3, face, fill, hollow=face < roll.check.least_face)
            x += pitch
        width = pen.text(label, (x + 8, _LINE), 17, theme.GOLD, "heavy")
        pen.spot("term.level", (x + 8, _LINE - 12, width, 24), tip=words("tip.level"))


def _card(
    pen: Pen,
    cell: FRect,
    name: str,
    icon: str,
    key: str,
    chosen: bool,
    numbers: Mapping[str, str],
    why: str = "",
) -> None:
    """`numbers` are by their captions. A card that is closed says why in their place."""
    widgets.plate(pen, cell, "chosen" if chosen else "plain", bool(why))
    right = cell.right - 6 - widgets.keycap(pen, key, (cell.right - 6, cell.top + 19), 1)
    left = cell.left + 9
    if right - left - pen.measure(name, 16, "bold") >= 30:
        pen.icon(icon, (left + 11, cell.top + 19), 26, bool(why))
        left += 28
    colour = theme.FAINT if why else theme.GOLD if chosen else theme.TEXT
    pen.text(name, (left, cell.top + 19), 16, colour, "bold", room=right - left - 2)
    pen.paragraph(why, (cell.left + 4, cell.top + 38), cell.width - 8, 13, theme.FAINT, "centre", 3)
    for row, (caption, number) in enumerate(numbers.items()):
        y = cell.top + 61 + 24 * row
        used = pen.text(number, (cell.right - 9, y), 21, face="heavy", align="right")
        pen.text(caption, (cell.left + 9, y + 1), 13, theme.MUTED, room=cell.width - used - 20)


def _dice_line(pen: Pen, cell: FRect, dice: int, mp: int = 0) -> None:
    text = pen.words("dice.count", count=dice) if dice else pen.words("answer.no_dice")
    text += f" · {pen.words('cost.mp', count=mp)}" if mp else ""
    pen.text(text, (cell.left + 9, cell.top + 40), 13, theme.BRASS, room=cell.width - 18)


def _reactions(pen: Pen, choice: ReactionChoice, cards: FRect, rest: FRect, send: Send) -> None:
    words, unit, kinds = pen.words, choice.threat.target, reactions_to(choice.threat)
    for slot, (cell, kind) in enumerate(zip(widgets.columns(cards, len(kinds), 6), kinds, strict=True), 1):
        refused, key = why_not(choice.threat, kind), f"slot{slot}"
        numbers = {} if refused else _numbers(pen, choice, kind)
        _card(
            pen,
            cell,
            words(f"protect.{kind}" if choice.threat.protected else f"reaction.{kind}"),
            kind,
            key,
            kind == choice.kind,
            numbers,
            words.refusal(refused),
        )
        tip = words("tip.protect" if choice.threat.protected else f"tip.{kind}")
        if not refused:
            defence, dice = choice.options[kind]
            _dice_line(pen, cell, dice, defence.technique.mp if defence.technique else 0)
        spot = pen.spot(
            f"react.{kind}", cell, partial(choice.set_kind, kind), tip, words.refusal_tip(refused), key
        )
        spot.tip_above = pen.rect.top
        if not refused:
            spot.key_act = partial(send, choice.command(kind))

    label, technique = (
        words("protect.none" if choice.threat.protected else "react.take_it"),
        choice.defence.technique,
    )
    if technique:
        chance = partial(choice.unhurt, choice.kind)
        _dice(pen, rest, gauges.DiceChoice(unit, technique, choice.dice, chance, choice.set_dice))
        name = wording.technique_name(words, choice.battle.library, None, technique.arts)
        label = words("react.roll", reaction=name or words(f"reaction.{choice.kind}"), count=choice.dice)
    else:
        pen.caption(words("react.keeps", count=unit.purse), (rest.centerx, rest.top + 26), 15, rest.width)
    risk = choice.risk
    keeps = words("answer.keeps", count=risk.dice)
    if returned := choice.odds(choice.kind).returned.mean:
        keeps = words("answer.deals", keeps=keeps, damage=whole_hp(returned))
    notes = {keeps: theme.MUTED}
    if risk.falls:
        notes[words("answer.falls", chance=wording.percent(risk.falls))] = danger_colour(risk.falls)
    _foot(pen, rest, notes, words("tip.answer.falls"), label, partial(send, choice.command(choice.kind)))


def _numbers(pen: Pen, choice: ReactionChoice, kind: Reaction) -> dict[str, str]:
    """The same two on every card. The second is the chance to fall, if the blow could fell the unit."""
    words, hp, damage = pen.words, choice.threat.target.hp, choice.odds(kind).damage
    chance = wording.percent(choice.unhurt(kind))
    if ally := choice.threat.protected:
        # Each card tells of the unit that would then be struck.
        unit, odds = (
            (ally, choice.protected_odds) if kind == "none" else (choice.threat.target, choice.odds(kind))
        )
        name = wording.unit_name(words, choice.battle, unit)
        return {
            words("protect.unhurt", unit=name): wording.percent(unhurt(choice.threat, odds)),
            words("protect.falls", unit=name): wording.percent(odds.damage.at_least(unit.hp)),
        }
    if choice.threat.attack.power is None:
        return {words("answer.escapes"): chance}
    if choice.odds("none").damage.most >= hp:
        return {words("react.unhurt"): chance, words("answer.fall"): wording.percent(damage.at_least(hp))}
    return {words("react.unhurt"): chance, words("react.average"): whole_hp(damage.mean)}


def _interception(pen: Pen, choice: InterceptChoice, cards: FRect, rest: FRect, send: Send) -> None:
    words, unit, technique = pen.words, choice.unit, choice.technique
    kind = "slip" if choice.slipping else "intercept"
    name = wording.technique_name(words, choice.battle.library, None, technique.arts)
    answers = (
        (
            "accept",
            name or words(f"answer.{kind}_card"),
            "dash" if choice.slipping else "intercept",
            "slot1",
            True,
        ),
        ("decline", words(f"{kind}.decline"), "none", "rest", False),
    )
    for cell, (id, label, icon, key, rolls) in zip(widgets.columns(cards, 2, 6), answers, strict=True):
        # A mover that stops loses AP as well.
        cost = technique.cost(choice.dice) if rolls else min(unit.ap, choice.level)
        numbers = {
            words(f"answer.{kind}_works"): wording.percent(choice.chance(choice.dice) if rolls else 0),
            words("answer.cost"): words("cost.ap", count=cost),
        }
        _card(pen, cell, label, icon, key, rolls == choice.rolls, numbers)
        _dice_line(pen, cell, choice.dice * rolls)
        tip = words(f"{kind}.about", count=choice.level)
        spot = pen.spot(id, cell, partial(choice.set_rolls, rolls), tip, key=key)
        spot.tip_above = pen.rect.top
        spot.key_act = partial(send, choice.command(choice.dice * rolls))
    _dice(pen, rest, gauges.DiceChoice(unit, technique, choice.dice, choice.chance, choice.set_dice))
    kept = unit.purse - (technique.cost(choice.dice) if choice.rolls else min(unit.ap, choice.level))
    label = words("aim.roll", count=choice.dice) if choice.rolls else words(f"{kind}.decline")
    notes = {words("answer.keeps", count=kept): theme.MUTED}
    if choice.slipping and choice.rolls:
        notes[words("answer.slip_fails", count=choice.level)] = theme.MUTED
    _foot(pen, rest, notes, "", label, partial(send, choice.command(choice.dice * choice.rolls)))


def _dice(pen: Pen, rest: FRect, dice: gauges.DiceChoice) -> None:
    gauges.dice_picker(pen, (rest.left, rest.top, rest.width, 52), dice, int((rest.width - 62) // 32))


def _foot(
    pen: Pen, rest: FRect, notes: Mapping[str, str], tip: str, label: str, act: Callable[[], object]
) -> None:
    """What the answer leaves, each line with its colour, and the gold button."""
    button = FRect(0, 0, rest.width * 0.52, 42)
    button.bottomright = rest.bottomright
    room = button.left - rest.left - 8
    for row, (text, colour) in enumerate(notes.items()):
        pen.text(text, (rest.left, button.centery + 19 * (row - (len(notes) - 1) / 2)), 14, colour, room=room)
    pen.spot("term.leaves", (rest.left, button.top, room, button.height), tip=tip)
    widgets.button(pen, "confirm", button, label, act, "gold", size=17)
