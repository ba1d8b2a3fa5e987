"""Forks, who joins and marches, the fallen, and a road that has grown since a save."""

from dataclasses import replace

import pytest

from game.content.campaign import load_campaign
from game.content.words import Words
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Camp
from game.rules.camp.days import Harm, expected_mp
from game.rules.data.placement import placement_faults
from game.ui.common.wording import unit_name
from tests.campaign.tiny import march, save_yard
from tests.maps.making import event


def names(journey):
    return [hero.name for hero in journey.company]


@pytest.fixture
def low(forked):
    return forked.onward(False).by_way_of("low")


def test_the_way_taken_decides_who_joins_and_the_ending(forked):
    fork = forked.onward(False)
    assert (fork.ways, names(fork), fork.days_left, fork.coins) == (["high", "low"], ["Ann", "Bo"], 3, 25)
    high, low = (fork.by_way_of(way) for way in fork.ways)
    assert (names(high), names(high.onward(False))) == (["Ann", "Bo"], ["Ann", "Bo", "Cy"])
    assert names(low) == ["Ann", "Bo", "Di"] and high.onward(False).stop_id == "top"
    assert [each.onward(False).onward(False).ending.title for each in (high, low)] == ["Thin air", "Mud"]
    assert low.onward(False).back_at("low").ways == ["high", "low"]


def test_a_marcher_takes_a_free_place_and_a_large_one_finds_room(low):
    battle = march(low.with_camp(marchers=("Di",))).battle
    assert [(unit.name, unit.at) for unit in battle.standing(1)] == [("Ann", (0, 0)), ("Di", (1, 2))]
    assert battle.placement(battle.units[0]).vital and not placement_faults(battle.scenario, battle.library)


def test_more_marchers_than_places_stand_apart_in_the_zone(forked):
    battle = march(forked.onward(False).by_way_of("high").onward(False)).battle
    assert len({unit.at for unit in battle.standing(1)}) == 3
    assert all(unit.at[0] < 3 for unit in battle.standing(1))


def test_the_badly_hurt_stay_unless_chosen_and_are_rested_by_the_next_camp(low):
    hurt = low.with_camp(harm={"Ann": Harm(15), "Bo": Harm(12, 4)})
    battle = march(hurt).battle
    assert [unit.name for unit in battle.standing(1)] == ["Ann", "Di"]
    assert [(hero.hp, hero.mp) for hero in hurt.won(battle).company[:2]] == [(1, 4), (16, 4)]
    assert [unit.name for unit in march(hurt.with_camp(marchers=("Bo",))).battle.standing(1)] == ["Ann", "Bo"]


def test_one_who_stayed_still_speaks_and_one_who_never_joined_does_not(low):
    say = {"say": "Cy: Me?\nBo: Go on.\nDusk.", "say_ja": "サイ：私？\nボー：行け。\n夕暮れ。"}
    save_yard(low.campaign.path.parent, event(1, 1, when="enter", by="Bo", **say))
    *_, spoken = march(low.with_camp(marchers=("Di",))).battle.scenario.events
    assert spoken.texts == {"say": "Bo: Go on.\nDusk.", "say_ja": "ボー: 行け。\n夕暮れ。"}
    assert spoken.by_name == ""


@pytest.mark.parametrize(
    ("mortal", "left", "pack"), [(False, ["Ann", "Bo"], ()), (True, ["Ann"], ("stick", "coat"))]
)
def test_a_fallen_hero_is_carried_off_or_lost_for_good(forked, mortal, left, pack):
    journey = replace(forked, progress=replace(forked.progress, mortal=mortal))
    battle = march(journey).battle
    battle.units[1].hp, battle.units[1].status = 0, "down"
    after = journey.won(battle).by_way_of("high")
    assert (names(after), after.pack) == (left, pack)
    assert [unit.name for unit in march(after).battle.units if unit.side == 1] == left


def test_a_night_has_its_hours(journey, library):
    ann = journey.company[0]
    assert [expected_mp(library, ann, "asleep", hours) for hours in (1, 2, 8)] == [6, 12, 12]
    assert expected_mp(library, ann, "awake", 2) == pytest.approx(8)


def test_a_save_from_a_shorter_road_keeps_its_camp_and_goes_by_the_first_way_of_each_fork(forked, library):
    here = Camp("top", 1, {"Ann": Harm(9, 1)})
    old = replace(forked.progress, arrivals=(forked.camp, here), camp=here)
    journey = Journey(forked.campaign, library, old.fitted_to(forked.campaign))
    assert (journey.progress.way, journey.camp, journey.days_left) == (["gate", "high", "top"], here, 1)
    assert names(journey) == ["Ann", "Bo", "Cy"] and journey.picks_due("Ann") == 2
    assert journey.progress.fitted_to(forked.campaign) == journey.progress
    assert journey.back_at("high").ways == ["high", "low"]


def test_a_way_that_passes_a_stop_by_is_not_taken_for_a_gap(forked, library):
    path = forked.campaign.path
    text = path.read_text("utf-8").replace("low: {text: Crawl.}", "low: {text: Crawl.}, top: {text: Fly.}")
    path.write_text(text.replace("recruits: [Cy]", "recruits: [Cy], next: top"), "utf-8")
    campaign = load_campaign(path, library)
    progress = replace(forked, campaign=campaign).onward(False).by_way_of("top").progress
    assert progress.fitted_to(campaign).way == ["gate", "top"]


def test_a_hero_whom_an_event_moves_must_march(low):
    save_yard(low.campaign.path.parent, event(when="start", remove="Bo"))
    scenario = low.campaign.skirmish("low", low.library).scenario
    assert low.with_camp(marchers=("Di",)).marchers(scenario) == ["Ann", "Bo"]


def test_a_small_company_needs_no_more_to_escape_than_it_has(low):
    scenario = replace(low.campaign.skirmish("low", low.library).scenario, escape_count=2)
    counts = [low.with_camp(marchers=going).fielded(scenario)[0].escape_count for going in ((), ("Ann",))]
    assert counts == [2, 1]


def test_a_campaign_translates_its_own_names_in_battle_too(forked):
    battle = march(forked).battle
    for language, said in (("ja", ["アン", "Bo", "敵"]), ("en", ["Ann", "Bo", "Foe"])):
        assert [unit_name(Words(language), battle, unit) for unit in battle.units] == said
