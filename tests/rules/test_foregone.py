"""Decisions that need no asking."""

from game.rules.combat.reactions import pending_attack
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


def test_a_blow_that_fells_whatever_the_answer_needs_none_unless_an_answer_might_just_save():
    def answer(hp):
        table = duel(defender=FEEBLE | {"evade": 1})
        table.battle.units[1].hp = hp
        return forced_answer(table.attack(1, 5).battle)

    table = duel(defender=FEEBLE | {"evade": 1}).attack(1, 5)
    whole = pending_attack(table.battle).blow
    damage = whole.final_power(5) - whole.reduction
    assert (answer(damage - 1), answer(damage)) == (React(1), None)
