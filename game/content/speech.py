"""Lines of `Speaker: text`, as a map's events and a campaign's scenes have them (E5)."""

import re
from collections.abc import Collection

from game.rules.data.scenario import Texts
from game.rules.data.translated import translates

# A name is short and holds no sentence. A colon with no space after it, as in 12:30, is only text.
_SPOKEN = re.compile(r"([^:：.!?。！？]{1,30}?) *(: +|： *|:(?=\D))(.+)")


def parse_speech(say: str) -> list[tuple[str, str]]:
    """Each line's speaker and text. Narration has no speaker."""
    lines = filter(None, map(str.strip, say.splitlines()))
    return [(spoken[1], spoken[3]) if (spoken := _SPOKEN.fullmatch(line)) else ("", line) for line in lines]


def without_speakers(texts: Texts, silent: Collection[str]) -> Texts:
    """Without the lines of these NAMEs. A translation with as many lines loses the same ones."""
    english, kept = parse_speech(texts.get("say", "")), dict(texts)
    for key in (key for key in texts if key == "say" or translates(key, "say")):
        lines = parse_speech(kept.pop(key))
        twins = english if len(english) == len(lines) else lines
        left = [line for line, twin in zip(lines, twins, strict=True) if twin[0].casefold() not in silent]
        if left:
            kept[key] = "\n".join(f"{speaker}: {text}" if speaker else text for speaker, text in left)
    return dict(sorted(kept.items()))
