"""The player's runs: reading them, the best ones, and the battle that a run is in."""

import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.files import delete_file
from game.problems import BadInput, Problem
from game.records.campaign.files import campaign_files, read_as
from game.records.expedition.journey import RunJourney, campaign_of
from game.records.expedition.run import Run
from game.records.format.container import SUFFIX
from game.records.format.faults import Fault, require
from game.records.format.reader import check_scenario
from game.records.match import Match, Seat, proposed_seats
from game.rules.camp.muster import places_in
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario

# The key of a match's note that says which battle of which run it is.
RUN_NOTE = "expedition"
KEPT_RUNS = 20


def read_run(path: Path) -> Run:
    """Raises BadInput."""
    run = read_as(Run, path)
    stops = {*run.way, *run.battlefields, *(chapter.stop for chapter in run.chapters)}
    if not stops <= {*run.road.road, None} or bool(run.end) != bool(run.score):
        raise BadInput(Problem(path, "", "is damaged: its progress does not fit its road"))
    if not all(run.road.heroes.keys() >= {*stop.joins, *stop.recruits} for stop in run.road.road.values()):
        raise BadInput(Problem(path, "", "is damaged: its road names a hero that it does not have"))
    return run


def stored_runs() -> dict[Path, Run | BadInput]:
    """The last played first."""
    found: dict[Path, Run | BadInput] = {}
    for path in campaign_files(Run):
        try:
            found[path] = read_run(path)
        except BadInput as error:
            found[path] = error
    return found


def missing_data(run: Run, library: Library, path: Path) -> Problem | None:
    """A problem if the run needs data that is not loaded, as after a mod is gone, or does not fit it."""
    heroes, stops, fields = run.road.heroes.values(), run.road.road.values(), run.battlefields.values()
    creatures = [hero.creature for hero in heroes] + [stop.foe for stop in stops]
    creatures += [unit.creature for field in fields for unit in field.units]
    gear = [id for stop in stops for id in (*stop.pedlar, *stop.loot, *stop.reward)]
    lacking = [id for id in creatures if id not in library.creatures]
    lacking += [id for hero in heroes for id in hero.learns.arts if id not in library.arts]
    lacking += [id for id in gear if id not in library.gift_ids]
    causes = (
        f"'{id}' is not in the loaded data; open its expedition, or give its mod with --data"
        for id in lacking
    )
    return next((Problem(path, "", cause) for cause in causes), None) or _bad_battlefield(run, library, path)


def _bad_battlefield(run: Run, library: Library, path: Path) -> Problem | None:
    for stop, field in () if run.end else run.battlefields.items():
        try:
            check_scenario(field, library)
            require(places_in(field, RunJourney.of(run, library).joined), "has no place for the company")
        except Fault as fault:
            return Problem(path, fault.under("battlefields", stop).place, fault.cause)
    return None


def best_first(runs: Iterable[Run]) -> list[Run]:
    """Those that are over. Of equal scores, the earlier is the better."""
    over = [(-run.score.total, run.began, run) for run in runs if run.score]
    return [run for *_, run in sorted(over, key=lambda each: each[:2])]


def grades_won(runs: Iterable[Run], name: str) -> int:
    """The highest grade that has been won in the expedition of this name, or 0."""
    return max((run.grade for run in runs if run.campaign == name and run.end == "won"), default=0)


def prune_runs(latest: Run) -> None:
    """Of this expedition's runs that are over, keeps this one, the best, and each grade's best win."""
    stored = [(path, run) for path, run in stored_runs().items() if isinstance(run, Run)]
    best = best_first(run for _, run in stored if run.campaign == latest.campaign)
    wins = {run.grade: run for run in reversed(best) if run.end == "won"}
    spare = [run for run in best[KEPT_RUNS:] if run not in (latest, *wins.values())]
    for path, run in stored:
        if run in spare:
            with suppress(BadInput):
                delete_run(path, run)


def delete_run(path: Path, run: Run | None) -> None:
    """With its battle and its maps. Raises BadInput."""
    delete_file(path)
    delete_file(path.with_suffix(SUFFIX))
    if run:
        shutil.rmtree(campaign_of(run).path.parent, ignore_errors=True)


def begin_battle(journey: RunJourney, scenario: Scenario, library: Library, names: dict[str, str]) -> Match:
    """The battle after this camp, as `fielded`. `names` are the players', by side."""
    seats = proposed_seats(scenario, journey.progress.level)
    people = [side for side, seat in seats.items() if seat.player == "person"]
    seats |= {side: Seat(names.get(str(n), ""), "person") for n, side in enumerate(people, 1) if people[1:]}
    match = Match.begin(scenario, library, journey.dice_seed, seats, journey.campaign.map_of(journey.stop_id))
    match.notes[RUN_NOTE] = _note(journey.progress)
    return match


def is_battle_of(match: Match, run: Run) -> bool:
    """Whether it is the one that the run has marched to, and not yet settled."""
    return run.marched and match.notes.get(RUN_NOTE) == _note(run)


def _note(run: Run) -> str:
    return f"{run.began} {run.camp.stop}"
