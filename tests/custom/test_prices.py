import random
from dataclasses import replace

import pytest

from game.rules.data.definitions import Armour, Item, Weapon
from game.rules.data.scenario import Placement, Scenario
from game.rules.flow.rounds import current_ip
from game.rules.rolls.dice import Dice
from game.rules.warbands.prices import creature_cost, estimated_cost, gear_cost
from game.rules.warbands.recruiting import random_warband
from game.rules.warbands.warband import (
    MOST_MEMBERS,
    Member,
    dropping,
    enlist,
    equipped,
    gear_fault,
    member_cost,
    missing,
    starting_ip,
    taking,
    warband_cost,
)
from game.turns.controller import place_units

GUARD = Member("guard")


@pytest.mark.parametrize(
    ("member", "cost"),
    [
        (GUARD, 100),
        (Member("guard", weapons=("t_maul",)), 120),
        (Member("captain", weapons=("t_maul",)), 240),
        (Member("guard", weapons=("t_blade", "t_knife")), 101),
        (Member("guard", weapons=("t_knife", "t_blade")), 101),
        (Member("guard", wears=("t_plate", "t_buckler"), items=("t_herb", "t_herb")), 130),
        (Member("guard", weapons=("t_knife",), wears=()), 68),
    ],
)
def test_a_member_costs_its_creature_and_the_difference_in_gear(library, member, cost):
    assert member_cost(member, library) == cost
    assert gear_fault(member, library) is None


def test_selling_gear_never_takes_off_more_than_half(library):
    rich = library.creatures["guard"].model_copy(update={"weapons": ("t_maul",), "wears": ("t_plate",)})
    stripped = Member("guard", weapons=("t_awl",), wears=())
    assert member_cost(stripped, replace(library, creatures={"guard": rich})) == 50


@pytest.mark.parametrize(
    ("member", "fault"),
    [
        (Member("guard", weapons=("t_bow",)), "no_skill"),
        (Member("guard", weapons=("t_blade", "t_claws")), "not_for_sale"),
        (Member("beast", weapons=()), "not_for_sale"),
        (Member("beast", weapons=("t_claws", "t_blade")), "no_hands"),
        (Member("beast", items=("t_herb",)), "no_hands"),
        (Member("beast", wears=("t_coat",)), "wears_nothing"),
        (Member("guard", wears=("t_coat", "t_plate")), "same_place"),
        (Member("guard", wears=("t_buckler", "t_buckler")), "same_place"),
        (Member("guard", weapons=()), "disarmed"),
        (Member("guard", weapons=("t_blade", "t_maul", "t_knife", "t_awl")), "weapons"),
        (Member("guard", items=("t_herb",) * 4), "items"),
    ],
)
def test_gear_that_it_may_not_have_is_refused_with_the_reason(library, member, fault):
    assert gear_fault(member, library) == fault


def test_every_creature_may_have_what_it_comes_with(library):
    assert {gear_fault(Member(id), library) for id in library.creatures} == {None}


def test_a_new_weapon_is_traded_for_the_one_in_hand_and_a_spare_changes_place_with_it(library):
    assert taking(GUARD, "weapons", "t_maul", library).weapons == ("t_maul",)
    two = taking(GUARD, "weapons", "t_knife", library, spare=True)
    assert two.weapons == ("t_blade", "t_knife")
    assert taking(two, "weapons", "t_knife", library).weapons == ("t_knife", "t_blade")
    assert dropping(two, "weapons", "t_knife", library) == GUARD


def test_a_suit_replaces_the_suit_and_leaves_the_shield(library):
    shielded = taking(GUARD, "wears", "t_buckler", library)
    assert taking(shielded, "wears", "t_plate", library).wears == ("t_plate", "t_buckler")


def test_the_ip_shown_is_the_ip_that_the_battle_uses(library):
    member = Member("guard", weapons=("t_maul", "t_knife"), wears=("t_plate",))
    own, [id] = enlist([member], library)
    battle = place_units(Scenario((("open",),), (Placement("", id, 1, (0, 0)),)), own, Dice(0))
    assert current_ip(battle, battle.units[0]) == starting_ip(equipped(member, library), library) == 6


def test_enlisted_members_keep_their_creatures_name_and_figure_and_the_library_is_untouched(library):
    members = [Member("archer"), Member("archer", "Ann"), Member("archer", wears=()), GUARD]
    own, ids = enlist(members, library)
    assert ids[0] == ids[1] != ids[2] and not set(ids) & set(library.creatures)
    assert [own.creatures[id].figure for id in ids] == ["archer", "archer", "archer", "soldier"]
    assert own.creatures[ids[2]].name == "Archer" and own.creatures[ids[2]].wears == ()


def test_what_is_missing_is_named_and_kept_through_other_changes(library):
    member = Member("guard", weapons=("ray_gun",), wears=("force_field",))
    assert missing(taking(member, "wears", "t_plate", library), library) == ["ray_gun", "force_field"]
    assert missing(Member("martian"), library) == ["martian"]


def test_the_estimate_for_a_creature_is_near_each_bundled_price(library):
    for id, creature in library.creatures.items():
        if id not in ("guard", "captain", "beast", "giant", "troll"):
            assert 0.5 < estimated_cost(creature, library) / creature_cost(creature, library) < 2, id


@pytest.mark.parametrize("better", [{"hp": 30}, {"armour": 3}, {"ip": 15}, {"weapons": ("t_maul",)}])
def test_a_better_creature_is_estimated_dearer(library, better):
    plain = library.creatures["guard"].model_copy(update={"cost": None})
    assert creature_cost(plain.model_copy(update=better), library) > creature_cost(plain, library) > 0


def test_better_gear_is_estimated_dearer_and_claws_are_not_for_sale():
    assert gear_cost(Weapon(power=8, multiplier=2, ip=-2)) > gear_cost(Weapon(power=4, multiplier=2, ip=-2))
    assert gear_cost(Armour(armour=8)) > gear_cost(Armour(armour=8, ip=-1)) > gear_cost(Armour()) > 0
    assert gear_cost(Item(heal=20)) > gear_cost(Item(heal=4)) > 0
    assert gear_cost(Weapon(skill="unarmed", power=9)) == 0


@pytest.mark.parametrize("budget", [300, 500, 1500, 3000])
def test_a_random_warband_is_legal_and_spends_nearly_all_of_its_budget(library, budget):
    for seed in range(10):
        warband = random_warband(library, list(library.creatures), budget, random.Random(seed))
        assert 0.8 * budget <= warband_cost(warband, library) <= budget
        assert len(warband.members) <= MOST_MEMBERS
        assert not any(gear_fault(member, library) for member in warband.members)
