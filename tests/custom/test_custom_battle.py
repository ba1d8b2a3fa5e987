"""From the title screen, by mouse and key events alone."""

import random
import shutil
from itertools import combinations

import pygame
import pytest
from pygame import Vector2

from game.content.data.library import load_library
from game.content.folders import MAPS
from game.records import read_record, verify
from game.records.warbands import save_warband, stored_warbands, warbands_folder
from game.rules.warbands.warband import Member, Warband
from game.ui.battle.result import ResultScene
from game.ui.common import wording
from game.ui.custom.editor import EditorScene
from game.ui.custom.setup import CustomScene
from game.ui.placing import PlacingScene
from tools.driver import Driver


@pytest.fixture
def open_custom(mod):
    def opened(size=(800, 450), **settings):
        random.seed(1)
        driver = Driver(size, [mod], **({"language": "en", "level": "easy"} | settings))
        driver.click("title.custom")
        return driver

    return opened


def keep(name, *members):
    return save_warband(Warband(name, tuple(Member(m) if isinstance(m, str) else m for m in members)))


def choose(driver, side, index=0):
    driver.click(f"warband.{side}")
    driver.click(f"choose.{index}")


def find(driver, id, within):
    """Scrolls a list down until it shows the spot."""
    for _ in range(9):
        if not driver.spot(id):
            driver.click(f"{within}.page_down")
    return id


def middle(square):
    return Vector2(square) + Vector2(0.5)


def free_square(scene, side=1):
    zone = next(zone.squares for zone in scene.scenario.zones if (zone.kind, zone.side) == ("deploy", side))
    board = scene.battle.board
    return next(at for at in zone if at not in board.standing and board.ground.kind_at(at).admits(()))


def test_a_warband_is_bought_equipped_placed_and_fought_to_the_end_and_its_replay_needs_no_mod(open_custom):
    driver = open_custom()
    driver.click("turns.phases")
    for _ in range(2):
        driver.click("budget.fewer")
    driver.click("warband.1")
    driver.click("new")
    assert driver.spot("save").why
    driver.click(find(driver, "hire.guard", "roster"))
    driver.click("another")
    driver.click("member.0")
    find(driver, "take.t_maul", "gear")
    assert "Wield  +20" in driver.texts()
    assert any("IP 8 → 7" in text and "Power 4 → 6" in text for text in driver.texts())
    driver.click("take.t_maul")
    assert {"220 / 300", "7 (−1)", "6 (+2)"} <= set(driver.texts())
    driver.click("unit_name")
    driver.type("葵 {0}")
    driver.click("name")
    driver.type("鉄の団")
    driver.click("save")
    assert [kept.warband for kept in stored_warbands()] == [
        Warband("鉄の団", (Member("guard", "葵 {0}", ("t_maul",)), Member("guard")))
    ]

    driver.click("start")
    placing = driver.app.scene
    wanted = free_square(placing)
    driver.click(middle(placing.own[0].at))
    driver.click(middle(wanted))
    driver.click("done")
    match = driver.battle.match
    first = match.states[0].units[0]
    assert (first.name, first.at, first.weapon) == ("葵 {0}", wanted, "t_maul")
    assert match.battle.scenario.turns == "phases"

    driver.settle()
    driver.press("back")
    driver.click("pause.autopilot")
    driver.until(lambda: isinstance(driver.app.scene, ResultScene))
    driver.click("result.title")
    replay = read_record(driver.app.save_store.replays()[0].path)
    assert replay.battle.result == match.battle.result is not None and verify(replay) == []
    assert replay.battle.creature(replay.battle.units[0]).figure == "soldier"
    assert "t_maul" in replay.battle.library.weapons.keys() - load_library().weapons.keys()


def test_the_keyboard_alone_buys_places_turns_and_promotes(open_custom):
    driver = open_custom()
    for id in ("objective.leader", "warband.1", "new", "hire.soldier", "hire.soldier"):
        driver.tab_to(id)
    driver.press("quick_save")
    driver.tab_to("start")
    scene = driver.app.scene
    (x, y), facing = scene.own[1].at, scene.own[1].facing
    driver.press("next", "next", "down", "confirm", "face")
    driver.tab_to("promote")
    driver.press("rest")
    units = driver.battle.match.states[0].units
    assert units[1].at == (x, y + 1) and units[1].facing != facing
    assert [unit.leader for unit in units[:2]] == [False, True]


def test_two_people_deploy_in_turn_and_a_large_unit_is_dragged_or_refused_with_a_reason(open_custom):
    keep("Big", "giant", "guard")
    driver = open_custom()
    driver.click("seat.2.person")
    choose(driver, 1)
    choose(driver, 2)
    driver.click("start")
    scene = driver.app.scene
    giant, guard, foe = (scene.battle.units[n].at for n in (0, 1, 3))
    driver.click("unit.1")
    for square, why in (
        (foe, "That is outside your zone"),
        ((giant[0] + 1, giant[1] + 1), "That square is occupied"),
    ):
        driver.click(middle(square))
        assert [label.text for label in scene.overlay().labels] == [why]
        assert (scene.held, scene.own[1].at) == (1, guard)
    driver.press("back")
    grip = middle(giant) + Vector2(2, 2)
    driver.drag(Vector2(driver.point(grip)), Vector2(driver.point(grip + Vector2(0, 6))))
    assert (scene.held, scene.own[0].at) == (None, (giant[0], giant[1] + 6))
    driver.click("reset")
    assert scene.own[0].at == giant

    driver.click("done")
    assert (driver.app.scene, scene.side) == (scene, 2)
    driver.click(middle(guard))
    assert scene.held is None and "Gear and arts".upper() in driver.texts()
    driver.press("back", "back")
    assert (driver.app.scene, scene.side) == (scene, 1)


def test_computers_alone_go_straight_to_battle(open_custom):
    driver = open_custom()
    setup = driver.app.scene
    before = dict(setup.warbands)
    driver.click("random.2")
    assert setup.warbands[1] == before[1] and setup.warbands[2] != before[2]
    driver.click("seat.1.easy")
    driver.click("start")
    assert driver.app.scenes[1:] == [driver.battle]
    assert len(driver.battle.match.battle.units) == sum(len(band.members) for band in setup.warbands.values())


def test_a_warband_that_is_too_dear_or_too_large_says_so_and_cannot_start(open_custom):
    keep("Giants", *["giant"] * 12)
    driver = open_custom()
    choose(driver, 1)
    assert driver.spot("start").why == "Blue: 2500 points over budget"
    driver.press(*["more"] * 9)
    assert driver.spot("start").why == "Blue: The deploy zone has no room for Giant."
    driver.click("start")
    assert isinstance(driver.app.scene, CustomScene)


def test_warbands_are_copied_renamed_and_deleted_and_a_side_follows_its_file(open_custom):
    keep("Ash", "guard")
    driver = open_custom()
    setup = driver.app.scene
    choose(driver, 1)
    for id in ("warband.2", "copy.0", "edit.0", "another", "name"):
        driver.click(id)
    driver.type("es")
    driver.click("back")
    driver.click("custom.save")
    assert [kept.warband.name for kept in stored_warbands()] == ["Ash (copy)", "Ashes"]
    assert setup.warbands[1] == setup.warbands[2] == Warband("Ashes", (Member("guard"),) * 2)
    for id in ("warband.1", "delete.1", "saves.delete", "close"):
        driver.click(id)
    assert [kept.warband.name for kept in stored_warbands()] == ["Ash (copy)"] and setup.chosen == {}


def test_a_warband_that_needs_a_mod_says_what_is_missing_and_loses_nothing_by_being_edited(open_custom):
    members = Member("toad", "Bo", ("tongue",)), Member("guard", wears=("bark",))
    keep("Mire", *members)
    driver = open_custom()
    driver.click("warband.1")
    assert driver.spot("choose.0").why == "Missing: toad, tongue, bark. Is a mod not loaded?"
    for id in ("edit.0", "member.1", "hire.soldier", "save"):
        driver.click(id)
    assert stored_warbands()[0].warband.members == (*members, Member("soldier"))
    assert "toad" in driver.spot("start").why


def test_a_disk_that_refuses_leaves_the_editor_open_with_the_warband(open_custom):
    warbands_folder().write_text("in the way", encoding="utf-8")
    driver = open_custom()
    for id in ("warband.1", "new", "hire.soldier", "save", "ok"):
        driver.click(id)
    assert isinstance(driver.app.scene, EditorScene) and driver.app.scene.members == [Member("soldier")]


def test_a_map_from_the_browser_is_played_with_warbands(open_custom, tmp_path):
    shutil.copytree(MAPS / "tiles", tmp_path / "tiles")
    shutil.copy(MAPS / "lair.tmx", tmp_path / "cave.tmx")
    driver = open_custom(map_folder=str(tmp_path))
    for id in ("open", "file.1", "start"):
        driver.click(id)
    assert isinstance(driver.app.scene, PlacingScene)
    driver.click("done")
    assert driver.battle.match.map_path == tmp_path / "cave.tmx"
    assert sum(unit.leader for unit in driver.battle.match.battle.units) == 2


def test_a_creatures_name_is_translated_and_numbered_but_the_players_own_is_not(open_custom):
    keep("A", "knight", Member("knight", wears=()), Member("soldier", "Knight"))
    driver = open_custom(language="ja")
    choose(driver, 1)
    driver.click("start")
    scene = driver.app.scene
    assert [wording.unit_name(driver.app.words, scene.battle, u) for u in scene.own] == [
        "騎士 1",
        "騎士 2",
        "Knight",
    ]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_no_text_is_cut_or_overlaps_in_the_smallest_window(open_custom, language):
    keep("Ash", "knight", "scout", "colossus")
    (warbands_folder() / "new.yaml").write_text("version: 9", encoding="utf-8")
    driver = open_custom((1600, 900), language=language, ui_scale=1.15)
    tour = (
        "budget.more objective.leader warband.1 edit.0 slot.wears slot.items member.2 slot.weapons member.1"
    )
    for id in (*tour.split(), "sheet", "close", "save", "start"):
        driver.click(id)
        for pen in driver.app.scene.panels.shown:
            inside = pygame.Rect((0, 0), pen.rect.size)
            assert [line.text for line in pen.text_lines if line.cut or not inside.contains(line.rect)] == []
            assert [
                (a.text, b.text) for a, b in combinations(pen.text_lines, 2) if a.rect.colliderect(b.rect)
            ] == []
    assert isinstance(driver.app.scene, PlacingScene)
