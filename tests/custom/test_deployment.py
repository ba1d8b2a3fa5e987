import random
from itertools import combinations

import pytest

from game.board.geometry import steps_between
from game.content.skirmish import bundled_maps, find_map, load_skirmish
from game.content.skirmish.arenas import arena_of, objectives_of, with_objective, zones_of
from game.content.skirmish.deployment import Deployer, NoRoom
from game.rules.data.placement import board_of, placement_faults
from game.rules.data.scenario import Placement, Scenario, Zone
from game.rules.warbands.warband import Member, Warband, start_fault, warband_cost

FIELD = (("open",) * 20,) * 9


def planned(plan, **more):
    """A digit is a square of that side's deploy zone."""
    rows = plan.split()
    zones = [
        Zone("deploy", int(n), tuple((x, y) for y, r in enumerate(rows) for x, c in enumerate(r) if c == n))
        for n in "123"
        if n in plan
    ]
    terrain = tuple(tuple("wall" if c == "#" else "open" for c in row) for row in rows)
    return Scenario(terrain, zones=tuple(zones), **more)


def band(*creatures):
    return Warband("", tuple(map(Member, creatures)))


def deploy(library, plan, *bands, **more):
    arena = arena_of(planned(plan, **more), library)
    return Deployer(arena, library).deploy(dict(enumerate(bands, 1)))


@pytest.mark.parametrize("path", bundled_maps(), ids=lambda path: path.stem)
def test_random_warbands_stand_legally_in_their_zones_on_every_bundled_map(library, path):
    scenario = load_skirmish(path, library).scenario
    quartermaster = Deployer(arena_of(scenario, library), library)
    zones = quartermaster.zones
    assert list(zones) == scenario.sides and quartermaster.arena.objective == scenario.objective
    assert all(one.isdisjoint(other) for one, other in combinations(zones.values(), 2))
    for budget, least in ((500, 400), (3000, 1200)):
        warbands = {side: quartermaster.buy(side, budget, random.Random(side)) for side in zones}
        assert all(least <= warband_cost(each, library) <= budget for each in warbands.values())
        placed, own = quartermaster.deploy(warbands)
        assert placement_faults(placed, own) == []
        for body in board_of(placed, own).bodies:
            assert set(body.squares) <= zones[placed.units[body.id].side]


def test_a_lever_does_not_wait_for_the_fall_of_a_unit_that_the_arena_has_not(library):
    scenario = load_skirmish(find_map("rescue"), library).scenario
    [before], [after] = (
        [e for e in each.events if e.when == "use"] for each in (scenario, arena_of(scenario, library))
    )
    assert before.after and not after.after
    assert after.remove == before.remove


def test_drawn_zones_are_used_as_they_are_for_any_number_of_sides(library):
    arena = arena_of(planned("11..3..22"), library)
    assert zones_of(arena) == {1: {(0, 0), (1, 0)}, 2: {(7, 0), (8, 0)}, 3: {(4, 0)}}


def test_zones_grow_round_the_maps_units_but_keep_off_the_goal_and_each_other(library):
    units = Placement("Ann", "guard", 1, (2, 4)), Placement("", "guard", 2, (16, 4))
    goal = Zone("goal", 1, ((4, 4),))
    scenario = Scenario(FIELD, units, (goal,), briefing="Save Ann", objective="escape", escape_count=1)
    arena = arena_of(scenario, library)
    zones = zones_of(arena)
    assert (arena.units, arena.briefing, arena.escape_count, arena.objective) == ((), "", None, "escape")
    assert (2, 4) in zones[1] and (4, 4) not in zones[1] and min(map(len, zones.values())) >= 20
    assert min(steps_between(a, b) for a in zones[1] for b in zones[2]) >= 6


def test_a_map_with_neither_units_nor_zones_gets_two_zones(library):
    zones = zones_of(arena_of(Scenario(FIELD), library))
    assert list(zones) == [1, 2] and zones[1].isdisjoint(zones[2])


def test_in_a_vast_zone_a_warband_starts_near_the_middle(library):
    placed, _ = deploy(library, ("1" * 61 + ".2 ") * 61, band("giant", "guard"), band("guard"))
    assert all(steps_between(unit.at, (30, 30)) <= 5 for unit in placed.units[:2])


def test_an_objective_for_a_side_that_is_not_there_becomes_a_rout_without_its_time_limit(library):
    arena = arena_of(planned("22...33", objective="survive", round_limit=4), library)
    assert (arena.objective, arena.round_limit) == ("rout", None)
    kept = arena_of(planned("11...22", objective="survive", round_limit=4), library)
    assert (objectives_of(kept), kept.round_limit) == (["survive", "rout", "leader"], 4)
    assert with_objective(kept, "rout").round_limit is None


def test_the_dearest_member_leads_only_where_leaders_count(library):
    bands = band("guard", "captain"), band("beast", "guard")
    led, _ = deploy(library, "11...22", *bands, objective="leader")
    assert [unit.leader for unit in led.units] == [False, True, False, True]
    assert not any(unit.leader for unit in deploy(library, "11...22", *bands)[0].units)


def test_units_share_squares_only_when_they_must_and_a_fifth_finds_no_room(library):
    placed, _ = deploy(library, "11...22", band("guard", "guard"), band(*["guard"] * 4))
    assert sorted(unit.at[0] for unit in placed.units) == [0, 1, 5, 5, 6, 6]
    with pytest.raises(NoRoom) as cramped:
        deploy(library, "11...22", band("guard"), band(*["guard"] * 4, "beast"))
    assert (cramped.value.side, cramped.value.member) == (2, Member("beast"))


def test_great_bodies_are_packed_into_a_zone_that_just_holds_them(library):
    placed, _ = deploy(library, "11111..2 " * 3, band("giant", "giant"), band("guard"))
    assert sorted(unit.at for unit in placed.units[:2]) == [(0, 0), (2, 0)]


def test_nobody_starts_in_a_closed_room_while_there_is_open_ground(library):
    placed, _ = deploy(
        library, "1#11#1..2 .####.... .........", band("guard", "guard", "guard"), band("guard")
    )
    assert {unit.at for unit in placed.units[:3]} == {(0, 0), (5, 0)}


def test_the_computer_buys_nothing_too_large_to_leave_its_zone(library):
    plan = "1111#..2 1111#..2 1111...2 1111#..2"
    quartermaster = Deployer(arena_of(planned(plan), library), library)
    bought = {m.creature for n in range(10) for m in quartermaster.buy(1, 900, random.Random(n)).members}
    assert {library.creatures[id].stands_on.height for id in bought} == {1}


def test_a_start_is_refused_outside_the_zone_and_wherever_a_move_could_not_end(library):
    units = [("giant", (0, 0)), ("guard", (4, 0)), ("guard", (4, 0)), ("guard", (3, 2))]
    scenario = planned("......# ....... .......", units=tuple(Placement("", c, 1, at) for c, at in units))
    board, zone = board_of(scenario, library), {(x, y) for x in range(7) for y in range(3)} - {(5, 2)}
    giant, guard = board.bodies[0], board.bodies[3]
    faults = {
        at: start_fault(board, guard.placed(at), zone) for at in ((5, 2), (6, 0), (1, 1), (4, 0), (0, 0))
    }
    assert faults == {
        (5, 2): "outside",
        (6, 0): "terrain",
        (1, 1): "occupied",
        (4, 0): "crowded",
        (0, 0): None,
    }
    assert start_fault(board, giant.placed((0, 1)), zone) == "outside"
    assert start_fault(board, giant.placed((1, 0)), zone) is None
