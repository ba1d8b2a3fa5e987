import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise
from typing import get_args

import pytest
import yaml

from game.board.board import Board
from game.board.body import square_footprint
from game.board.geometry import STEPS
from game.board.movement import Movement
from game.board.sight import sees
from game.content.data.library import load_library
from game.content.folders import DATA, MAPS
from game.content.skirmish import bundled_maps, load_skirmish, map_warnings
from game.content.skirmish.arenas import arena_of
from game.content.skirmish.deployment import Deployer
from game.content.tiled import TileLayer
from game.rules.data.placement import board_of
from game.rules.data.scenario import Objective, TurnOrder
from game.rules.warbands.warband import Member, Warband

LIBRARY = load_library()
NAMES = [path.stem for path in bundled_maps()]
MIRRORED = ["arena", "chasm", "courtyard"]
SCENARIOS = ["gate", "hall", "rescue", "tide"]
SHOOTERS = {"archer", "healer", "mage", "marksman", "shaman", "slinger"}


@cache
def skirmish(name):
    return load_skirmish(MAPS / f"{name}.tmx", LIBRARY)


def scenario(name):
    return skirmish(name).scenario


def board(name):
    return board_of(scenario(name), LIBRARY)


def bodies(name, creature):
    return [body for body in board(name).bodies if scenario(name).units[body.id].creature == creature]


def roaming(ground, body, among=()):
    """Every square that the body can come to stand on."""
    stops = Movement(Board(ground, [body, *among]), body).reach(ground.width * ground.height).steps
    return {square for at in stops for square in body.placed(at).squares}


@pytest.mark.parametrize("name", [*NAMES, "kit/starter"])
def test_a_bundled_map_loads_with_no_warning_and_introduces_itself(name):
    assert [*skirmish(name).warnings, *map_warnings(skirmish(name), LIBRARY)] == []
    assert scenario(name).title != skirmish(name).path.stem
    assert scenario(name).briefing
    names = [unit.name for unit in scenario(name).units]
    assert all(names)
    assert len(set(names)) == len(names)


def test_the_skirmishes_use_every_objective_turn_order_terrain_and_creature():
    scenarios = [scenario(name) for name in NAMES]
    assert {each.objective for each in scenarios} == set(get_args(Objective))
    assert {each.turns for each in scenarios} == set(get_args(TurnOrder))
    assert {kind for each in scenarios for row in each.terrain for kind in row} == set(LIBRARY.terrain)
    # The Rime and the Cinder are the campaign's.
    usual = yaml.safe_load((DATA / "creatures.yaml").read_text("utf-8"))["creatures"]
    assert {unit.creature for each in scenarios for unit in each.units} >= set(usual)


@pytest.mark.parametrize("name", MIRRORED)
def test_a_mirrored_map_is_the_same_from_either_seat(name):
    played, ground = scenario(name), board(name).ground
    assert played.terrain == tuple(row[::-1] for row in played.terrain[::-1])

    def from_seat(side, squares):
        return frozenset(
            (x, y) if side == 1 else (ground.width - 1 - x, ground.height - 1 - y) for x, y in squares
        )

    seats = {1: Counter(), 2: Counter()}
    for unit, body in zip(played.units, board(name).bodies, strict=True):
        facing = tuple(step if unit.side == 1 else -step for step in STEPS[unit.facing])
        rest = replace(unit, name="", side=0, at=(0, 0), facing=None)
        seats[unit.side][rest, from_seat(unit.side, body.squares), facing] += 1
    assert seats[1] == seats[2]
    assert seats[1].total() >= 5
    first, second = played.zones
    assert [(zone.kind, zone.side) for zone in played.zones] == [("deploy", 1), ("deploy", 2)]
    assert from_seat(1, first.squares) == from_seat(2, second.squares)


@pytest.mark.parametrize("name", MIRRORED)
def test_a_mirrored_deploy_zone_holds_its_side_and_is_not_cut_off(name):
    placed = board(name)
    for body in placed.bodies:
        zone = next(zone for zone in scenario(name).zones if zone.side == body.team)
        assert set(body.squares) <= set(zone.squares)
        reached = roaming(placed.ground, body)
        assert all(other.at in reached for other in placed.bodies)


@pytest.mark.parametrize("name", MIRRORED)
def test_a_mirrored_deploy_zone_has_room_for_a_colossus_and_its_band(name):
    band = Warband("", tuple(map(Member, ("colossus", "knight", "archer", "healer"))))
    deployed, _ = Deployer(arena_of(scenario(name), LIBRARY), LIBRARY).deploy({1: band, 2: band})
    assert len(deployed.units) == 8


def test_no_walker_gets_past_the_pair_on_the_bridge_until_they_let_go():
    placed = board("bridge")
    [(post, pair)] = [(square, each) for square, each in placed.standing.items() if len(each) == 2]
    x, y = post
    assert [scenario("bridge").terrain[y + dy][x] for dy in (-1, 0, 1)] == ["water", "open", "water"]
    behind = {body.at for body in placed.bodies if body.team == 1} - {post}
    walkers = [body for body in placed.bodies if body.team == 2 and "flier" not in body.traits]
    assert behind
    assert walkers
    for walker in walkers:
        assert not behind & roaming(placed.ground, walker, pair)
        assert behind <= roaming(placed.ground, walker, [body._replace(hold=False) for body in pair])


def test_the_colossus_cannot_enter_the_alleys_that_a_smaller_body_could():
    placed = board("alleys")
    [colossus] = bodies("alleys", "colossus")
    heroes = {square for body in placed.bodies if body.team == 1 for square in body.squares}
    market = roaming(placed.ground, colossus)
    assert len(market) > 4 * len(colossus.squares)
    assert not heroes & market
    assert heroes <= roaming(placed.ground, colossus._replace(footprint=square_footprint(1)))


def test_the_dragon_is_the_leader_and_hides_its_shaman_from_the_knight():
    placed = board("lair")
    [dragon], [shaman], [knight] = (bodies("lair", each) for each in ("dragon", "shaman", "knight"))
    assert [unit.creature for unit in scenario("lair").units if unit.leader] == ["dragon"]
    assert not sees(placed, knight, shaman)
    assert sees(Board(placed.ground, [body for body in placed.bodies if body != dragon]), knight, shaman)


@pytest.mark.parametrize("name", ["alleys", "lair"])
def test_a_beast_that_can_be_shot_from_out_of_its_reach_must_fall_in_the_stated_time(name):
    played = scenario(name)
    [deadline] = played.events
    assert (played.objective, deadline.when, deadline.win) == ("leader", "round", 2)
    assert f"within {deadline.round - 1} rounds" in played.texts["objective_text"]
    assert f"{deadline.round - 1}ラウンド以内" in played.texts["objective_text_ja"]


def test_only_the_ambushed_side_is_unaware_and_unready():
    assert {(unit.side, unit.unaware, unit.unready) for unit in scenario("ambush").units} == {
        (1, False, False),
        (2, True, True),
    }


def test_the_three_sides_start_equally_far_from_the_stones():
    [zone] = scenario("crossroads").zones
    placed = board("crossroads")
    nearest = {}
    for body in placed.bodies:
        steps = Movement(placed, body).reach(30).steps
        least = min(n for at, n in steps.items() if set(body.placed(at).squares) & set(zone.squares))
        nearest[body.team] = min(least, nearest.get(body.team, least))
    assert (zone.kind, zone.side) == ("goal", 0)
    assert nearest[1] == nearest[2] == nearest[3]


@pytest.mark.parametrize("name", [name for name in NAMES if name not in SCENARIOS])
def test_only_the_ambushed_start_in_a_line_of_fire(name):
    placed, units = board(name), scenario(name).units
    shooters = [body for body in placed.bodies if units[body.id].creature in SHOOTERS]
    assert shooters
    for shooter in shooters:
        seen = [body for body in placed.bodies if body.team != shooter.team and sees(placed, shooter, body)]
        assert [units[body.id].name for body in seen if not units[body.id].unaware] == []


def test_no_runner_gets_past_either_pair_of_goblins_to_the_gate():
    placed, [goal] = board("escape"), scenario("escape").zones
    [runner] = bodies("escape", "soldier")
    pairs = [each for each in placed.standing.values() if len(each) == 2]
    assert len(pairs) == 2
    for pair in pairs:
        assert not set(goal.squares) & roaming(placed.ground, runner, pair)
        assert set(goal.squares) <= roaming(placed.ground, runner, pair[:1])


@pytest.mark.parametrize("name", SCENARIOS)
def test_nobody_starts_a_scenario_in_sight_of_an_enemy(name):
    placed = board(name)
    pairs = [(one, other) for one, other in combinations(placed.bodies, 2) if one.team != other.team]
    assert pairs
    assert not any(sees(placed, one, other) for one, other in pairs)


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_speaks_from_start_to_end_in_both_languages(name):
    played = scenario(name)
    assert {"start", "victory"} < {event.when for event in played.events if "say" in event.texts}
    assert {"objective_text", "victory", "defeat"} <= set(played.texts)
    for texts in played.texts, *(event.texts for event in played.events):
        assert {f"{key}_ja" for key in texts if not key.endswith("_ja")} <= set(texts)
    for event in played.events:
        english, japanese = (
            re.findall("^(.+?): ", event.texts.get(key, ""), re.M) for key in ("say", "say_ja")
        )
        assert english == japanese
        assert set(english) <= {unit.name for unit in played.units}


def ground_by_round(name):
    """The terrain that can change, with doors open: at the start, and after each round's event."""
    played = scenario(name)
    absent = {number for number, thing in enumerate(played.things) if thing.absent or thing.kind == "door"}
    yield played.terrain_without(tuple(absent))
    for event in played.events:
        if event.when == "round" and event.add:
            for number, thing in enumerate(played.things):
                if set(thing.names) & set(event.remove):
                    absent.add(number)
                if set(thing.names) & set(event.add):
                    absent.discard(number)
            yield played.terrain_without(tuple(absent))


def test_soot_in_the_hall_marks_just_what_burns_next():
    tiled = skirmish("hall").tiled
    fires = [{at for at, kind in kinds.items() if kind == "fire"} for kinds in ground_by_round("hall")]
    assert len(fires) > 5
    for number, (now, later) in enumerate(pairwise(fires), 1):
        soot = next(
            each for each in tiled.layers if isinstance(each, TileLayer) and each.name == f"Blaze {number}"
        )
        assert now < later
        assert {divmod(i, tiled.width)[::-1] for i, cell in enumerate(soot.cells) if cell} == later - now


def test_the_tide_only_rises_and_treats_both_teams_alike():
    played = scenario("tide")

    def opposite(square):
        return len(played.terrain[0]) - 1 - square[0], len(played.terrain) - 1 - square[1]

    assert played.terrain == tuple(row[::-1] for row in played.terrain[::-1])
    low, flood, high = (
        {at for at, kind in kinds.items() if kind == "water"} for kinds in ground_by_round("tide")
    )
    assert low < flood < high
    assert all(sea == set(map(opposite, sea)) for sea in (flood, high))
    assert {(unit.creature, unit.side + 1, opposite(unit.at)) for unit in played.units if unit.side % 2} == {
        (unit.creature, unit.side, unit.at) for unit in played.units if not unit.side % 2
    }
