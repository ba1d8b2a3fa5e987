"""Kills a game in the middle of a save of each kind, and checks what it leaves. It needs `fork`.

The victim dies by SIGKILL just before its nth operation on a file, so a seed always gives the same kill.
"""

import hashlib
import os
import shutil
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from io import BytesIO, StringIO
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple, NoReturn
from unittest.mock import patch
from zipfile import ZipFile

from game.content.folders import user_folder
from game.content.packs.finding import installed_packs
from game.content.packs.installing import install
from game.content.skirmish.marks import Marks, load_marks, save_marks
from game.records import SUFFIX, Match, SaveStore, read_record, verify
from game.records.campaign.files import campaign_files, campaigns_folder, read_progress, write_progress
from game.records.campaign.progress import Progress
from game.records.expedition import files as runs
from game.records.expedition.journey import RunJourney
from game.records.expedition.run import Run
from game.records.format.container import now
from game.records.saves.journal import Journal
from game.records.settings import SettingsFile
from game.records.warbands import save_warband, stored_warbands
from game.rules.warbands.warband import Member, Warband
from tools.random_journeys import camps, new_campaign, new_run
from tools.stress_records import brawl, library, play_on
from tools.trials import parser_for, require, run_trials, scratch_home

_OPERATIONS = {"write", "flush", "truncate", "fsync", "replace", "rename", "unlink", "mkdir", "rmdir"}
_KEPT_RUNS = 2
# A prime, so that kills come at every operation in turn, and a few of them lie far apart.
_STRIDE = 37

# What is to be found once a save is made, and the call that makes it.
Saves = Iterator[tuple[object, Callable[[], object]]]


class Kind(NamedTuple):
    """`found` reads the player's folder as the next launch would. A kill comes within `operations`."""

    saves: Callable[[Random], Saves]
    found: Callable[[], object]
    operations: int = 30


def _battles(keep: Callable[[Match], object], rng: Random) -> Saves:
    """Plays, undoes and begins battles."""
    match = brawl(rng.randrange(1000), 4)
    while True:
        yield (match.battle.scenario.title, len(match.steps)), partial(keep, match)
        if not match.battle.pending or rng.random() < 0.05:
            match = brawl(rng.randrange(1000), 4)
        elif match.steps and rng.random() < 0.15:
            match.go_back(max(0, len(match.steps) - rng.randint(1, 3)))
        else:
            play_on(match, 1, ["random"])


def _battle_in(path: Path) -> object:
    match = read_record(path)
    require(not (faults := list(verify(match))), "the save does not verify", faults)
    return match.battle.scenario.title, len(match.steps)


def _newest_battle() -> object:
    saves = SaveStore().saves()
    problems = [entry.problem for entry in (*saves, *SaveStore().replays()) if entry.problem]
    require(not problems, "a save is damaged", problems)
    return _battle_in(saves[0].path)


def _named_saves(rng: Random) -> Saves:
    store = SaveStore()
    return _battles(lambda match: (store.save(match, "Mine"), store.keep_replay(match)), rng)


def _run_battle() -> Path:
    return campaigns_folder(Run) / f"expedition-1{SUFFIX}"


def _run_battles(rng: Random) -> Saves:
    journal = Journal(_run_battle())
    return _battles(lambda match: journal.follow(match, now()), rng)


def _progress(first: Progress, rng: Random) -> Saves:
    path = campaigns_folder(type(first)) / f"{first.kind}-1.json"
    for revision in count(first.revision):
        progress = replace(first, revision=revision, camp=replace(first.camp, days_spent=rng.randrange(999)))
        yield [progress], partial(write_progress, path, progress)


@cache
def _campaign() -> Progress:
    return [*camps(new_campaign(rng := Random(1)), rng)][-1].progress


@cache
def _run() -> RunJourney:
    journey = [*camps(new_run(rng := Random(1)), rng)][2]
    return journey.with_run(battlefields={journey.stop_id: brawl(1).battle.scenario})


def _finished_runs(rng: Random) -> Saves:
    """Each run that ends clears a worse one away."""
    over, scores = _run().ended("lost").progress, list[int]()
    assert over.score

    def finish(run: Run) -> None:
        write_progress(campaigns_folder(Run) / f"expedition-{run.began}.json", run)
        with patch.object(runs, "KEPT_RUNS", _KEPT_RUNS):
            runs.prune_runs(run)

    for began in count(1):
        run = replace(
            over, began=began, score=(score := over.score._replace(for_grade=20 * began + rng.randrange(60)))
        )
        scores.append(score.total)
        yield sorted(scores, reverse=True)[:_KEPT_RUNS], partial(finish, run)


def _stored_runs() -> list[Run]:
    return [runs.read_run(path) for path in campaign_files(Run)]


def _best_scores() -> object:
    return [run.score.total for run in runs.best_first(_stored_runs()) if run.score][:_KEPT_RUNS]


def _warbands(rng: Random) -> Saves:
    for number in count():
        members = tuple(map(Member, rng.sample(sorted(library().creatures), rng.randint(1, 9))))
        warband = Warband(f"Band {number}", members)
        yield [warband], partial(save_warband, warband, next(iter(stored_warbands()), None))


def _marks(rng: Random) -> Saves:
    while True:
        marks = Marks(squares={(x, 0): "wall" for x in sorted(rng.sample(range(40), 9))})
        yield marks, partial(save_marks, user_folder() / "mine.tmx", marks)


def _settings(rng: Random) -> Saves:
    file = SettingsFile()
    while True:
        file.settings.names = {"1": "a" * rng.randrange(99)}
        yield file.settings, file.save


def _stored_settings() -> object:
    file = SettingsFile()
    return file.problem or file.settings


def _installs(rng: Random) -> Saves:
    """Each is a new version of one pack."""
    for version in count():
        files = {"data/moth.yaml": f"creatures: {{moth: {{like: goblin, hp: {rng.randint(1, 99)}}}}}"}
        files["pack.yaml"] = f"title: Moths\nversion: {version}"
        with ZipFile(archive := user_folder() / "moths.zip", "w") as zipped:
            for name, text in files.items():
                zipped.writestr(name, text)
        yield [files], partial(install, archive)


def _installed() -> object:
    return [
        {file.relative_to(pack).as_posix(): file.read_text("utf-8") for file in sorted(pack.rglob("*.yaml"))}
        for pack in installed_packs()
    ]


KINDS = {
    "autosave": Kind(lambda rng: _battles(SaveStore().autosave, rng), _newest_battle, 200),
    "save": Kind(_named_saves, _newest_battle, 100),
    "campaign": Kind(
        lambda rng: _progress(_campaign(), rng), lambda: [*map(read_progress, campaign_files())]
    ),
    "run": Kind(lambda rng: _progress(_run().progress, rng), _stored_runs),
    "run's battle": Kind(_run_battles, lambda: _battle_in(_run_battle()), 100),
    "best runs": Kind(_finished_runs, _best_scores, 25),
    "warband": Kind(_warbands, lambda: [file.warband for file in stored_warbands()]),
    "marks": Kind(_marks, lambda: load_marks(user_folder() / "mine.tmx")),
    "settings": Kind(_settings, _stored_settings),
    "pack": Kind(_installs, _installed, 100),
}


def _digest(state: object) -> str:
    return hashlib.sha256(repr(state).encode()).hexdigest()


def _victim(kind: Kind, rng: Random, left: int, pipe: int) -> NoReturn:
    """It tells what it is about to save. The first save is spared, so that there is something to lose."""

    def watch(_: object, event: str, called: object) -> None:
        nonlocal left
        if event == "c_call" and _is_file_operation(called) and (left := left - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)

    try:
        for number, (state, save) in enumerate(islice(kind.saves(rng), 1000)):
            os.write(pipe, f"{_digest(state)}\n".encode())
            sys.setprofile(watch if number else None)
            save()
            sys.setprofile(None)
    except BaseException:
        sys.setprofile(None)
        traceback.print_exc()
    finally:
        os._exit(1)


def _is_file_operation(called: object) -> bool:
    in_memory = isinstance(getattr(called, "__self__", None), str | bytes | StringIO | BytesIO)
    return getattr(called, "__name__", "") in _OPERATIONS and not in_memory


def kill(name: str, number: int) -> str:
    """Empties the player's folder first. Says how the save was found, or raises."""
    kind, home = KINDS[name], user_folder()
    shutil.rmtree(home)
    home.mkdir()
    # What the victims would each work out is worked out once, here.
    next(kind.saves(Random(0)))
    told, pipe = os.pipe()
    if not (victim := os.fork()):
        _victim(kind, Random(number), number * _STRIDE % kind.operations, pipe)
    os.close(pipe)
    with os.fdopen(told) as lines:
        states = lines.read().split()
    require(os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1]) == -signal.SIGKILL, "it stopped by itself")
    found = kind.found()
    require(_digest(found) in states[-2:], "it is neither the last save nor the one before", found)
    return "up to date" if _digest(found) == states[-1] else "one save behind"


def main() -> int:
    options, tally, names = parser_for(__doc__, "kills", 100).parse_args(), Counter[str](), list(KINDS)

    def trial(seed: int) -> None:
        tally["kills"] += 1
        tally[f"{(name := names[seed % len(names)])}: {kill(name, seed // len(names))}"] += 1

    seeds = range(options.first, options.first + options.kills)
    with scratch_home():
        return run_trials(trial, seeds, "tools.kills --kills 1 --first {}", tally, "kills")


if __name__ == "__main__":
    sys.exit(main())
