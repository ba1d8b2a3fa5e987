"""Surprise, recovery, and the end of a battle."""

import pytest

from game.rules.camp.recovery import hp_for_a_day, mp_for_an_hour
from game.rules.data.scenario import Zone
from game.rules.flow.rounds import current_ip
from game.rules.state.commands import BreakFree, Wait
from game.rules.state.events import Rolled
from tests.rules.table import ScriptedDice, Table, duel, showing, unit


def ambush(first, second, perception):
    """Units 0 and 1 ambush unit 2 with these levels, each of three dice."""
    rolls = [1, 1, 1, *showing(first, 3), *showing(second, 3), *showing(perception, 3)]
    victim = unit(2, 1, 1, unaware=True, perception=3, facing="north")
    return Table(unit(1, 0, 1, athletics=3), unit(1, 2, 1, athletics=3), victim, rolls=rolls)


def patient(**details):
    table = duel(details)
    return table.battle.library, table.battle.creature(table[0])


def goal(side, *squares):
    return Zone("goal", side, squares)


def rounds(table, count):
    for _ in range(count):
        table.end_round()
    return table


def test_s1_each_rolls_once_with_its_full_rating_for_free():
    table = ambush(1, 1, 1)
    rolls = [(roll.unit, roll.skill, len(roll.faces)) for roll in table.end_round().all(Rolled)]
    assert rolls == [(0, "athletics", 3), (1, "athletics", 3), (2, "perception", 3)]
    assert [fighter.ap for fighter in ambush(1, 1, 1).battle.units] == [40, 20, 19]


@pytest.mark.parametrize(("perception", "by"), [(0, (0, 1)), (1, (0, 1)), (2, (0,)), (3, ())])
def test_s1_a_unit_is_surprised_by_each_ambusher_whose_level_it_did_not_beat(perception, by):
    assert ambush(2, 1, perception)[2].surprised_by == by


def test_s1_reactions_against_that_ambusher_alone_are_harder_in_the_first_round_alone():
    table = ambush(2, 1, 2)
    assert table.attack(2, 1).react("evade", 1).difficulty == 5
    assert table.rest().attack(2, 1).react("evade", 1).difficulty == 4
    table = ambush(2, 1, 2).end_round()
    assert table.attack(2, 1).react("evade", 1).difficulty == 4


def test_s1_a_surprised_units_interception_is_harder_and_its_own_attack_is_not():
    assert ambush(2, 2, 0).move("s").intercept(0).difficulty == 5
    assert ambush(2, 2, 0).rest().rest().attack(0, 0).difficulty == 4


def test_s1_only_an_aware_enemy_is_an_ambusher():
    assert not duel().all(Rolled)
    assert not duel({"unaware": True}, {"unaware": True})[0].surprised_by
    table = Table(unit(1, 0, 0, unaware=True), unit(1, 1, 0), unit(2, 5, 0))
    assert table[0].surprised_by == (2,)


@pytest.mark.parametrize("unaware", [False, True])
def test_s2_an_unready_unit_starts_with_half_its_ap_rounded_up(unaware):
    table = duel(defender={"ap": 9, "unready": True, "unaware": unaware})
    assert (table[0].ap, table[1].ap) == (40, 5)
    assert table.end_round()[1].ap == 9


@pytest.mark.parametrize(
    ("care", "hp", "healed"), [("hospital", 1, 6), ("treated", 1, 5), ("barest", 15, 4), ("barest", 14, 3)]
)
def test_s3_a_days_healing_depends_on_the_care(care, hp, healed):
    day = hp_for_a_day(*patient(body=4, vitality=2), hp, care)
    assert day.roll(ScriptedDice([3, 4, 5, 6])) == healed


@pytest.mark.parametrize(("rest", "restored"), [("asleep", 7), ("awake", 5)])
def test_s4_an_hours_mp_depends_on_sleep(rest, restored):
    hour = mp_for_an_hour(*patient(spirit=4, willpower=3), rest)
    assert hour.roll(ScriptedDice([1, 3, 4, 6])) == restored


def test_s5_lost_ip_returns_with_its_cause():
    table = duel({"arts": ["entangle"]}).hit(1, 3, "entangle").rest()
    assert current_ip(table.battle, table[1]) == 16
    assert current_ip(table.battle, table.play(BreakFree(1, 4), showing(4))[1]) == 19


def test_s5_lost_ip_returns_when_the_battle_ends():
    table = duel({"arts": ["entangle"], "hp": 1}).hit(1, 3, "entangle").rest().hit(0, 1)
    assert (table.result, current_ip(table.battle, table[1])) == ((2, "last_standing"), 19)


def test_v1_the_last_side_standing_wins_at_once_and_nothing_more_is_accepted():
    table = Table(unit(1, 1, 1), unit(2, 2, 1, hp=1), unit(3, 1, 2, hp=1))
    assert table.hit(1, 1).result is None
    assert table.hit(2, 1).result == (1, "last_standing")
    assert (table.pending, table.why(Wait(0, 1))) == (None, "V1 battle_over")


def test_v1_it_is_a_draw_if_nobody_stands():
    assert duel({"ap": 9, "hp": 1}, {"ap": 9, "hp": 1}).hit(1, 1).hit(0, 1).result == (None, "none_left")


def test_v1_ten_rounds_in_a_row_without_lost_hp_are_a_draw():
    table = rounds(duel(), 9)
    assert table.result is None
    assert rounds(table.hit(1, 1), 10).result is None
    assert (table.end_round().result, table.battle.round) == ((None, "quiet"), 20)


def test_v1_a_blow_that_armour_stops_leaves_the_round_quiet():
    assert rounds(duel(defender={"armour": 9}).hit(1, 1), 10).result == (None, "quiet")


def test_v1_a_round_limit_replaces_the_ten_quiet_rounds():
    table = rounds(duel(round_limit=12), 11)
    assert table.result is None
    assert table.end_round().result == (None, "limit")


def led(objective, *others):
    leaders = unit(2, 2, 1, hp=1, leader=True), unit(2, 1, 2, hp=1, leader=True)
    return Table(unit(1, 1, 1), *leaders, unit(2, 9, 8), *others, objective=objective).hit(1, 1)


def test_v2_a_side_is_out_when_all_its_leaders_have_fallen():
    assert led("leader").result is None
    assert led("leader").hit(2, 1).result == (1, "leader")


def test_v2_a_rout_takes_no_notice_of_leaders_or_zones():
    assert led("rout").hit(2, 1).result is None
    assert rounds(duel(zones=(goal(0, (1, 1)),)), 4).result is None


def test_v2_a_side_that_is_out_withdraws_and_the_others_fight_on():
    table = led("leader", unit(3, 9, 0)).hit(2, 1)
    assert (table.result, table[3].status) == (None, "withdrawn")


@pytest.mark.parametrize(("needed", "ends"), [(None, 3), (2, 2)])
@pytest.mark.parametrize("owner", [0, 2])
def test_v2_holding_a_zone_alone_for_the_set_rounds_wins(owner, needed, ends):
    table = rounds(duel(objective="hold", hold_rounds=needed, zones=(goal(owner, (2, 1)),)), 4)
    assert (table.result, table.battle.round) == ((2, "hold"), ends)


@pytest.mark.parametrize("zone", [goal(1, (2, 1)), goal(0, (1, 1), (2, 1)), Zone("deploy", 2, ((2, 1),))])
def test_v2_a_zone_that_is_anothers_or_contested_or_no_goal_is_not_held(zone):
    assert rounds(duel(objective="hold", zones=(zone,)), 4).result is None


def test_v2_the_rounds_of_a_hold_must_be_in_a_row_and_one_sides():
    table = rounds(duel(gap=5, objective="hold", zones=(goal(0, (1, 1), (6, 2)),)), 2)
    table.move("s").end_round().move("n")
    assert rounds(table, 2).result is None
    table.move("s").rest().move("s")
    assert rounds(table, 2).result is None
    assert table.end_round().result == (2, "hold")


def flight(**scenario):
    runners = [unit(1, 1, y, hp=1) for y in range(3)]
    zone = goal(0, (0, 0), (0, 1), (0, 2), (0, 3))
    return Table(*runners, unit(2, 9, 3, weapons=["bow"]), objective="escape", zones=(zone,), **scenario)


def test_v2_side_1_wins_when_half_its_units_rounded_up_have_stopped_in_the_goal():
    table = flight().move("we")
    assert table[0].standing
    assert (table.move("w")[0].status, table.result) == ("escaped", None)
    assert table.move("w").result == (1, "escape")
    assert flight(escape_count=1).move("w").result == (1, "escape")


def test_v2_only_side_1_escapes():
    pursuer = flight().rest().rest().rest().stroll("w" * 9)[3]
    assert (pursuer.at, pursuer.status) == ((0, 3), "standing")


def test_v2_an_escaping_side_is_out_once_too_few_are_left():
    table = flight().rest().rest().rest()
    assert table.hit(0, 1).result is None
    assert table.hit(1, 1).result == (2, "no_escape")


def test_v2_an_escaping_side_is_out_at_the_round_limit():
    assert flight(round_limit=1).end_round().result == (2, "no_escape")


def test_v2_nobody_wins_an_escape_without_a_side_1():
    assert Table(unit(2, 0, 0), unit(3, 5, 0), objective="escape").result is None


def test_v2_side_1_survives_by_standing_at_the_end_of_the_last_round():
    table = duel(objective="survive", round_limit=2)
    assert table.end_round().result is None
    assert table.end_round().result == (1, "survive")


def test_v2_what_is_undecided_at_the_round_limit_is_a_draw():
    table = Table(unit(2, 0, 0), unit(1, 1, 0, hp=1), unit(3, 5, 5), objective="survive", round_limit=1)
    assert table.hit(1, 1).end_round().result == (None, "limit")
