"""Reads the source for catalogue keys: no tour of the screens reaches every error and every rare prompt."""

import ast
import re
from functools import cache

from game.content.words import catalogue
from tests.ui.test_words import ROOT, blanks, lacking, screen_keys


@cache
def screen_sources():
    paths = [*(ROOT / "game" / "ui").rglob("*.py"), ROOT / "game" / "content" / "words.py"]
    return {path: list(ast.walk(ast.parse(path.read_text("utf-8")))) for path in paths}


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


def test_every_sign_that_the_code_writes_itself_has_a_glyph():
    texts = [text for nodes in screen_sources().values() for text in literals(nodes) if "\\" not in text]
    assert [lacking("".join(texts), face) for face in ("body", "bold", "heavy", "title")] == [[]] * 4
