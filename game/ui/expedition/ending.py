"""The end of a run: the company's story, and its score."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.records.expedition.files import best_first, grades_won, stored_runs
from game.records.expedition.run import Run
from game.ui.campaign.fireside import camp_picture, figure_of
from game.ui.expedition.chronicle_text import ChronicleText
from game.ui.expedition.session import RunSession
from game.ui.expedition.terms import copy_button, grade_text, paint_score
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Scene, centred

_GAP, _HEAD, _SIDE = 10, 136, 380


class RunEnding(Scene):
    """`retrace` sets up another run on the same road."""

    def __init__(self, session: RunSession, retrace: Callable[[Run], object]) -> None:
        super().__init__(session.host)
        self.session, self._retrace, self._tab = session, retrace, "company"
        run = session.progress
        others = [
            each for each in stored_runs().values() if isinstance(each, Run) and each.began != run.began
        ]
        self._place = (
            best_first([run, *(each for each in others if each.campaign == run.campaign)]).index(run) + 1
        )
        self._is_first_win = run.end == "won" and grades_won(others, run.campaign) < run.grade

    def music(self) -> str:
        return "camp"

    def draw_ground(self, screen: Surface) -> None:
        screen.blit(camp_picture(screen.size, screen.height * 3 // 4), (0, 0))

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, 1400, 860)
        top, height = box.top + _HEAD + _GAP, box.height - _HEAD - _GAP
        panels.add("score", (box.right - _SIDE, top, _SIDE, height), self._paint_score)
        panels.add("story", (box.left, top, box.width - _SIDE - _GAP, height), self._paint_story)
        panels.add("ending", (*box.topleft, box.width, _HEAD), self._paint_ending)

    def _paint_ending(self, pen: Pen) -> None:
        words, ending = pen.words, self.session.journey.ending
        title, story = ending.title_in(words.language), ending.story_in(words.language)
        if self.session.progress.end == "given_up":
            title, story = words("run.given_up"), words("run.given_up_text")
        pen.frame()
        pen.title(title, (pen.width / 2, 38), 34, pen.width - 80, theme.GOLD)
        pen.paragraph(story, (pen.width / 2 - 520, 68), 1040, 18, align="centre", most_lines=2)

    def _show(self, tab: str) -> None:
        self._tab, self.scroll.first = tab, 0

    def _paint_story(self, pen: Pen) -> None:
        pen.frame()
        tabs = pen.words.each("run.tab", ("company", "road"))
        widgets.choice(pen, "tab", (20, 18, pen.width - 40, 40), tabs, self._tab, self._show, size=17)
        box = FRect(20, 68, pen.width - 40, pen.height - 80)
        (self._paint_company if self._tab == "company" else self._paint_road)(
            pen, box, ChronicleText(self.session)
        )

    def _paint_company(self, pen: Pen, box: FRect, chronicle: ChronicleText) -> None:
        session, journey = self.session, self.session.journey
        names = journey.joined
        height = max(100, min(124, box.height // len(names)))
        for index, row in widgets.rows(pen, "heroes", box, len(names), height, self.scroll):
            name, card = names[index], row.inflate(0, -6)
            dead, size = name in journey.camp.dead, card.height - 16
            pen.box(card, theme.PANEL_FOOT, edge=theme.LINE)
            face = FRect(card.left + 8, card.top + 8, size, size)
            pen.portrait(
                figure_of(self.host, journey.hero(name)),
                face.topleft,
                size,
                theme.LINE if dead else theme.GOLD,
            )
            if dead:
                pen.box(face, theme.NIGHT, radius=size / 7, opacity=0.5)
                pen.icon("skull", (face.right - 14, face.bottom - 14), 30)
            x, room, pitch = face.right + 14, card.right - face.right - 28, card.height / 4.4
            y = card.top + 0.8 * pitch
            used = pen.text(
                session.name(name), (x, y), 22, theme.MUTED if dead else theme.GOLD, "title", room=200
            )
            honours = " · ".join(chronicle.honours(name))
            pen.text(honours, (x + room, y), 15, theme.GOLD, "bold", "right", room - used - 16)
            pen.text(chronicle.life(name), (x, y + pitch), 16, room=room)
            pen.text(chronicle.deeds(name), (x, y + 1.95 * pitch), 15, theme.MUTED, room=room)
            pen.text(chronicle.last_line(name), (x, y + 2.9 * pitch), 16, theme.BRASS, room=room)

    def _paint_road(self, pen: Pen, box: FRect, chronicle: ChronicleText) -> None:
        host, run = self.host, self.session.progress
        for index, row in widgets.rows(
            pen, "chapters", box, len(run.chapters), max(64, box.height // 8), self.scroll
        ):
            chapter, card = run.chapters[index], row.inflate(0, -5)
            stop, size = run.road.road[chapter.stop], card.height - 10
            pen.box(card, theme.PANEL_FOOT, edge=theme.LINE)
            pen.portrait(host.figures.of(host.library, stop.foe, 2), (card.left + 5, card.top + 5), size)
            x, colour = card.left + size + 16, theme.GOLD if chapter.won else theme.DANGER
            pen.text(
                f"{stop.leg}. {chronicle.place(chapter)}",
                (x, card.centery - 11),
                18,
                colour,
                "bold",
                room=210,
            )
            pen.text(
                stop.sign.text_in("text", pen.words.language),
                (x, card.centery + 12),
                14,
                theme.MUTED,
                room=210,
            )
            text, room = [Span(chronicle.events(chapter))], card.right - x - 232
            lines = min(2, len(pen.wrap(text, room, 15)))
            pen.paragraph(text, (x + 220, card.centery - 10 * lines), room, 15, most_lines=2)

    def _paint_score(self, pen: Pen) -> None:
        words, run, width, foot = pen.words, self.session.progress, pen.width - 48, pen.height
        pen.frame()
        widgets.heading(pen, grade_text(words, run), (24, 34), width)
        paint_score(pen, FRect(24, 54, width, 0), run, self.session.journey.score)
        notes = [words("run.place", count=self._place)]
        if self._is_first_win and (harder := run.road.next_grade):
            notes.append(words("run.opened", number=run.grade + 1, name=harder.title_in(words.language)))
        pen.paragraph("\n".join(notes), (24, foot - 276), width, 17, theme.BRASS, "centre", 3)
        copy_button(
            pen, self.host, FRect(24, foot - 190, width, 44), run.seed, words("run.seed_is", seed=run.seed)
        )
        retrace, tip = partial(self._again, partial(self._retrace, run)), words("tip.run.retrace")
        widgets.button(pen, "retrace", (24, foot - 138, width, 44), words("run.retrace"), retrace, tip=tip)
        widgets.button(
            pen, "again", (24, foot - 82, width, 56), words("run.again"), self.host.pop, "gold", size=19
        )

    def _again(self, set_up: Callable[[], object]) -> None:
        self.host.pop()
        set_up()
