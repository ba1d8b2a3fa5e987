"""A run's battle. It is saved after every command, and neither a roll nor its result can be taken back."""

from contextlib import suppress

from game.problems import BadInput
from game.records import SUFFIX, Match
from game.records.expedition.files import RUN_NOTE, stored_runs
from game.records.expedition.journey import campaign_of
from game.records.expedition.run import Run
from game.records.format.container import now
from game.records.saves.journal import Journal
from game.ui.battle.result import ResultScene
from game.ui.battle.scene import BattleScene
from game.ui.common.dialog import DialogButton
from game.ui.expedition.session import RunSession
from game.ui.expedition.start import RunStart
from game.ui.scene import Host


def open_run_battle(host: Host, match: Match) -> None:
    """Whichever of its saves this is, the run goes on from where it stands."""
    began = match.notes[RUN_NOTE].partition(" ")[0]
    runs = ((path, run) for path, run in stored_runs().items() if isinstance(run, Run))
    sessions = (
        RunSession(host, campaign_of(run), path, run) for path, run in runs if str(run.began) == began
    )
    host.home()
    if not (session := next(sessions, None)):
        del match.notes[RUN_NOTE]
        host.push(BattleScene(host, match))
        host.toast(host.words("run.gone"))
    elif session.began_here(match):
        latest = session.battle_under_way() or match
        if latest.steps != match.steps:
            host.toast(host.words("run.no_way_back"))
        host.push(RunBattle(session, latest))
    else:
        host.toast(host.words("run.no_way_back"))
        RunStart.behind(session)


class RunBattle(BattleScene):
    is_final = True

    def __init__(self, session: RunSession, match: Match) -> None:
        super().__init__(session.host, match)
        self.session, self._journal = session, Journal(session.path.with_suffix(SUFFIX))
        self._kept: object = None
        self._settled = False

    def update(self, ms: int) -> None:
        super().update(ms)
        # Before the last blow has been shown, so that quitting then changes nothing.
        self._keep()

    def on_cover(self) -> None:
        self._keep()
        super().on_cover()

    def on_leave(self) -> None:
        self._keep()
        super().on_leave()

    def _keep(self) -> None:
        """The run has a copy of its own, since autosaves are cleared away and can be deleted."""
        match, session = self.match, self.session
        if self._kept is not match.states[-1]:
            self._kept = match.states[-1]
            # The autosave meets the same disk, and reports what is wrong with it.
            with suppress(BadInput):
                self._journal.follow(match, now())
        if match.battle.result and not self._settled:
            self._settled = True
            session.reload()
            if session.began_here(match):
                session.settle(session.journey.after(match))

    def finish(self) -> None:
        self._keep()
        host = self.host
        answers: list[DialogButton] = [
            ("run.story" if self.session.progress.end else "campaign.onward", self._go_on),
            ("result.replay", lambda: host.open_replay(self.match, self.tiled)),
            ("result.look", host.pop),
        ]
        host.push(ResultScene(host, self, answers))

    def _go_on(self) -> None:
        self.session.reload()
        self.host.home()
        RunStart.behind(self.session)
