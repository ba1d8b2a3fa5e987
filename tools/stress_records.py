"""Stress for saves and the readers of files. Run `python -m tools.stress_records --help`."""

import argparse
import faulthandler
import hashlib
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, get_args

from game.ai import Level, choose
from game.content.data.library import load_library
from game.content.folders import DATA, MAPS
from game.content.skirmish import load_skirmish
from game.problems import BadInput
from game.records import SUFFIX, Match, SaveStore, Seat, match_map, read_record, verify, write_record
from game.records.format.container import as_line, header_line, read_container
from game.rules.data.library import Library
from game.rules.data.placement import placement_faults
from game.rules.data.scenario import Objective, Placement, Scenario, Zone
from game.turns.orders import order_of

ROOT = Path(__file__).resolve().parent.parent
HANG_SECONDS = 60
ODD_VALUES = json.loads(
    r'[null, true, false, -1, 0, 1, 2, 7, 40, 999, 1000000000, 0.5, "", "\ud800", [], {}]'
)
ODD_TEXT = b'0 -1 1 2 9 0.5 1e99 nan 4294967295 null true [] {} *a &a .. " < > : ogre wall \xff \0'.split()
library = cache(load_library)


def brawl(seed: int, count: int = 6, definitions: Library | None = None) -> Match:
    """Random creatures at close quarters. The seed picks the turn order and the objective in rotation."""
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


def victim(folder: Path, seed: int) -> str:
    """Plays, undoes and begins battles until it is killed. It prints each change before autosaving it."""
    store, rng = SaveStore(folder), Random(seed)
    entry = store.latest() if seed % 4 else None
    match = read_record(entry.path) if entry else brawl(seed)
    for change in range(100_000):
        match.notes["change"] = f"{seed} {change}"
        print(change, flush=True)
        store.autosave(match)
        if not match.battle.pending or rng.random() < 0.01:
            match = brawl(rng.randrange(10**6))
        elif match.steps and rng.random() < 0.1:
            match.go_back(max(0, len(match.steps) - rng.randint(1, 3)))
        else:
            play_on(match, 1)
    return "nobody killed it"


def kills(folder: Path, count: int) -> str:
    behind, rng = Counter[int](), Random(0)
    for seed in range(count):
        command = [sys.executable, "-m", "tools.stress_records", "victim", str(seed), "--folder", str(folder)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as child:
            assert child.stdout
            # By the second line the first autosave is made.
            child.stdout.readline()
            lines = [child.stdout.readline()]
            time.sleep(rng.uniform(0, 0.08))
            if child.poll() is not None:
                raise AssertionError(f"kill {seed}: the game had stopped by itself")
            child.kill()
            played = int((lines + child.stdout.readlines())[-1])
        entries = SaveStore(folder).saves()
        match = read_record(entries[0].path)
        run, saved = map(int, match.notes["change"].split())
        faults = [entry.problem for entry in entries if entry.problem] + list(verify(match))
        if faults or run != seed or not 0 <= played - saved <= 1:
            raise AssertionError(f"kill {seed}: at change {played}, the save is at {run} {saved}; {faults}")
        behind[played - saved] += 1
    return f"{count} kills: {behind[0]} saves were up to date, and {behind[1]} one command behind"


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


def _slots(data: Any) -> Iterator[tuple[Any, Any]]:
    """Every place in some plain data, as its holder and its key."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _slots(data[key])


def _edit(lines: list[Any], number: int, rng: Random) -> None:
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
    holder, key = rng.choice(list(_slots(line)) or [(line, "step")])
    old, way = holder[key] if line else None, rng.random()
    namesakes = [their[name] for each in (other, lines[3]) for their, name in _slots(each) if name == key]
    if way < 0.1 and line:
        del holder[key]
    elif way < 0.45 and isinstance(old, int):
        holder[key] = not old if isinstance(old, bool) else old + rng.choice((-2, -1, 1, 1, 2, 5))
    else:
        holder[key] = json.loads(json.dumps(rng.choice(namesakes if namesakes and way < 0.8 else ODD_VALUES)))


def _scramble(data: bytes, rng: Random) -> bytes:
    for _ in range(rng.choice((1, 1, 2, 3))):
        words = list(re.finditer(rb"[\w.-]+", data))
        start = rng.randrange(len(data) + 1)
        stop, new = start + rng.choice((0, 1, 1, 30, len(data))), rng.randbytes(rng.randint(0, 2))
        if words and rng.random() < 0.75:
            start, stop = rng.choice(words).span()
            new = rng.choice(ODD_TEXT) if rng.random() < 0.6 else rng.choice(words)[0]
        data = data[:start] + new + data[stop:]
    return data


@cache
def _short_match(seed: int) -> Match:
    return play_on(brawl(seed, 4), 30)


def _mutate_record(folder: Path, rng: Random) -> None:
    path, number = folder / f"mutant{SUFFIX}", 0
    write_record(_short_match(rng.randrange(40)), path, written=0)
    if rng.random() < 0.1:
        header, body = read_container(path)
        head = header_line(header, hashlib.sha256(body))
        part, rest = rng.choice([(path.read_bytes(), b""), (head + body, b""), (head, body)])
        path.write_bytes(_scramble(part, rng) + rest)
    else:
        lines = lines_of(path)
        number = rng.randrange(len(lines)) if rng.random() < 0.7 else rng.randint(1, 3)
        for _ in range(rng.choice((1, 1, 2, 3))):
            _edit(lines, number, rng)
        rewrite_lines(path, lines)
    before = path.read_bytes()
    try:
        match = read_record(path)
    finally:
        if path.read_bytes() != before:
            raise AssertionError("reading changed the file")
    try:
        verify(match)
        match_map(match)
        for n in {min(max(0, number - 3), len(match.steps)), rng.randint(0, len(match.steps))}:
            order_of(match.battle).queue(match.battle_at(n))
            write_record(play_on(match.branch(n), 12), path)
    except BadInput as error:
        raise AssertionError("a record that loaded was refused later") from error


def _try_out(folder: Path, match: Match) -> None:
    """Whatever the readers let through must play, save and load."""
    try:
        write_record(play_on(match, 8), folder / f"played{SUFFIX}")
        read_record(folder / f"played{SUFFIX}")
    except BadInput as error:
        raise AssertionError("a battle could not be saved and loaded") from error


def _mutate_map(folder: Path, rng: Random) -> None:
    if not (folder / "tiles").exists():
        shutil.copytree(MAPS / "tiles", folder / "tiles")
    path, marks = folder / "mutant.tmx", folder / "mutant.marks.yaml"
    data = rng.choice(sorted(MAPS.glob("*.tmx"))).read_bytes()
    marks.unlink(missing_ok=True)
    if (way := rng.random()) < 0.1:
        marks.write_bytes(
            _scramble(b"version: 1\nsquares:\n  wall: {0: 1 3-4}\ndeploy:\n  1: {2: 2-5}\n", rng)
        )
    else:
        # Most of a map is its cells, which would otherwise take nearly every mutation.
        start = data.rindex(b"</data>") if way < 0.6 else 0
        stop = data.index(b"<data") + 30 if way > 0.8 else len(data)
        data = data[:start] + _scramble(data[start:stop], rng) + data[stop:]
    path.write_bytes(data)
    scenario = load_skirmish(path, library()).scenario
    _try_out(folder, Match.begin(scenario, library(), 0, {}, path))


def _mutate_yaml(folder: Path, rng: Random) -> None:
    path = folder / "mutant.yaml"
    path.write_bytes(_scramble(rng.choice(sorted(DATA.glob("*.yaml"))).read_bytes(), rng))
    _try_out(folder, brawl(rng.randrange(1000), 4, load_library([path])))


def mutations(folder: Path, count: int, first: int = 0) -> str:
    """Of every ten, eight are of records, one of a map and one of YAML."""
    outcomes, faults = Counter[str](), []
    for seed in range(first, first + count):
        kind, mutate = {0: ("map", _mutate_map), 1: ("YAML", _mutate_yaml)}.get(
            seed % 10, ("record", _mutate_record)
        )
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True, file=sys.__stderr__ or 2)
        try:
            mutate(folder, Random(seed))
            outcomes[f"{kind} loaded"] += 1
        except BadInput:
            outcomes[f"{kind} refused"] += 1
        except Exception as error:
            error.add_note(f"This was mutation {seed}, of a {kind}.")
            faults.append(error)
        finally:
            faulthandler.cancel_dump_traceback_later()
    if faults:
        raise ExceptionGroup(f"{len(faults)} of {count} mutations broke something", faults)
    return f"{count} mutations: {dict(sorted(outcomes.items()))}"


def main() -> None:
    checks: list[Callable[..., str]] = [reloads, kills, mutations, timing, victim]
    by_name = {check.__name__: check for check in checks}
    parser = argparse.ArgumentParser(description="Stress for saves and the readers of files.")
    parser.add_argument("check", choices=by_name)
    parser.add_argument(
        "numbers", type=int, nargs="+", help="how many; then most commands, or the first seed"
    )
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
