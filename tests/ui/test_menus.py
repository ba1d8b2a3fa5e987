"""The screens around a battle: opening maps, marking them, saves, replays, settings and failures."""

import json
import os
import shutil
from pathlib import Path

import pygame
import pytest
from pygame import Vector2

from game.ai import choose
from game.content.folders import MAPS
from game.content.skirmish import load_marks, load_skirmish
from game.records import SaveStore, read_record, write_record
from game.records.settings import Settings, load_settings, settings_path
from game.ui.battle.choices.reaction_choice import ReactionChoice
from game.ui.battle.replay import ReplayScene
from game.ui.common.dialog import Dialog
from game.ui.skirmish.setup import SetupScene
from tests.records.battles import brawl, play_on
from tools.driver import Driver
from tools.screenshots import play_until, screens, text_faults
from tools.stress_records import lines_of, rewrite_lines

DUEL = [("soldier", 1, 2, 2), ("soldier", 2, 6, 2)]
FIXTURES = Path(__file__).parent / "fixtures"


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()


@pytest.fixture
def foreign_map(tmp_path):
    """Made for another game: two tiles, and nothing that says what they are."""
    sheet = pygame.Surface((32, 16))
    sheet.fill("grey", (16, 0, 16, 16))
    pygame.image.save(sheet, tmp_path / "sheet.png")
    cells = ",".join("2" if x == 7 and y > 1 else "1" for y in range(8) for x in range(15))
    (tmp_path / "other.tmx").write_text(
        '<map orientation="orthogonal" width="15" height="8" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>'
        f'<layer name="a" width="15" height="8"><data encoding="csv">{cells}</data></layer></map>',
        "utf-8",
    )
    return tmp_path / "other.tmx"


def test_marks_made_on_screen_are_saved_beside_the_map_and_used_in_battle(driver, foreign_map):
    before = foreign_map.read_bytes()
    drop(driver, foreign_map)
    driver.click("mark")
    driver.click((7.5, 4.5))
    driver.click("scope.square")
    driver.click("brush.water")
    driver.drag(Vector2(driver.point((9.5, 7.5))), Vector2(driver.point((12.5, 7.5))))
    driver.click("brush.2")
    driver.drag(Vector2(driver.point((0.5, 0.5))), Vector2(driver.point((0.5, 7.5))))
    driver.click("save")
    driver.click("start")

    battle = driver.battle.match.battle
    assert [row[7] for row in battle.scenario.terrain] == ["open"] * 2 + ["wall"] * 6
    assert battle.scenario.terrain[7][8:14] == ("open", "water", "water", "water", "water", "open")
    assert {unit.at[0] for unit in battle.scenario.units if unit.side == 2} == {0}
    assert foreign_map.read_bytes() == before
    assert load_skirmish(foreign_map, battle.library).scenario.terrain == battle.scenario.terrain


def test_marks_saved_in_another_window_are_replaced_only_when_the_player_says_so(driver, foreign_map):
    other = Driver((640, 360))
    for window, square in ((driver, (7.5, 4.5)), (other, (1.5, 1.5))):
        drop(window, foreign_map)
        window.click("mark")
        window.click(square)
    other.click("save")
    for answer, tile in (("cancel", "t/0"), ("saves.replace", "t/1")):
        driver.click("save")
        driver.click(answer)
        assert load_marks(foreign_map).tiles == {tile: "wall"}


def test_a_save_that_cannot_be_played_on_opens_as_its_replay(driver, tmp_path):
    write_record(play_on(brawl(0), 3), path := tmp_path / "odd.sqh")
    lines = lines_of(path)
    lines[-2]["step"]["state"]["actors"] = []
    rewrite_lines(path, lines)
    drop(driver, path)
    replay = driver.app.scene
    assert isinstance(replay, ReplayScene)
    driver.until(lambda: not replay.playing)
    assert replay.position == 3 and driver.spot("take_over").why


def test_the_set_up_screen_follows_the_file_as_it_is_saved_broken_and_mended(driver, yard):
    path = yard(DUEL)
    drop(driver, path)
    path.write_text("<map", "utf-8")
    driver.frame(1000)
    assert driver.spot("start").why and any("line 1" in text for text in driver.texts())
    yard([*DUEL, ("ogre", 2, 6, 4)])
    driver.frame(1000)
    driver.click("start")
    assert len(driver.battle.match.battle.units) == 3


def test_the_browser_opens_a_map_in_a_folder(driver, yard, tmp_path):
    path = yard(DUEL, folder=tmp_path / "地図")
    driver.app.change_settings(map_folder=str(tmp_path))
    for spot in ("title.open_map", "file.0", "file.0"):
        driver.click(spot)
    assert isinstance(driver.app.scene, SetupScene) and driver.app.scene.path == path


def test_a_refused_map_is_a_dialog_and_the_battle_goes_on(driver, yard, tmp_path):
    scene = driver.begin(yard(DUEL))
    (tmp_path / "iso.tmx").write_text('<map orientation="staggered" width="2" height="2"/>', "utf-8")
    drop(driver, tmp_path / "iso.tmx")
    assert isinstance(driver.app.scene, Dialog) and "staggered" in driver.app.scene.text
    driver.press("confirm")
    assert driver.app.scene is scene


def test_a_save_made_in_mid_reaction_opens_there_even_when_its_map_is_gone(driver, yard):
    driver.begin(path := yard(DUEL))
    play_until(driver, lambda: isinstance(driver.battle.choice, ReactionChoice))
    before = driver.battle.match.battle.copy()
    driver.press("back")
    driver.click("pause.save")
    driver.type(" {x} ../騎士")
    driver.press("confirm")
    path.unlink()

    later = Driver((640, 360))
    later.click("title.saves")
    index = next(n for n, entry in enumerate(later.app.scene.entries) if entry.name.endswith(" {x} ../騎士"))
    assert later.app.scene.entries[index].thumbnail
    later.click(f"load.{index}")
    later.settle()
    assert isinstance(later.battle.choice, ReactionChoice) and later.battle.match.battle.units == before.units


def test_continue_and_quick_load_go_back_to_the_right_moments(driver, yard):
    scene = driver.begin(yard(DUEL), ["person"])
    driver.press("quick_save")
    scene.send(choose(scene.match.battle, "easy"))
    later = Driver((640, 360))
    later.click("title.continue")
    assert len(later.battle.match.steps) == 1
    later.press("quick_load")
    later.click("consent.agree")
    assert not later.battle.match.steps


def test_a_battle_leaves_a_replay_that_steps_both_ways_and_can_be_taken_over(driver, yard):
    scene = driver.begin(yard(DUEL), ["easy"])
    for spot in ("result.title", "title.saves", "tab.replays", "watch.0"):
        driver.click(spot)
    viewer, match = driver.app.scene, scene.match
    assert isinstance(viewer, ReplayScene)
    driver.until(lambda: not viewer.playing)
    assert viewer.animator.shown.result == match.battle.result
    driver.press("page_up", "page_up", "fewer", "more", "more")
    driver.frame()
    assert 0 < viewer.position < len(match.steps)
    assert viewer.animator.shown.units == match.battle_at(viewer.position).units
    driver.click("take_over")
    assert driver.battle.match.steps[: viewer.position] == match.steps[: viewer.position]
    assert driver.battle.match.people


def test_an_unwritable_folder_is_reported_and_play_goes_on(yard, user_folder):
    shutil.rmtree(user_folder)
    user_folder.write_text("not a folder", "utf-8")
    driver = Driver((640, 360))
    scene = driver.begin(yard(DUEL), ["person"])
    assert "not being saved" in driver.app.last_toast
    scene.send(choose(scene.match.battle, "easy"))
    assert len(scene.match.steps) == 1


def test_an_unexpected_error_saves_the_battle_and_says_where(driver, yard, monkeypatch):
    scene = driver.begin(yard(DUEL))
    monkeypatch.setattr(scene, "update", lambda ms: 1 / 0)
    monkeypatch.setattr(Dialog, "update", lambda dialog, ms: (told.append(dialog.text), driver.app.quit()))
    told = []
    driver.app.run()
    (rescued,) = (entry for entry in SaveStore().saves() if entry.kind == "crash")
    assert str(rescued.path) in told[0] and read_record(rescued.path).battle.units == scene.match.battle.units
    assert "ZeroDivisionError" in Path(told[0].rpartition(" in ")[2]).read_text("utf-8")


def test_no_sound_device_is_no_error(monkeypatch, yard):
    pygame.mixer.quit()
    monkeypatch.setitem(os.environ, "SDL_AUDIODRIVER", "none-such")
    driver = Driver((640, 360), mute=False)
    driver.click("title.settings")
    assert not pygame.mixer.get_init() and driver.spot("volume.10")


def test_a_rebound_key_swaps_with_its_owner_works_and_is_kept(driver):
    driver.click("title.settings")
    driver.click("key.back")
    driver.press("more")
    assert load_settings().keys == {"back": "e", "more": "escape"}
    driver.press("back")
    assert len(driver.app.scenes) == 1 and Driver((640, 360)).app.keys.label("back") == "E"


@pytest.mark.parametrize(
    "text", ["", "[1]", "{", "[" * 100_000, '{"volume": 99, "speed": 3}', '{"\\ud800": 1}']
)
def test_broken_settings_fall_back_to_the_defaults(text):
    settings_path().write_text(text, "utf-8")
    assert (load_settings().volume, load_settings().speed) == (Settings().volume, Settings().speed)


def test_one_broken_setting_does_not_cost_the_others():
    settings_path().write_text('{"volume": "loud", "speed": "fast"}', "utf-8")
    assert (load_settings().volume, load_settings().speed) == (Settings().volume, "fast")


@pytest.mark.parametrize("file", ["settings-1.json", "settings-1-of-0.2.json"])
def test_the_settings_of_version_1_open_whole(file):
    settings = load_settings(FIXTURES / file)
    assert settings.model_dump().items() >= json.loads((FIXTURES / file).read_bytes()).items()
    assert all(
        value != getattr(Settings(), name)
        for name, value in settings
        if name in settings.model_fields_set - {"version"}
    )


@pytest.mark.parametrize(("language", "ui_scale"), [("en", 1.15), ("ja", 1.0)])
def test_no_screen_has_text_that_is_cut_overlaps_or_is_a_raw_id(language, ui_scale):
    driver = Driver((1280, 720), language=language, ui_scale=ui_scale)
    for name in screens(driver):
        assert not text_faults(driver.app.scene), name
        assert name == "browser" or not [text for text in driver.texts() if "_" in text or "{" in text], name


def test_a_skirmish_begins_with_the_players_that_its_screen_shows(driver):
    driver.app.open_file(MAPS / "crossroads.tmx")
    driver.frame()
    driver.click("seat.2.hard")
    driver.click("start")
    players = [seat.player for seat in driver.battle.match.seats.values()]
    assert players[:3] == ["person", "hard", "normal"]
