"""What a friend who is sent a zip sees."""

import shutil

import pygame
import pytest

from game.content.folders import ASSETS
from game.records import read_record, write_record
from game.ui.kit import shapes
from game.ui.kit.figures import picture
from tests.packs.making import SNOW, SQUARE, YETI, field, write, zipped
from tools.driver import Driver

CLUB = "weapons:\n  icicle: {like: club, icon: icicle}\n"
WHOLE = SNOW | {
    "pack.yaml": "title: Snow\nauthor: Aoi\nversion: 1.10",
    "data/yeti.yaml": YETI.replace("hp:", "weapons: [icicle], hp:") + CLUB,
    "icons/icicle.svg": SQUARE.format("blue"),
    "words/en.yaml": "setup.start: Climb",
}


@pytest.fixture
def driver():
    return Driver((640, 360), language="en")


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.frame()


def yeti_colour(driver):
    return picture(driver.app.figures.named("yeti", 1), 32).get_at((16, 16))[:3]


def test_a_dropped_zip_is_installed_played_updated_and_removed(driver, tmp_path, user_folder):
    drop(driver, zipped(tmp_path / "snow.zip", WHOLE))
    assert {"Snow", "By Aoi · Version 1.10", "The Peak"} <= set(driver.texts())
    driver.click("play.0")
    assert {"The Peak", "With: Snow", "Climb"} <= set(driver.texts()) and yeti_colour(driver) == (255, 0, 0)
    driver.app.scene.choose(driver.app.scene.maps[0])
    driver.frame()
    assert "yeti" not in driver.app.library.creatures and "Climb" not in driver.texts()
    drop(driver, zipped(tmp_path / "snow.zip", WHOLE | {"figures/yeti.svg": SQUARE.format("lime")}))
    assert driver.app.last_toast == "Snow is updated." and yeti_colour(driver) == (0, 255, 0)
    driver.click("remove")
    driver.click("packs.remove")
    assert not (user_folder / "packs/snow").exists() and driver.spot("remove") is None


def test_a_pack_joins_custom_battles_only_while_it_is_switched_on(driver, user_folder):
    write(user_folder / "packs/snow", SNOW)
    for on in (True, False):
        driver.click("title.packs")
        driver.click("switch")
        driver.press("back")
        assert "yeti" not in driver.app.library.creatures
        driver.click("title.custom")
        assert ("yeti" in driver.app.scene.library.creatures) == on
        driver.press("back")


@pytest.mark.parametrize("broken", [False, True])
def test_a_save_finds_its_map_figures_and_icons_in_the_installed_pack(driver, tmp_path, user_folder, broken):
    pack = write(tmp_path / "snow", WHOLE)
    write_record(driver.begin(pack / "maps/peak.tmx").match, save := tmp_path / "a.sqh")
    driver.app.home()
    driver.frame()
    installed = write(user_folder / "packs/snow", WHOLE | ({"data/yeti.yaml": "["} if broken else {}))
    shutil.rmtree(pack)
    drop(driver, save)
    library = driver.battle.match.battle.library
    assert driver.battle.tiled.path == installed / "maps/peak.tmx" and yeti_colour(driver) == (255, 0, 0)
    assert shapes.icon(library.weapons["icicle"].icon, 32).get_at((16, 16)) == (0, 0, 255, 255)
    assert read_record(save).battle.library.creatures["yeti"].text_in("name", "ja") == "雪男"


def test_a_save_finds_the_figures_of_a_mod_that_is_no_longer_given(tmp_path):
    write(tmp_path, {"mods/deep/snow/" + name: text for name, text in SNOW.items()} | {"a.tmx": field()})
    driver = Driver((640, 360), [tmp_path / "mods"])
    write_record(driver.begin(tmp_path / "a.tmx").match, tmp_path / "a.sqh")
    drop(driver := Driver((640, 360)), tmp_path / "a.sqh")
    assert yeti_colour(driver) == (255, 0, 0)


def test_a_campaign_keeps_its_pack_from_camp_to_battle(driver, tmp_path):
    road = "road:\n  peak: {title: Up, story: Cold., story_de: Kalt.,"
    road += " map: Maps\\Peak.tmx, foe: Yeti, joins: {Bo: YETI}}\n"
    campaign = f"title: Climb\nstory: Up.\ndays: 2\n{road}ending: {{title: Top, story: Done.}}"
    files = SNOW | {
        "maps/peak.tmx": field().replace('id="1"', 'id="1" name="Bo"'),
        "up.campaign.yaml": campaign,
    }
    drop(driver, zipped(tmp_path / "snow.zip", files))
    assert driver.spot("play.1") is None
    driver.click("play.0")
    driver.click("begin")
    driver.app.home()
    driver.app.change_settings(language="de")
    driver.frame()
    driver.click("title.campaign")
    driver.click("go_on.0")
    assert "Kalt." in driver.texts() and yeti_colour(driver) == (255, 0, 0)
    driver.click("march")
    driver.settle()
    assert driver.battle.session.company[0].creature.hp == 31 and yeti_colour(driver) == (255, 0, 0)


def test_a_pack_adds_a_language_to_the_whole_game(driver, tmp_path):
    words = {"words/de/menus.yaml": "language.name: Deutsch\ntitle.quit: Beenden", "words/fr.yaml": "on: Oui"}
    drop(driver, zipped(tmp_path / "languages.zip", words))
    driver.press("back")
    driver.click("title.settings")
    driver.click("language.de")
    assert "Deutsch" in driver.texts()
    driver.click("language.de")
    assert "Oui" in driver.texts()
    driver.click("language.fr")
    assert {"Beenden", "Skirmish"} <= set(Driver((640, 360)).texts())


def test_a_packs_sounds_and_music_play_only_with_its_maps(driver, tmp_path, monkeypatch):
    jingle, loaded = (ASSETS / "sounds/victory.wav").read_bytes(), []
    audio = {"sounds/Click.wav": jingle, "music/title.wav": jingle, "sounds/hit.wav": b"RIFF and no more"}
    load = pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda file: (loaded.append(file.getvalue()), load(file)))
    driver.app.change_settings(mute=False)

    def heard():
        driver.app.step(1000)
        pygame.mixer.stop()
        driver.app.sounds.play("click")
        driver.app.sounds.play("hit")
        own = pygame.mixer.Sound(ASSETS / "sounds/victory.wav")
        return pygame.mixer.Channel(0).get_sound().get_raw() == own.get_raw(), loaded[-1] == jingle

    drop(driver, write(tmp_path, SNOW | audio))
    assert heard() == (True, True)
    driver.press("back")
    assert heard() == (False, False)


def test_music_that_is_cut_short_gives_way_to_the_games_own(driver, tmp_path):
    """SDL loads it, and fails only when it is played."""
    drop(
        driver,
        write(tmp_path, SNOW | {"music/title.ogg": (ASSETS / "music/victory.ogg").read_bytes()[:5000]}),
    )
    driver.app.change_settings(mute=False)
    driver.app.step(1000)
    assert driver.app.sounds.media.music and pygame.mixer.music.get_busy()
