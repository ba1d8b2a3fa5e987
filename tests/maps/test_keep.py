"""The rescue that the manual builds: it loads, plays as written, and is drawn as it stands."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.board.movement import Movement
from game.cli.inspection import describe
from game.content.plain_map import PlainMap
from game.content.shown_map import shown_map
from game.content.skirmish import load_skirmish, map_warnings
from game.content.skirmish.arenas import arena_of, zones_of
from game.records import Match, Seat, match_map, read_record, write_record
from game.rules.state.commands import Interact, Move, Use
from game.rules.state.events import Happened
from game.turns import refusal
from game.turns.legal_commands import legal_commands, rest
from tests.maps.making import box, layer, objects, pictures_of, properties, save_plan
from tools.driver import Driver

KEEP = Path(__file__).parent / "fixtures/keep.tmx"
MANUAL = Path(__file__).parents[2] / "docs/scenarios.md"
START, FREED, BURN, BELL, VICTORY = range(5)
SHUT = {(10, 4): "side_door", (15, 2): "side_door_locked", (11, 1): "chest", (14, 1): "lever"}
OPENED = {(10, 4): "side_door_open", (15, 2): "side_door_open", (11, 1): "chest_open", (14, 1): "lever_used"}


def named(match, name):
    return match.battle.named(name)[0]


def play_until(match, done, name="", wishes=lambda unit: ()):
    """One unit does the first of its wishes that it may, and everybody else does nothing."""
    while not done():
        battle, pending = match.battle, match.battle.pending
        if pending.kind != "act":
            match.play(legal_commands(battle)[0])
            continue
        unit = battle.units[pending.units[0]]
        wanted = wishes(unit) if unit.name.lower() == name else ()
        match.play(next((wish for wish in wanted if not refusal(battle, wish)), rest(battle, unit)))


def walk(match, name, to):
    def moves(unit):
        path = Movement(match.battle.board, unit.body).reach(99).path_to(to)
        return (Move(unit.id, path[:steps], "combat") for steps in range(len(path), 0, -1))

    play_until(match, lambda: named(match, name).at == to, name, moves)


def use(match, at):
    def done():
        return match.steps[-1].command == Interact(0, at)

    play_until(match, done, "rowan", lambda unit: [Interact(0, at)])


@pytest.fixture(scope="module")
def played(library):
    """The whole rescue, and the battle after each part of it."""
    match = Match.begin(
        load_skirmish(KEEP, library).scenario,
        library,
        1,
        dict.fromkeys(range(1, 5), Seat("", "person")),
        KEEP,
    )
    after = {"start": match.states[-1]}
    for round in (3, 4, 6):
        play_until(match, lambda round=round: match.battle.round == round)
        after[f"round {round}"] = match.states[-1]
    for part, beside, at in (
        ("gate", (9, 4), (10, 4)),
        ("chest", (11, 2), (11, 1)),
        ("lever", (13, 1), (14, 1)),
    ):
        walk(match, "rowan", beside)
        use(match, at)
        after[part] = match.states[-1]
    walk(match, "rowan", (15, 6))
    captain = named(match, "captain").id
    play_until(
        match, lambda: BURN in match.battle.happened, "rowan", lambda u: [Use(0, 5, u.weapon, (), captain)]
    )
    after["fire"] = match.states[-1]
    walk(match, "ysolde", (0, 4))
    return match, after


def test_the_keep_plays_as_written(played):
    match, after = played
    assert [e.event for e in match.events() if isinstance(e, Happened)] == [START, BELL, FREED, BURN, VICTORY]
    assert [after[f"round {n}"].happened for n in (3, 4, 6)] == [(START,), (START,), (START, BELL)]
    assert [after[f"round {n}"].named("hound")[0].status for n in (3, 4)] == ["absent", "standing"]
    assert [after[part].ground.rows[4][10] for part in ("round 6", "gate")] == ["wall", "open"]
    assert after["chest"].units[0].items == (*after["gate"].units[0].items, "salve", "tonic")

    def cell(battle):
        return battle.ground.rows[2][15], battle.named("ysolde")[0].side, battle.named("pursuer")[0].status

    assert (cell(after["chest"]), cell(after["lever"])) == (("wall", 4, "absent"), ("open", 1, "standing"))
    assert {unit.stance for unit in after["round 6"].named("garrison")} == {"guard"}
    assert {unit.stance for unit in after["lever"].named("garrison")} == {"attack"}
    assert [set(after[part].ground.rows[5][12:15]) for part in ("lever", "fire")] == [{"open"}, {"fire"}]
    assert (match.battle.result.winners, match.battle.result.ending) == ((1, 3, 4), "escape")


def test_the_keep_is_read_whole_and_check_has_nothing_to_say(library, played):
    skirmish, start = load_skirmish(KEEP, library), played[1]["start"]
    assert (*skirmish.warnings, *map_warnings(skirmish, library)) == ()
    scenario = skirmish.scenario
    assert (scenario.teams, scenario.players) == (((1, 3, 4),), {3: "computer", 4: "computer"})
    assert scenario.texts["side_4_name"] == "Prisoner"
    assert scenario.events[FREED].texts["objective_text"] == "Bring Ysolde to the western road"
    assert (start.named("jailer")[0].weapon, start.named("ysolde")[0].hp) == ("pike", 4)
    assert [start.placement(start.named(name)[0]).alert for name in ("jailer", "sentry")] == [6, 4]


def test_the_manual_builds_this_very_keep(tmp_path, library):
    page = MANUAL.read_text("utf-8").partition("## Reference")[0]
    own, parts, things = {}, [], []
    for name, kind, square, given in re.findall(r"^\|(.*?)\|(.*?)\|([\d, to]*)\|(.*)\|$", page, re.MULTILINE):
        values = dict(re.findall(r"`(\w+)` (.*?)(?:; (?=`)| $)", given.replace("<br>", "\u2028")))
        values = {key: value.replace("\u2028", "\n") for key, value in values.items()}
        if kind.strip() == "the map":
            own |= values
            continue
        x, y, right, bottom = (list(map(int, re.findall(r"\d+", square))) * 2)[:4]
        if kind.strip() == "a layer":
            cells = [int(x <= n % 20 <= right and y <= n // 20 <= bottom) for n in range(180)]
            parts.append(layer(cells, properties(terrain="fire", **values), name=name))
        else:
            things.append(
                box(x, y, right - x + 1, bottom - y + 1, properties(**values), name=name, type=kind)
            )
    plan = re.search(r"```text\n(.*?)```", page, re.DOTALL)[1]
    built = load_skirmish(save_plan(tmp_path, plan, properties(**own), *parts, objects(*things)), library)

    def gist(scenario):
        """The manual places them in another order."""
        units = sorted(scenario.units, key=lambda unit: unit.name)
        events = sorted(
            (replace(event, thing=None) for event in scenario.events), key=lambda event: event.when
        )
        things = sorted((replace(thing, source="") for thing in scenario.things), key=repr)
        return replace(scenario, units=units, events=events, things=things, beneath=dict(scenario.beneath))

    assert gist(built.scenario) == gist(load_skirmish(KEEP, library).scenario)


def test_the_map_is_shown_as_each_state_has_it(played):
    match, after = played
    start, end = (shown_map(match_map(match), after[part]) for part in ("start", "fire"))
    assert (pictures_of(start), pictures_of(end)) == (SHUT, OPENED)
    assert ["Flames" in [layer.name for layer in each.layers] for each in (start, end)] == [False, True]


def stored_beside(match, folder):
    """A record of the match, whose map is a copy in the folder."""
    shutil.copytree(KEEP.parent, folder, dirs_exist_ok=True)
    write_record(replace(match, map_path=folder / "keep.tmx"), folder / "a.sqh")
    return read_record(folder / "a.sqh")


@pytest.mark.parametrize(
    ("old", "new", "plain"),
    [
        ("<layer ", '<imagelayer name="Sky"/><layer ', False),
        ("You came!", "At last.", False),
        ('name="Flames"', 'name="Blaze"', True),
        ("4,4,4,0", "0,4,4,4", True),
        ("</map>", "", True),
    ],
)
def test_a_changed_map_is_kept_only_while_its_things_are_the_same(played, tmp_path, old, new, plain):
    match = stored_beside(played[0], tmp_path)
    (tmp_path / "keep.tmx").write_text(KEEP.read_text("utf-8").replace(old, new, 1), "utf-8")
    tiled = match_map(match)
    assert isinstance(tiled, PlainMap) == plain
    start, end = shown_map(tiled, match.states[0]), shown_map(tiled, match.battle)
    assert (pictures_of(start), pictures_of(end)) == (SHUT, OPENED)
    if plain:
        # Fire has come, and no wall is drawn in the gate.
        assert [bool(each.layers[1].cells[5 * 20 + 13]) for each in (start, end)] == [False, True]
        assert not start.layers[1].cells[4 * 20 + 10]


def test_the_screen_fades_to_each_change_and_follows_a_replay_back(played):
    match, after = played
    driver = Driver((640, 360))
    driver.app.open_replay(match)
    scene = driver.app.scene

    def red_at_the_fire(part, ms):
        scene.seek(next(n for n, state in enumerate(match.states) if state is after[part]))
        scene.camera.look_at((13.5, 5.5), 16)
        driver.frame(ms)
        scene.draw_ground(driver.app.screen)
        return driver.app.screen.get_at(scene.camera.on_screen((13.5, 5.5))).r

    red_at_the_fire("lever", 500)
    grass = red_at_the_fire("lever", 500)
    at_first, midway, fire = (red_at_the_fire("fire", ms) for ms in (1, 200, 500))
    assert grass == at_first < midway < fire
    red_at_the_fire("lever", 1)
    assert red_at_the_fire("lever", 500) == grass


def test_inspect_tells_of_teams_things_and_events(played):
    start, end = (describe(played[1][part], 1) for part in ("start", "fire"))
    assert start["teams"] == [(1, 3, 4), (2,)]
    assert [(unit["name"], unit["arrives"]) for unit in start["absent"]] == [("Hound", 4), ("Pursuer", None)]
    assert {unit["creature"] for unit in start["units"] if unit["name"] == "Jailer"} == {"soldier"}
    kinds = [sorted(thing["kind"] for thing in each["things"] if thing["there"]) for each in (start, end)]
    assert kinds == [["chest", "door", "door", "lever"], ["chest", "layer", "lever"]]
    assert start["events"][BELL] == {
        "name": "",
        "squares": (),
        "happened": False,
        "when": "round 6",
        "unless": ("freed",),
        "say": "A bell rings, far off.",
    }


def test_a_custom_battle_keeps_the_lever_and_drops_the_story(library):
    arena = arena_of(load_skirmish(KEEP, library).scenario, library)
    (lever,) = arena.events
    assert (lever.remove, lever.join, lever.texts) == (("cell",), (), {})
    assert arena.teams == ((1, 3, 4),) and "objective_text" not in arena.texts
    assert {side for side, squares in zones_of(arena).items() if squares} == {1, 2, 3, 4}
