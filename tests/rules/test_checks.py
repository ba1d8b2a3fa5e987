"""Dice, difficulty, cost, reserve and chores."""

import pytest
from pydantic import ValidationError

from game.rules.combat.reactions import pending_attack
from game.rules.rolls.dice import Dice
from game.rules.state.commands import Draw, React, Stand, Use, UseItem, Wait
from game.rules.state.events import Rolled, Struck
from tests.rules.table import Table, art, duel, unit


def level_of(faces, using="", **attacker):
    table = duel(attacker)
    return table.play(table.blow(1, using, len(faces)), faces).last(Rolled).level


def paid(dice, **attacker):
    return duel(attacker).attack(1, 0, dice=dice).last(Rolled).paid.total


def floored(**details):
    table = duel(details)
    table[0].prone = True
    return table


def pools(fighter):
    return fighter.ap, fighter.banked, fighter.reserve


def test_c1_the_player_rolls_from_one_die_up_to_the_rating():
    table = duel({"melee": 5})
    reasons = [table.why(table.blow(1, dice=dice)) for dice in (-1, 0, 1, 5, 6)]
    assert reasons == ["C1 dice_count", "C1 dice_count", None, None, "C1 dice_count"]
    assert len(table.attack(1, 0, dice=3).last(Rolled).faces) == 3


def test_c1_a_reaction_is_bound_by_its_rating_and_a_rating_of_0_allows_none():
    table = duel(defender={"evade": 2, "guard": 0}).attack(1, 1)
    assert table.why(React(1, "evade", 3)) == "C1 dice_count"
    assert table.why(React(1, "guard", 1)) == "C1 no_rating"


def test_c1_a_skill_that_is_not_listed_has_the_untrained_rating():
    table = duel({"ratings": {}})
    assert [table.why(table.blow(1, dice=dice)) for dice in (3, 4)] == [None, "C1 dice_count"]


def test_c2_dice_have_six_faces_and_a_seed_fixes_them():
    dice = Dice(7)
    faces = [dice.roll() for _ in range(6000)]
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))
    assert [Dice(7, n).roll() for n in range(20)] == faces[:20] != [Dice(8, n).roll() for n in range(20)]


def test_c2_the_level_is_the_number_of_dice_at_or_above_the_difficulty():
    faces = [1, 2, 3, 4, 5, 6]
    assert level_of(faces) == 3
    assert level_of(faces, difficulty={"melee": 3}) == 4
    assert level_of(faces, weapons=["needle"]) == 5


def test_c2_worn_gear_may_set_the_difficulty():
    assert duel(defender={"wears": ["tower"]}).attack(1, 1).react("guard", 1).difficulty == 3


def test_c2_difficulty_is_never_below_2():
    assert duel(defender={"weapons": ["needle"]}).attack(1, 1).react("clash", 1).difficulty == 2
    with pytest.raises(ValidationError):
        art(difficulty=1)


def test_c3_a_check_must_exceed_its_threshold_and_a_plain_one_has_0():
    assert [level_of(faces, "bash", arts=["bash"]) for faces in ([6, 1], [6, 6])] == [0, 2]
    assert level_of([6, 1]) == 1


def test_c3_a_failed_check_does_nothing_and_is_still_paid_for():
    table = duel({"arts": ["bash"]}).attack(1, 1, "bash", dice=3)
    assert (table[0].ap, table[0].mp, table.pending, table.all(Struck)) == (37, 8, ("act", 0), [])


def test_c4_past_6_each_point_of_difficulty_takes_one_off_the_level():
    table = floored(difficulty={"melee": 6})
    assert table.play(table.blow(1, dice=3), [6, 6, 5]).last(Rolled).level == 1
    assert [level_of([6, 6, 6, 5], difficulty={"melee": d}) for d in (6, 7, 8, 9, 10)] == [3, 2, 1, 0, 0]


def test_c5_actions_and_reactions_cost_one_ap_a_die():
    table = duel().attack(1, 1, dice=5).react("evade", 3)
    assert (table[0].ap, table[1].ap) == (35, 17)


def test_c5_dice_that_cannot_be_paid_for_are_refused():
    table = duel(defender={"ap": 2, "reserve": 1}).attack(1, 1)
    assert [table.why(React(1, "evade", dice)) for dice in (3, 4)] == [None, "C5 cannot_pay"]


def test_c6_every_five_points_of_rating_from_15_take_one_ap_off():
    assert [paid(6, melee=rating) for rating in (14, 15, 19, 20, 25)] == [6, 5, 5, 4, 3]


def test_c6_mastery_buys_more_dice_than_there_is_ap():
    table = duel(defender={"ap": 2, "evade": 20}).attack(1, 1)
    assert pending_attack(table.battle).defence("evade").most_dice == 4
    assert table.react("evade", 4)[1].ap == 0


def test_c7_a_heavy_weapon_sets_a_least_cost_after_mastery():
    assert [paid(dice, weapons=["maul"]) for dice in (1, 5, 6)] == [5, 5, 6]
    assert paid(6, melee=20, weapons=["maul"]) == 5


def test_c7_the_least_cost_binds_a_guard_but_not_an_evasion():
    costs = [
        duel(defender={"weapons": ["maul"]}).attack(1, 1).react(kind, 1).last(Rolled).paid.total
        for kind in ("guard", "clash", "evade")
    ]
    assert costs == [5, 5, 1]
    table = duel(defender={"weapons": ["maul"], "ap": 8}).attack(1, 1)
    assert table.why(React(1, "guard", 1)) == "C7 cannot_pay"


def test_c7_every_check_costs_at_least_1():
    assert paid(1, melee=30) == 1


def test_c8_reserve_pays_only_for_what_ap_cannot():
    table = duel(defender={"ap": 3, "reserve": 4})
    after = [pools(table.attack(1, 1).react("evade", 2)[1]) for _ in range(3)]
    assert after == [(1, 0, 4), (0, 0, 3), (0, 0, 1)]


def test_c8_reserve_pays_for_neither_moves_nor_chores():
    table = duel({"ap": 2, "reserve": 9, "items": ["salve"]}, {"ap": 1}, gap=8)
    assert table.why(table.route("sss")) == "T4 too_far"
    assert table.why(UseItem(0, "salve", 0)) == "C11 no_ap"


def test_c9_banked_reserve_goes_first_and_only_the_rest_is_a_debt():
    table = duel({"ap": 3, "reserve": 4}, {"ap": 1}).play(Wait(0, 1)).attack(1, 0, dice=5)
    assert pools(table[0]) == (0, 0, 2)
    assert pools(table.end_round()[0]) == (1, 0, 4)
    assert pools(table.end_round()[0]) == (3, 0, 4)


def test_c9_ap_is_ip_with_the_modifiers_of_gear_and_a_die():
    table = duel({"ip": 10, "weapons": ["maul"], "wears": ["plate"]}, {"ip": 3}, rolls=[5, 2])
    assert (table[0].ap, table[1].ap) == (9, 5)


def test_c9_ap_is_at_least_1():
    assert duel({"ip": 0, "weapons": ["maul"]})[0].ap == 1


def test_c9_banked_reserve_lapses_with_the_round():
    table = duel().rest()
    assert pools(table[0]) == (0, 40, 0)
    assert pools(table.end_round()[0]) == (40, 0, 0)


def test_c10_every_check_of_a_prone_unit_is_one_harder():
    assert floored().attack(1, 0).difficulty == 5
    assert duel({"arts": ["trip"]}).hit(1, 1, "trip").attack(1, 1).react("guard", 1).difficulty == 5


def test_c10_a_prone_unit_must_stand_before_it_moves():
    table = floored(arts=["dash"])
    assert table.why(table.route("s")) == table.why(table.blow((1, 2), "dash")) == "C10 prone"
    assert table.play(Stand(0)).why(table.route("s")) is None
    assert table.why(Stand(0)) == "C10 not_prone"


def test_c11_drawing_costs_2_and_standing_or_an_item_3():
    table = floored(weapons=["sword", "bow"], items=["salve"])
    assert [table.play(chore)[0].ap for chore in (Draw(0, "bow"), Stand(0), UseItem(0, "salve", 0))] == [
        38,
        35,
        32,
    ]


def test_c11_only_the_weapon_in_hand_and_unarmed_ones_are_ready():
    table = duel({"weapons": ["sword", "axe", "fists"]})
    assert [table.why(Use(0, 1, w, target=1)) for w in ("axe", "fists")] == ["C11 not_ready", None]
    assert table.why(Draw(0, "bow")) == table.why(Draw(0, "sword")) == "C11 cannot_draw"
    table.play(Draw(0, "axe"))
    assert [table.why(Use(0, 1, w, target=1)) for w in ("axe", "sword")] == [None, "C11 not_ready"]


def test_c11_an_item_is_used_up_on_an_adjacent_ally_and_heals_no_more_than_was_lost():
    table = Table(unit(1, 1, 1, items=["salve"] * 2), unit(1, 1, 2), unit(1, 1, 3), unit(2, 2, 1))
    assert [table.why(UseItem(0, "salve", n)) for n in (2, 3)] == ["C11 out_of_reach", "C11 not_an_ally"]
    table[1].hp = 20
    assert [table.play(UseItem(0, "salve", 1))[1].hp for _ in range(2)] == [26, 30]
    assert table.why(UseItem(0, "salve", 1)) == "C11 no_item"
