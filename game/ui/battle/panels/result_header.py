"""The top of the result: the winners cheer in the sun, or the losers lie in the rain."""

from typing import Literal

from pygame import Vector2

from game.ui.field.frame_cache import FrameKey, draw_frame
from game.ui.kit import posing, shapes, theme
from game.ui.kit.figures import Figure, width_in
from game.ui.kit.pen import Pen

Verdict = Literal["wins", "victory", "defeat", "draw"]
HEIGHT = 124
_RAYS = "".join(f'<path transform="rotate({turn})" d="M0 0L600 -42V42Z"/>' for turn in range(180, 361, 18))
_RAIN = "".join(f"M{x} {-124 + x * 37 % 110}l-7 22" for x in range(-430, 440, 13))
_SUN = "#fbd97c", "#e0a038", theme.INK, f'<g fill="#fffbe8" fill-opacity=".35">{_RAYS}</g>'
_LOOKS: dict[Verdict, tuple[str, str, str, str]] = {
    "wins": _SUN,
    "victory": _SUN,
    "defeat": (
        "#0d0b14",
        "#35202c",
        theme.DANGER,
        f'<path d="{_RAIN}" stroke="#6b6884" stroke-opacity=".5"/>',
    ),
    "draw": ("#4a4f66", "#2c2f42", theme.TEXT, ""),
}


def paint_result_header(pen: Pen, verdict: Verdict, title: str, figures: list[Figure]) -> None:
    """Up to four of the figures stand beside the title."""
    top, foot, colour, weather = _LOOKS[verdict]
    box = 10, 10, pen.width - 20, HEIGHT - 10
    pen.box(box, top, foot)
    view = f"{-box[2] / 2} {-box[3]} {box[2]} {box[3]}"
    pen.surface.blit(shapes.drawing(weather, pen.pixels(box).size, view), pen.pixels(box))
    for number, figure in enumerate(figures[:4]):
        right, width = number % 2 == 1, width_in(figure, (pen.px(92), pen.px(92)))
        key = FrameKey(figure, width, left=right, dim=verdict == "defeat")
        if verdict == "defeat":
            key = key._replace(clip="prone")
        elif verdict != "draw":
            key = key._replace(clip="cheer", number=posing.clip_of(figure, "cheer").frame(0.5))
        frame, across = draw_frame(key), 160 - 90 * (number // 2)
        feet = Vector2(pen.width - across if right else across, HEIGHT - 6) * pen.scale
        pen.surface.blit(frame, feet - frame.feet)
    pen.title(title, (pen.width / 2, HEIGHT / 2 + 5), 50, pen.width - 430, colour)
