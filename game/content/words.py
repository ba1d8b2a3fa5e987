"""The catalogue of everything that the screen says, in each language."""

import os
import re
import sys
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from typing import Literal, TypeVar, get_args

from game.content.folders import ASSETS
from game.content.yaml.reader import read_yaml
from game.rules.data.definitions import Definition, Terrain
from game.rules.refusals import Refused

# The game's own. A pack may add others.
Language = Literal["en", "ja"]
LANGUAGES: tuple[str, ...] = get_args(Language)
T = TypeVar("T")


@cache
def catalogue(language: str) -> dict[str, str]:
    """Empty for a language that the game lacks."""
    entries: dict[str, str] = {}
    for path in sorted((ASSETS / "words" / language).glob("*.yaml")):
        entries |= read_yaml(path, dict[str, str])
    return entries


def system_language(added: Collection[str] = ()) -> str:
    """The first of the player's preferred languages that the game or a pack speaks, or else English."""
    names = _desktop_languages() if sys.platform in ("win32", "darwin") else []
    for name in names or _environment_languages():
        code = re.split(r"[.@]", name.lower())[0].replace("-", "_").replace("japanese", "ja")
        for language in (code, code.partition("_")[0]):
            if language in (*LANGUAGES, *added):
                return language
    return "en"


def _desktop_languages() -> list[str]:
    """Windows and macOS keep the display language in their own settings, which Python's locale ignores."""
    # Imported here, so that commands without a window need not load it.
    from pygame.system import get_pref_locales

    return [locale["language"] for locale in get_pref_locales()]


def _environment_languages() -> list[str]:
    """In gettext's order: the list in LANGUAGE, unless the locale is C, and then the locale."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]


class Words:
    """`added` has the entries of packs, by language. English stands in for whatever is missing."""

    def __init__(self, language: str, added: Mapping[str, dict[str, str]] | None = None) -> None:
        self.language, self.added = language, added or {}
        self._entries = catalogue(language) | self.added.get(language, {})
        self._english = catalogue("en") | self.added.get("en", {})

    def template(self, key: str, count: object = None) -> str:
        """The entry with its blanks unfilled. A count of 1 picks the entry `KEY.one`, if there is one."""
        entries = self._entries if key in self._entries else self._english
        return entries[f"{key}.one" if count == 1 and f"{key}.one" in entries else key]

    def __call__(self, key: str, **values: object) -> str:
        return self.template(key, values.get("count")).format(**values)

    def each(self, prefix: str, values: Iterable[T]) -> dict[T, str]:
        """The entry `PREFIX.VALUE` for each value."""
        return {value: self(f"{prefix}.{value}") for value in values}

    def own(self, kind: str, text: str) -> str:
        """Text from a map or a data file: its translation if the catalogue has `KIND.TEXT`, or itself."""
        return self._translated(f"{kind}.{text}", text)

    def pick(self, texts: Mapping[str, str], name: str) -> str:
        """A scenario's text in this language, or in whichever it has; empty if it has none."""
        return texts.get(f"{name}_{self.language}") or texts.get(name) or texts.get(f"{name}_ja", "")

    def name(self, definition: Definition) -> str:
        return definition.translation("name", self.language) or self.own("name", definition.name)

    def terrain(self, terrain: Terrain) -> str:
        """Its name on the field, where a wall square may be drawn as a tree or a haystack."""
        return self("label.obstacle") if terrain.name == "Wall" else self.name(terrain)

    def about(self, definition: Definition) -> str:
        given = definition.translation("about", self.language)
        return given or self._translated(f"about.{definition.name}", definition.about)

    def _translated(self, key: str, text: str) -> str:
        """An entry whose English is some other text, as after a mod's change, does not translate this one."""
        return self._entries.get(key, text) if catalogue("en").get(key, text) == text else text

    def refusal(self, refused: Refused | None) -> str:
        return self(f"refusal.{refused.reason}", **refused.numbers) if refused else ""

    def refusal_tip(self, refused: Refused | None) -> str:
        """With its rule, which a tooltip shows as a link."""
        return self("refusal", why=self.refusal(refused), rule=refused.rule) if refused else ""

    def join(self, parts: list[str]) -> str:
        return self("comma").join(parts)
