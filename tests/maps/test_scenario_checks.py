"""What a scenario's properties mean, and what `check` says of those that are wrong."""

import pytest

from game.content import limits
from game.content.skirmish import load_skirmish, map_warnings
from game.rules.data.scenario import Join, MapEvent, Outfit
from tests.maps.making import box, event, layer, objects, properties, save_plan, tag, unit
from tests.maps.test_skirmish import errors

# A field, and a cell at (6, 0) whose doorway is (5, 0).
FIELD = "....... .....## .....##"
PAIR = unit("Ann", 0, 0) + unit("Bo", 2, 2, side=2, group="Band")
CELL = box(5, 0, inner=properties(locked=True), type="door", name="Cell")


def saved(folder, things="", *more, **own):
    return save_plan(folder, FIELD, properties(**own), objects(PAIR, things), *more)


def test_an_event_is_read_whatever_its_case_commas_and_spaces(tmp_path, library):
    given = {
        "When": " FALLS  Old Tom ",
        "Join": "old tom ３、BAND 1",
        "give": "Salve，pike",
        "say_ja": "よし",
    }
    things = unit(" Old Tom", 1, 1, weapons="none", wears=" Shield ", hp=0) + event(
        id=9, name=" End ", **given
    )
    things += event(3, 1, id=8, when="Enter", by=2, after="END", repeat="yes", win=0, remove="Things")
    scenario = load_skirmish(saved(tmp_path, things, teams="3 + 1", victory_ja="勝利"), library).scenario
    enter, falls = scenario.events
    assert (enter.by_side, enter.after, enter.squares, enter.repeat, enter.win) == (
        2,
        ("end",),
        ((3, 1),),
        True,
        None,
    )
    joins = Join("old tom", 3), Join("band", 1)
    assert falls == MapEvent(
        "falls",
        "end",
        subject="old tom",
        join=joins,
        give=("salve", "pike"),
        texts={"say_ja": "よし"},
        thing=0,
    )
    tom = scenario.units[2]
    assert (tom.outfit, tom.hp, tom.layers) == (Outfit(weapons=(), wears=("shield",)), None, ("things",))
    assert (scenario.teams, scenario.texts) == (((1, 3),), {"victory_ja": "勝利"})


@pytest.mark.parametrize(
    ("things", "cause"),
    [
        (event(when="strat"), "unknown when 'strat'; did you mean 'start'?"),
        (event(when="falls"), "write it as 'falls NAME'"),
        (event(when="round three"), "write it as 'round 3'"),
        (event(when="round 0"), "needs a round from 1"),
        (event(say="Hello."), "the property 'when' is missing; use one of start, round 3"),
        (event(wen="start"), "is 'wen' meant for it?"),
        (event(when="hurt Anne"), "when: no unit or group is named 'anne'; did you mean 'ann'?"),
        (CELL + event(when="start", remove="Cel"), "object or layer is named 'cel'; did you mean 'cell'?"),
        (CELL + event(when="start", wake="Cell"), "wake: no unit or group is named 'cell'"),
        (event(when="start", unless="Ann"), "unless: no event is named 'ann'"),
        (event(when="start", join="Bo"), "join needs a name and a side"),
        (event(when="start", win=3), "win: side 3 has no units"),
        (event(when="use", by=9), "by '9' is past the limit of 8"),
        (event(9, 9, when="use"), "the event is not on the map"),
        (event(when="start", give="slave"), "did you mean 'salve'?"),
        (event(name="A", when="start", after="a"), "the event waits on itself"),
        (
            "".join(event(name=a, when="start", after=b) for a, b in ("AB", "BC", "CA")),
            "the events wait on each other: 'a' after 'b' after 'c' after 'a'",
        ),
        (event(when="start", say="x" * 10_001), "say has 10001 letters, past the limit of 10000"),
        (event(when="start", add="Bo," * 101), "add lists 101, past the limit of 100"),
        (box(1, 1, inner=properties(gives="gold"), type="chest"), "unknown gives 'gold'"),
        (unit("Cy", 1, 1, stance="gaurd"), "did you mean 'guard'?"),
        (unit("Cy", 1, 1, weapons="pike," * 7), "weapons lists 7, past the limit of 6"),
        (unit("Cy", 1, 1, absent="later"), "absent must be true or false"),
        (unit("Cy", 7, 0, arrives=2), "it is not wholly on the map"),
        (CELL + unit("Cy", 5, 0), "is wall, because of the door there"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_refused_with_its_place_and_cause(tmp_path, library, things, cause):
    (error,) = errors(saved(tmp_path, things), library)
    assert error.startswith("layer 'things', object ") and cause in error


@pytest.mark.parametrize(
    ("teams", "cause"),
    [
        ("1 and 2", "as '1+3, 2+4'"),
        ("1+3", "side 3, which has no units"),
        ("1+2, 2", "2 twice"),
        ("1+2", "needs two"),
    ],
)
def test_bad_teams_are_refused(tmp_path, library, teams, cause):
    (error,) = errors(saved(tmp_path, teams=teams), library)
    assert error.startswith("map properties: teams") and cause in error


def test_too_many_events_or_things_are_refused(tmp_path, library, monkeypatch):
    assert errors(saved(tmp_path, event(when="start") * (limits.MAX_EVENTS + 1)), library) == [
        "map: has 501 events, past the limit of 500"
    ]
    assert "limit of 2000 things" in errors(saved(tmp_path, CELL * (limits.MAX_THINGS + 1)), library)[0]
    monkeypatch.setattr("game.content.skirmish.things.MAX_THING_SQUARES", 20)
    assert (
        "limit of 20 squares"
        in errors(saved(tmp_path, "", layer([1] * 21, properties(absent=True))), library)[0]
    )


def test_another_games_event_among_our_units_is_only_warned_of(tmp_path, library):
    skirmish = load_skirmish(saved(tmp_path, event(script="intro.lua", repeat=3)), library)
    assert [each.cause for each in skirmish.warnings] == ["ignored: an event needs the property 'when'"]


OPENER = event(3, 0, when="use", remove="Cell")
GOAL = box(0, 2, type="goal")


@pytest.mark.parametrize(
    ("things", "own", "causes"),
    [
        (CELL + OPENER + unit("Cy", 6, 0, side=2), {}, []),
        (box(5, 0, type="door") + unit("Cy", 6, 0, side=2), {}, []),
        (CELL + unit("Cy", 6, 0, side=2), {}, ["the door is locked, and no event", "it is walled in"]),
        (CELL + unit("Cy", 6, 0, side=2), {"objective": "survive", "round_limit": 3}, ["the door is locked"]),
        (box(5, 0, inner=properties(terrain="water")) + unit("Cy", 6, 0, side=2), {}, []),
        (CELL + event(6, 0, when="use", remove="Cell"), {}, ["no unit that may set it off can get to it"]),
        (CELL + OPENER + event(6, 0, when="enter", say="In."), {}, []),
        (
            CELL + GOAL + unit("Cy", 6, 0, must_escape=True),
            {"objective": "escape"},
            ["the door is locked", "it must escape, but it cannot reach"],
        ),
        (
            GOAL + unit("Cy", 4, 0, side=2, must_escape=True),
            {"objective": "escape"},
            ["never in side 1's team"],
        ),
        (unit("Cy", 1, 1, must_escape=True), {}, ["must_escape has no effect"]),
        (box(5, 1, type="door"), {}, ["there is a wall under the door"]),
        (unit("Cy", 1, 1, absent=True), {}, ["it is absent, and no event adds it"]),
        (box(1, 1, inner=properties(absent=True)), {}, ["it is absent, and no event adds it"]),
        (event(when="start", add="Bo"), {}, ["add: 'bo' is there already"]),
        (event(when="start", wake="Band"), {}, ["wake: 'band' is no guard"]),
        (event(when="start"), {}, ["the event does nothing"]),
        (event(when="victory", win=2), {}, ["win has no effect after victory"]),
        (event(when="start", by=2, say="Hi."), {}, ["by has no effect"]),
        (
            event(when="round 5", say="Hi.") + unit("Cy", 1, 1, arrives=6),
            {"round_limit": 4},
            ["round 6", "round 5"],
        ),
        (GOAL, {"objective": "hold", "hold_rounds": 5, "round_limit": 4}, ["held for 5 rounds"]),
        (GOAL, {}, ["the goal zone has no effect without an objective"]),
        (unit("Cy", 1, 1, leader=True), {}, ["a leader has no effect without an objective"]),
        (unit("Cy", 1, 1, hp=99), {}, ["hp 99 is more than the soldier has"]),
        (unit("Cy", 1, 1, figure="Knigt"), {}, ["unknown figure 'knigt'; did you mean 'knight'?"]),
        (
            event(when="start", say="Hi.", sya_ja="や", music="a"),
            {},
            ["did you mean 'say_ja'?", "no effect on an event"],
        ),
        (box(1, 1, inner=properties(when="start")), {}, ["it has 'when', but its class is not 'event'"]),
        (box(1, 1, type="dor"), {}, ["unknown class 'dor'; did you mean 'door'?"]),
        ("", {"side_3_name": "Guests", "side_2_name_ja": "賊"}, ["side 3 is given a name"]),
    ],
    ids=lambda value: value[0][:24] if isinstance(value, list) and value else "",
)
def test_check_warns_of_just_what_cannot_work(tmp_path, library, things, own, causes):
    found = map_warnings(load_skirmish(saved(tmp_path, things, **own), library), library, ["knight"])
    assert len(found) == len(causes), found
    assert all(cause in warning.cause for cause, warning in zip(causes, found, strict=True)), found


def test_an_absent_layer_is_warned_of_once_and_a_hidden_one_when_it_is_added(tmp_path, library):
    camp = tag("objectgroup", properties(absent=True) + box(1, 1) + box(2, 1), name="Camp")
    mist = layer([1] * 21, properties(absent=True), name="Mist", visible=0)
    path = saved(tmp_path, event(when="start", add="Mist"), camp, mist)
    assert sorted(
        f"{each.place}: {each.cause}" for each in map_warnings(load_skirmish(path, library), library)
    ) == [
        "layer 'Camp': it is absent, and no event adds it",
        "layer 'Mist': it is hidden in Tiled, so it will not show when it is added",
    ]
