"""What a desktop does to the game: many saves, a dragged window, a lost folder and other alphabets."""

import os
import sys

import pytest

from game.records import SUFFIX, SaveStore, write_record
from game.records.saves import listing
from game.ui.kit import lettering
from game.ui.menus.browser import BrowserScene
from game.ui.menus.saves import SavesScene
from tests.records.battles import brawl


def write_saves(folder, count, file_time):
    """Number 0 is the oldest, and each is a minute after the one before."""
    match = brawl(0)
    for number in range(count):
        path, seconds = folder / "saves" / f"{number}{SUFFIX}", 10**9 + 60 * number
        write_record(match, path, name=str(number), written=seconds * 10**6)
        os.utime(path, (file_time(seconds),) * 2)


def test_continue_opens_only_the_newest_of_many_saves(user_folder, monkeypatch):
    write_saves(user_folder, 20, lambda seconds: seconds)
    opened = set()
    for name in ("read_header", "read_preview"):
        read = getattr(listing, name)
        monkeypatch.setattr(listing, name, lambda path, read=read: opened.add(path.stem) or read(path))
    assert (SaveStore().latest().name, opened) == ("19", {"19"})


def test_saves_keep_their_order_in_a_folder_that_was_copied_backwards(user_folder):
    write_saves(user_folder, 12, lambda seconds: 25 * 10**8 - seconds)
    assert [entry.name for entry in SaveStore().saves()] == [str(number) for number in range(11, -1, -1)]


def test_a_long_list_of_saves_scrolls_to_its_oldest(driver, user_folder):
    write_saves(user_folder, 45, lambda seconds: seconds)
    driver.app.push(scene := SavesScene(driver.app))
    assert len(scene.entries) < 45
    for _ in range(2):
        scene.scroll.by(34)
        scene.refresh()
        driver.frame()
    assert "0" in driver.texts() and len(scene.entries) == 45


def test_the_pictures_of_sizes_that_a_window_was_dragged_through_are_let_go(driver):
    lettering.render.cache_clear()
    kept = []
    for step in range(30):
        driver.resize((400 + 32 * step, 225 + 18 * step))
        kept.append(lettering.render.cache_info().currsize)
    assert max(kept) <= 14 * kept[0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder that a program is in")
def test_open_map_works_when_the_launch_folder_is_gone(driver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    driver.click("title.open_map")
    assert isinstance(driver.app.scene, BrowserScene) and driver.app.scene.folder.is_dir()
    driver.click("place.here")
    assert "the folder cannot be read" in " ".join(driver.texts())


def test_a_letter_goes_to_the_first_font_that_has_it():
    fonts = [lettering.font_for(character, "title") for character in "AŁĉĵŉſЖ₴漢한"]
    assert fonts == ["title"] * 2 + ["bold"] * 6 + ["japanese"] * 2
