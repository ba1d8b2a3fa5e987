"""A run's camp, from which there is no way back once the company has marched."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.records.campaign.files import write_progress
from game.records.expedition.files import begin_battle
from game.records.expedition.journey import PARTNER
from game.rules.camp.days import Hero
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Scenario
from game.ui.campaign.camp import CampScene
from game.ui.common.dialog import confirm
from game.ui.expedition.session import RunSession
from game.ui.expedition.terms import changes_text, copy_button, grade_text, paint_score
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Popup


class RunCamp(CampScene):
    session: RunSession

    def update(self, ms: int) -> None:
        if self.session.progress.end or self.session.progress.marched:
            self._reopen()
        else:
            super().update(ms)

    def _paint_options(self, pen: Pen, box: FRect) -> None:
        label, tip = pen.words("run.this_run"), pen.words("tip.run.this_run")
        show = partial(self.host.push, RunScene(self.session, self._reopen))
        widgets.button(pen, "options", box, label, show, icon="book", tip=tip, size=17)

    def _begin(self, placed: Scenario, library: Library) -> None:
        session = self.session
        if session.reload():
            self.host.pop()
            return
        marched = session.journey.with_run(marched=True)
        # Not `advance`: a battle that the disk knows nothing of could not count.
        write_progress(session.path, marched.progress)
        self.host.open_battle(begin_battle(marched, placed, library, self.host.settings.names))

    def _paint_card(self, pen: Pen, card: FRect, number: int, hero: Hero, going: list[str]) -> None:
        super()._paint_card(pen, card, number, hero, going)
        session, journey = self.session, self.session.journey
        if journey.progress.partners is not None:
            theirs = journey.partners_marching(self._scenario)
            second = hero.name in theirs if hero.name in going else journey.belongs_to_partner(hero.name)
            box = FRect(card.centerx - 20, card.top - 232, 40, 40)
            pen.badge(PARTNER if second else PROTAGONIST, box.center, 38, 1 + second)
            hand_over = partial(session.change, lambda _: session.journey.handed_over(hero.name))
            pen.spot(f"player.{number}", box, hand_over, pen.words("tip.run.hand_over"))


class RunScene(Popup):
    """The run's grade, seed and score so far."""

    size = 640, 450

    def __init__(self, session: RunSession, reopen: Callable[[], object]) -> None:
        super().__init__(session.host)
        self._session, self._reopen = session, reopen

    def _give_up(self) -> None:
        self._session.give_up()
        self._reopen()

    def paint(self, pen: Pen) -> None:
        words, run, width = pen.words, self._session.progress, pen.width - 80
        widgets.menu_frame(pen, grade_text(words, run), self.host.pop)
        terms = changes_text(words, run.road.grades) or run.road.grades[-1].story_in(words.language)
        pen.paragraph(terms, (40, 70), width, 16, theme.MUTED, "centre", 2)
        widgets.heading(pen, words("run.so_far"), (40, 140), width)
        paint_score(pen, FRect(40, 160, width, 0), run, self._session.journey.score)
        give_up, seed, done = widgets.columns((40, pen.height - 80, width, 50), 3, 10)
        ask = partial(confirm, self.host, "run.give_up", words("run.give_up_text"), self._give_up)
        widgets.button(pen, "give_up", give_up, words("run.give_up"), ask)
        copy_button(pen, self.host, seed, run.seed, words("run.seed_is", seed=run.seed))
        widgets.button(pen, "ok", done, words("ok"), self.host.pop, "gold")
