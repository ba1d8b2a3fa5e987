"""Whatever happens to a file, the game loads it or says why not."""

import random
from pathlib import Path

from game.content.data.library import check_data, load_library
from game.problems import BadInput

EXAMPLE = Path(__file__).parents[2] / "examples" / "mire_folk" / "mire_folk.yaml"
SCRAPS = [
    *(bytes([byte]) for byte in b"\t\n\r\0\xff\x82 :,-#&*!|>?%@[]{}'\"\\"),
    *b"null ~ true -1 0 1e9 .inf 99999999999999999999 [] {} [[]] [{}] {a:[]} '' &a *a !!set goblin".split(),
    *(
        text.encode()
        for text in ("鬼", "\u3000", "\u2028", "\ufeff", "<<: ", "\n---\n", "like: ", '"\\ud800"')
    ),
]


def mutated(raw, seed):
    dice = random.Random(seed)
    for _ in range(dice.randint(1, 3)):
        lines = raw.split(b"\n")
        here = dice.randrange(len(lines))
        line, scrap = lines[here], dice.choice(SCRAPS)
        at = dice.randint(0, len(line))
        key, colon, value = line.partition(b":")
        indent = key[: len(key) - len(key.lstrip())]
        lines[here] = dice.choice(
            [
                line[:at] + scrap + line[at:],
                line[:at] + line[at + dice.randint(1, 9) :],
                key + colon + b" " + scrap,
                key + colon + dice.choice(lines).partition(b":")[2],
                indent + scrap + colon + value,
                indent + b"like: " + scrap,
                dice.choice(lines),
                b"",
            ]
        )
        raw = b"\n".join(lines)
    return raw


def test_check_finds_an_error_in_a_mutated_mod_exactly_when_loading_refuses_it(mod):
    outcomes = set()
    for seed in range(25):
        path = mod.write(mutated(EXAMPLE.read_bytes(), seed))
        errors = tuple(problem for problem in check_data([path]) if not problem.warning)
        try:
            library = load_library([path])
        except BadInput as refusal:
            assert errors and set(refusal.problems) == set(errors), seed
            assert all(problem.file == path and problem.place.startswith("line ") for problem in errors), seed
        else:
            assert not errors and all(creature.name for creature in library.creatures.values()), seed
        outcomes.add(bool(errors))
    assert outcomes == {True, False}
