"""The card of the check that is laid ready: a short forecast, and the gold button that rolls it."""

from functools import partial

from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.battle.panels import gauges
from game.ui.battle.panels.action_panels import confirm_button
from game.ui.battle.panels.risk import danger_colour, names_of, risk_heading, risk_line
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figures
from game.ui.kit.pen import Pen

_LEFT = 18


def offer_height(draft: UseDraft) -> float:
    return 312 + 20 * bool(draft.risk().wakes)


def paint_offer(pen: Pen, choice: ActionChoice, draft: UseDraft, figures: Figures) -> None:
    assert draft.forecast is not None
    battle, words, technique, width = choice.battle, pen.words, draft.technique, pen.width - 2 * _LEFT
    targets = draft.forecast.aim.targets
    pen.frame()
    name = wording.technique_name(words, battle.library, technique.weapon, technique.arts)
    shown = targets[draft.shown]
    in_order = sorted(targets, key=lambda target: target is not shown)
    names = words.join([wording.unit_name(words, battle, target) for target in in_order])
    pen.portrait(figures.of(battle.library, shown.creature, shown.side), (_LEFT, 16), 58, left=True)
    pen.text(f"→ {names}", (_LEFT + 68, 26), 17, theme.side_style(shown.side).light, "bold", room=width - 68)
    pen.paragraph(name, (_LEFT + 68, 38), width - 68, 14, theme.GOLD, most_lines=2)
    dice = gauges.DiceChoice(draft.actor, technique, draft.use.dice, draft.chance, draft.set_dice)
    hurts = draft.threat and technique.power is not None
    gauges.dice_heading(pen, "odds.dice_to_hurt" if hurts else "odds.dice_to_work", (_LEFT, 90), width, dice)
    gauges.dice_picker(pen, (_LEFT, 104, width, 54), dice, 5)
    risk = draft.risk()
    widgets.heading(pen, risk_heading(words, battle, draft.actor), (_LEFT, 178), width)
    pen.text(
        risk_line(words, risk), (pen.width / 2, 200), 14, danger_colour(risk.falls), "bold", "centre", width
    )
    if risk.wakes:
        text = words("risk.wakes", names=names_of(words, battle, risk.wakes))
        pen.text(text, (pen.width / 2, 220), 14, theme.DANGER, "bold", "centre", width)
    pen.spot("term.risk", (_LEFT, 168, width, 42), tip=words("tip.risk"))
    box = _LEFT, pen.height - 96, width, 30
    widgets.button(pen, "forecast", box, words("offer.forecast"), choice.open_offer, size=14)
    confirm_button(pen, words("aim.roll", count=draft.use.dice), partial(choice.send, draft.use))
