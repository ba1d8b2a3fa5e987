"""The Winter Ember: its road, and what a player will try on its maps and the computer never does."""

from functools import cache

import pytest
import yaml

from game.content.campaign import find_campaign, load_campaign
from game.content.data.library import load_library
from game.content.folders import DATA
from game.content.words import Words
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.records.campaign.suggestions import with_way
from game.rules.camp.gear import left_with
from game.rules.camp.growth import Pick
from game.rules.data.scenario import OPTIONAL_GOAL
from game.rules.flow.map_events import run_events
from game.rules.state.battle import Decision
from game.rules.state.commands import Interact, Move, Wait
from game.turns import play, start
from game.ui.battle.details.briefing import ways_to_win

LIBRARY = load_library()
EMBER = load_campaign(find_campaign("ember"), LIBRARY)


@cache
def scenario_of(stop):
    return EMBER.skirmish(stop, LIBRARY).scenario


def routes(stop):
    return [[stop, *rest] for way in EMBER.onward(stop) for rest in routes(way)] if stop else [[]]


class Staged:
    """A stop's battle, in which units are put where a deed needs them."""

    def __init__(self, stop):
        self.battle = start(scenario_of(stop), LIBRARY, 1)[0]

    def unit(self, name):
        return self.battle.named(name.casefold())[0]

    def act(self, name, at, command, *details):
        """It does this from that square, with AP to spare."""
        battle, unit = self.battle, self.unit(name)
        unit.body, unit.status, unit.ap = unit.body.placed(at or unit.at), "standing", 60
        battle.pending = Decision("act", unit.side, (unit.id,))
        battle.actors, battle.in_beat = (unit.id,), False
        play(battle, command(unit.id, *details))
        return self

    def use(self, at, square, name="Rowan"):
        return self.act(name, at, Interact, square)

    def walk(self, at, *path, name="Rowan"):
        return self.act(name, at, Move, path, "walk")

    def fell(self, *names):
        """One after the other. A group falls at once."""
        for name in names:
            for unit in self.battle.named(name.casefold()):
                unit.status, unit.hp, unit.arrives = "down", 0, None
            self.act("Rowan", None, Wait, 1)
        return self

    def halve(self, name):
        self.unit(name).hp //= 2
        run_events(self.battle, "action")
        return self

    @property
    def goal_met(self):
        return self.battle.has_happened(OPTIONAL_GOAL)


def past_the_sleepers(staged):
    path = (*((x, 3) for x in range(4, 9)), *((x, 2) for x in range(8, 18)))
    return staged.walk((3, 3), *path).use((17, 2), (17, 1))


def under_the_mammoth(staged, x=14):
    return staged.fell("Hagl").walk((x, 7), (x + 1, 7), name="Grandfather").use((22, 5), (22, 6))


GOALS = {
    "millford": lambda s: s.fell("Singe", "raiders", "second wave", "last wave"),
    "brook": lambda s: s.use((10, 1), (11, 1)),
    "stones": lambda s: s.use((16, 1), (17, 1)),
    "ferry": lambda s: s.halve("Sorrel").fell("Envoy Sconce"),
    "warren": past_the_sleepers,
    "abbey": lambda s: s.fell("Mother Sleet"),
    "market": lambda s: s.use((21, 12), (22, 12)),
    "mere": lambda s: s.use((17, 6), (16, 6)),
    "gorge": under_the_mammoth,
    "eyrie": lambda s: s.fell("ledge").walk((12, 3), (12, 2)),
    "barrow": lambda s: s.fell("The Mourner"),
    "forge": lambda s: s.use((12, 1), (13, 1)),
    "stair": lambda s: s.fell("Hoar King"),
    "hearth": lambda s: s.fell("Cindermaw", "Cindermaw Alight"),
}


def test_every_route_has_twelve_battles_and_together_they_have_every_map():
    found = routes(EMBER.stops[0])
    assert [len(route) for route in found] == [12] * 4
    maps = {EMBER.map_of(stop) for route in found for stop in route}
    assert maps == set(EMBER.path.parent.glob("*.tmx")) and len(maps) == 14


@pytest.mark.parametrize("stop", EMBER.stops)
def test_the_optional_goal_can_be_met_and_has_a_reward(stop):
    staged, tale = Staged(stop), EMBER.definition
    assert scenario_of(stop).texts["goal_text"] and not staged.goal_met
    assert GOALS[stop](staged).goal_met
    if EMBER.onward(stop) != [None]:
        assert tale.road[stop].reward
        return
    for ending in (*tale.endings, tale.ending):
        assert any(f"{stop}.goal" in each.needs for each in (ending, *ending.scenes))


@pytest.mark.parametrize(
    ("stop", "deed"),
    [
        ("ferry", lambda s: s.fell("Groat").halve("Sorrel").fell("Envoy Sconce")),
        ("gorge", lambda s: under_the_mammoth(s, 13)),
        ("stair", lambda s: s.fell("The Porter", "Hoar King")),
        ("hearth", lambda s: s.fell("Nurse Tinder", "Cindermaw", "Cindermaw Alight")),
    ],
)
def test_a_battle_can_be_won_without_its_goal(stop, deed):
    staged = deed(Staged(stop))
    assert staged.battle.result.winner == 1 and not staged.goal_met


@pytest.mark.parametrize("faction", ["cinder", "rime"])
def test_every_creature_of_a_faction_is_met_on_every_route(faction):
    wanted = set(yaml.safe_load((DATA / f"{faction}.yaml").read_bytes())["creatures"])
    for route in routes(EMBER.stops[0]):
        assert wanted <= {unit.creature for stop in route for unit in scenario_of(stop).units}


def test_isk_comes_out_of_the_sack_to_fight():
    staged = Staged("brook")
    assert not staged.unit("Isk").on_board and GOALS["brook"](staged).unit("Isk").on_board


def test_sorrel_leaves_the_stones_unfelled():
    assert Staged("stones").halve("Sorrel").unit("Sorrel").status == "absent"


def test_sorrel_changes_sides_early_if_she_is_hurt():
    staged = Staged("ferry").halve("Sorrel")
    assert {staged.unit(name).side for name in ("Sorrel", "Farthing", "Groat")} == {1}


def test_one_can_creep_past_the_sleepers_and_shut_them_in():
    battle = past_the_sleepers(Staged("warren")).battle
    assert {unit.stance for unit in battle.named("sleepers")} == {"guard"}
    assert {battle.terrain_at(at) for at in ((4, 3), (9, 6), (14, 2))} == {"wall"}


def test_a_company_that_clears_the_barrow_has_the_spear_without_opening_its_chest():
    staged = Staged("barrow")
    for unit in staged.battle.units:
        if unit.side == 2:
            unit.status, unit.arrives = "down", None
    battle = staged.walk((7, 7), (7, 8)).battle
    assert battle.result.winner == 1 and "rime_spear" in left_with(staged.unit("Rowan"), LIBRARY)[1]


@pytest.mark.parametrize("name", EMBER.heroes)
def test_a_hero_who_sticks_to_its_speciality_has_fifteen_by_the_middle_and_twenty_at_the_end(name):
    journey, ratings = Journey(EMBER, LIBRARY, Progress.begin(EMBER, 1, "normal")), []
    speciality = Pick("rating", EMBER.heroes[name].learns.skills[0])
    for _ in range(11):
        journey = with_way(journey.onward(goal_met=False))
        offers = journey.offers(name)
        journey = journey.picked(name, speciality if speciality in offers else offers[0])
        ratings.append(journey.hero(name).creature.ratings[speciality.id])
    assert (ratings[4], ratings[-1]) == (15, 20)


@pytest.mark.parametrize("stop", ["market", "gorge", "barrow", "hearth"])
def test_a_briefing_does_not_ask_for_a_rout_where_the_task_wins(stop):
    ways = [text for _, text in ways_to_win(Words("en"), Staged(stop).battle, 1)]
    assert ways == ["See your task through to its end", "Or leave no enemy standing"]
