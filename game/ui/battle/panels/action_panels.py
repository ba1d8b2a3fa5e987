"""The small panels that the action bar opens: move, gear, wait, face and breaking free."""

from collections.abc import Callable, Sequence
from functools import partial

from game.board.geometry import STEPS, Facing
from game.content.words import Words
from game.rules.combat.chores import spare_weapons, validate_break_free, validate_chore
from game.rules.combat.rolling import technique_of
from game.rules.refusals import Refused
from game.rules.rolls.odds import levels
from game.rules.state.battle import Battle
from game.rules.state.commands import BreakFree, Chore, Command, Draw, Gait, Move, UseItem, Wait
from game.turns import legal_commands, refusal
from game.turns.forecast import given_up_by, queue_after
from game.turns.moves import interceptors_along, validate_move
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.use_draft import dangers_at
from game.ui.battle.panels import gauges
from game.ui.battle.panels.risk import paint_risk, risk_height
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

# Runs something that the rules may refuse, and says why if they do.
Attempt = Callable[[Callable[[], object]], object]

_LEFT = 18


def why_refused(pen: Pen, choice: ActionChoice, command: Command) -> str:
    return pen.words.refusal_tip(refusal(choice.battle, command))


def move_text(words: Words, choice: ActionChoice, move: Move) -> str:
    steps = sum(validate_move(choice.battle, move))
    ap, gait = order_of(choice.battle).move_cost(move.gait, steps), words(f"gait.{move.gait}")
    return words("move.label", gait=gait, ap=ap) if ap else words("move.label_free", gait=gait, count=steps)


def gait_warning(words: Words, battle: Battle, unit: int, gait: Gait) -> str:
    """What the gait forbids, if that matters to this unit."""
    if gait in battle.units[unit].gaits:
        return ""
    matters = gait in ("sprint", "main") or (
        gait == "combat" and given_up_by(battle, battle.units[unit], gait)
    )
    return words(f"forbids.{gait}") if matters else ""


def interception_warning(words: Words, battle: Battle, unit: int, moves: Sequence[Move]) -> str:
    """Who may intercept the unit on its way, if anyone."""
    foes = interceptors_along(battle, battle.units[unit], [at for move in moves for at in move.path])
    names = words.join([wording.unit_name(words, battle, foe) for foe in foes])
    return words("move.intercepted", names=names) if foes else ""


def _open(pen: Pen, choice: ActionChoice, heading: str) -> float:
    pen.frame()
    pen.title(heading, (pen.width / 2, 28), 22, pen.width - 96)
    widgets.close_button(pen, choice.cancel)
    return pen.width - 2 * _LEFT


def confirm_button(pen: Pen, label: str, act: Callable[[], object]) -> None:
    box = _LEFT, pen.height - 60, pen.width - 2 * _LEFT, 44
    widgets.button(pen, "confirm", box, label, act, "gold", size=18)


def _facings(pen: Pen, choice: ActionChoice, y: float, now: Facing) -> None:
    box = _LEFT, y, pen.width - 2 * _LEFT, 34
    widgets.choice(pen, "facing", box, pen.words.each("way", STEPS), now, choice.face, size=14)


def paint_move(pen: Pen, choice: ActionChoice, attempt: Attempt) -> None:
    battle, move, words = choice.battle, choice.move, pen.words
    assert move is not None
    width, after = _open(pen, choice, move_text(words, choice, move)), legal_commands.after_move(battle, move)
    mover, y = after.units[move.unit], 52.0
    lines = [(gait_warning(words, battle, move.unit, move.gait), theme.GOLD)]
    if choice.pursued:
        lines.insert(
            0, (words("move.pursues", unit=wording.unit_name(words, battle, choice.pursued)), theme.GOLD)
        )
    lines.append((interception_warning(words, battle, move.unit, [move]), theme.DANGER))
    if order_of(battle).runs_on_ap:
        lines.append((wording.place_text(words, after, queue_after(after, mover, 0), mover), theme.MUTED))
    for text, colour in lines:
        y = pen.paragraph(text, (_LEFT, y), width, 14, colour, "centre", 2) + 4 if text else y
    y, danger = pen.height - 172, dangers_at(choice.move_options).of(choice.unit)
    risks = danger.after([move]), danger.after([move], at_worst=True)
    paint_risk(pen, (_LEFT, y - 18 - risk_height(pen, width, battle, *risks)), width, battle, mover, *risks)
    widgets.heading(pen, words("move.then_face"), (_LEFT, y), width - 28, tip=words("tip.face"))
    ways = list(STEPS)
    widgets.keycap(pen, "face", (pen.width - _LEFT, y), 1)
    pen.spot(
        "turn",
        (pen.width - _LEFT - 22, y - 10, 22, 20),
        partial(choice.face, ways[(ways.index(mover.facing) + 1) % 4]),
        key="face",
    )
    _facings(pen, choice, y + 15, mover.facing)
    widgets.button(
        pen,
        "waypoint",
        (_LEFT, y + 62, width, 40),
        words("move.waypoint"),
        partial(attempt, choice.add_waypoint),
        key="waypoint",
        tip=words("tip.waypoint"),
        size=15,
    )
    confirm_button(pen, words("bar.move"), partial(attempt, choice.confirm))


def paint_face(pen: Pen, choice: ActionChoice) -> None:
    width = _open(pen, choice, pen.words("bar.face"))
    pen.paragraph(pen.words("tip.face"), (_LEFT, 52), width, 14, theme.MUTED, "centre")
    _facings(pen, choice, pen.height - 52, choice.unit.facing)


def gear_choices(choice: ActionChoice) -> list[Chore]:
    battle, unit = choice.battle, choice.unit
    allies = sorted(battle.allies(unit), key=lambda ally: ally.id != unit.id)
    uses = (UseItem(unit.id, item, ally.id) for item in dict.fromkeys(unit.items) for ally in allies)
    draws: list[Chore] = [Draw(unit.id, weapon) for weapon in spare_weapons(battle, unit)]
    return draws + [use for use in uses if _is_possible(battle, use)]


def _is_possible(battle: Battle, chore: Chore) -> bool:
    """Whether or not there is AP or an action left for it."""
    try:
        validate_chore(battle, chore)
    except Refused:
        return False
    return True


def chore_label(words: Words, battle: Battle, chore: Chore, text: str) -> str:
    """The text, followed by what the chore takes."""
    if ap := order_of(battle).chore_cost(battle, chore):
        return words("gear.cost", text=text, ap=ap)
    part = "sub" if order_of(battle).leaves_a_blow(battle, chore) else "main"
    return words("gear.takes", text=text, part=words(f"turn.{part}"))


def paint_gear(pen: Pen, choice: ActionChoice, scroll: widgets.Scroll) -> None:
    battle, words, choices = choice.battle, pen.words, gear_choices(choice)
    width = _open(pen, choice, words("bar.gear"))
    for index, row in widgets.rows(
        pen, "chores", (_LEFT, 54, width, pen.height - 62), len(choices), 48, scroll
    ):
        chore = choices[index]
        if isinstance(chore, Draw):
            weapon = battle.library.weapons[chore.weapon]
            label = words("gear.draw", what=words.name(weapon))
            icon, tip = weapon.icon, wording.weapon_text(words, weapon)
        elif isinstance(chore, UseItem):
            item = battle.library.items[chore.item]
            name = wording.unit_name(words, battle, battle.units[chore.target])
            label = words("gear.use", what=words.name(item), unit=name)
            icon, tip = item.icon, words.about(item)
        label = chore_label(words, battle, chore, label)
        widgets.button(
            pen,
            f"chore.{index}",
            row.inflate(0, -6),
            label,
            partial(choice.send, chore),
            icon=icon,
            tip=tip,
            why=why_refused(pen, choice, chore),
            size=15,
        )


def paint_wait(pen: Pen, choice: ActionChoice) -> None:
    battle, unit, words = choice.battle, choice.unit, pen.words
    width, ap = _open(pen, choice, words("bar.delay")), choice.ap_to_bank
    pen.paragraph(words("tip.delay"), (_LEFT, 52), width, 14, theme.MUTED, "centre")
    y = pen.height - 150
    for key, x, step in (("fewer", _LEFT, -1), ("more", pen.width - _LEFT - 74, 1)):
        why = "" if 1 <= ap + step <= unit.ap else why_refused(pen, choice, Wait(unit.id, ap + step))
        widgets.button(
            pen,
            key,
            (x, y, 74, 42),
            "−+"[step > 0],
            partial(setattr, choice, "amount", ap + step),
            key=key,
            why=why,
            size=22,
        )
    pen.text(words("cost.ap", count=ap), (pen.width / 2, y + 21), 28, theme.RESERVE, "heavy", "centre")
    place = wording.place_text(words, battle, queue_after(battle, unit, ap), unit)
    pen.caption(place, (pen.width / 2, y + 66), 14, width)
    confirm_button(pen, words("wait.bank", count=ap), partial(choice.send, Wait(unit.id, ap)))


def paint_break_free(pen: Pen, choice: ActionChoice) -> None:
    battle, unit, words = choice.battle, choice.unit, pen.words
    width, technique = _open(pen, choice, words("bar.break_free")), technique_of(battle, unit, "break_free")
    most = technique.most_dice(unit.purse)
    check = validate_break_free(battle, BreakFree(unit.id, most))

    def chance(dice: int) -> float:
        return levels(check._replace(dice=dice)).at_least(1)

    command = BreakFree(
        unit.id, min(most, choice.amount or next((n for n in range(1, most) if chance(n) >= 0.6), most))
    )
    pen.paragraph(words("tip.break_free"), (_LEFT, 52), width, 14, theme.MUTED, "centre")
    y = pen.height - 190
    gauges.numbers_line(pen, (_LEFT, y, width, 20), technique, check, {})
    dice = gauges.DiceChoice(unit, technique, command.dice, chance, partial(setattr, choice, "amount"))
    gauges.dice_heading(pen, "dice.yours", (_LEFT, y + 38), width, dice)
    gauges.dice_picker(pen, (_LEFT, y + 54, width, 60), dice, 7)
    send = partial(choice.send, command)
    confirm_button(pen, words("aim.roll", count=command.dice), send)
