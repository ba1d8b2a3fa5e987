"""What a file that was let through must then stand up to."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from game.ai import Level
from game.problems import BadInput
from game.records import SUFFIX, Match, read_record, write_record
from game.records.campaign.journey import Journey
from game.records.campaign.suggestions import with_rest
from tools.random_journeys import battlefield, made_camp
from tools.stress_records import play_on
from tools.trials import Broken


@contextmanager
def accepted() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise Broken("what was accepted is refused later") from error


def players(rng: Random) -> list[Level]:
    """The computer takes long to study a new library, so it joins in one time in four."""
    return ["random", "beginner"] if rng.random() < 0.25 else ["random"]


def play_and_reload(match: Match, folder: Path, rng: Random) -> None:
    with accepted():
        write_record(play_on(match, 6, players(rng)), path := folder / f"played{SUFFIX}")
        read_record(path)


def go_on(journey: Journey, folder: Path, rng: Random, marches: float) -> None:
    """Through this camp to the next. `marches` is the chance that its battle is begun too."""
    _ = journey.company, journey.coins, journey.days_left, journey.ending
    if journey.camp.stop:
        journey = made_camp(journey, rng)
        if rng.random() < marches:
            # A battlefield that cannot be had is told of when the company gets there.
            with suppress(BadInput):
                field = battlefield(journey)
                play_and_reload(Match.begin(*with_rest(journey, field).fielded(field), 0, {}), folder, rng)
        _ = journey.onward(goal_met=True).company
