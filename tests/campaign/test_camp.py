"""The rules of a day in camp, and what goes into and comes out of a battle."""

from dataclasses import replace
from statistics import mean

import pytest

from game.records import read_record, write_record
from game.rules.camp.days import (
    Duty,
    Harm,
    Hero,
    Means,
    expected_hp,
    expected_mp,
    flaw_in,
    sensible_plan,
    spend_day,
)
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from tests.campaign.tiny import march

WATCH = Duty("barest", "awake")


@pytest.fixture
def hero(library):
    return lambda hp=0, mp=0, name="Ann": Hero(name, library.creatures["warden"], Harm(hp, mp))


@pytest.mark.parametrize(
    ("lack", "care", "expected"),
    [(10, "hospital", 7), (10, "treated", 4), (10, "barest", 3), (11, "barest", 2), (2, "hospital", 2)],
)
def test_the_expected_hp_follows_the_care_and_stops_at_full(library, hero, lack, care, expected):
    assert expected_hp(library, hero(lack), care) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("lack", "rest", "expected"), [(12, "asleep", 6), (12, "awake", 4), (3, "awake", 3 - 1 / 16)]
)
def test_the_expected_mp_follows_the_rest_and_stops_at_full(library, hero, lack, rest, expected):
    assert expected_mp(library, hero(0, lack), rest) == pytest.approx(expected)


def test_the_rolls_are_their_faces_and_average_what_was_expected(library, hero):
    plan = {"Ann": Duty("treated", "awake")}
    days = [spend_day(library, [hero(4, 12)], plan, seed)[0] for seed in range(600)]
    assert all(day.hp.amount == min(4, 1 + sum(face >= 4 for face in day.hp.faces)) for day in days)
    expected = expected_hp(library, hero(4), "treated")
    assert mean(day.hp.amount for day in days) == pytest.approx(expected, abs=0.1)
    assert mean(12 - day.harm.mp for day in days) == pytest.approx(4, abs=0.15)


def test_a_heros_dice_do_not_depend_on_the_duty_of_another(library, hero):
    company = [hero(9, 9), hero(9, 9, "Bo")]
    first, second = (
        spend_day(library, company, {"Ann": duty, "Bo": WATCH}, 5) for duty in (Duty("hospital"), WATCH)
    )
    assert first[1] == second[1] and second[0].hp.faces != second[1].hp.faces


@pytest.mark.parametrize(
    ("duties", "days", "lack", "flaw"),
    [
        ((Duty("hospital"), Duty("treated"), WATCH), 1, 5, None),
        ((Duty("hospital"), Duty("treated"), WATCH), 0, 5, "no_days"),
        ((Duty("hospital"), Duty("treated"), WATCH), 1, 0, "no_need"),
        ((Duty("hospital"), Duty("hospital"), WATCH), 1, 5, "beds"),
        ((Duty("treated"), Duty("treated"), WATCH), 1, 5, "treatments"),
        ((Duty(), Duty(), Duty()), 1, 5, "watch"),
        ((Duty("hospital", "awake"), Duty(), Duty()), 1, 5, "watch_in_bed"),
    ],
)
def test_a_plan_must_keep_to_the_camps_means(hero, duties, days, lack, flaw):
    plan = dict(zip("ABC", duties, strict=True))
    assert flaw_in(plan, [hero(lack, 0, name) for name in plan], Means(1, 1, 1), days) == flaw


def test_the_suggestion_beds_the_worst_hurt_and_always_sets_a_watch(library, hero):
    company = [hero(5, 12, "A"), hero(19, 0, "B"), hero(9, 0, "C")]
    plan = sensible_plan(library, company, Means(1, 1, 1))
    assert plan == {"A": Duty(), "B": Duty("hospital"), "C": Duty("treated", "awake")}
    plenty = Means(3, 0, 2)
    assert flaw_in(sensible_plan(library, company, plenty), company, plenty, 1) is None


def test_a_day_with_a_flaw_is_not_spent(journey):
    with pytest.raises(ValueError, match="watch"):
        journey.rested({"Ann": Duty(), "Bo": Duty()})


def test_wounds_and_mp_go_into_the_battle_and_its_record(journey, tmp_path):
    write_record(march(journey), tmp_path / "a.sqh")
    battle = read_record(tmp_path / "a.sqh").battle
    for each in (battle, place_units(battle.scenario, battle.library, Dice(0))):
        assert [(unit.hp, unit.mp) for unit in each.units] == [(1, 0), (11, 7), (20, 12)]


def test_a_unit_is_never_placed_with_more_than_its_creature_has(tiny, library):
    scenario = tiny.skirmish("ford", library).scenario
    units = tuple(replace(unit, hp=99, mp=99) for unit in scenario.units)
    unit = place_units(replace(scenario, units=units), library, Dice(0)).units[0]
    assert (unit.hp, unit.mp) == (20, 12)


def test_the_fallen_are_carried_off_with_one_hp_and_lost_ip_is_back(journey):
    battle = march(journey).battle
    ann, bo, _ = battle.units
    ann.hp, ann.status, bo.hp, bo.mp, bo.entangled = 0, "down", 6, 2, 3
    after = march(journey.won(battle)).battle
    assert [(unit.hp, unit.mp, unit.entangled) for unit in after.standing(1)] == [(1, 0, 0), (6, 2, 0)]
