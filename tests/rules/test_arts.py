"""Arts, their combinations, and holds."""

import pytest

from game.rules.state.commands import BreakFree, Intercept, React, Use
from game.rules.state.events import Healed, Rolled, Staggered
from tests.rules.table import Table, art, duel, showing, spell, unit

HOLDS = ["grapple", "entangle", "wrestle"]


def knowing(**arts):
    return duel({"arts": list(arts)}, arts=arts)


def held(fighter):
    return fighter.grappled, fighter.entangled, int(fighter.prone)


def test_a1_an_art_has_its_threshold_and_difficulty_and_costs_mp():
    table = duel({"arts": ["double"]}).attack(1, 3, "double")
    assert (table.last(Rolled).check.threshold, table.difficulty, table[0].mp) == (2, 5, 7)


def test_a1_an_art_must_be_known_and_affordable():
    table = duel({"arts": ["bolt"], "mp": 1})
    assert [table.why(table.blow(1, name)) for name in ("bolt", "bash")] == ["A1 no_mp", "A1 unknown_art"]


def test_a1_a_healing_spell_mends_an_ally_by_its_amount_and_level():
    table = Table(unit(1, 0, 0, arts=["mend"]), unit(1, 3, 0), unit(2, 0, 3))
    table[1].hp = 10
    assert table.why(table.blow(2, "mend")) == "A1 not_an_ally"
    assert (table.attack(1, 3, "mend")[1].hp, table.pending) == (15, ("act", 0))


def test_a2_arts_combine_only_on_an_attribute_common_to_them_all():
    table = knowing(a=spell("fire air"), b=spell("air ice"), c=spell("ice fire"), d=spell("earth"))
    reasons = [table.why(table.blow(1, arts)) for arts in ("a b", "b c", "a c", "a d", "a b c")]
    assert reasons == [None, None, None, "A2 nothing_in_common", "A2 nothing_in_common"]


def test_a3_an_attack_art_needs_a_basic_skill_that_it_goes_with():
    table = duel({"arts": ["kick"], "weapons": ["sword", "fists"]}, arts={"kick": art(skills=["unarmed"])})
    reasons = [table.why(Use(0, 1, weapon, ("kick",), 1)) for weapon in (None, "sword", "fists")]
    assert reasons == ["A3 needs_weapon", "A3 wrong_skill", None]


@pytest.mark.parametrize(
    ("weapon", "arts", "skill"),
    [
        ("sword", "bash", "melee"),
        ("fists", "bash", "unarmed"),
        ("bow", "bash", "shooting"),
        ("sword", "flame", "melee"),
        ("sword", "bolt", "magic"),
    ],
)
def test_a3_the_basic_skill_gives_the_rating_and_a_spell_without_one_rolls_on_magic(weapon, arts, skill):
    table = duel({"weapons": [weapon], "arts": [arts], skill: 2})
    assert [table.why(table.blow(1, arts, dice)) for dice in (2, 3)] == [None, "C1 dice_count"]


def test_a3_evade_and_guard_arts_go_with_their_own_reaction_alone():
    arts = ["sidestep", "brace", "bolt"]
    table = duel({"arts": arts}, {"arts": arts})
    assert table.why(Use(0, 1, "sword", ("brace",), 1)) == "A3 wrong_purpose"
    assert table.why(Use(0, 1, "sword", ("bolt",), 1)) == "A3 needs_no_weapon"
    table.attack(1, 1)
    allowed = {(k, a) for k in ("evade", "guard") for a in arts if not table.why(React(1, k, 1, None, (a,)))}
    assert allowed == {("evade", "sidestep"), ("guard", "brace")}


def test_a3_an_art_without_a_basic_attribute_joins_a_defence_through_one_that_has_it():
    arts = {"wall": art("guard earth"), "stone": spell("earth", {"guard_power": 4})}
    table = duel(defender={"arts": list(arts)}, arts=arts).attack(1, 2).react("guard", 1, "wall stone")
    assert table[1].hp == 28


def test_a4_thresholds_and_mp_add_the_highest_difficulty_counts_and_all_effects_apply():
    table = duel({"arts": ["bash", "double", "shove"]}).hit(1, 4, "bash double shove")
    assert (table.last(Rolled).check.threshold, table.difficulty, table[0].mp) == (3, 5, 6)
    assert (table[1].hp, table[1].at) == (30 - (5 + 2 + 4 * 2), (5, 1))


def test_a4_the_basic_skill_is_one_of_the_parts():
    table = knowing(jab=art(difficulty=2), spark=spell(difficulty=2))
    assert [table.attack(1, 0, arts).difficulty for arts in ("jab", "spark")] == [4, 2]


def test_a4_each_art_comes_once():
    table = duel({"arts": ["bash"]})
    assert table.why(table.blow(1, "bash bash")) == "A4 art_twice"


def test_a4_the_parts_must_agree_on_their_aim():
    burst = {"area": {"shape": "burst", "size": 1}}
    table = knowing(
        harm=spell(),
        cure=spell(effects={"heal": 1}, targets="ally"),
        one=spell(**burst),
        two=spell(**burst),
    )
    for arts in ("harm cure", "one two"):
        assert table.why(table.blow((1, 2), arts)) == "A4 mixed_aims"


def test_a4_a_dash_combined_with_healing_does_both():
    table = knowing(
        leap=art("air", {"dash": 2}, targets="self"), rest=art("air", {"heal": 1}, targets="self")
    )
    table[0].hp = 10
    assert not table.attack((1, 2), 2, "leap").all(Healed)
    table.attack((1, 4), 2, "leap rest")
    assert (table[0].at, table[0].hp) == ((1, 4), 13)


def test_a4_a_level_bonus_counts_only_on_a_success_and_a_stagger_takes_ap():
    table = knowing(keen=art(effects={"level": 2}), jolt=art(effects={"stagger": 25}))
    assert table.attack(1, 0, "keen").last(Rolled).level == 0
    table.hit(1, 1, "keen jolt")
    assert (table[1].hp, table[1].ap, table.last(Staggered).ap) == (22, 0, 20)


def test_a5_wrestling_leaves_the_target_prone():
    assert held(duel({"arts": HOLDS}).hit(1, 3, "wrestle")[1]) == (0, 0, 1)


def test_a5_a_grappled_unit_cannot_move():
    table = duel({"arts": HOLDS}, {"arts": ["dash"]}).hit(1, 3, "grapple").rest()
    assert table.why(table.route("e")) == table.why(table.blow((3, 1), "dash")) == "A5 grappled"


def test_a5_a_grapple_ends_when_either_unit_is_displaced():
    def grappling():
        return duel({"arts": ["grapple", "shove"]}, {"arts": ["shove"]}).hit(1, 3, "grapple")

    assert grappling().hit(1, 1)[1].grappled == 3
    assert not grappling().move("s")[1].grappled
    assert not grappling().hit(1, 1, "shove")[1].grappled
    assert not grappling().rest().hit(0, 1, "shove")[1].grappled


def test_a5_a_grapple_takes_only_on_a_target_that_ends_up_adjacent():
    assert not duel({"arts": ["grapple", "shove"]}).hit(1, 3, "grapple shove")[1].grappled
    assert duel({"arts": ["grapple", "hook"]}, gap=3).hit(1, 3, "grapple hook")[1].grappled


def test_a5_a_grapple_ends_when_the_grappler_falls():
    table = Table(unit(1, 1, 1, arts=HOLDS, hp=1), unit(2, 2, 1), unit(1, 9, 8)).hit(1, 3, "grapple")
    assert not table.rest().hit(0, 1)[1].grappled


def test_a5_entangling_lowers_ip_by_its_level_without_stacking():
    table = duel({"arts": HOLDS}).hit(1, 2, "entangle").hit(1, 4, "entangle").hit(1, 3, "entangle")
    assert table.end_round()[1].ap == 16


@pytest.mark.parametrize("hold", ["grapple", "entangle"])
def test_a5_breaking_free_is_a_body_check_that_exceeds_the_hold(hold):
    table = duel({"arts": HOLDS}).hit(1, 3, hold).rest()
    assert 3 in held(table.play(BreakFree(1, 3), showing(3))[1])
    assert held(table.play(BreakFree(1, 4), showing(4))[1]) == (0, 0, 0)
    assert (table.last(Rolled).skill, table[1].ap, table.why(BreakFree(1, 1))) == ("body", 13, "A5 not_held")


@pytest.mark.parametrize(("grapple", "entangle", "left"), [(2, 3, (0, 3, 0)), (3, 2, (3, 0, 0))])
def test_a5_one_check_breaks_each_hold_that_it_exceeds(grapple, entangle, left):
    table = duel({"arts": HOLDS}).hit(1, grapple, "grapple").hit(1, entangle, "entangle").rest()
    assert held(table.play(BreakFree(1, 3), showing(3))[1]) == left


@pytest.mark.parametrize(
    ("hold", "state"), [("grapple", (3, 0, 0)), ("entangle", (0, 3, 0)), ("wrestle", (0, 0, 1))]
)
def test_a5_a_hold_may_intercept_and_a_mover_that_fails_suffers_it_unhurt(hold, state):
    def attempt(level):
        table = duel(defender={"arts": HOLDS, "agility": 1}).move("s").intercept(3, hold)
        assert table.last(Rolled).skill == "melee"
        return table.slip(level)[0]

    assert (held(attempt(2)), attempt(2).hp, attempt(2).at) == (state, 30, (1, 1))
    assert held(attempt(3)) == (0, 0, 0)


def test_a5_only_a_hold_may_intercept():
    table = duel(defender={"arts": ["bash"]}).move("s")
    assert table.why(Intercept(1, 2, "sword", ("bash",))) == "A5 not_a_hold"


@pytest.mark.parametrize("hold", HOLDS)
def test_a5_no_hold_works_on_a_unit_more_than_one_size_larger(hold):
    assert any(held(duel({"arts": HOLDS}, {"size": 2}).hit(1, 3, hold)[1]))
    assert not any(held(duel({"arts": HOLDS}, {"size": 3}).hit(1, 3, hold)[1]))
    table = Table(unit(1, 1, 0, size=3), unit(2, 0, 0, arts=HOLDS)).move("e")
    assert table.why(Intercept(1, 2, "sword", (hold,))) == "A5 too_large"
