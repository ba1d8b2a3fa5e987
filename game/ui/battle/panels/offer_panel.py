"""The card of the check that is laid ready: a short forecast, and the gold button that rolls it."""

from functools import partial

from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.battle.panels import gauges
from game.ui.battle.panels.action_panels import confirm_button
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

HEIGHT = 262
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
    dice = gauges.DiceChoice(
        draft.actor, technique, draft.use.dice, partial(draft.chance, draft.threat), draft.set_dice
    )
    gauges.dice_heading(pen, "dice.yours", (_LEFT, 90), width, dice)
    gauges.dice_picker(pen, (_LEFT, 104, width, 54), dice, 5)
    box = _LEFT, pen.height - 96, width, 30
    widgets.button(pen, "forecast", box, words("offer.forecast"), choice.open_offer, size=14)
    confirm_button(pen, words("aim.roll", count=draft.use.dice), partial(choice.send, draft.use))
