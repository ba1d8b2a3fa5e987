"""The lines that a map's event speaks, and who speaks each (E5)."""

from typing import NamedTuple

from game.content.speech import parse_speech
from game.content.words import Words
from game.rules.data.scenario import Texts
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.common import wording


class Line(NamedTuple):
    """Narration has no `speaker`. One who is no unit of the map has a name, but no `unit`."""

    text: str
    speaker: str = ""
    unit: Unit | None = None


def lines_of(words: Words, battle: Battle, event: int) -> list[Line]:
    return lines_in(words, battle, battle.scenario.events[event].texts)


def lines_in(words: Words, battle: Battle, texts: Texts) -> list[Line]:
    """Those of `say`, spoken by this battle's units."""
    lines = _parse(words, battle, words.pick(texts, "say"))
    english = _parse(words, battle, texts.get("say", ""))
    if len(lines) != len(english):
        return lines
    # A translation may spell a name its own way, so the same line in English says who is meant.
    return [
        line._replace(unit=line.unit or twin.unit) if line.speaker else line
        for line, twin in zip(lines, english, strict=True)
    ]


def _parse(words: Words, battle: Battle, say: str) -> list[Line]:
    lines = []
    for speaker, text in parse_speech(say):
        if not speaker:
            lines.append(Line(text))
        elif unit := _unit_called(words, battle, speaker):
            lines.append(Line(text, wording.unit_name(words, battle, unit), unit))
        else:
            lines.append(Line(text, words.own("name", speaker)))
    return lines


def _unit_called(words: Words, battle: Battle, name: str) -> Unit | None:
    """Of several, as in a group, one that still stands."""
    units = battle.named(name.casefold()) or [
        unit for unit in battle.units if unit.name and words.own("name", unit.name) == name
    ]
    return min(units, key=lambda unit: (not unit.standing, unit.status == "absent"), default=None)
