"""A map in the list. A bundled one shows how hard and how long it is, and whether it has been won."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.content.skirmish.finding import folders_of, skirmish_ratings
from game.records.settings import Settings
from game.records.skirmishes_won import best_win
from game.ui.common.wording import map_title
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.pen import Pen

_STAR = "M10 1.5L12.6 7L18.5 7.7L14.1 11.8L15.3 17.7L10 14.7L4.7 17.7L5.9 11.8L1.5 7.7L7.4 7Z"


def paint_map_row(
    pen: Pen, id: str, row: FRect, path: Path, chosen: bool, choose: Callable[[], object]
) -> None:
    """Titles may be alike, so it also says where the map is."""
    widgets.plate(pen, row, "chosen" if chosen else "plain")
    colour, room = theme.GOLD if chosen else theme.TEXT, row.width - 20
    pen.text(map_title(pen.words, path), (row.left + 10, row.top + 15), 15, colour, "bold", room=room)
    place = "/".join(folders_of(path) or path.absolute().parts[-2:-1])
    pen.text(f"{place}/{path.name}", (row.left + 10, row.bottom - 13), 13, theme.MUTED, room=room)
    pen.spot(id, row, choose, str(path))


def paint_skirmish_row(
    pen: Pen, id: str, row: FRect, path: Path, chosen: bool, settings: Settings, choose: Callable[[], object]
) -> None:
    words, rating, won = pen.words, skirmish_ratings()[path.stem], best_win(settings, path.stem)
    widgets.plate(pen, row, "chosen" if chosen else "plain")
    title, colour = map_title(words, path), theme.GOLD if chosen else theme.TEXT
    pen.text(title, (row.left + 10, row.top + 15), 15, colour, "bold", room=row.width - 20)
    y = row.bottom - 13
    for number in range(3):
        fill = theme.BRASS if number < rating.difficulty else "none"
        star = f'<path d="{_STAR}" fill="{fill}" stroke="{theme.BRASS}" stroke-width="1.4"/>'
        pen.put(
            shapes.cached_drawing(star, (pen.px(14), pen.px(14)), "0 0 20 20"),
            (row.left + 17 + 15 * number, y),
        )
    pen.text(words("skirmish.minutes", count=rating.minutes), (row.left + 62, y), 13, theme.MUTED, room=60)
    tip = words(f"skirmish.difficulty_{rating.difficulty}", count=rating.minutes)
    if won:
        level = words(f"player.{won}")
        width = pen.text(level, (row.right - 10, y), 13, theme.HP, "bold", "right", row.width - 152)
        widgets.tick(pen, (row.right - width - 20, y), 16, theme.HP)
        tip += "\n" + words("skirmish.won", level=level)
    pen.spot(id, row, choose, tip)
