"""The panel of the player's runs: those under way, and then the best."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.problems import BadInput
from game.records.expedition.files import best_first, delete_run, missing_data, stored_runs
from game.records.expedition.journey import RunJourney, campaign_of
from game.records.expedition.run import Run
from game.ui.campaign.fireside import figure_of
from game.ui.common.dialog import confirm
from game.ui.expedition.session import RunSession
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host

_ROW, _FACE = 70, 38


class RunList:
    """The best are those of the expedition with this name."""

    def __init__(self, host: Host, name: str, open_run: Callable[[Path, Run], object]) -> None:
        self._host, self._name, self._open = host, name, open_run
        self._scrolls = widgets.Scroll(), widgets.Scroll()

    def show(self, stored: dict[Path, Run | BadInput]) -> None:
        self._runs: dict[Path, Run | BadInput] = {
            path: BadInput(problem)
            if isinstance(run, Run) and (problem := missing_data(run, self._host.library, path))
            else run
            for path, run in stored.items()
        }
        readable = {path: run for path, run in self._runs.items() if isinstance(run, Run)}
        paths = {run.began: path for path, run in readable.items()}
        self.under_way = [path for path, run in readable.items() if not run.end]
        self._broken = [path for path in stored if path not in readable]
        self._best = [paths[run.began] for run in best_first(readable.values()) if run.campaign == self._name]

    def paint(self, pen: Pen) -> None:
        words, width, top, going = pen.words, pen.width - 40, 36.0, [*self.under_way, *self._broken]
        pen.frame()
        if going:
            widgets.heading(pen, words("run.under_way"), (20, top), width)
            box = FRect(20, top + 18, width, (_ROW + 44) * min(2, len(going)))
            for index, row in widgets.rows(pen, "going", box, len(going), _ROW + 44, self._scrolls[0]):
                self._paint_going(pen, row.inflate(0, -6), index, going[index])
            top = box.bottom + 20
        widgets.heading(pen, words("run.best"), (20, top), width)
        box = FRect(20, top + 18, width, pen.height - top - 30)
        if not self._best:
            pen.paragraph(words("run.none_yet"), (40, top + 50), width - 40, 16, theme.MUTED, "centre")
        for index, row in widgets.rows(pen, "best", box, len(self._best), _ROW, self._scrolls[1]):
            run, card = self._runs[path := self._best[index]], row.inflate(0, -6)
            assert isinstance(run, Run)
            widgets.plate(pen, card, "chosen" if run.end == "won" else "plain")
            self._paint_run(pen, card, run)
            pen.spot(
                f"best.{index}", card, partial(self._open, path, run), words("tip.run.best", seed=run.seed)
            )

    def _paint_going(self, pen: Pen, card: FRect, index: int, path: Path) -> None:
        words, run = pen.words, self._runs[path]
        widgets.plate(pen, card, off=isinstance(run, BadInput))
        left, right = widgets.columns((card.left + 8, card.bottom - 44, card.width - 16, 36), 2)
        if isinstance(run, BadInput):
            cause = ": ".join(filter(None, (path.name, run.problems[0].place, run.problems[0].cause)))
            pen.paragraph(
                cause, (card.left + 12, card.top + 6), card.width - 24, 14, theme.DANGER, most_lines=3
            )
            delete = partial(self._change, partial(delete_run, path, None))
            ask = partial(confirm, self._host, "saves.delete", words("run.delete", name=path.name), delete)
            widgets.button(pen, f"delete.{index}", left, words("saves.delete"), ask, size=15)
            return
        self._paint_run(pen, FRect(*card.topleft, card.width, _ROW - 6), run)
        give_up = partial(self._change, RunSession(self._host, campaign_of(run), path, run).give_up)
        ask = partial(confirm, self._host, "run.give_up", words("run.give_up_text"), give_up)
        widgets.button(pen, f"give_up.{index}", left, words("run.give_up"), ask, size=15)
        go_on, label = partial(self._open, path, run), words("title.continue")
        widgets.button(pen, f"go_on.{index}", right, label, go_on, "plain" if index else "gold", size=15)

    def _change(self, act: Callable[[], object]) -> None:
        act()
        self.show(stored_runs())

    def _paint_run(self, pen: Pen, card: FRect, run: Run) -> None:
        words, journey = pen.words, RunJourney.of(run, self._host.library)
        for number, name in enumerate(journey.joined[:3]):
            face = card.left + 8 + (_FACE + 2) * number, card.centery - _FACE / 2
            pen.portrait(figure_of(self._host, journey.hero(name)), face, _FACE)
        x = card.left + 3 * _FACE + 22
        used = pen.text(
            f"{journey.score.total:,}", (card.right - 10, card.top + 21), 22, theme.GOLD, "title", "right"
        )
        boss = run.chapters and run.road.road[run.chapters[-1].stop].encounter.boss
        name = journey.campaign.name_in(boss or "", words)
        how = words(f"run.state.{run.end or 'going'}", number=journey.rank + 1, most=run.road.legs, name=name)
        pen.text(how, (x, card.top + 21), 16, face="bold", room=card.right - x - used - 18)
        terms = [words("run.grade_is", number=run.grade), words(f"player.{run.level}")]
        terms += [words("run.two_players")] * (run.partners is not None)
        pen.text(" · ".join(terms), (x, card.top + 45), 14, theme.MUTED, room=card.right - x - 10)
