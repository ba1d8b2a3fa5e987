"""Plain words for what is wrong with a value."""

import unicodedata
from collections.abc import Collection
from itertools import islice

from pydantic_core import ErrorDetails

from game.content.yaml.text import quoted
from game.content.yaml.tree import Node, Scalar, Sequence
from game.problems import did_you_mean

_MOST_LISTED = 24
_CAUSES = {
    "greater_than": "{text} is too small; it must be more than {gt}",
    "greater_than_equal": "{text} is too small; the least is {ge}",
    "less_than": "{text} is too large; it must be less than {lt}",
    "less_than_equal": "{text} is too large; the most is {le}",
    "string_too_long": "{text} is too long; the most is {max_length} characters",
    "string_too_short": "{text} is too short; the least is {min_length} characters",
    "too_long": "the list is too long; the most is {max_length}",
    "too_short": "the list is too short; the least is {min_length}",
    "literal_error": "needs {expected}, not {text}",
    "enum": "needs {expected}, not {text}",
    "int_parsing": "needs a whole number, not {text}",
    "value_error": "{error}",
    "assertion_error": "{error}",
}


def shown(node: Node) -> str:
    if isinstance(node, Scalar):
        return quoted(node.text)
    if isinstance(node, Sequence):
        return "a list"
    return f"the key {quoted(node.pairs[0][0].text)}" if node.pairs else "keys with values"


def suggestion(word: str, known: Collection[str]) -> str:
    """The known word that `did_you_mean` offers, or nothing."""
    return _hint(word, known).partition("'")[2].rpartition("'")[0]


def _hint(word: str, known: Collection[str]) -> str:
    # Bounded, or a huge file full of mistakes would take minutes to refuse.
    return did_you_mean(unicodedata.normalize("NFKC", word[:80]), islice(known, 1000))


def unknown_word(what: str, word: str, known: Collection[str]) -> str:
    hint = _hint(word, known)
    if not hint and 0 < len(known) <= _MOST_LISTED:
        hint = "; the choices are " + ", ".join(known)
    return f"unknown {what} {quoted(word)}{hint}"


def cause_of(error: ErrorDetails, node: Node | None) -> str:
    is_key = error["loc"][-1:] == ("[key]",)
    text = shown(node) if node and not is_key else quoted(str(error["input"]))
    context = {
        name: int(value) if isinstance(value, float) and value.is_integer() else value
        for name, value in error.get("ctx", {}).items()
    }
    if error["type"] == "string_pattern_mismatch":
        pattern = str(context["pattern"])
        wanted = 'a colour, as in "#6f9a55"' if pattern.startswith("^#") else f"text of the form {pattern}"
        return f"needs {wanted}, not {text}"
    if error["type"] in _CAUSES:
        return _CAUSES[error["type"]].format(text=text, **context)
    return f"{text} cannot be used: {error['msg'].replace('Input should', 'it should')}"
