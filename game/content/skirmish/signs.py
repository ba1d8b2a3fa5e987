"""The words by which other games' maps say what is in the way, in names, classes and properties."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from game.content.skirmish.values import as_text, truth_of
from game.content.tiled.model import Properties

_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[\W\d_]+")
# These match words with a space between them. Where none is asked for, words may also be run together.
_NOT = (
    r"(?:(?:(?<!can)non|not|im(?= ?pass)|un(?=walk|pass|block)"
    r"|\b(?:is)?(?:no|un|in(?! )|without|can ?t|ignores?|disabled?)) ?)"
)
_COLLIDES = r"[ck]oll?isi[oó]n|collid(?:e|ing|able|ible)|block(?:er|ing|ed|able)|obstacle|obstruct|barrier"
_JAPANESE = "衝突|当たり判定|障害物|コリジョン|通行不可"
_SOLID = r"solids?(?:\b|(?=layer|tile|object))(?! (?:ground|floor|colou?r|background|fill))"
_WALL = r"walls?(?:\b|(?=layer|tile|object|map|top|upper|lower|front|back|left|right))|壁(?!紙)"
_PASSES = (
    r"(?:walk|pass|travers|cross)[ai]ble|can ?(?:walk|pass)|(?:walk|pass) ?through"
    r"|(?:(?<=\bno )|(?<=\bno))walk\b"
)
_SIGN = re.compile(
    rf"(?P<no>{_NOT})?(?:(?P<passes>{_PASSES})|{_COLLIDES}|{_JAPANESE}|{_SOLID}|(?P<wall>{_WALL})"
    r"|\bblocks? ?(?:move|walk|path|player))"
)
# It is about something other than walking, or it only belongs to a wall.
_ASIDE = re.compile(
    r"\b(?:light|sight|vision|view|sound|camera|bullet|projectile)s? ?(?:block|colli|obst)"
    r"|block\w* (?:light|sight|vision|view|sound|camera|bullet|projectile)"
    r"|(?<!and )\b(?:shadow|trigger|spawn|spawner|sensor|switch)s?$|\b(?:under|below) (?:the )?bridge"
)
_BRIDGE = re.compile(
    r"(?:bridge|\bpier|\bdock|\bjett(?:y|ie)|boardwalk|\bford|stepping ?stone)s?(?:\b|layer)|橋"
)
_PLACE = re.compile(r"trigger|sensor|spawn|warp|portal|teleport|exit|location|region|room|npc|label")
# A property's name must end with its sign, or with one of these: `wallJump` and `collisionGroup` are none.
_FLAG_END = re.compile(r"\w{0,4}(?: ?(?:tile|enabled|on|movement|player|type|with player))?")
_FLAG_VALUES = {"full": True, "all": True, "none": False}
_CLASS_PROPERTIES = ("type", "kind", "class", "tiletype", "flags", "material")


@lru_cache(maxsize=4096)
def words_of(name: str) -> str:
    """In lower case, with one space between them, however they were joined."""
    return " ".join(filter(None, _WORD_BREAK.split(unicodedata.normalize("NFKC", name[:200])))).casefold()


def _blocks(sign: re.Match[str]) -> bool:
    return bool(sign["no"]) == bool(sign["passes"])


def name_blocks(words: str) -> bool | None:
    """Whether a name says that it is in the way. A denial decides, as in "walls (no collision)"."""
    said = [] if _ASIDE.search(words) else [_blocks(sign) for sign in _SIGN.finditer(words)]
    return all(said) if said else None


def names_wall(words: str) -> bool:
    return bool(name_blocks(words)) and any(sign["wall"] for sign in _SIGN.finditer(words))


def names_footing(words: str) -> bool:
    """Whether it says "walkable" or the like, which is more than not being in the way."""
    return any(sign["passes"] and not sign["no"] for sign in _SIGN.finditer(words))


def names_bridge(words: str) -> bool:
    return bool(_BRIDGE.search(words)) and not _ASIDE.search(words)


def names_place(words: str) -> bool:
    """Whether it is the class of objects that are named after where they are, as "East wall" may be."""
    return bool(_PLACE.search(words))


def property_names(properties: Properties) -> Iterator[str]:
    """What the properties say, as names would say it: `walkable` false is "not walkable"."""
    for name, value in properties.items():
        words = words_of(name)
        if isinstance(value, Mapping):
            yield from property_names(value)
        elif words.replace(" ", "") in _CLASS_PROPERTIES and isinstance(value, str):
            yield from map(words_of, value[:200].split(","))
        elif words.removeprefix("is ") == "bridge" and truth_of(value):
            yield "bridge"
        elif sign := _flag_sign("blocked" if words in ("block", "blocks") else words):
            text = words_of(as_text(value)) if isinstance(value, str) else ""
            truth = _FLAG_VALUES.get(text, truth_of(value))
            if truth is None:
                yield text
            elif _blocks(sign) == truth:
                yield "wall" if sign["wall"] else "blocking"
            else:
                yield "walkable" if sign["passes"] else "not blocking"


def _flag_sign(words: str) -> re.Match[str] | None:
    signs = () if _ASIDE.search(words) else _SIGN.finditer(words)
    return next((sign for sign in signs if _FLAG_END.fullmatch(words, sign.end())), None)
