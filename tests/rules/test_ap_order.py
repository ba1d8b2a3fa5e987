"""The turn order "ap"."""

import pytest

from game.rules.state.commands import (
    BreakFree,
    EndTurn,
    Face,
    Hold,
    Intercept,
    Move,
    React,
    Slip,
    UseItem,
    Wait,
)
from game.rules.state.events import BeatBegan, Declared, Intercepted, Rolled
from tests.rules.table import Table, duel, showing, spell, unit

HANDY = {"weapons": ["bow", "fists"], "arts": ["bolt", "bash", "flame", "sidestep"]}


def after(*gaits, **details):
    """Unit 0 has moved a square at each gait, and now stands beside unit 1."""
    table = Table(unit(1, 3 - len(gaits), 1, **HANDY | details), unit(2, 4, 1))
    for gait in gaits:
        table.move("e", gait)
    return table


def passing(*others, **mover):
    """Unit 0 has set off six squares east, and is about to leave (2, 0), which is beside unit 1."""
    return Table(unit(1, 0, 0, **mover), unit(2, 2, 1), *others).move("eeeeee")


def test_t1_the_unit_with_the_most_ap_takes_one_action_and_then_the_order_is_looked_at_again():
    table = duel({"ap": 9}, {"ap": 12})
    assert (table.pending, table.why(Wait(0, 1))) == (("act", 1), "T1 not_this_unit")
    assert table.attack(0, 0, dice=2).pending == ("act", 1)
    assert table.attack(0, 0, dice=2).pending == ("act", 0)


def test_t1_a_move_is_at_least_a_square_and_is_paid_in_full():
    table = duel({"ap": 5}, {"ap": 1}, gap=9)
    assert table.why(Move(0, (), "walk")) == "T1 no_steps"
    assert [table.why(table.route("s" * n, "walk")) for n in (2, 3)] == [None, "T4 too_far"]


def test_t1_a_unit_with_ap_must_act_and_turning_or_holding_is_no_action():
    table = duel({"ap": 9, "agility": 9}, {"ap": 9})
    assert table.why(EndTurn(0)) == "T1 must_act"
    table.play(Face(0, "north")).play(Hold(0, False))
    assert (table.pending, table[0].ap) == (("act", 0), 9)


def test_a_facing_or_a_reaction_that_does_not_exist_is_refused():
    table = duel()
    assert table.why(Face(0, "up")) == table.why(table.route("s", facing="up")) == "B17 not_now"
    assert table.attack(1, 1).why(React(1, "slip", 1)) == "D2 not_now"


def test_t2_a_unit_at_0_ap_gets_no_turn_but_reacts_from_reserve():
    table = duel({"ap": 3, "reserve": 5}, {"ap": 2}).attack(1, 0, dice=3)
    assert table.pending == ("act", 1)
    assert table.attack(0, 1).react("evade", 2)[0].reserve == 3


def test_t2_the_round_ends_when_nobody_has_ap():
    table = duel({"reserve": 5}).rest().play(Wait(1, 19))
    assert table.battle.round == 1
    assert table.play(Wait(1, 1)).battle.round == 2


def test_t3_waiting_banks_any_amount_of_ap_from_1_up():
    table = duel()
    assert [table.why(Wait(0, ap)) for ap in (-1, 0, 41)] == ["T3 wait_amount"] * 3
    table.play(Wait(0, 25))
    assert (table[0].ap, table[0].banked, table.pending) == (15, 25, ("act", 1))


def test_t3_spending_what_was_banked_brings_no_debt():
    table = duel().rest().attack(0, 1).react("evade", 8)
    assert table[0].banked == 32
    assert table.end_round()[0].ap == 40


@pytest.mark.parametrize(("gait", "cost"), [("walk", 10), ("combat", 5), ("sprint", 3)])
def test_t4_five_squares_cost_10_5_or_3_ap(gait, cost):
    table = duel({"ap": cost}, {"ap": 1}, gap=9)
    assert table.why(table.route("s" * 7, gait)) == "T4 too_far"
    assert table.move("sssss", gait)[0].ap == 0


@pytest.mark.parametrize(
    ("gait", "reasons"),
    [
        ("walk", [None] * 5),
        ("combat", ["T4 moved_to_shoot", "T4 moved_to_cast", None, None, None]),
        ("sprint", [None, "T4 sprinted_to_art", "T4 sprinted_to_art", "T4 sprinted_to_art", None]),
    ],
)
def test_t4_each_gait_forbids_its_own_things(gait, reasons):
    table = after(gait)
    blows = [table.blow(1), table.blow(1, "bolt")]
    blows += [table.blow(1, arts, weapon="fists") for arts in ("flame", "bash", "")]
    assert [table.why(blow) for blow in blows] == reasons


def test_t4_a_sprinters_actions_are_harder_and_its_reactions_are_not():
    assert [after(gait).attack(1, 0, weapon="fists").difficulty for gait in ("combat", "sprint")] == [4, 5]
    table = after("sprint").rest().attack(0, 1)
    assert table.why(React(0, "evade", 1, arts=("sidestep",))) == "T4 sprinted_to_art"
    assert table.react("evade", 1).difficulty == 4


def test_t4_breaking_free_is_an_action_like_any_other():
    table = after("sprint")
    table[0].entangled = 1
    assert table.play(BreakFree(0, 1), showing(0)).difficulty == 5


def test_t5_every_gait_used_binds_until_the_round_ends():
    table = after("combat", "sprint", "walk")
    assert table.why(table.blow(1)) == "T4 moved_to_shoot"
    assert table.attack(1, 0, weapon="fists").difficulty == 5
    assert table.end_round().attack(1, 0).difficulty == 4


@pytest.mark.parametrize(
    ("weapon", "arts", "combat"),
    [
        ("bow", "", "T5 shot_to_move"),
        (None, "bolt", "T5 shot_to_move"),
        ("fists", "flame", None),
        ("fists", "", None),
    ],
)
def test_t5_a_gait_cannot_follow_what_it_forbids_nor_a_sprint_an_action_check(weapon, arts, combat):
    table = after().attack(1, 0, arts, weapon=weapon)
    gaits = "walk", "combat", "sprint"
    assert [table.why(table.route("w", gait)) for gait in gaits] == [None, combat, "T5 acted_to_sprint"]
    assert table.end_round().why(table.route("w", "sprint")) is None


@pytest.mark.parametrize(("arts", "reason"), [("", None), ("sidestep", "T5 acted_to_sprint")])
def test_t5_a_reaction_rules_out_a_sprint_only_if_it_used_an_art(arts, reason):
    table = duel(defender=HANDY).attack(1, 1).react("evade", 1, arts).rest()
    assert table.why(table.route("e", "sprint")) == reason


def test_t5_a_sprinter_may_shoot_and_throwing_is_shooting():
    assert after("sprint").attack(1, 0).difficulty == 5
    table = after("combat", weapons=["darts"])
    assert table.why(table.blow(1)) == "T4 moved_to_shoot"
    table = after("walk", weapons=["darts"]).attack(1, 0)
    assert table.why(table.route("w")) == "T5 shot_to_move"


def test_t6_the_chance_comes_as_the_mover_leaves_a_position_beside_the_interceptor():
    assert (passing().pending, passing()[0].at) == (("intercept", 1), (2, 0))
    assert Table(unit(1, 0, 0), unit(2, 2, 1)).move("ee").pending == ("act", 0)
    assert Table(unit(1, 0, 0), unit(1, 2, 1), unit(2, 2, 2)).move("eeee").pending == ("act", 0)


def test_t6_a_mover_that_matches_the_interceptors_agility_goes_on():
    table = passing().intercept(3)
    assert table.pending == ("slip", 0)
    table.slip(3)
    assert [roll.skill for roll in table.all(Rolled)] == ["agility"] * 2
    assert (table[0].at, table[0].ap, table[1].ap) == ((6, 0), 31, 17)


@pytest.mark.parametrize("dice", [0, 2])
def test_t6_a_mover_that_falls_short_stops_is_refunded_and_loses_the_interceptors_level(dice):
    table = passing().intercept(3).slip(dice)
    assert (table[0].at, table[0].ap, table.pending) == ((2, 0), 40 - 2 - dice - 3, ("act", 0))


def test_t6_a_failed_or_declined_interception_asks_nothing_of_the_mover():
    assert passing().intercept(0)[0].at == passing().play(Intercept(1))[0].at == (6, 0)


def test_t6_an_earlier_interceptor_gets_no_new_chance_after_a_later_one():
    table = Table(unit(1, 0, 0), unit(2, 0, 1, size=2), unit(2, 2, 0)).move("eee")
    assert table.pending == ("intercept", 1)
    assert table.intercept(0).pending == ("intercept", 2)
    table.intercept(0)
    assert (table[0].at, table.pending) == ((3, 0), ("act", 0))


def test_t6_each_interceptor_has_one_chance_a_move():
    table = Table(unit(1, 0, 0), unit(2, 1, 1, size=3)).move("eee").intercept(0)
    assert (table[0].at, table.pending) == ((3, 0), ("act", 0))
    assert table.move("e").pending == ("intercept", 1)


@pytest.mark.parametrize("state", ["prone", "grappled"])
def test_t6_the_prone_and_the_grappled_do_not_intercept(state):
    table = duel()
    setattr(table[1], state, 1)
    assert table.move("s").pending == ("act", 0)


@pytest.mark.parametrize(("agility", "lots", "first"), [(9, [1, 2], 2), (8, [1, 2], 1), (8, [2, 1], 2)])
def test_t6_interceptors_go_by_agility_and_then_by_lot(agility, lots, first):
    table = Table(unit(1, 1, 1), unit(2, 1, 0), unit(2, 0, 1, agility=agility), lots=lots).move("e")
    assert table.pending == ("intercept", first)
    assert table.intercept(0).pending == ("intercept", 3 - first)


def test_t6_the_whole_cost_is_set_aside_before_the_movers_check_and_lost_ap_is_never_reserve():
    table = Table(unit(1, 0, 0, ap=6, reserve=3), unit(2, 2, 1, ap=5)).move("eeeeee").intercept(5)
    assert table.why(Slip(0, 4)) == "C5 cannot_pay"
    table.slip(1)
    assert (table.last(Intercepted).ap, table.last(Rolled).paid.reserve, table.battle.round) == (4, 1, 2)
    assert table[0].ap == 5


def test_t6_the_movers_check_is_a_reaction():
    assert duel().move("s", "sprint").intercept(1).slip(1).difficulty == 4


def test_t6_a_mover_stopped_where_it_may_not_stand_falls_back_for_free():
    table = passing(unit(1, 2, 0), unit(1, 2, 0)).intercept(3).slip(0)
    assert (table[0].at, table[0].ap) == ((1, 0), 35)


def beat(*others, **first):
    """Units 0 and 1, face to face, are tied at 30 AP; unit 0 is the more agile."""
    return Table(unit(1, 1, 1, ap=30, agility=9, **first), unit(2, 2, 1, ap=30, hp=5, reserve=2), *others)


@pytest.mark.parametrize(
    ("agility", "lots", "order"), [(9, [1, 2], (1, 0)), (8, [1, 2], (0, 1)), (8, [2, 1], (1, 0))]
)
def test_t7_units_tied_for_most_ap_each_act_once_by_agility_and_then_by_lot(agility, lots, order):
    table = duel({"ap": 9}, {"ap": 9, "agility": agility}, lots=lots)
    assert (table.last(BeatBegan).units, table.actor) == (order, order[0])
    assert table.play(Wait(order[0], 1)).actor == order[1]


def test_t7_a_unit_keeps_its_action_though_a_reaction_has_lowered_its_ap():
    assert beat().attack(1, 1).react("evade", 8).pending == ("act", 1)


def test_t7_a_unit_left_at_0_ap_may_check_from_reserve_or_pass():
    table = duel({"ap": 3, "agility": 9}, {"ap": 3, "reserve": 2}).attack(1, 1).react("evade", 3)
    assert [table.why(c) for c in (table.blow(0, dice=2), EndTurn(1), table.route("e"))] == [
        None,
        None,
        "T4 no_ap",
    ]


def test_t7_two_units_can_fell_each_other():
    table = beat(hp=5).hit(1, 1)
    assert (table[1].hp, table.result, table.pending) == (0, None, ("act", 1))
    assert table.hit(0, 1).result == (None, "none_left")


def test_t7_a_felled_unit_keeps_its_squares_but_cannot_react_or_be_healed_until_the_beat_ends():
    medic = unit(2, 3, 1, ap=30, agility=1, items=["salve"], arts=["mend"])
    table = beat(unit(1, 2, 0, ap=30, agility=2), medic).hit(1, 1).attack(0, 0)
    assert table.why(table.route("s")) == "B10 enemy"
    assert table.move("e").pending == ("act", 3)
    assert table.why(UseItem(3, "salve", 1)) == table.why(table.blow(1, "mend")) == "T7 falling"
    assert table.rest()[1].status == "down"


def test_t7_an_area_neither_heals_nor_strikes_a_felled_unit():
    glow = spell("life", {"heal": 1}, targets="ally", area={"shape": "burst", "size": 1})
    medic = unit(2, 3, 1, ap=30, arts=["glow"])
    table = Table(unit(1, 1, 1, ap=30, agility=9), medic, unit(2, 2, 1, hp=1), arts={"glow": glow})
    assert table.hit(2, 1).attack((3, 1), 1, "glow").last(Declared).targets == (1,)


def test_t7_a_felled_mover_cannot_slip_an_interception():
    table = beat().hit(1, 1).move("e").intercept(1)
    assert (table.last(Intercepted).stopped, table.result) == (True, (1, "last_standing"))


def test_t7_each_reaction_after_the_first_in_a_beat_is_one_harder():
    attackers = [unit(1, *at, ap=30) for at in ((0, 1), (1, 0), (2, 1))]
    table = Table(*attackers, unit(2, 1, 1))
    assert [table.attack(3, 1).react("evade", 1).difficulty for _ in range(4)] == [4, 5, 5, 4]


def test_t7_outside_a_beat_reactions_never_get_harder():
    table = duel()
    assert [table.attack(1, 1).react("evade", 1).difficulty for _ in range(2)] == [4, 4]
