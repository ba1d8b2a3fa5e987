"""Decisions that need no asking."""

from game.rules.state.commands import React, Slip
from game.turns.forced_answers import forced_answer
from tests.rules.table import duel

FEEBLE = {"evade": 0, "guard": 1, "melee": 1}


def test_a_blow_that_no_reaction_could_lessen_needs_no_answer():
    assert forced_answer(duel(defender=FEEBLE).attack(1, 5).battle) == React(1)
    assert forced_answer(duel(defender=FEEBLE | {"evade": 1}).attack(1, 5).battle) is None


def test_a_blow_that_armour_stops_needs_no_answer_unless_a_clash_could_hurt():
    assert forced_answer(duel(defender={"armour": 99, "melee": 0}).attack(1, 1).battle) == React(1)
    assert forced_answer(duel(defender={"armour": 99}).attack(1, 1).battle) is None


def test_a_mover_with_too_few_dice_to_get_past_is_not_asked():
    assert forced_answer(duel({"agility": 2}).move("w").intercept(3).battle) == Slip(0)
    assert forced_answer(duel({"agility": 3}).move("w").intercept(3).battle) is None
