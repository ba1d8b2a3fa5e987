"""A lesson in the battle screen: scripted foes, and a coach who follows what really happens."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface, Vector2

from game.ai import Level
from game.records import Match
from game.rules.state.battle import Battle
from game.rules.state.commands import Command
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.director import Director
from game.ui.battle.panels import hud
from game.ui.battle.pause import MenuItem, PauseScene
from game.ui.battle.scene import BattleScene
from game.ui.common.dialog import Dialog
from game.ui.field.animator import Animator
from game.ui.field.picking import unit_at
from game.ui.kit import theme
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen, Spot
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host
from game.ui.tutorial import coach
from game.ui.tutorial.course import LESSONS, lesson_after
from game.ui.tutorial.lesson import LEARNER, Lesson
from game.ui.tutorial.next_click import NextClick, next_click_for

_COACH_TOP = 136
# The last blow is left in view for this long.
_VERDICT_MS = 700


class LessonDirector(Director):
    """`progress` is the one to show: it waits for the animation, and for a blow or a move to end."""

    def __init__(self, host: Host, match: Match, animator: Animator, lesson: Lesson) -> None:
        super().__init__(host, match, animator, autosaves=False)
        self.lesson = lesson
        self.tools_used: set[str] = set()
        self.progress = lesson.progress(match)
        self._read: object = None

    def update(self) -> None:
        match, battle = self.match, self.match.battle
        if any(order != "ask" for order in match.orders.values()):
            match.orders.clear()
            self._host.toast(self._host.words("tutorial.no_orders"))
        if self._animator.busy:
            return
        state = len(match.steps), match.states[-1], len(self.tools_used)
        if state != self._read and not (battle.strike or battle.march):
            self._read, self.progress = state, self.lesson.progress(match, self.tools_used)
        if self.progress.outcome == "going":
            super().update()

    def go_back(self, point: int) -> None:
        super().go_back(point)
        self.progress = self.lesson.progress(self.match, self.tools_used)

    def automatic_answer(self, battle: Battle) -> Level | Command | None:
        if battle.pending and battle.pending.side != LEARNER:
            return self.lesson.step_at(self.progress).foes.command(battle)
        return super().automatic_answer(battle)


class LessonScene(BattleScene):
    is_recorded = makes_offers = False
    director: LessonDirector

    def __init__(self, host: Host, lesson: Lesson) -> None:
        super().__init__(host, lesson.begin(), lesson.skirmish.tiled)
        self.lesson = lesson
        self.director = LessonDirector(host, self.match, self.animator, lesson)
        self._next_click: tuple[object, NextClick | None] = None, None
        self._last_click = ""
        self._over_for = 0
        self._framed: object = None

    @property
    def title(self) -> str:
        return self.host.words(f"lesson.{self.lesson.id}")

    @property
    def next_click(self) -> NextClick | None:
        """What to click now, while it is the learner's decision."""
        director, words = self.director, self.host.words
        if not director.asking or director.progress.outcome != "going":
            return None
        if self._next_click[0] != (state := (self.revision, director.progress, words)):
            step = self.lesson.step_at(director.progress)
            if step.tool and isinstance(self.choice, ActionChoice):
                self._next_click = state, NextClick(step.tool, (step.tool,))
            else:
                advice = step.advise(self.match.battle)
                self._next_click = state, next_click_for(words, self.choice, advice, step.exact)
        return self._next_click[1]

    @property
    def spot_to_click(self) -> Spot | None:
        ids = next_click.spots if (next_click := self.next_click) else ()
        return next((spot for id in ids for spot in self.panels.spots if spot.id == id), None)

    def update(self, ms: int) -> None:
        before = self.director.progress
        self.director.tools_used.update(name for name, on in self.shows.items() if on)
        super().update(ms)
        progress = self.director.progress
        if (next_click := self.next_click) and next_click.key != self._last_click:
            # The keys that the coach names would otherwise go to the button that has the focus.
            self._last_click, self.focus = next_click.key, None
        if progress.outcome == "going":
            self._over_for = 0
            if progress.steps_done > before.steps_done:
                self.host.sounds.play("handover")
            return
        done = self.host.settings.lessons_done
        if progress.outcome == "done" and self.lesson.id not in done:
            self.host.change_settings(lessons_done=[*done, self.lesson.id])
        if self._over_for < _VERDICT_MS <= self._over_for + ms:
            self._give_verdict()
        self._over_for += ms

    def status(self) -> tuple[str, int] | None:
        return super().status() if self.director.progress.outcome == "going" else None

    def finish(self) -> None:
        """The coach's verdict takes the place of the result."""

    def _verdict_key(self) -> str:
        outcome = self.director.progress.outcome
        return f"lesson.{self.lesson.id}.done" if outcome == "done" else f"tutorial.{outcome}_text"

    def _choices(self) -> list[MenuItem]:
        """The most fitting first."""
        host, outcome, following = self.host, self.director.progress.outcome, lesson_after(self.lesson)
        again: MenuItem = "tutorial.again", "undo", partial(self._open, self.lesson)
        lessons: MenuItem = "tutorial.lessons", "book", host.pop
        onward: MenuItem = (
            ("tutorial.next", "play", partial(self._open, following))
            if following
            else ("result.title", "play", host.home)
        )
        return [onward, lessons, again] if outcome == "done" else [again, lessons]

    def _open(self, lesson: Lesson) -> None:
        self.host.swap(LessonScene(self.host, lesson))

    def _give_verdict(self) -> None:
        host, outcome = self.host, self.director.progress.outcome
        host.sounds.play("victory" if outcome == "done" else "refuse")
        answers = [(key, act) for key, _, act in self._choices()]
        host.push(Dialog(host, host.words(f"tutorial.{outcome}"), host.words(self._verdict_key()), answers))

    def open_menu(self) -> None:
        self.host.push(PauseScene(self.host, self, False, self._choices()[-2:]))

    def clear_view(self, area: FRect) -> FRect:
        view = super().clear_view(area)
        view.width -= coach.WIDTH + MARGIN
        return view.move(coach.WIDTH + MARGIN, 0)

    def fit_camera(self) -> None:
        """The whole map, clear of the coach."""
        super().fit_camera()
        camera = self.camera
        if self._framed != (window := (self.host.screen.size, self.host.context.scale)):
            self._framed, (width, height) = window, camera.size
            square = min(camera.view.width / (width - 1), camera.view.height / (height - 1))
            camera.look_at((width / 2, height / 2), max(8, int(square) // 2 * 2))

    def draw_ground(self, screen: Surface) -> None:
        super().draw_ground(screen)
        if (next_click := self.next_click) and next_click.squares:
            rect = self.camera.pixels_of(next_click.squares)
            if not unit_at(self.match.battle, Vector2(next_click.squares.center)):
                coach.highlight(screen, rect)
            coach.draw_pointer(screen, rect, self.host.context.scale, self._rise())

    def layout(self, panels: Panels, area: FRect) -> None:
        # First, so that the keyboard comes to the battle's own buttons before the coach's.
        coach_text, scale = self._coach_text(), self.host.context.scale
        buttons: list[tuple[str, Callable[[], object]]] = [(key, act) for key, _, act in self._choices()[:2]]
        box = MARGIN, _COACH_TOP, coach.WIDTH, coach.height_of(self.host.context, coach_text)
        panels.add(
            "coach", box, partial(coach.paint_coach, coach_text=coach_text, buttons=buttons), coach_text
        )
        super().layout(panels, area)
        if spot := self.spot_to_click:
            around = FRect([side / scale for side in spot.rect]).inflate(30, 84)
            panels.add("pointer", around, partial(self._point, spot), (self._rise(),), solid=False)

    def paint_objective(self, pen: Pen) -> None:
        """The aim of a lesson is its steps, whatever would win the battle."""
        place = pen.words("tutorial.place", number=LESSONS.index(self.lesson) + 1, count=len(LESSONS))
        hud.paint_objective(pen, self.title, place)

    def _rise(self) -> int:
        return 0 if self.host.settings.reduced_motion else coach.arrow_rise(self.host.now)

    def _point(self, spot: Spot, pen: Pen) -> None:
        rect = FRect(spot.rect).move(-pen.rect.x, -pen.rect.y)
        coach.draw_pointer(pen.surface, rect, pen.scale, self._rise())

    def _coach_text(self) -> coach.CoachText:
        context = self.host.context
        lesson = self.lesson
        progress = self.director.progress
        next_click = self.next_click
        key = f"lesson.{lesson.id}.{lesson.step_at(progress).id}"
        heading, text = key, f"{key}_text"
        if progress.outcome != "going":
            heading, text = f"tutorial.{progress.outcome}", self._verdict_key()
        task: tuple[Span, ...] = ()
        if next_click:
            task = coach.phrase(
                context, f"next_click.{next_click.key}", theme.WHITE, **dict(next_click.blanks)
            )
        return coach.CoachText(
            context.words(heading), coach.phrase(context, text), task, progress.steps_done, len(lesson.steps)
        )
