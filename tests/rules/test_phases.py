"""The turn order "phases"."""

import pytest

from game.rules.state.commands import ChooseOrder, Draw, EndTurn, React, Wait
from game.rules.state.events import BeatBegan, InitiativeRolled, PhaseBegan
from tests.rules.table import Table, field, in_phases, unit


def turn(ground=None, **details):
    """Unit 0, with Move 3, is at (0, 0) with a bow; its foe is far off."""
    actor = unit(1, 0, 0, **{"weapons": ["bow", "sword"]} | details)
    return in_phases(actor, unit(2, 20, 1), ground=ground or field(21, 2))


def armies(sides, *initiative):
    units = [unit(side, side, side) for side in range(1, sides + 1)]
    return Table(*units, turns="phases", rolls=[1] * sides + list(initiative))


def phase_order(table):
    return [phase.side for phase in table.end_round().all(PhaseBegan)]


def test_p1_every_unit_of_a_side_takes_one_turn_in_any_order_and_then_the_next_side():
    table = in_phases(unit(1, 0, 0), unit(1, 1, 0), unit(2, 5, 5), unit(2, 6, 5))
    assert (table.pending, table.why(EndTurn(2))) == (("act", 0, 1), "P1 not_this_unit")
    assert table.play(EndTurn(1)).pending == ("act", 0)
    assert table.play(EndTurn(0)).pending == ("act", 2, 3)
    assert table.rest().battle.round == 1
    assert (table.rest().battle.round, table.pending) == (2, ("order",))


def test_p1_a_turn_once_begun_is_finished_before_another():
    assert in_phases(unit(1, 0, 0), unit(1, 1, 0), unit(2, 5, 5)).move("s", "sub").pending == ("act", 0)


def test_p1_the_fallen_have_no_turn_and_a_fallen_side_no_phase():
    table = in_phases(unit(1, 0, 0), unit(2, 1, 0, hp=1), unit(3, 5, 5)).hit(1, 1)
    assert phase_order(table) == [1, 3]


def test_p1_a_unit_felled_in_its_own_turn_loses_the_rest_of_it():
    table = in_phases(unit(1, 0, 0, hp=1), unit(2, 1, 0), unit(1, 5, 5)).attack(1, 1).react("clash", 4)
    assert table.pending == ("act", 2)


@pytest.mark.parametrize(("first", "order"), [(True, [2, 3, 1]), (False, [3, 1, 2])])
def test_p2_the_highest_d10_chooses_to_go_first_or_last(first, order):
    table = armies(3, 2, 9, 5)
    assert (table.pending, table.battle.pending.side, table.dice.sides[3:]) == (("order",), 2, [10] * 3)
    assert phase_order(table.play(ChooseOrder(first))) == order


def test_p2_ties_are_rolled_again_among_those_who_tied():
    assert phase_order(armies(3, 7, 7, 1, 4, 4, 2, 3)) == [2, 1, 3]


def test_p2_initiative_is_rolled_every_round():
    assert len(armies(2).end_round().end_round().all(InitiativeRolled)) == 3


def test_p3_a_turn_has_one_main_and_one_sub_action_in_either_order():
    for table in (turn().move("e", "sub").attack(1, 0), turn().attack(1, 0).move("e", "sub").rest()):
        assert table[0].at == (1, 0)
    table = turn().attack(1, 0)
    assert table.why(table.blow(1)) == table.why(table.route("e", "main")) == "P3 main_used"
    table = turn().move("e", "sub")
    assert table.why(table.route("e", "sub")) == "P3 sub_used"


def test_p3_a_chore_takes_the_sub_action_first_and_then_the_main():
    table = turn().play(Draw(0, "sword"))
    assert [table.why(table.route("e", gait)) for gait in ("sub", "main")] == ["P3 sub_used", None]
    table.play(Draw(0, "bow"))
    assert (table.why(table.blow(1)), table.why(Draw(0, "sword"))) == ("P3 main_used", "P3 turn_spent")


@pytest.mark.parametrize(("gait", "most"), [("sub", 3), ("main", 15)])
def test_p4_a_sub_move_goes_up_to_move_and_a_main_move_five_times_that(gait, most):
    table = turn()
    assert [table.why(table.route("e" * n, gait)) for n in (most, most + 1)] == [None, "P4 too_far"]


def test_p4_move_3_covers_18_squares_or_4_with_an_attack():
    assert turn().move("e" * 3, "sub").move("e" * 15, "main")[0].at == (18, 0)
    table = turn().move("eee", "sub").move("e", "step").attack(1, 0)
    assert (table[0].at, table.pending) == ((4, 0), ("act", 1))


def test_p5_the_step_is_one_square_before_or_after_the_main_action_but_not_both():
    table = turn()
    assert table.why(table.route("ee", "step")) == "P5 too_far"
    assert table.move("e", "step").why(table.route("e", "step")) == "P5 step_used"
    assert table.attack(1, 0).why(table.route("e", "step")) == "P5 step_not_now"
    table = turn().attack(1, 0).move("e", "step")
    assert [table.why(table.route("e", gait)) for gait in ("step", "sub")] == ["P5 step_not_now", None]


def test_p5_nothing_comes_between_the_step_and_its_main_action():
    table = turn().move("e", "step")
    assert table.why(table.route("e", "sub")) == "P5 step_needs_main"
    assert table.play(Draw(0, "sword")).why(table.blow(1)) == "P3 main_used"
    assert turn().attack(1, 0).move("e", "sub").pending == ("act", 1)


def test_p5_there_is_no_step_with_a_main_action_move():
    table = turn().move("e", "step")
    assert table.why(table.route("e", "main")) == "P5 step_with_move"
    table = turn().move("e", "main")
    assert table.why(table.route("e", "step")) == "P5 step_not_now"


def test_p5_the_step_ignores_rough_ground():
    table = turn(ground=f".{',' * 20} {'.' * 21}")
    assert table.why(table.route("ee", "sub")) == "P4 too_far"
    assert table.move("e", "step")[0].at == (1, 0)


def test_p6_nobody_intercepts():
    assert in_phases(unit(1, 0, 0), unit(2, 1, 0)).move("eee", "sub")[0].at == (3, 0)


def test_p6_there_are_no_gaits_waits_or_beats():
    table = turn(ap=20)
    assert table.why(table.route("e", "walk")) == table.why(Wait(0, 1)) == "P6 wrong_order"
    assert table.move("eee", "sub").attack(1, 0).difficulty == 4
    assert not table.all(BeatBegan)


def test_p6_moves_and_chores_cost_no_ap():
    assert turn().play(Draw(0, "sword")).move("eeee", "main")[0].ap == 40


def test_p6_ap_spent_on_attack_is_not_there_for_defence():
    table = in_phases(unit(1, 0, 0, ap=5), unit(2, 1, 0)).attack(1, 0, dice=4).rest().attack(0, 1)
    assert [table.why(React(0, "evade", dice)) for dice in (1, 2)] == [None, "C5 cannot_pay"]


def test_p6_a_unit_at_0_ap_still_takes_its_turn_and_checks_from_reserve():
    table = in_phases(unit(1, 0, 0), unit(2, 1, 0, ap=2, reserve=3)).attack(1, 1).react("evade", 2).rest()
    assert (table.pending, table.attack(0, 0, dice=2)[1].reserve) == (("act", 1), 1)
