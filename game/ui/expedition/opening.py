"""Opens a run wherever it stands."""

from collections.abc import Callable
from functools import partial

from game.problems import BadInput
from game.records.expedition.files import begin_battle, missing_data
from game.records.expedition.run import Run
from game.ui.campaign.arrival import arrival_steps, close_screens
from game.ui.campaign.story import open_in_turn
from game.ui.expedition.camp import RunCamp
from game.ui.expedition.ending import RunEnding
from game.ui.expedition.fork import RunFork
from game.ui.expedition.session import RunSession


def open_run(session: RunSession, retrace: Callable[[Run], object]) -> None:
    """`retrace` sets up another run on the same road. Raises BadInput."""
    host = session.host
    if problem := missing_data(session.progress, host.library, session.path):
        raise BadInput(problem)

    def reopen() -> None:
        close_screens(host)
        open_run(session, retrace)

    def arrive() -> None:
        journey = session.journey
        if journey.progress.end:
            host.push(RunEnding(session, retrace))
        elif journey.progress.marched:
            # With no save of it left, the battle begins again, with the same dice.
            fielded = journey.fielded(session.skirmish(journey.stop_id).scenario)
            host.open_battle(
                session.battle_under_way() or begin_battle(journey, *fielded, host.settings.names)
            )
        elif not journey.ways:
            host.push(camp := RunCamp(session, reopen))
            camp.offer_picks()

    open_in_turn(session, arrival_steps(session, partial(RunFork, session)), arrive)
