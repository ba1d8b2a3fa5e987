import re
import tomllib
from pathlib import Path

import pygame
import pytest

from game.content.rulebook import DOCS, Illustration, RulebookTable, read_chapters, rulebook
from game.problems import BadInput
from game.ui.book.scene import BookScene
from game.ui.menus.help import HelpScene
from tools.driver import Driver

ROOT = Path(__file__).parents[2]
each_language = pytest.mark.parametrize(("language", "file"), [("en", "rules.md"), ("ja", "rules.ja.md")])


def open_book(data=(), **settings):
    driver = Driver((960, 540), data, ui_scale=1.15, **settings)
    driver.click("title.book")
    return driver


def letters(text):
    return re.sub(r"\W", "", text)


def check_the_lines(driver):
    (pen,) = driver.app.scene.panels.shown
    for number, line in enumerate(pen.text_lines):
        assert not line.cut and pen.surface.get_rect().contains(line.rect), line.text
        assert line.rect.collidelist([other.rect for other in pen.text_lines[:number]]) < 0, line.text


def page_lines(driver):
    (pen,) = driver.app.scene.panels.shown
    index, tabs = (driver.spot(id).rect.move(-pen.rect.x, -pen.rect.y) for id in ("chapter.0", "tab.rules"))
    return [
        line.text for line in pen.text_lines if line.rect.left > index.right and line.rect.top > tabs.bottom
    ]


@each_language
def test_the_page_keys_show_every_word_of_the_file_and_none_of_its_markup(language, file):
    driver = open_book(language=language)
    for chapter in (DOCS / file).read_text("utf-8").split("\n## ")[1:]:
        shown, before = [], None
        while (lines := page_lines(driver)) != before:
            check_the_lines(driver)
            shown, before = shown + lines, lines
            driver.press("page_down")
        assert not re.search(r"\*\*|\||\]\(", "".join(shown))
        unread = letters(re.sub(r"\]\(\S+\)", "", chapter))
        for line in map(letters, shown):
            # A line that two pages share is already struck off.
            unread = unread.removeprefix(line)
        assert unread == ""
        driver.press("right")
    assert driver.app.scene.rules.chosen == 0


def test_both_languages_have_the_same_chapters_pictures_and_tables():
    def outline(language):
        return [
            [
                block.path if isinstance(block, Illustration) else len(block.rows)
                for block in chapter.blocks
                if isinstance(block, Illustration | RulebookTable)
            ]
            for chapter in rulebook(language)
        ]

    assert rulebook("ja")[0].title != rulebook("en")[0].title
    assert outline("ja") == outline("en")


def test_the_rulebook_and_its_pictures_are_small_and_shipped():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    shipped = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    pictures = [b.path for chapter in rulebook("en") for b in chapter.blocks if isinstance(b, Illustration)]
    assert len(pictures) == 6
    for path in (*pictures, *DOCS.glob("rules*.md")):
        name = path.relative_to(DOCS.parent).as_posix()
        assert shipped[name] == f"game/bundled/{name}"
        assert path.stat().st_size < 120_000


def test_the_wheel_the_buttons_and_the_arrows_all_scroll():
    driver = open_book(language="en")
    driver.click("chapter.1")
    top = page_lines(driver)
    driver.hover("page")
    driver.post(pygame.MOUSEWHEEL, x=0, y=-1)
    driver.frame()
    assert page_lines(driver) != top
    driver.click("page.page_up")
    assert page_lines(driver) == top
    driver.press("down")
    assert page_lines(driver) != top


def test_the_help_screen_opens_the_book_and_gets_back_from_it():
    driver = Driver((960, 540))
    driver.press("help")
    driver.click("title.book")
    assert isinstance(driver.app.scene, BookScene)
    driver.click("close")
    assert isinstance(driver.app.scene, HelpScene)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_bestiary_shows_every_creature_of_the_game_and_its_mods_with_its_footprint(tmp_path, language):
    mod = 'creatures:\n  wyrm: {hp: 9, ip: 9, ratings: {}, footprint: ["+######+"]}\n'
    (tmp_path / "mod.yaml").write_text(mod + "  titan: {hp: 9, ip: 9, ratings: {}, size: 8}\n", "utf-8")
    driver = open_book([tmp_path], language=language)
    driver.click("tab.bestiary")
    creatures = driver.app.library.creatures
    assert "wyrm" in creatures
    for id, creature in creatures.items():
        check_the_lines(driver)
        assert driver.spot(f"creature.{id}")
        assert driver.texts().count(driver.app.words.name(creature)) >= 2
        ids, footprint = [spot.id for spot in driver.app.scene.panels.spots], creature.stands_on
        assert ids.count("term.occupied") == len(footprint.occupied)
        assert ids.count("term.present") == len(footprint.squares) - len(footprint.occupied)
        driver.press("down")


def test_a_lost_rulebook_is_named_in_the_error(tmp_path):
    with pytest.raises(BadInput, match=r"rules\.md"):
        read_chapters(tmp_path / "rules.md")


def test_a_lost_picture_leaves_its_caption(tmp_path, monkeypatch):
    (tmp_path / "rules.md").write_text("## One\n\n![A gate](gone.png)\n", "utf-8")
    monkeypatch.setattr("game.ui.book.scene.rulebook", lambda _: read_chapters(tmp_path / "rules.md"))
    assert page_lines(open_book()) == ["One", "A gate"]
