"""Mutations of what the game itself stores. Most have their checksum put right."""

import hashlib
import json
from functools import cache
from pathlib import Path
from random import Random

from game.content.folders import user_folder
from game.records import SUFFIX, match_map, read_record, verify, write_record
from game.records.campaign.files import read_progress, write_progress
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.records.expedition.files import best_first, missing_data, read_run
from game.records.expedition.journey import RunJourney
from game.records.format.container import header_line, read_container
from game.records.match import Match
from game.records.settings import SettingsFile
from game.records.warbands import read_warband, save_warband
from game.rules.warbands.warband import missing
from game.turns.orders import order_of
from game.ui.kit.keys import Keys
from tools.mutations.damage import edit, edit_line, scrambled
from tools.mutations.using import accepted, go_on, players
from tools.random_journeys import campaign, new_campaign, some_camp
from tools.random_scenarios import random_scenario
from tools.stress_records import ROOT, library, lines_of, play_on, rewrite_lines
from tools.trials import require

_TESTS = ROOT / "tests"


@cache
def _record(seed: int) -> bytes:
    match = Match.begin(random_scenario(library(), Random(seed)), library(), seed, {})
    write_record(play_on(match, 12, ["random"]), path := user_folder() / f"whole{SUFFIX}", written=0)
    return path.read_bytes()


def record(folder: Path, rng: Random) -> None:
    path, number = folder / f"mutant{SUFFIX}", 0
    path.write_bytes(_record(rng.randrange(100)))
    if rng.random() < 0.1:
        header, body = read_container(path)
        head = header_line(header, hashlib.sha256(body))
        part, rest = rng.choice([(path.read_bytes(), b""), (head + body, b""), (head, body)])
        path.write_bytes(scrambled(part, rng) + rest)
    else:
        lines = lines_of(path)
        number = rng.randrange(len(lines)) if rng.random() < 0.6 else rng.choice((1, 2, 2, 3))
        for _ in range(rng.choice((1, 1, 2, 3))):
            edit_line(lines, number, rng)
        rewrite_lines(path, lines)
    before = path.read_bytes()
    try:
        match = read_record(path)
    finally:
        require(path.read_bytes() == before, "reading changed the file")
    with accepted():
        verify(match)
        match_map(match)
        step = rng.choice((min(max(0, number - 3), len(match.steps)), rng.randint(0, len(match.steps))))
        order_of(match.battle).queue(match.battle_at(step))
        write_record(play_on(match.branch(step), 8, players(rng)), path)


@cache
def _campaign_progress(seed: int) -> Progress:
    return some_camp(new_campaign(rng := Random(seed)), rng).progress


def _damaged_progress(stored: bytes, path: Path, rng: Random) -> Path:
    if rng.random() < 0.05:
        path.write_bytes(scrambled(stored, rng))
        return path
    data = json.loads(stored)
    progress = data["progress"]
    # By its parts, or the largest would take nearly every mutation.
    parts = [
        progress["camp"],
        *(each for each in progress.values() if each and isinstance(each, dict | list)),
    ]
    for _ in range(rng.choice((1, 1, 2))):
        part = rng.choice([progress, *filter(None, parts)])
        edit(part, [part], rng)
    text = json.dumps(progress, sort_keys=True, separators=(",", ":"))
    path.write_text(json.dumps(data | {"sha256": hashlib.sha256(text.encode()).hexdigest()}), "utf-8")
    return path


def progress(folder: Path, rng: Random) -> None:
    whole = _campaign_progress(rng.randrange(20))
    write_progress(path := folder / "campaign-1.json", whole)
    found = read_progress(_damaged_progress(path.read_bytes(), path, rng))
    road = campaign(int(whole.campaign != "ember"))
    with accepted():
        go_on(Journey(road, library(), found.fitted_to(road)), folder, rng, marches=0.05)


def run(folder: Path, rng: Random) -> None:
    stored = _TESTS / "expedition" / "fixtures" / "expedition-1" / rng.choice(("battle", "fork", "over"))
    path = _damaged_progress(stored.with_suffix(".json").read_bytes(), folder / "expedition-1.json", rng)
    found = read_run(path)
    best_first([found])
    if not missing_data(found, library(), path):
        _ = (journey := RunJourney.of(found, library())).score.total, journey.company
        if not (found.end or journey.unmade):
            go_on(journey, folder, rng, marches=0.2)


def settings(folder: Path, rng: Random) -> None:
    stored = (_TESTS / "ui" / "fixtures" / "settings-1.json").read_bytes()
    edit(data := json.loads(stored), [data], rng)
    (path := folder / "settings.json").write_bytes(
        rng.choice((scrambled(stored, rng), json.dumps(data).encode()))
    )
    file = SettingsFile(path)
    Keys(file.settings.keys)
    file.settings.names = file.settings.names | {"3": "Aoi"}
    file.save()
    again = SettingsFile(path).settings
    require(again.names.get("3") == "Aoi", "a change was lost")
    again.names = file.settings.names
    require(again == file.settings, "another setting changed in the file")


def warband(folder: Path, rng: Random) -> None:
    stored = (_TESTS / "custom" / "fixtures" / "warband-1" / "iron.yaml").read_bytes()
    (path := folder / "iron.yaml").write_bytes(scrambled(stored, rng))
    found = read_warband(path)
    with accepted():
        _ = [missing(member, library()) for member in found.members]
        again = read_warband(saved := save_warband(found))
        saved.unlink()
    require(again == found, "the warband changed in its file", found, again)
