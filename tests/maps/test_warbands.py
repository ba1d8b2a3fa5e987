import random

import pytest

from game.board.geometry import steps_between
from game.board.ground import Ground
from game.content.skirmish import with_warbands
from game.content.skirmish.regions import Regions
from game.problems import BadInput
from game.rules.data.placement import placement_faults
from game.rules.data.scenario import Placement, Scenario, Zone


def scenario_of(plan, **more):
    return Scenario(
        tuple(tuple("wall" if letter == "#" else "open" for letter in row) for row in plan.split()), **more
    )


def squares(scenario, side):
    return [unit.at for unit in scenario.units if unit.side == side]


def flood(plan, start):
    rows, found = plan.split(), [start]
    for x, y in found:
        near = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        found += [
            (u, v)
            for u, v in near
            if 0 <= v < len(rows) and 0 <= u < len(rows[0]) and rows[v][u] == "." and (u, v) not in found
        ]
    return set(found)


def test_on_a_wide_field_the_warbands_start_about_thirty_steps_apart(library):
    scenario = with_warbands(scenario_of(" ".join(["." * 100] * 60), objective="leader"), library)
    assert [unit.creature for unit in scenario.units] == list(library.rulings.warband) * 2
    assert 24 <= min(steps_between(a, b) for a in squares(scenario, 1) for b in squares(scenario, 2)) <= 30
    assert [unit.side for unit in scenario.units if unit.leader] == [1, 2]


def test_on_any_ground_the_warbands_stand_soundly_in_the_largest_region(library):
    for seed in range(150):
        dice = random.Random(seed)
        width, height = dice.randint(2, 12), dice.randint(1, 9)
        plan = ".." + " ".join("".join(dice.choices(".#", (3, 2), k=width)) for _ in range(height))[2:]
        scenario = with_warbands(scenario_of(plan), library)
        ground = flood(plan, scenario.units[0].at)
        regions = Regions(Ground(scenario.terrain, library.terrain))
        assert set(regions.squares(regions.largest())) == ground
        assert {unit.at for unit in scenario.units} <= ground
        assert (scenario.sides, placement_faults(scenario, library)) == ([1, 2], [])


def test_members_that_do_not_fit_in_their_zone_are_left_out(library):
    zones = (Zone("deploy", 2, ((0, 0), (1, 0), (2, 0))),)
    scenario = with_warbands(scenario_of("#" + "." * 19, zones=zones), library)
    assert sorted(squares(scenario, 2)) == [(1, 0), (2, 0)]
    assert sorted(squares(scenario, 1)) == [(x, 0) for x in range(15, 20)]


def test_a_scenario_with_units_is_unchanged(library):
    scenario = scenario_of("....", units=(Placement("", "soldier", 1, (0, 0)),))
    assert with_warbands(scenario, library) is scenario


@pytest.mark.parametrize(
    ("plan", "zones", "cause"),
    [
        ("##", (), "on connected ground"),
        (".#.", (), "on connected ground"),
        ("#....", (Zone("deploy", 2, ((0, 0),)),), "side 2 in its deploy zone"),
    ],
)
def test_no_room_is_bad_input(library, plan, zones, cause):
    with pytest.raises(BadInput, match=f"cave.tmx: map: there is no room for .*{cause}"):
        with_warbands(scenario_of(plan, zones=zones), library, "cave.tmx")
