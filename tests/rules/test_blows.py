"""Damage, the four reactions, and reach."""

import pytest

from game.rules.combat.reactions import Attack, pending_attack
from game.rules.combat.strikes import validate_use
from game.rules.refusals import Refused
from game.rules.state.commands import React
from game.rules.state.events import Hurt, Left, Rolled, Struck
from tests.rules.table import Table, art, duel, field, spell, unit

ARMOURED = {"armour": 2}
HALL = "#### .... ####"


def losses(table):
    return 30 - table[0].hp, 30 - table[1].hp


def open_reactions(table):
    return {defence.kind for defence in pending_attack(table.battle).defences()}


def blast(*others, **details):
    boom = spell(area={"shape": "burst", "size": 1}, projectile=True)
    return Table(unit(1, 1, 1, arts=["boom"], **details), *others, arts={"boom": boom})


def test_d1_final_power_is_power_and_the_level_times_the_multiplier():
    assert losses(duel().hit(1, 4)) == (0, 9)
    assert losses(duel({"weapons": ["maul"]}).hit(1, 4)) == (0, 13)


def test_d1_several_multipliers_multiply():
    arts = {"triple": art(effects={"multiplier": 3})}
    table = duel({"weapons": ["maul"], "arts": ["double", "triple"]}, {"hp": 99}, arts=arts)
    assert table.hit(1, 3, "double triple").last(Hurt).damage == 5 + 3 * 12


def test_d1_a_single_blow_is_for_an_enemy():
    table = Table(unit(1, 0, 0), unit(1, 1, 0), unit(2, 5, 0))
    assert table.why(table.blow(1)) == "D1 not_an_enemy"


def test_d2_armour_meets_blows_and_ward_meets_magic():
    attacker, defender = {"arts": ["bolt"]}, {"armour": 2, "ward": 1, "wears": ["plate"]}
    assert losses(duel(attacker, defender).hit(1, 4)) == (0, 4)
    assert losses(duel(attacker, defender).hit(1, 4, "bolt")) == (0, 7)


def test_d2_damage_is_never_negative():
    assert losses(duel(defender={"armour": 20}).hit(1, 1)) == (0, 0)


def test_d2_piercing_ignores_armour_and_no_more():
    arts = {"gap": art(effects={"pierce": 3})}
    hurt = [losses(duel({"arts": ["gap"]}, {"armour": n}, arts=arts).hit(1, 1, "gap"))[1] for n in (1, 5)]
    assert hurt == [6, 4]


def test_d2_at_0_hp_a_unit_leaves_the_board():
    table = Table(unit(1, 1, 1), unit(2, 2, 1, hp=3), unit(2, 9, 8)).hit(1, 1)
    assert (table[1].hp, table.last(Left).how, table.why(table.blow(1))) == (0, "down", "D2 no_target")
    assert table.why(table.route("e")) is None


def test_d2_against_an_area_all_targets_answer_one_roll_before_any_damage_lands():
    table = blast(unit(2, 4, 1), unit(2, 5, 1), unit(2, 9, 8)).attack((4, 1), 2, "boom")
    assert (table.pending, table.battle.strike.level) == (("react", 1), 2)
    assert table.why(React(3, "evade", 1)) == "T1 not_this_unit"
    table.play(React(1))
    assert (table.pending, table[1].hp) == (("react", 2), 30)
    table.react("resist", 1)
    assert (table[1].hp, table[2].hp, len(table.all(Rolled))) == (23, 24, 2)


@pytest.mark.parametrize(("level", "damage"), [(0, 7), (3, 4), (4, 0), (5, 0)])
def test_d3_an_evasion_as_good_as_the_attack_stops_it_and_a_lesser_one_earns_its_level(level, damage):
    table = duel(defender=ARMOURED).attack(1, 4).react("evade", level)
    assert (losses(table), table.last(Rolled).skill) == ((0, damage), "evade")


@pytest.mark.parametrize(("level", "x"), [(0, 5), (2, 3), (4, 2)])
def test_d3_an_evasion_weakens_an_attack_that_has_only_effects(level, x):
    assert duel({"arts": ["gust"]}).attack(1, 4, "gust").react("evade", level)[1].at == (x, 1)


@pytest.mark.parametrize(("level", "x"), [(3, 5), (4, 2)])
def test_d3_what_comes_off_the_damage_does_not_also_come_off_the_effect(level, x):
    assert duel({"arts": ["shove"]}).attack(1, 4, "shove").react("evade", level)[1].at == (x, 1)


@pytest.mark.parametrize(("level", "damage"), [(1, 7), (2, 2), (3, 1), (4, 0)])
def test_d4_a_guard_earns_its_power_and_level_from_half_the_attack_up(level, damage):
    table = duel(defender=ARMOURED | {"wears": ["shield"]}).attack(1, 4).react("guard", level)
    assert (losses(table), table.last(Rolled).skill) == ((0, damage), "guard")


def test_d4_half_is_not_rounded_down():
    assert losses(duel(defender={"wears": ["shield"]}).attack(1, 5).react("guard", 2)) == (0, 10)


def test_d4_a_guard_as_good_as_the_attack_stops_any_power_and_any_effect():
    table = duel({"weapons": ["maul"], "arts": ["trip"]}).attack(1, 2, "trip").react("guard", 2)
    assert (losses(table), table[1].prone) == ((0, 0), False)


@pytest.mark.parametrize(("arts", "earned"), [("", 5), ("brace", 9)])
def test_d4_gear_and_arts_give_a_guard_multiplier(arts, earned):
    table = duel(defender={"wears": ["tower"], "arts": ["brace"]}).attack(1, 4).react("guard", 2, arts)
    assert table.last(Struck).outcome.earned == earned


@pytest.mark.parametrize(("level", "damage"), [(0, 9), (3, 6), (4, 0)])
def test_d5_spirit_resists_a_spell_as_an_evasion_meets_a_blow(level, damage):
    table = duel({"arts": ["bolt"]}).attack(1, 4, "bolt").react("resist", level)
    assert (losses(table), table.last(Rolled).skill) == ((0, damage), "spirit")


def test_d5_a_lesser_resistance_weakens_an_effect():
    arts = {"vines": spell(effects={"entangle": 0})}
    assert duel({"arts": ["vines"]}, arts=arts).attack(1, 4, "vines").react("resist", 3)[1].entangled == 1


@pytest.mark.parametrize(
    ("arts", "kinds"),
    [
        ("", "evade guard clash"),
        ("bolt", "resist"),
        ("dart", "resist evade guard clash"),
        ("bolt dart", "resist"),
    ],
)
def test_d5_only_spells_are_resisted_and_only_projectiles_are_met_otherwise(arts, kinds):
    table = duel({"arts": ["bolt", "dart"]}).attack(1, 1, arts)
    assert open_reactions(table) == {"none", *kinds.split()}
    for kind in ("evade", "guard", "resist"):
        assert (table.why(React(1, kind, 1)) is None) == (kind in kinds)


@pytest.mark.parametrize(
    ("attack", "clash", "level", "lost"),
    [
        ("sword", "axe", 4, (1, 0)),
        ("maul", "sword", 4, (0, 2)),
        ("sword", "sword", 4, (0, 0)),
        ("sword", "axe", 3, (0, 7)),
    ],
)
def test_d6_the_loser_of_a_clash_takes_the_difference_and_a_lesser_clash_earns_nothing(
    attack, clash, level, lost
):
    table = duel({"weapons": [attack], "armour": 1}, ARMOURED | {"weapons": [clash]})
    assert losses(table.attack(1, 4).react("clash", level)) == lost
    assert table.pending == ("act", 0)


@pytest.mark.parametrize(("level", "prone"), [(1, True), (2, False)])
def test_d6_side_effects_land_only_on_a_lesser_clash(level, prone):
    table = duel({"weapons": ["maul"], "arts": ["trip"]}).attack(1, 2, "trip").react("clash", level)
    assert (table[1].prone, table[1].hp < 30) == (prone, True)


@pytest.mark.parametrize(("weapon", "lost"), [("axe", 0), ("bow", 3)])
def test_d6_a_clash_protects_at_any_range_but_hurts_only_in_reach(weapon, lost):
    table = duel({"weapons": ["bow"]}, {"weapons": [weapon]}, gap=3).attack(1, 1).react("clash", 4)
    assert losses(table) == (lost, 0)


def test_d6_a_clash_needs_sight_to_hurt():
    sharers = [unit(1, 1, 0)] * 2
    table = Table(unit(1, 0, 0, weapons=["bow"]), unit(2, 3, 0, weapons=["bow"]), *sharers)
    assert losses(table.attack(1, 1).react("clash", 4)) == (0, 0)


def test_d6_a_spell_that_clashes_pays_mp_and_meets_ward():
    table = duel({"armour": 9, "ward": 1}, {"arts": ["bolt"]}).attack(1, 1).react("clash", 4, "bolt")
    assert (losses(table), table[1].mp) == ((2, 0), 7)


def test_d6_a_clash_against_an_area_protects_only_the_clasher():
    table = blast(unit(2, 4, 1, weapons=["bow"]), unit(2, 5, 1)).attack((4, 1), 1, "boom")
    table.react("clash", 3).play(React(2))
    assert [table[n].hp for n in range(3)] == [28, 30, 24]


def test_d6_a_clash_obeys_the_gaits():
    table = (
        duel({"weapons": ["bow"], "ap": 20}, {"weapons": ["bow"], "ap": 21}, gap=3).move("ee").attack(1, 1)
    )
    assert table.why(React(1, "clash", 1, "bow")) == "T4 moved_to_shoot"


def test_d6_an_attack_without_power_neither_clashes_nor_is_clashed():
    table = duel({"weapons": ["net"]}).attack(1, 1)
    assert table.why(React(1, "clash", 1, "sword")) == "D6 no_power"
    table = duel(defender={"weapons": ["net"]}).attack(1, 1)
    assert table.why(React(1, "clash", 1, "net")) == "D6 no_power"


@pytest.mark.parametrize("weapon", ["pike", "bow", "darts"])
def test_d7_a_long_or_missile_weapon_cannot_clash_an_adjacent_close_attack(weapon):
    def reason(attack, gap=1, arts=""):
        table = duel({"weapons": [attack], "arts": ["hook"]}, {"weapons": [weapon]}, gap).attack(1, 1, arts)
        return table.why(React(1, "clash", 1, weapon))

    assert reason("dagger") == reason("fists") == "D7 inside_weapon"
    assert reason("sword") is None
    assert reason("dagger", 2, "hook") is None


def test_d7_there_is_no_clash_from_the_rear():
    table = duel(defender={"facing": "east"})
    table[1].prone = True
    threat = Attack(table.battle, table[0], validate_use(table.battle, table.blow(1))[0], table[1])
    with pytest.raises(Refused, match="from_behind"):
        threat.defence("clash", "sword")


def test_d7_an_ordinary_weapon_may_clash_a_close_attack():
    assert "clash" in open_reactions(duel({"weapons": ["dagger"]}).attack(1, 1))


def test_d7_a_grappled_defender_clashes_only_with_a_close_attack():
    table = duel({"arts": ["grapple"]}, {"weapons": ["sword", "fists"]}).hit(1, 1, "grapple").attack(1, 1)
    assert [table.why(React(1, "clash", 1, w)) for w in ("sword", "fists")] == ["D7 grappled_clash", None]


@pytest.mark.parametrize(("facing", "asked"), [("east", False), ("north", True), ("west", True)])
def test_d8_a_blow_from_the_rear_draws_no_reaction(facing, asked):
    table = duel(defender={"facing": facing})
    table[1].prone = True
    table.attack(1, 1)
    assert (table.pending, losses(table)) == ((("react", 1), (0, 0)) if asked else (("act", 0), (0, 6)))


def test_d8_the_rear_is_judged_after_the_target_has_turned():
    assert duel(defender={"facing": "east"}).attack(1, 1).pending == ("react", 1)


@pytest.mark.parametrize(
    ("weapon", "rating", "reach"),
    [
        ("fists", 8, 1),
        ("pike", 8, 1),
        ("darts", 8, 7),
        ("bow", 15, 25),
        ("rifle", 14, 25),
        ("rifle", 15, 500),
    ],
)
def test_d9_each_kind_of_weapon_has_its_reach(weapon, rating, reach):
    for gap, reason in ((reach, None), (reach + 1, "D9 out_of_reach")):
        table = duel({"weapons": [weapon], "shooting": rating}, gap=gap, ground=field(reach + 3, 2))
        assert table.why(table.blow(1)) == reason


def test_d9_walls_to_the_east_and_west_hem_a_long_weapon_in_too():
    table = Table(unit(1, 1, 0, weapons=["pike"]), unit(2, 1, 1), ground="#.# ...")
    assert table.attack(1, 0).difficulty == 5


def test_d9_a_diagonal_neighbour_is_out_of_reach():
    table = Table(unit(1, 0, 0), unit(2, 1, 1))
    assert table.why(table.blow(1)) == "D9 out_of_reach"


@pytest.mark.parametrize(
    ("weapon", "ground", "difficulty"),
    [("pike", HALL, 5), ("sword", HALL, 4), ("pike", "#### #... ....", 4), ("pike", "**** .... ****", 4)],
)
def test_d9_a_long_weapon_is_harder_between_two_walls(weapon, ground, difficulty):
    assert duel({"weapons": [weapon]}, ground=ground).attack(1, 0).difficulty == difficulty


@pytest.mark.parametrize(
    ("attack", "ground", "kind", "difficulty"),
    [
        ("sword", None, "clash", 3),
        ("pike", None, "clash", 4),
        ("sword", HALL, "clash", 5),
        ("sword", None, "guard", 4),
    ],
)
def test_d9_a_long_weapon_clashes_well_in_the_open(attack, ground, kind, difficulty):
    table = duel({"weapons": [attack]}, {"weapons": ["pike"]}, ground=ground).attack(1, 1).react(kind, 1)
    assert table.difficulty == difficulty


@pytest.mark.parametrize(("gap", "level", "lost"), [(5, 1, 6), (6, 1, 0), (10, 2, 7), (11, 2, 0)])
def test_d10_a_spell_flies_five_squares_a_level_or_falls_short(gap, level, lost):
    table = duel({"arts": ["bolt"]}, gap=gap, ground=field(14, 2)).hit(1, level, "bolt", dice=3)
    assert (losses(table), table[0].mp) == ((0, lost), 7)


def test_d10_a_spell_that_could_not_arrive_is_refused():
    table = duel({"arts": ["bolt"]}, gap=6)
    assert table.why(table.blow(1, "bolt", dice=1)) == "D10 out_of_reach"


@pytest.mark.parametrize(("level", "lost"), [(2, 0), (3, 1)])
def test_d10_a_clashing_spell_hurts_only_as_far_as_it_flies(level, lost):
    table = duel({"weapons": ["bow"], "ward": level - 2}, {"arts": ["bolt"]}, 11, ground=field(14, 2))
    assert losses(table.attack(1, 1).react("clash", level, "bolt")) == (lost, 0)


def test_d10_an_area_spell_has_its_own_range_whatever_it_rolls():
    arts = {"far": spell(area={"shape": "burst", "size": 1}, range=9)}
    assert losses(duel({"arts": ["far"]}, gap=9, arts=arts).hit((10, 1), 1, "far")) == (0, 6)


@pytest.mark.parametrize(
    ("attacker", "arts", "weapon", "difficulty"),
    [
        ({"weapons": ["bow"]}, "", "sword", 6),
        ({"weapons": ["darts"]}, "", "fists", 6),
        ({"arts": ["dart"]}, "dart", "sword", 6),
        ({"arts": ["dart"]}, "dart", "pike", 5),
        ({"weapons": ["bow"]}, "", "bow", 4),
    ],
)
def test_d6_a_hand_to_hand_clash_is_2_harder_against_a_missile_or_a_spell(attacker, arts, weapon, difficulty):
    table = duel(attacker, {"weapons": [weapon]}, gap=3).attack(1, 1, arts).react("clash", 1)
    assert table.difficulty == difficulty


@pytest.mark.parametrize(("hands", "why"), [(True, None), (False, "C11 not_ready")])
def test_c11_bare_hands_are_ready_for_anyone_who_has_hands(hands, why):
    table = duel({"weapons": ["bow"], "hands": hands})
    assert table.why(table.blow(1, weapon="fists")) == why
