"""Ways to damage plain data and text."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

ODD_VALUES = json.loads(
    r'[null, true, false, -1, 0, 1, 2, 7, 40, 999, 1000000000, 0.5, "", "\ud800", [], {}]'
)
ODD_TEXT = [
    *b'0 -1 1 2 9 99 0.5 1e-320 1e7 1e99 nan 4294967295 null true [] {} *a &a .. " < > : {0} \xff \0'.split(),
    *(b"", b"ogre", b"wall", b"unit", b"9" * 5000, "鬼".encode(), "²".encode(), rb'"\ud800"', rb'"\0"'),
]
_WORD = re.compile(rb"[\w.-]+")
_VALUE = re.compile(rb'(?<==")[^"]*|(?<=: ")[^"]*|(?<=[:,] )[\w.-]+|(?<=\[)[\w.-]+|(?<=":)[\w.-]+')
_PART = re.compile(rb'(?m)^.*\n|<\w+[^<>]*/>| \w+="[^"]*"')


def _slots(data: Any) -> Iterator[tuple[Any, Any]]:
    """Every place in some plain data, as its holder and its key."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _slots(data[key])


def edit_line(lines: list[Any], number: int, rng: Random) -> None:
    """Mostly with values that look right, since those get furthest."""
    line, other = lines[number], rng.choice(lines[3:])
    step, donor = next(iter(line.values()), None), next(iter(other.values()), None)
    if rng.random() < 0.3 and all(
        isinstance(x, dict) and isinstance(x.get("state"), dict) for x in (step, donor)
    ):
        assert step and donor
        borrowed = {key: value for key, value in donor["state"].items() if rng.random() < 0.4}
        step["state"] |= json.loads(json.dumps(borrowed))
        return
    edit(line, [other, lines[3]], rng)


def edit(data: Any, donors: list[Any], rng: Random) -> None:
    """Changes one place in plain data, often to what one of the same name holds in a donor."""
    holder, key = rng.choice(list(_slots(data)) or [(data, "step")])
    old, way = holder[key] if data else None, rng.random()
    namesakes = [their[name] for their, name in _slots(donors) if name == key]
    if way < 0.1 and data:
        del holder[key]
    elif way < 0.45 and isinstance(old, int):
        holder[key] = not old if isinstance(old, bool) else old + rng.choice((-2, -1, 1, 1, 2, 5))
    else:
        holder[key] = json.loads(json.dumps(rng.choice(namesakes if namesakes and way < 0.8 else ODD_VALUES)))


def scrambled(data: bytes, rng: Random) -> bytes:
    """With one to three changes: to a value, a word, a line or element, or any bytes."""
    for _ in range(rng.choice((1, 1, 1, 1, 1, 2, 3))):
        start = rng.randrange(len(data) + 1)
        stop, new = start + rng.choice((0, 1, 1, 30, len(data))), rng.randbytes(rng.randint(0, 2))
        pattern = rng.choice((_VALUE,) * 5 + (_WORD, _PART, _PART, None))
        if pattern and (found := list(pattern.finditer(data))):
            start, stop = (chosen := rng.choice(found)).span()
            odd = chosen[0] * rng.choice((0, 0, 2)) if pattern is _PART else rng.choice(ODD_TEXT)
            # A value from elsewhere in the file, and a number for a number, get furthest.
            alike = [each for each in found if each[0][:1].isdigit() == chosen[0][:1].isdigit()]
            new = odd if rng.random() < 0.55 else rng.choice(alike)[0]
            if chosen[0].isdigit() and len(chosen[0]) < 20 and rng.random() < 0.4:
                new = b"%d" % rng.choice((0, int(chosen[0]) - 1, int(chosen[0]) + 1, 3 * int(chosen[0])))
        data = data[:start] + new + data[stop:]
    return data
