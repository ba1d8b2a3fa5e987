"""Reloads battles at every decision, and times autosaves."""

import argparse
import hashlib
import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, get_args

from game.ai import Level, choose
from game.content.data.library import load_library
from game.records import SUFFIX, Match, SaveStore, Seat, read_record, write_record
from game.records.format.container import as_line, header_line, read_container
from game.rules.data.library import Library
from game.rules.data.placement import placement_faults
from game.rules.data.scenario import Objective, Placement, Scenario, Zone

ROOT = Path(__file__).resolve().parent.parent
library = cache(load_library)


def brawl(seed: int, count: int = 6, definitions: Library | None = None, cast: Sequence[str] = ()) -> Match:
    """Random creatures at close quarters. The seed picks the turn order and the objective in rotation.

    Most are of the `cast`, if one is given.
    """
    rng, definitions, side = Random(seed), definitions or library(), 3 + round(2 * count**0.5)
    kinds = ["open"] * 16 + list(definitions.terrain)
    scenario = Scenario(
        terrain=tuple(tuple(rng.choice(kinds) for _ in range(side)) for _ in range(side)),
        zones=(Zone("goal", 0, ((0, 0), (1, 0), (0, 1), (1, 1))),),
        title=f"Brawl {seed}",
        turns="phases" if seed % 2 else "ap",
        objective=get_args(Objective)[seed % 5],
        round_limit=6 if seed % 5 == 4 else None,
    )
    sides = 3 if seed % 3 == 2 else 2
    while (n := len(scenario.units)) < count:
        creature, at = rng.choice(list(definitions.creatures)), (rng.randrange(side), rng.randrange(side))
        creature = rng.choice(cast) if cast and rng.random() < 0.8 else creature
        unit = Placement("", creature, 1 + n % sides, at, leader=n < sides, unaware=n == 3, unready=n == 4)
        if not placement_faults(fuller := replace(scenario, units=(*scenario.units, unit)), definitions):
            scenario = fuller
    return Match.begin(scenario, definitions, seed, {n: Seat(f"Side {n}", "random") for n in scenario.sides})


def play_on(
    match: Match, most: int = 10**6, levels: Sequence[Level] = ("beginner", "random", "random")
) -> Match:
    """Each command depends on the state alone, so a reloaded match is given the same ones."""
    while match.battle.pending and most:
        match.play(choose(match.battle, levels[match.battle.dice.rolled % len(levels)]))
        most -= 1
    return match


def reloads(folder: Path, count: int, most: int = 10**6) -> str:
    """Saves and reloads battles at every decision. The digest must not depend on PYTHONHASHSEED."""
    digest, decisions, path = hashlib.sha256(), Counter[str](), folder / f"reloaded{SUFFIX}"
    for seed in range(count):
        whole, match = play_on(brawl(seed, 4), most), brawl(seed, 4)
        while match.battle.pending and len(match.steps) < most:
            decisions[match.battle.pending.kind] += 1
            write_record(match, path)
            match = play_on(read_record(path), 1)
        if match.steps != whole.steps or replace(match.battle, setup=whole.battle.setup) != whole.battle:
            raise AssertionError(f"battle {seed} went otherwise when reloaded")
        write_record(match, path)
        digest.update(read_container(path)[1])
    return f"{count} battles, reloaded at {dict(sorted(decisions.items()))}: {digest.hexdigest()[:16]}"


def timing(folder: Path, count: int) -> str:
    """How long autosaves keep the caller in a 40-unit battle, with an undo after every 20th command."""
    store, match = SaveStore(folder), brawl(0, 40)
    spent: dict[str, list[float]] = {"first": [], "command": [], "undo": []}

    def autosave(after: str) -> None:
        # The screen animates between commands, which lets the last write reach the disk.
        time.sleep(0.005)
        start = time.perf_counter()
        store.autosave(match)
        spent[after].append(1000 * (time.perf_counter() - start))

    autosave("first")
    while match.battle.pending and len(match.steps) < count:
        play_on(match, 1, ["random"])
        autosave("command")
        if len(match.steps) % 20 == 0:
            match.go_back(len(match.steps) - 1)
            autosave("undo")
            play_on(match, 1, ["random"])
    late, start = sorted(spent["command"][-500:]), time.perf_counter()
    match = read_record(store.saves()[0].path)
    loading = 1000 * (time.perf_counter() - start)
    autosave("first")
    store.saves()
    return (
        f"{len(match.steps)} commands, {sum(map(len, match.lines)) >> 10} kB. "
        f"In ms: first {spent['first'][0]:.1f}; "
        f"last {len(late)} commands median {statistics.median(late):.2f}, "
        f"p99 {late[len(late) * 99 // 100]:.2f}, most {late[-1]:.2f}; "
        f"undo median {statistics.median(spent['undo']):.2f}; "
        f"listing and loading {loading:.0f}; first after loading {spent['first'][1]:.1f}"
    )


def rewrite_lines(path: Path, lines: list[Any]) -> None:
    """Replace a record's lines and put its checksum right, as a determined editor would."""
    body = b"".join(map(as_line, lines))
    header = read_container(path)[0]._replace(length=len(body))
    path.write_bytes(header_line(header, hashlib.sha256(body)) + body)


def lines_of(path: Path) -> list[Any]:
    return [json.loads(line) for line in read_container(path)[1].splitlines()]


def main() -> None:
    checks: list[Callable[..., str]] = [reloads, timing]
    by_name = {check.__name__: check for check in checks}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=by_name)
    parser.add_argument("numbers", type=int, nargs="+", help="how many; then, for reloads, the most commands")
    parser.add_argument(
        "--folder", type=Path, help="where to keep the files; by default they are thrown away"
    )
    arguments = parser.parse_args()
    if arguments.folder:
        print(by_name[arguments.check](arguments.folder, *arguments.numbers))
    else:
        with tempfile.TemporaryDirectory() as folder:
            print(by_name[arguments.check](Path(folder), *arguments.numbers))


if __name__ == "__main__":
    main()
