"""D11: taking a blow in an ally's place."""

import pytest

from game.ai import choose
from game.rules.state.commands import React
from tests.rules.table import Table, art, unit

PROTECT = {"protect": art("guard", {"protect": 0}, mp=1)}


def ward(protector_at=(2, 2), attack="", protector=None, **target):
    """Unit 0 has rolled 2 successes against unit 1, whose ally is unit 2."""
    attacker = unit(1, 1, 1, arts=attack.split())
    guardian = unit(2, *protector_at, arts=("protect",), **protector or {})
    return Table(attacker, unit(2, 2, 1, **target), guardian, arts=PROTECT).attack(1, 2, attack)


def test_a_protector_is_asked_first_and_takes_the_blow_and_its_effects():
    table = ward(attack="trip")
    assert table.pending == ("react", 2)
    table.react("guard", 0, "protect")
    assert [(each.hp, each.prone) for each in table.battle.units[1:]] == [(30, False), (23, True)]
    assert table[2].mp == 8 and table.pending == ("act", 0)


def test_if_it_stays_back_the_target_answers_and_it_is_unhurt():
    table = ward().play(React(2))
    assert table.pending == ("react", 1)
    assert [each.hp for each in table.play(React(1)).battle.units[1:]] == [23, 30]


def test_only_that_art_protects_and_it_serves_nothing_else():
    table = ward(arts=("protect",))
    assert table.why(React(2, "guard", 1)) == table.why(React(2, "evade", 1)) == "D11 only_protect"
    assert table.play(React(2)).why(React(1, "guard", 1, None, ("protect",))) == "D11 nobody_to_protect"


@pytest.mark.parametrize("how", [{"protector_at": (3, 2)}, {"protector": {"mp": 0}}])
def test_nobody_steps_in_from_afar_or_without_the_mp(how):
    assert ward(**how).pending == ("react", 1)


def test_nobody_steps_in_front_of_a_spell_that_cannot_be_guarded():
    assert ward(attack="bolt").pending == ("react", 1)


@pytest.mark.parametrize(
    ("target", "steps_in"), [({"hp": 5, "guard": 0, "evade": 0, "melee": 1}, True), ({"armour": 9}, False)]
)
def test_the_computer_steps_in_only_for_an_ally_that_needs_it(target, steps_in):
    assert (choose(ward(**target).battle, "normal").kind == "guard") == steps_in
