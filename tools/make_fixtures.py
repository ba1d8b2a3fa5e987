"""Writes the record and expedition fixtures of today's format: `python -m tools.make_fixtures`.

Those of a released format must never be written again.
"""

import argparse
import json
import shutil
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random
from typing import Any, get_args

from PIL import Image

from game.cli.simulation.expeditions import RunSeries, battles_of
from game.content.data.library import load_library
from game.content.expedition.loading import BUNDLED, load_expedition
from game.content.folders import MAPS
from game.content.skirmish import load_skirmish
from game.records import Match, Seat, write_record
from game.records.campaign.files import write_progress
from game.records.expedition.files import begin_battle
from game.records.expedition.journey import RunJourney
from game.records.format.upgrades import current_version
from game.records.saves.journal import Journal
from game.rules.data.library import Library
from game.rules.state.commands import Command
from game.rules.state.events import Event
from tools.random_scenarios import random_scenario
from tools.stress_records import ROOT, brawl, library, play_on

WRITTEN = 1_800_000_000_000_000


def png(width: int = 4, height: int = 3) -> bytes:
    file = BytesIO()
    Image.new("RGB", (width, height), "#6f9a55").save(file, "PNG")
    return file.getvalue()


def until(match: Match, kind: str) -> Match:
    """Plays at random up to a decision of this kind, or the end."""
    while match.battle.pending and match.battle.pending.kind != kind:
        play_on(match, 1, ("random",))
    return match


def facts(match: Match) -> dict[str, Any]:
    """What a player would notice. It is taken from the match as played, and not from its file."""
    battle = match.battle
    return {
        "title": battle.scenario.title,
        "seed": match.seed,
        "steps": len(match.steps),
        "events": sum(len(step.events) for step in match.steps),
        "round": battle.round,
        "pending": battle.pending and battle.pending.kind,
        "winner": battle.result and battle.result.winner,
        "seats": [f"{side} {seat.name} {seat.player}" for side, seat in match.seats.items()],
        "orders": [f"{unit} {order}" for unit, order in match.orders.items()],
        "notes": match.notes,
        "units": [
            f"{unit.creature} {unit.status} at {unit.at} facing {unit.facing}, {unit.hp} HP, {unit.ap} AP"
            for unit in battle.units
        ],
    }


def _kinds_in(match: Match) -> set[type]:
    things = [*match.opening, *(each for step in match.steps for each in (step.command, *step.events))]
    return {type(each) for each in things}


def _with_pending(kind: str, definitions: Library) -> Match:
    matches = (until(brawl(seed, 4, definitions), kind) for seed in range(0, 200, 2))
    return next(match for match in matches if match.battle.pending)


def _random_match(seed: int) -> Match:
    scenario = random_scenario(library(), Random(seed))
    scenario = replace(scenario, projection="isometric" if seed % 2 else "orthogonal")
    seats = {side: Seat(f"Side {side}", "random") for side in scenario.sides}
    return play_on(Match.begin(scenario, library(), seed, seats), 80, ("random",))


def _replays() -> list[Match]:
    """Few and short, and between them with every kind of command and event."""
    candidates = [play_on(brawl(seed, 4)) for seed in range(40)] + list(map(_random_match, range(400)))
    chosen, missing = [], {*get_args(Command), *get_args(Event)}
    if unseen := missing.difference(*map(_kinds_in, candidates)):
        raise SystemExit(f"no battle had {', '.join(sorted(kind.__name__ for kind in unseen))}; play more")
    while missing:
        chosen.append(max(candidates, key=lambda m: len(_kinds_in(m) & missing) / (100 + len(m.steps))))
        missing -= _kinds_in(chosen[-1])
    return chosen


def run_facts(journey: RunJourney) -> dict[str, Any]:
    """What a player would notice, but for what the creatures' data decides."""
    run = journey.progress
    return {
        "seed": run.seed,
        "grade": run.grade,
        "way": run.way,
        "ways": journey.ways,
        "company": {
            hero.name: [" ".join(pick) for pick in journey.picks(hero.name)] for hero in journey.company
        },
        "harm": {name: list(harm) for name, harm in run.camp.harm.items()},
        "dead": list(run.camp.dead),
        "pack": list(journey.pack),
        "coins": journey.coins,
        "days": journey.days_left,
        "foes": {
            id: [u.creature for u in each.units if u.side == 2] for id, each in run.battlefields.items()
        },
        "rounds": [chapter.round for chapter in run.chapters],
        "end": run.end,
        "score": run.score and run.score.total,
    }


def write_runs() -> None:
    """One run at a fork, in a battle that two people play, and at its end."""
    folder = ROOT / "tests" / "expedition" / "fixtures" / f"expedition-{current_version('expedition')}"
    shutil.rmtree(folder, ignore_errors=True)
    series = RunSeries(load_expedition(BUNDLED, library()), library(), 2, ("normal", "beginner"), 0)
    journeys = {}
    for marched, _, after in battles_of(series, 1):
        journeys["over"] = after
        if after.rank == 3 and after.ways:
            journeys["fork"] = after.with_battlefields()
        elif marched.rank == 3:
            journeys["battle"] = marched.with_camp(told=True, heard=True).with_run(
                marched=True, partners=(marched.company[0].name,)
            )
    for number, (name, journey) in enumerate(journeys.items()):
        journeys[name] = journey = journey.with_run(began=WRITTEN + number)
        write_progress(folder / f"{name}.json", journey.progress)
    journey = journeys["battle"]
    match = begin_battle(
        journey, *journey.fielded(journey.progress.battlefields[journey.stop_id]), {"1": "葵"}
    )
    match.map_path = None
    Journal(folder / "battle.sqh").follow(play_on(match, 12), WRITTEN)
    _write_facts(folder, {name: run_facts(each) for name, each in journeys.items()} | {"match": facts(match)})


def _write_facts(folder: Path, told: dict[str, Any]) -> None:
    (folder / "facts.json").write_text(
        json.dumps(told, indent=1, ensure_ascii=False) + "\n", encoding="utf-8"
    )


def write_records() -> None:
    folder = ROOT / "tests" / "records" / "fixtures" / f"record-{current_version('record')}"
    for old in folder.glob("*.sqh"):
        old.unlink()
    scenario = load_skirmish(MAPS / "arena.tmx", library()).scenario
    seats = {1: Seat("葵", "person"), 2: Seat("Harrowgate", "hard")}
    saved = until(Match.begin(scenario, library(), 1, seats, MAPS / "arena.tmx"), "react")
    saved.orders[0], saved.notes["lesson"] = "never", "first steps"
    saved.notes["packs"] = json.dumps(["elsewhere/snow"])
    write_record(saved, folder / "save.sqh", png(), name="砦 / Keep?", written=WRITTEN)
    matches = {"save": saved}

    mod = load_library([ROOT / "examples" / "mire_folk"])
    # The warband is stored with all that it refers to, which here is every definition.
    whole = replace(mod, rulings=mod.rulings.model_copy(update={"warband": tuple(mod.creatures)[-25:]}))
    matches["autosave"] = _with_pending("slip", whole)
    Journal(folder / "autosave.sqh").follow(matches["autosave"], WRITTEN)

    matches["crash"] = _with_pending("intercept", library())
    write_record(matches["crash"], folder / "crash.sqh", written=WRITTEN)

    for number, match in enumerate(_replays(), 1):
        matches[f"replay-{number}"] = match
        write_record(match, folder / f"replay-{number}.sqh", written=WRITTEN)
    _write_facts(folder, {name: facts(match) for name, match in matches.items()})


def main() -> None:
    writers = {"records": write_records, "runs": write_runs}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=writers)
    only = parser.parse_args().only
    for name in [only] if only else writers:
        writers[name]()


if __name__ == "__main__":
    main()
