import pytest

from game.content.skirmish import bundled_maps, find_map, load_skirmish, map_warnings, user_maps
from game.problems import BadInput
from game.rules.data.scenario import Placement, Zone
from tests.maps.making import box, layer, objects, plan_of, properties, save_plan, tag, unit

FIELD = "..... ..... ..#.."
PAIR = objects(unit("Ann", 0, 0), unit("Bo", 4, 0, side=2))


def errors(path, library):
    with pytest.raises(BadInput) as caught:
        load_skirmish(path, library)
    return [f"{problem.place}: {problem.cause}" for problem in caught.value.problems]


def advised(path, library):
    return [
        f"{problem.place}: {problem.cause}" for problem in map_warnings(load_skirmish(path, library), library)
    ]


def test_units_zones_and_map_properties_are_read_whatever_their_case(tmp_path, library):
    given = properties(
        Creature=" Ogre", SIDE="２", facing="West", size=1.0, hold="no", leader=True, unaware=1, unready=True
    )
    things = objects(
        unit("Ann", 0.9, 1.9),
        tag("object", given, name="Grum", class_=" Unit ", gid=1, x=12, y=8, width=8, height=8),
        box(0, 0, 2, 1, type="goal"),
        tag("object", properties(side=2) + "<point/>", type="deploy", x=17, y=9),
    )
    told = properties(
        Title="Ford", title_ja="浅瀬", briefing="Hold.", turns="Phases", objective="hold", hold_rounds="2"
    )
    skirmish = load_skirmish(save_plan(tmp_path, FIELD, told, things), library)
    scenario = skirmish.scenario
    assert scenario.units == (
        Placement("Ann", "soldier", 1, (0, 1)),
        Placement("Grum", "ogre", 2, (3, 0), "west", 1, False, True, True, True),
    )
    assert scenario.zones == (Zone("goal", 0, ((0, 0), (1, 0))), Zone("deploy", 2, ((4, 2),)))
    assert (scenario.title, scenario.briefing, scenario.turns) == ("Ford", "Hold.", "phases")
    assert (scenario.objective, scenario.hold_rounds, scenario.round_limit) == ("hold", 2, None)
    assert (skirmish.warnings, map_warnings(skirmish, library), skirmish.tiled.properties["title_ja"]) == (
        (),
        [],
        "浅瀬",
    )


def test_every_problem_is_reported_at_once_by_layer_name_and_square(tmp_path, library):
    things = objects(
        unit("A", 0, 0, creature="orge"),
        unit("B", 1, 0, side=9),
        unit("C", 2, 2, hold="maybe"),
        unit("D", 4, 0, creature="ogre"),
        unit("E", 0, 1),
        unit("F", 0, 1, side=2),
        box(3, 1, inner=properties(creature="soldier", sied=1), name="G", type="unit"),
    )
    path = save_plan(
        tmp_path, FIELD, properties(round_limit=0), layer([0] * 15, properties(terrain="watr")), things
    )
    assert [each.removeprefix("layer 'things', object ") for each in errors(path, library)] == [
        "layer 'ground': unknown terrain 'watr'; did you mean 'water'?",
        "'A', square (0, 0): unknown creature 'orge'; did you mean 'ogre'?",
        "'B', square (1, 0): side '9' is past the limit of 8",
        "'C', square (2, 2): hold must be true or false, not 'maybe'",
        "'G', square (3, 1): the property 'side' is missing; is 'sied' meant for it?",
        "map properties: round_limit must be a whole number from 1 to 9999, not '0'",
        "'C', square (2, 2): the soldier cannot stand here: square (2, 2) is wall,"
        " because of the layer 'ground' (B16)",
        "'D', square (4, 0): the ogre cannot stand here: it is not wholly on the map (B9)",
        "'F', square (0, 1): the soldier cannot stand here: it shares a square with an enemy (B6)",
    ]


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        (properties(objective="leader") + PAIR, "needs a unit with the property leader"),
        (properties(objective="hold") + PAIR, "needs a zone of class goal"),
        (
            properties(objective="escape") + PAIR + objects(box(1, 1, inner=properties(side=2), type="goal")),
            "goal for side 1",
        ),
        (
            properties(objective="escape", escape_count=2) + PAIR + objects(box(1, 1, type="goal")),
            "but side 1 has 1",
        ),
        (properties(objective="survive") + PAIR, "needs the property round_limit"),
        (objects(unit("Ann", 0, 0)), "every unit is on side 1"),
        (objects(unit("Ann", 0, 0) * 201), "201 units, past the limit of 200"),
        (PAIR + objects(box(9, 9, type="goal")), "covers the centre of no square"),
    ],
    ids=range(8),
)
def test_a_battle_that_cannot_be_played_is_refused(tmp_path, library, parts, cause):
    (error,) = errors(save_plan(tmp_path, FIELD, parts), library)
    assert cause in error


def test_on_another_games_map_our_names_are_ignored_with_a_warning(tmp_path, library):
    things = objects(
        box(0, 0, type="unit"),
        box(1, 0, inner=properties(side="red"), type="deploy"),
        box(2, 0, inner=properties(terrain=3)),
    )
    skirmish = load_skirmish(
        save_plan(tmp_path, FIELD, properties(turns=12, objective="escape"), things), library
    )
    scenario = skirmish.scenario
    assert (plan_of(scenario), scenario.units, scenario.zones, scenario.turns, scenario.objective) == (
        FIELD,
        (),
        (),
        "ap",
        "rout",
    )
    assert [(each.warning, each.cause[:8]) for each in skirmish.warnings] == [(True, "ignored:")] * 5


def test_a_creature_that_is_no_unit_is_not_dropped_in_silence(tmp_path, library):
    path = save_plan(
        tmp_path, FIELD, PAIR, objects(box(1, 1, inner=properties(creature="ogre"), type="unti"))
    )
    assert [each.cause for each in load_skirmish(path, library).warnings] == [
        "ignored: it has a creature, but its class is 'unti', not 'unit'"
    ]


def test_advice_names_misspellings_and_leaves_the_designers_own_names_off_our_objects(tmp_path, library):
    things = objects(unit("Cy", 1, 1, facng="east", mood="grim"), box(0, 2, type="deplyo", name="camp"))
    assert advised(
        save_plan(tmp_path, FIELD, properties(roundLimit=3, music="a"), PAIR, things), library
    ) == [
        "map properties: unknown property 'roundLimit'; did you mean 'round_limit'?",
        "layer 'things', object 'Cy', square (1, 1): unknown property 'facng'; did you mean 'facing'?",
        "layer 'things', object 'Cy', square (1, 1): unknown property 'mood'; it has no effect on a unit",
        "layer 'things', object 'camp', square (0, 2): unknown class 'deplyo'; did you mean 'deploy'?",
    ]


def test_advice_tells_of_sides_that_cannot_meet_unless_one_can_cross(tmp_path, library):
    assert advised(save_plan(tmp_path, "..~..", PAIR), library) == [
        "map: sides 1 and 2 cannot reach each other"
    ]
    flier = next(id for id, each in library.creatures.items() if "flier" in each.traits)
    assert (
        advised(
            save_plan(tmp_path, "..~..", PAIR, objects(unit("Wing", 1, 0, creature=flier, size=1))), library
        )
        == []
    )


def test_advice_tells_of_a_large_unit_behind_a_narrow_door(tmp_path, library):
    things = objects(unit("Grum", 0, 0, creature="ogre"), unit("Bo", 5, 0, side=2))
    (warning,) = advised(save_plan(tmp_path, "..#... ...... ..#...", things), library)
    assert warning.startswith("layer 'things', object 'Grum', square (0, 0): it cannot leave its room")
    assert advised(save_plan(tmp_path, "..#... ...... ......", things), library) == []


def test_advice_tells_of_a_goal_out_of_reach(tmp_path, library):
    path = save_plan(
        tmp_path, ".....#.", properties(objective="escape"), PAIR, objects(box(6, 0, type="goal"))
    )
    assert advised(path, library) == ["map: side 1 cannot reach its goal zone"]


def test_a_map_is_found_by_path_by_bundled_name_or_by_the_players_name(tmp_path, user_folder, monkeypatch):
    monkeypatch.setattr("game.content.folders.MAPS", tmp_path / "bundled")
    bundled = save_plan(tmp_path / "bundled", "..", name="ford.tmx")
    own = save_plan(user_folder / "maps" / "pack", "..", name="My Cave.TMX")
    assert (bundled_maps(), user_maps()) == ([bundled], [own])
    assert [find_map(each) for each in ("Ford", "my cave", str(own))] == [bundled, own, own]
    with pytest.raises(BadInput, match=r"frod: there is no such file.*did you mean 'ford'"):
        find_map("frod")


def test_a_name_keeps_its_meaning_when_a_later_release_bundles_a_map_of_that_name(user_folder):
    gate, arena = (save_plan(user_folder / "maps", "..", name=name) for name in ("gate.tmx", "arena.tmx"))
    assert find_map("gate") == gate
    assert find_map("arena") != arena
