"""What a run's screens say of its grade, its seed and its score."""

import unicodedata
from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from game.content.expedition.definition import Grade
from game.content.words import Words
from game.records.expedition.chronicle import Score
from game.records.expedition.run import Run
from game.ui.common.gear_text import signed
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host

_ROW = 28


def changes_text(words: Words, grades: Sequence[Grade]) -> str:
    """What these grades come to together."""
    sums = {
        key: sum(getattr(grade, key) for grade in grades)
        for key in ("foes", "guard", "days", "prices", "score")
    }
    return words.join([words(f"run.adds.{key}", by=signed(by)) for key, by in sums.items() if by])


def grade_text(words: Words, run: Run) -> str:
    return words("run.grade_named", number=run.grade, name=run.road.grades[-1].title_in(words.language))


def copy_button(pen: Pen, host: Host, box: FRect, seed: object, label: str) -> None:
    def copy() -> None:
        pygame.scrap.put_text(text := unicodedata.normalize("NFKC", str(seed)))
        host.toast(host.words("run.copied", seed=text))

    widgets.button(pen, "copy_seed", box, label, copy, tip=pen.words("tip.run.seed"), size=15)


def paint_score(pen: Pen, box: FRect, run: Run, score: Score) -> None:
    y = box.top
    for label, points in _score_rows(pen.words, run, score):
        pen.text(label, (box.left, y + 12), 16, room=box.width - 80)
        pen.text(points, (box.right, y + 12), 16, face="bold", align="right")
        y += _ROW
    pen.rule(box.left, y + 4, box.width)
    pen.text(pen.words("run.score"), (box.left, y + 30), 20, theme.BRASS, "bold")
    pen.text(f"{score.total:,}", (box.right, y + 30), 30, theme.GOLD, "title", "right")


def _score_rows(words: Words, run: Run, score: Score) -> Iterator[tuple[str, str]]:
    for merit, count, points in score.earned:
        yield words(f"run.merit.{merit}", count=count), f"{points:,}"
    level = words("run.against", level=words(f"player.{run.level}"))
    for label, share in (grade_text(words, run), score.for_grade), (level, score.for_level):
        if share != 100:
            yield label, f"×{share / 100:g}"
