"""The two catalogues and the two rulebooks, against each other, the code, the bundled files and the fonts."""

import ast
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
from game.content.campaign import load_campaign
from game.content.data.library import load_library
from game.content.folders import ASSETS, MAPS
from game.content.words import Language, Words, catalogue
from game.content.yaml.reader import read_yaml
from game.rules.data.definitions import EffectKind, Skill
from game.rules.refusals import Reason
from game.rules.rolls.blows import Reaction
from game.rules.state.commands import Gait
from game.rules.state.events import Condition, Ending, Shift
from game.ui.kit import lettering
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.kit.lettering import Face, Span
from game.ui.tutorial.lesson import lesson_library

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
        (Reaction, ["reaction.", "tip.", "react.about_"]),
        (Condition, ["condition.", "tip.", "log.", "log.not_"]),
        (Shift, ["log."]),
        (Shape, ["area."]),
        (Cover, ["cover."]),
        (Facing, ["way."]),
        (Arc, ["react.from_"]),
    ],
)
def test_every_word_of_the_rules_has_its_entries(kind, families):
    wanted = {family + word for family in families for word in get_args(kind)}
    assert wanted
    assert wanted - screen_keys("en") == set()


def test_every_key_action_has_an_entry():
    assert {f"key.{action.rstrip('0123456789')}" for action in DEFAULT_KEYS} - screen_keys("en") == set()


@cache
def sources():
    paths = (ROOT / "game").rglob("*.py")
    return {path: list(ast.walk(ast.parse(path.read_text("utf-8")))) for path in paths}


def screen_sources():
    ui = ROOT / "game" / "ui"
    return {path: nodes for path, nodes in sources().items() if ui in path.parents or path.name == "words.py"}


def literals(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def alternatives(node):
    if isinstance(node, ast.IfExp):
        return alternatives(node.body) | alternatives(node.orelse)
    return literals([node])


def calls(nodes):
    for node in nodes:
        if isinstance(node, ast.Call):
            yield ast.unparse(node.func).rpartition(".")[2], node


def test_every_key_that_the_code_asks_for_exists_and_gets_its_blanks_filled():
    english, seen = catalogue("en"), 0
    for path, nodes in screen_sources().items():
        for name, call in calls(nodes):
            place = {"words": 0, "self": 0, "spans": 1}.get(name, len(call.args))
            given = {keyword.arg for keyword in call.keywords}
            for key in alternatives(call.args[place]) if place < len(call.args) else ():
                seen += 1
                assert key in english, f"{path.name}:{call.lineno}"
                assert None in given or blanks(english[key]) <= given, f"{path.name}:{call.lineno}"
    assert seen > 100


def test_every_key_that_the_code_keeps_for_later_exists():
    """As in a menu's table. Ids of spots look like keys, and so do the first halves of keys."""
    keys = screen_keys("en")
    families = {key.partition(".")[0] for key in keys}
    ids = {"spot": 0, "button": 1, "field": 1}
    for path, nodes in screen_sources().items():
        spots = literals(
            id for name, call in calls(nodes) if name in ids for id in call.args[ids[name] :][:1]
        )
        for text in literals(nodes) - spots - keys:
            if re.fullmatch(r"\w+(\.\w+)+(?<!\.svg)", text) and text.partition(".")[0] in families:
                assert any(key.startswith(text) for key in keys), f"{path.name}: {text}"


def key_patterns():
    """Each f-string that might make a key, with None for a blank, and the literals of its own file."""
    for nodes in screen_sources().values():
        near = literals(nodes)
        for node in (node for node in nodes if isinstance(node, ast.JoinedStr)):
            parts = [part.value if isinstance(part, ast.Constant) else None for part in node.values]
            if re.fullmatch(r"\w*[._][\w.]*", "".join(filter(None, parts))):
                yield parts, near


def test_every_entry_can_be_reached_from_the_code():
    """A key is written out, or is an f-string whose blanks hold words that the code has somewhere."""
    everything = [node for nodes in sources().values() for node in nodes]
    classes = {node.name for node in everything if isinstance(node, ast.ClassDef)}
    vocabulary = literals(everything) | classes | set("12345678")
    written = literals(node for nodes in screen_sources().values() for node in nodes)
    patterns = list(key_patterns())

    def fits(text, parts, first):
        if not parts:
            return not text
        if parts[0] is not None:
            return text.startswith(parts[0]) and fits(text[len(parts[0]) :], parts[1:], is_word)
        ends = range(1, len(text) + 1)
        return any(fits(text[end:], parts[1:], is_word) and first(text[:end]) for end in ends)

    def is_word(text):
        return text in vocabulary or any(fits(text, parts, None) for parts, _ in patterns if parts[0])

    @cache
    def reached(key):
        return key in written or any(
            fits(key, parts, lambda start, near=near: start in near or ("." in start and reached(start)))
            for parts, near in patterns
        )

    assert not any(map(reached, ("title.nonsense", "hud.melee", "log.struck.nonsense", "help.nonsense_text")))
    assert sorted(key for key in screen_keys("en") if not reached(key)) == []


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
    tale = load_campaign(load_library()).tale
    return [tale, *tale.road.values(), tale.ending]


def unit_names():
    things = (thing for root in maps().values() for thing in root.iter("object"))
    units = (thing for thing in things if "creature" in properties(thing) or thing.get("template"))
    heroes = {name for passage in campaign_passages() for name in getattr(passage, "joins", ())}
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
    texts += [text for nodes in screen_sources().values() for text in literals(nodes) if "\\" not in text]
    assert lacking("".join(texts), face) == []


@pytest.mark.parametrize("face", get_args(Face))
def test_a_japanese_name_has_its_glyphs_whatever_the_language(face):
    assert lacking("髙﨑さくら・ヴァン＝ﾀﾛｳ々〆Ａ１☆♪①※―‥‐′‼", face) == []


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
