"""The list of lessons, and the offer of them at the first start."""

from functools import partial

from pygame import FRect

from game.ui.common.backdrop import MenuScene
from game.ui.common.dialog import Dialog
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, centred
from game.ui.tutorial.coach import MINT
from game.ui.tutorial.course import LESSONS
from game.ui.tutorial.lesson import Lesson
from game.ui.tutorial.scene import LessonScene

_PITCH = 84


class LessonsScene(MenuScene):
    def layout(self, panels: Panels, area: FRect) -> None:
        panels.add("lessons", centred(area, 820, 196 + _PITCH * len(LESSONS)), self._paint)

    def start(self, lesson: Lesson) -> None:
        self.host.push(LessonScene(self.host, lesson))

    def _paint(self, pen: Pen) -> None:
        words, done = pen.words, self.host.settings.lessons_done
        due = next((lesson for lesson in LESSONS if lesson.id not in done), None)
        pen.frame()
        widgets.title(pen, words("title.tutorial"))
        pen.caption(words("tutorial.about"), (pen.width / 2, 76), 16, 740)
        for number, lesson in enumerate(LESSONS):
            row = FRect(32, 104 + _PITCH * number, pen.width - 64, _PITCH - 8)
            key, left, slot = f"lesson.{lesson.id}", row.left + 116, f"slot{number + 1}"
            widgets.plate(pen, row, "chosen" if lesson is due else "plain")
            widgets.keycap(pen, slot, (row.left + 26, row.centery))
            pen.icon(lesson.icon, (row.left + 76, row.centery), 48)
            pen.text(words(key), (left, row.top + 25), 21, face="bold", room=570)
            pen.text(words(f"{key}.about"), (left, row.top + 53), 15, theme.MUTED, room=570)
            if lesson.id in done:
                widgets.tick(pen, (row.right - 36, row.centery), 36, MINT)
            tip = words("tutorial.done") if lesson.id in done else ""
            pen.spot(key, row, partial(self.start, lesson), tip, key=slot)
        back = 32, pen.height - 76, 200, 48
        widgets.back_button(pen, back, self.host.pop, size=18)
        if due:
            box = (pen.width - 332, pen.height - 76, 300, 48)
            label = words("tutorial.next" if done else "tutorial.begin")
            widgets.button(pen, "tutorial.begin", box, label, partial(self.start, due), "gold", size=18)


def offer_tutorial(host: Host) -> None:
    """Once only, whatever the answer."""

    def begin() -> None:
        lessons = LessonsScene(host)
        host.push(lessons)
        lessons.start(LESSONS[0])

    if not host.settings.tutorial_offered:
        host.change_settings(tutorial_offered=True)
        answers = ("tutorial.begin", begin), ("tutorial.later", None)
        host.push(Dialog(host, host.words("tutorial.welcome"), host.words("tutorial.offer"), answers))
