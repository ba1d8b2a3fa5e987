import pytest
from pygame import Vector2

from game.rules.state.commands import ChooseOrder, Interact, Wait
from game.turns.legal_commands import legal_commands
from game.ui.field.unit_painter import conditions
from game.ui.placing import PlacingScene
from tests.maps.making import box, properties, unit
from tests.ui.story import ANN, FOE, ann_acts, event, labels, scenario, shown, thing

DOOR = thing("door", 3, 2)
FIRE = box(1, 2, inner=properties(terrain="fire"))


def back_to_ann(driver):
    driver.settle()
    while (other := driver.battle.choice.unit).id:
        driver.battle.send(Wait(other.id, other.ap))
        driver.settle()


@pytest.mark.parametrize("turns", ["ap", "phases"])
@pytest.mark.parametrize("by", ["mouse", "cursor", "key"])
def test_choosing_a_door_walks_there_and_opens_it(driver, tmp_path, turns, by):
    driver.app.change_settings(confirm_moves=True)
    scene = ann_acts(driver, scenario(tmp_path, ANN, FOE, DOOR), turns)
    if by == "mouse":
        driver.click((3.5, 2.5))
    else:
        driver.press(*(["interact"] if by == "key" else ["right"] * 3 + ["confirm"]))
    assert "Open the door" in shown(driver) and not scene.match.battle.absent_things
    driver.click((3.5, 2.5)) if by == "mouse" else driver.press("confirm")
    back_to_ann(driver)
    if not scene.match.battle.absent_things:
        # The foe came between, so the door is offered again.
        assert turns == "ap"
        driver.press("confirm")
    assert (scene.match.battle.terrain_at((3, 2)), scene.match.battle.units[0].at) == ("open", (2, 2))


def test_one_click_opens_a_door_but_a_move_into_fire_takes_two(driver, tmp_path):
    scene = ann_acts(driver, scenario(tmp_path, ANN, FOE, DOOR, FIRE), "phases")
    driver.click((1.5, 2.5))
    assert scene.choice.move and scene.match.battle.units[0].at == (0, 2)
    driver.press("back")
    driver.click((3.5, 2.5))
    driver.settle()
    assert scene.match.battle.absent_things == (0,)


@pytest.mark.parametrize("turns", ["ap", "phases"])
def test_a_far_chest_is_offered_turn_after_turn_until_it_is_open(driver, tmp_path, turns):
    path = scenario(tmp_path, ANN, FOE, thing("chest", 45, 4, gives="salve"), plan=("." * 46 + " ") * 5)
    scene = ann_acts(driver, path, turns)
    driver.press("interact")
    driver.frame(1000)
    assert scene.camera.view.collidepoint(scene.camera.on_screen((45.5, 4.5)))
    while not scene.match.battle.emptied:
        assert scene.match.battle.round < 6
        if scene.match.battle.pending.kind == "order":
            scene.send(ChooseOrder(True))
        elif scene.match.battle.pending.kind == "act" and scene.choice.interaction:
            scene.choice.confirm()
        else:
            scene.send(legal_commands(scene.match.battle)[0])
        driver.settle(drawn=False)


def test_the_way_to_a_chest_does_not_end_in_fire_and_its_gear_shows_on_the_sheet(driver, tmp_path):
    chest = thing("chest", 2, 2, gives="pike")
    scene = ann_acts(driver, scenario(tmp_path, ANN, FOE, FIRE, chest), "phases")
    driver.press("interact", "confirm")
    driver.settle()
    ann = scene.match.battle.units[0]
    assert ann.found == ("pike",) and ann.hp == scene.match.battle.creature(ann).hp
    driver.press("sheet")
    assert "Pike (found)" in driver.texts()


def test_a_locked_door_says_so_and_a_lever_for_others_is_not_marked(driver, tmp_path):
    parts = thing("door", 1, 2, "Cell", locked=True), event("use", 2, 0, remove="Cell", by=2), DOOR
    scene = ann_acts(driver, scenario(tmp_path, ANN, FOE, *parts))
    driver.click((1.5, 2.5))
    assert "locked" in driver.app.last_toast and labels(driver) == ["Locked. Something else must open it"]
    assert {(pin.icon, pin.box.topleft) for pin in scene.overlay.pins} == {
        ("locked", (1, 2)),
        ("interact", (3, 2)),
    }


def test_a_hint_to_interact_is_proposed(driver, tmp_path):
    scene = ann_acts(driver, scenario(tmp_path, ANN, FOE, thing("door", 1, 2)))
    scene.choice.propose(Interact(0, (1, 2)))
    driver.frame()
    driver.press("confirm")
    assert scene.match.battle.absent_things == (0,)


def test_a_move_says_what_fire_costs_and_whom_it_wakes(driver, tmp_path):
    guard = unit("Gus", 6, 2, 2, stance="guard", alert=2)
    scene = ann_acts(driver, scenario(tmp_path, ANN, guard, FIRE))
    driver.hover((1.5, 2.5))
    assert [text for text in labels(driver) if text.startswith(("Fire: −3 HP", "Wakes"))] == labels(driver)[
        -1:
    ]
    driver.hover((4.5, 2.5))
    assert labels(driver)[-1] == "Wakes Gus"
    regions = {region.shading: set(region.squares) for region in scene.overlay.regions}
    assert regions["hazard"] == {(1, 2)}
    assert regions["alert"] == {(x, y) for x in range(12) for y in range(5) if abs(x - 6) + abs(y - 2) <= 2}


def test_a_move_names_the_whole_group_that_it_wakes(driver, tmp_path):
    guards = (
        unit(name, x, 2, 2, stance="guard", alert=2, group="a") for name, x in (("Gus", 6), ("Hal", 11))
    )
    ann_acts(driver, scenario(tmp_path, ANN, *guards))
    driver.hover((4.5, 2.5))
    assert labels(driver)[-1] == "Wakes Gus, Hal"


def test_the_card_of_a_blow_laid_ready_says_whom_it_wakes(driver, tmp_path):
    ann_acts(
        driver,
        scenario(
            tmp_path, unit("Ann", 0, 2, 1, creature="archer"), unit("Gus", 9, 2, 2, stance="guard", alert=2)
        ),
    )
    assert driver.battle.choice.offer and "Wakes Gus" in driver.texts()


def test_deployment_shows_alert_ranges_and_the_next_arrival(driver, tmp_path):
    units = ANN, unit("Gus", 6, 2, 2, stance="guard", alert=1), unit("Soon", 8, 4, 2, arrives=3)
    battle = ann_acts(driver, scenario(tmp_path, *units, box(0, 2, type="deploy", inner=properties(side=1))))
    match = battle.match
    scene = PlacingScene(
        driver.app, battle.tiled, match.battle.scenario, match.battle.library, match.seats, print
    )
    overlay = scene.overlay()
    assert (5, 2) in next(region.squares for region in overlay.regions if region.shading == "alert")
    assert [pin.icon for pin in overlay.pins] == ["arrival"]
    scene.place = Vector2(-3, 1)
    assert not scene.overlay().labels


def test_roles_allies_and_the_next_arrival_have_marks(driver, tmp_path):
    units = (
        unit("Ann", 0, 2, 1, vital=True),
        FOE,
        unit("Pal", 0, 4, 3, stance="guard", alert=1, must_escape=True),
        unit("Soon", 8, 4, 2, arrives=3),
        unit("Later", 9, 4, 2, arrives=5),
    )
    path = scenario(tmp_path, *units, thing("goal", 11, 4), teams="1+3", objective="escape")
    scene = ann_acts(driver, path)
    battle = scene.match.battle
    assert [conditions(battle, unit, 1) for unit in battle.units[:3]] == [
        ("vital",),
        ("post",),
        ("ally", "must_escape", "asleep"),
    ]
    assert "Round 3: an enemy arrives" in driver.texts()
    assert [(pin.box.topleft, pin.text) for pin in scene.overlay.pins] == [((8, 4), "3")]
    assert {spot.id for spot in scene.panels.spots if spot.id.startswith("track.")} == {
        "track.0",
        "track.1",
        "track.2",
    }


def test_quiet_rounds_are_counted_once_the_end_draws_near(driver, tmp_path):
    scene = ann_acts(driver, scenario(tmp_path, ANN, FOE))
    while scene.match.battle.quiet_rounds < 5:
        assert "Quiet rounds" not in shown(driver)
        scene.send(Wait(scene.choice.unit.id, scene.choice.unit.ap))
        driver.settle()
    assert "Quiet rounds: 5 of 10" in driver.texts()


def test_what_an_event_does_is_heard_and_seen_in_order(driver, tmp_path, monkeypatch):
    parts = (
        unit("Gus", 9, 2, 2, stance="guard", alert=1),
        unit("New", 7, 4, 2, absent=True),
        thing("door", 5, 0, "Cell", locked=True),
        box(0, 2, inner=properties(terrain="fire", absent=True), name="Blaze"),
        event("use", 0, 1, remove="Cell", add="New, Blaze", wake="Gus", join="Foe 1", give="salve"),
    )
    scene, heard = ann_acts(driver, scenario(tmp_path, ANN, FOE, *parts), "phases"), []
    driver.app.change_settings(speed="normal")
    monkeypatch.setattr(driver.app.sounds, "play", heard.append)
    scene.send(Interact(0, (0, 1)))
    while scene.animator.busy:
        count = len(heard)
        driver.app.step(50)
        assert len(heard) == count or scene.animator.effects
    assert heard == ["lever", "door", "rumble", "arrival", "alarm", "handover", "gift"]
