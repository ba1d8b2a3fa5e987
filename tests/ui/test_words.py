"""The two catalogues and rulebooks, against each other, real play, the bundled files and the fonts."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import get_args
from xml.etree import ElementTree

import pygame
import pytest

from game.board.areas import Cover, Shape
from game.board.body import Trait
from game.board.geometry import Arc, Facing
from game.content.campaign import find_campaign, load_campaign
from game.content.data.library import load_library
from game.content.folders import ASSETS, MAPS
from game.content.words import Language, Words, catalogue
from game.content.yaml.reader import read_yaml
from game.rules.data.definitions import EffectKind, Skill
from game.rules.refusals import Reason
from game.rules.rolls.blows import Reaction
from game.rules.state.commands import Gait
from game.rules.state.events import Condition, Ending, Event, Shift
from game.ui.battle import battle_log
from game.ui.battle.battle_log import BattleLog
from game.ui.kit import lettering
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.kit.lettering import Face, Span
from game.ui.tutorial.lesson import lesson_library
from tests.rules.samples import matches_and_refusals

ROOT = ASSETS.parent
LANGUAGES = get_args(Language)
BOOKS = {"en": ROOT / "docs" / "rules.md", "ja": ROOT / "docs" / "rules.ja.md"}
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
CLOSING = "、。，．・：；？！ー…）」』】％ぁぃぅぇぉっゃゅょァィゥェォッャュョ々),.:;?!%"
OPENING = "（「『【("


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def is_own(key):
    """Whether the entry translates text from a map or a data file. `title.quit` is a menu's, not a map's."""
    return bool(re.match(r"(name|about|attribute)\.|title\.[A-Z]", key))


def screen_keys(language):
    return {key for key in catalogue(language) if not is_own(key) and not key.endswith(".one")}


def book(language):
    return BOOKS[language].read_text("utf-8")


def test_both_languages_have_the_same_keys():
    assert screen_keys("en") == screen_keys("ja")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice(language):
    paths = (ASSETS / "words" / language).iterdir()
    counts = Counter(key for path in paths for key in read_yaml(path, dict[str, str]))
    assert counts == Counter(catalogue(language).keys())


def test_a_translation_has_the_blanks_of_its_english():
    english, japanese = catalogue("en"), catalogue("ja")
    shared = screen_keys("en") & screen_keys("ja")
    assert [key for key in shared if blanks(english[key]) != blanks(japanese[key])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_singular_has_a_plural_with_the_same_blanks_but_for_the_count(language):
    entries = catalogue(language)
    for key in (key for key in entries if key.endswith(".one")):
        assert blanks(entries[key]) | {"count"} == blanks(entries[key.removesuffix(".one")]) | {"count"}, key


def test_an_english_singular_never_shows_in_japanese():
    assert Words("en")("dice.count", count=1) == "1 die"
    for key in (key for key in catalogue("en") if key.endswith(".one")):
        assert JAPANESE.search(Words("ja").template(key.removesuffix(".one"), 1)), key


def test_no_english_word_is_left_in_japanese():
    kept = {"Squarehold", "Shift", "Language", "CPU", "MOD", "Tiled"}
    for key, text in catalogue("ja").items():
        assert set(re.findall("[A-Za-z]{3,}", re.sub("{.*?}", "", text))) <= kept, key


@pytest.mark.parametrize(
    ("kind", "families"),
    [
        (Reason, ["refusal."]),
        (Ending, ["ending."]),
        (Gait, ["gait.", "tip.", "log."]),
        (Skill, ["skill."]),
        (EffectKind, ["effect."]),
        (Trait, ["trait.", "tip."]),
        (Reaction, ["reaction.", "tip."]),
        (Condition, ["condition.", "tip.", "log.", "log.not_"]),
        (Shift, ["log."]),
        (Shape, ["area."]),
        (Cover, ["cover."]),
        (Facing, ["way."]),
        (Arc, ["answer.from_"]),
    ],
)
def test_every_word_of_the_rules_has_its_entries(kind, families):
    wanted = {family + word for family in families for word in get_args(kind)}
    assert wanted
    assert wanted - screen_keys("en") == set()


def test_every_key_action_has_an_entry():
    assert {f"key.{action.rstrip('0123456789')}" for action in DEFAULT_KEYS} - screen_keys("en") == set()


def check_text(text, language):
    assert text and not re.search("[{}_]|None", text), text
    assert language == "ja" or not JAPANESE.search(text), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_of_event_reads_in_the_log_with_its_dice_and_sums(language):
    words, kinds = Words(language), set()
    for match in matches_and_refusals()[0]:
        kinds |= set(map(type, match.events()))
        for line in BattleLog(match.battle.scenario, match.events()).entries:
            headline = "".join(span.text for span in battle_log.headline(words, match, line))
            rolls = [battle_log.roll_text(words, match.battle, roll) for roll in line.rolls]
            for text in (headline, *rolls, *battle_log.arithmetic(words, match.battle, line)):
                check_text(text, language)
    assert len(kinds) >= 0.9 * len(get_args(Event))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_real_refusal_reads_with_its_rule_and_all_its_numbers(language):
    words, refusals = Words(language), matches_and_refusals()[1]
    for refused in refusals:
        check_text(text := words.refusal_tip(refused), language)
        assert all(str(part) in text for part in (refused.rule, *refused.numbers.values())), text
    assert len({refused.reason for refused in refusals}) >= 0.8 * len(get_args(Reason))


@cache
def definitions():
    kinds = "creatures", "weapons", "armour", "arts", "items", "terrain"
    libraries = load_library(), lesson_library()
    return [each for library in libraries for kind in kinds for each in getattr(library, kind).values()]


def properties(element):
    return {
        each.get("name"): each.get("value") or each.text for each in element.findall("properties/property")
    }


@cache
def maps():
    return {path: ElementTree.parse(path).getroot() for path in MAPS.rglob("*.tmx")}


def titled_maps():
    """A lesson takes its title from the catalogue."""
    return {path: properties(root) for path, root in maps().items() if path.parent.name != "lessons"}


def campaign_passages():
    tale = load_campaign(find_campaign("ember"), load_library()).definition
    return [tale, *tale.road.values(), *tale.endings, tale.ending]


def unit_names():
    things = (thing for root in maps().values() for thing in root.iter("object"))
    units = (thing for thing in things if "creature" in properties(thing) or thing.get("template"))
    heroes = set(load_campaign(find_campaign("ember"), load_library()).heroes)
    return {unit.get("name") for unit in units if unit.get("name")} | heroes


def test_exactly_the_bundled_names_have_japanese():
    wanted = {f"name.{name}" for name in unit_names() | {each.name for each in definitions()}}
    wanted |= {f"about.{each.name}" for each in definitions() if each.about}
    wanted |= {f"attribute.{word}" for each in definitions() for word in getattr(each, "attributes", ())}
    wanted |= {f"title.{has['title']}" for has in titled_maps().values()}
    assert {key for key in catalogue("ja") if is_own(key)} == wanted


def test_every_description_was_translated_from_the_text_that_it_has_now():
    described = {f"about.{each.name}": each.about for each in definitions() if each.about}
    assert {key: text for key, text in catalogue("en").items() if is_own(key)} == described
    assert all(JAPANESE.search(Words("ja").about(each)) for each in definitions() if each.about)


def test_every_map_and_passage_of_the_story_has_japanese():
    for path, has in titled_maps().items():
        # A copy of the starter gets a new title, and must not keep an old translation.
        if path.parent.name != "kit":
            assert has.get("title_ja") == Words("ja").own("title", has["title"]), path.name
            assert JAPANESE.search(has.get("briefing_ja", "")), path.name
    for passage in campaign_passages():
        assert JAPANESE.search(passage.title_ja) and JAPANESE.search(passage.story_ja), passage.title


@pytest.mark.parametrize("language", LANGUAGES)
def test_text_that_a_mod_or_a_player_changed_stays_as_written(language):
    words, salve = Words(language), load_library().items["salve"]
    assert words.about(salve.model_copy(update={"about": "Heals 99 HP."})) == "Heals 99 HP."
    assert words.about(salve.model_copy(update={"about": ""})) == ""
    renamed = salve.model_copy(update={"name": "Poison"})
    assert (words.name(renamed), words.about(renamed)) == ("Poison", salve.about)
    assert words.own("title", "quit") == "quit"
    assert words.own("name", "髙橋{x}") == "髙橋{x}"


def prose(language):
    """Everything that the screen may show in this language, a paragraph at a time."""
    texts = [re.sub("{.*?}", "8", text) for text in catalogue(language).values()]
    texts += re.sub(r"\*\*|^- |^#+ |^[-|]+$|!\[|\]\(.*\)", "", book(language), flags=re.M).splitlines()
    suffix = "" if language == "en" else f"_{language}"
    for root in maps().values():
        texts += [properties(root).get(name + suffix, "") for name in ("title", "briefing")]
    texts += [getattr(each, name + suffix) for each in campaign_passages() for name in ("title", "story")]
    return [text for text in texts if text]


@cache
def font(name):
    pygame.font.init()
    package, path = lettering.FONT_FILES[name]
    return pygame.font.Font(str(files(package).joinpath(path)), 24)


@cache
def drawn(name, character):
    picture = font(name).render(character, True, "white")
    return picture.size, pygame.image.tobytes(picture, "RGBA")


def has_glyph(name, character):
    """A font draws its .notdef for what it lacks, and no font has this private character."""
    return drawn(name, character) != drawn(name, "\U0010fffd")


def lacking(text, face):
    return sorted(c for c in set(text) if not c.isspace() and not has_glyph(lettering.font_for(c, face), c))


@pytest.mark.parametrize("name", lettering.FONT_FILES)
def test_a_missing_glyph_is_told_from_a_present_one(name):
    assert [has_glyph(name, character) for character in "Aก漢"] == [True, False, name == "japanese"]


@pytest.mark.parametrize("face", get_args(Face))
def test_every_character_has_a_glyph(face):
    texts = [text for language in LANGUAGES for text in prose(language)]
    assert lacking("".join(texts), face) == []


@pytest.mark.parametrize("face", get_args(Face))
def test_a_japanese_name_has_its_glyphs_whatever_the_language(face):
    assert lacking("髙﨑さくら・ヴァン＝ﾀﾛｳ々〆Ａ１☆♪①※―‥‐′‼", face) == []


@pytest.mark.parametrize("face", get_args(Face))
def test_names_in_other_alphabets_have_their_glyphs(face):
    latin = "".join(filter(str.isprintable, map(chr, range(0xA1, 0x180))))
    assert lacking(latin + "Việt Ελλάδα Київ 한국 简体 ⅓₂₴", face) == []


@pytest.mark.parametrize("room", [120, 230, 410])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_starts_with_closing_punctuation_or_ends_with_opening(language, room):
    for text in prose(language):
        lines = ["".join(span.text for span in line) for line in lettering.wrap([Span(text)], 15, room)]
        assert "".join(lines) == text.replace("\n", "")
        assert [line for line in lines[1:] if line.startswith(tuple(CLOSING))] == []
        assert [line for line in lines[:-1] if line.rstrip().endswith(tuple(OPENING))] == []


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("味方は12人まで", ["味方は", "12人まで"]),
        ("移動します。", ["移動し", "ます。"]),
        ("一\nす。", ["一", "す。"]),
    ],
)
def test_a_number_keeps_its_counter_and_a_sentence_its_last_syllables(text, lines):
    room = lettering.width_of(text[:5].replace("\n", ""), "body", 20) + 2
    assert [line[0].text for line in lettering.wrap([Span(text)], 20, room)] == lines


def outline(line):
    """What a line of the rulebook has in any language."""
    return (
        re.match(r"(#+ |- \*\*[A-Z]\d+ )?", line)[0],
        line.count("|"),
        line.count("**[R]**"),
        re.findall(r"\]\((.*)\)", line),
        sorted(re.findall(r"(?<![A-Z])[ABCDPSTV]\d+", line)),
    )


def test_the_rulebooks_have_the_same_rules_rulings_tables_and_pictures():
    english, japanese = ([line for line in book(each).splitlines() if line] for each in ("en", "ja"))
    assert "言語モデル" in japanese.pop(1)
    assert list(map(outline, japanese)) == list(map(outline, english))


def test_a_translation_cites_the_rules_that_its_english_does():
    english, japanese = catalogue("en"), catalogue("ja")
    shared = screen_keys("en") & screen_keys("ja")
    assert [key for key in shared if outline(english[key])[-1] != outline(japanese[key])[-1]] == []
