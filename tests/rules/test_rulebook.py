"""docs/rules.md, the engine and the tests speak of the same rules."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
RULEBOOK = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
IDS = re.findall(r"^- \*\*([A-Z]\d+) [^*]+\.\*\* ", RULEBOOK, re.MULTILINE)
COUNTS = {"B": 17, "C": 11, "D": 10, "A": 5, "T": 7, "P": 6, "S": 5, "V": 2}


def text_of(*folders):
    paths = [path for folder in folders for path in (ROOT / folder).glob("*.py")]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def test_the_rulebook_gives_every_rule_once_and_in_order():
    assert [f"{letter}{n}" for letter, count in COUNTS.items() for n in range(1, count + 1)] == IDS


def test_every_rule_in_the_rulebook_is_named_by_a_test():
    named = re.findall(r"^def test_([a-z]\d+)_", text_of("tests/rules"), re.MULTILINE)
    assert {rule.upper() for rule in named} == set(IDS)


def test_the_engine_and_the_rulebook_cite_only_rules_that_exist():
    cited = re.findall(r"\b[A-Z]\d{1,2}\b", text_of("game/board", "game/rules", "game/turns") + RULEBOOK)
    assert set(cited) == set(IDS)


def test_the_rulebook_keeps_to_the_markdown_that_the_game_can_show():
    for line in filter(None, RULEBOOK.splitlines()):
        if not re.fullmatch(r"!\[[^\]]+\]\(pictures/[a-z-]+\.png\)", line):
            plain = re.sub(r"\*\*[^*]+\*\*", "bold", line)
            assert re.fullmatch(r"(##? |- )?[\w|][^*`_\[\]<>#]*", plain), line
