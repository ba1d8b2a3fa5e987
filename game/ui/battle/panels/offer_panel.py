"""The card of the check that is laid ready: a short forecast, and the gold button that rolls it."""

from functools import partial

from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.battle.panels import gauges
from game.ui.battle.panels.action_panels import confirm_button
from game.ui.battle.panels.risk import colour_of, risk_line
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

HEIGHT = 286
_LEFT = 18


def paint_offer(pen: Pen, choice: ActionChoice, draft: UseDraft) -> None:
    assert draft.forecast is not None
    battle, words, technique, width = choice.battle, pen.words, draft.technique, pen.width - 2 * _LEFT
    targets = draft.forecast.aim.targets
    pen.frame()
    name = wording.technique_name(words, battle.library, technique.weapon, technique.arts)
    pen.paragraph(name, (_LEFT, 14), width, 15, theme.GOLD, "centre", 2)
    names = words.join([wording.unit_name(words, battle, target) for target in targets])
    pen.text(f"→ {names}", (pen.width / 2, 62), 16, face="bold", align="centre", room=width)
    dice = gauges.DiceChoice(draft.actor, technique, draft.use.dice, draft.chance, draft.set_dice)
    hurts = draft.threat and technique.power is not None
    gauges.dice_heading(pen, "odds.dice_to_hurt" if hurts else "odds.dice_to_work", (_LEFT, 90), width, dice)
    gauges.dice_picker(pen, (_LEFT, 104, width, 54), dice, 5)
    risk = draft.risk()
    pen.text(risk_line(words, risk), (pen.width / 2, 175), 14, colour_of(risk.falls), "bold", "centre", width)
    pen.spot("term.risk", (_LEFT, 165, width, 20), tip=words("tip.risk"))
    box = _LEFT, pen.height - 96, width, 30
    widgets.button(pen, "forecast", box, words("offer.forecast"), choice.open_offer, size=14)
    confirm_button(pen, words("aim.roll", count=draft.use.dice), partial(choice.send, draft.use))
