"""The strip of the campaign's battles, won and to come, and the days that are left."""

from collections.abc import Callable
from functools import partial

from game.ui.campaign.session import CampaignSession
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

ROAD_HEIGHT = 104
_SIDE, _FACE = 190, 54


def paint_road(pen: Pen, session: CampaignSession, go_back: Callable[[str], object]) -> None:
    host, campaign, words = session.host, session.campaign, pen.words
    stops, here = campaign.stops, session.progress.camp.stop
    reached = {camp.stop for camp in session.progress.arrivals}
    now = stops.index(here) if here else len(stops)
    pen.frame()
    widgets.button(pen, "leave", (20, 28, _SIDE - 30, 48), words("back"), host.pop, key="back")
    cells = widgets.columns((_SIDE, 13, pen.width - 2 * _SIDE - 20, 80), len(stops), 0)
    for number, (id, cell) in enumerate(zip(stops, cells, strict=True)):
        stop, left = campaign.definition.road[id], cell.centerx - _FACE / 2
        if number:
            way = left - cell.width + _FACE + 8, cell.top + _FACE / 2 - 2, cell.width - _FACE - 16, 4
            pen.box(way, theme.GOLD if number <= now else theme.LINE, radius=2)
        edge = theme.GOLD if number == now else theme.BORDER if number < now else theme.LINE
        pen.portrait(host.figures.of(host.library, stop.foe, 2), (left, cell.top), _FACE, edge)
        if number != now:
            pen.box((left, cell.top, _FACE, _FACE), theme.NIGHT, radius=_FACE / 7, opacity=0.6)
        if number < now:
            pen.icon("flag", (left + _FACE - 12, cell.top + _FACE - 15), 32)
        name = stop.title_in(words.language)
        colour = theme.GOLD if number == now else theme.TEXT if number < now else theme.MUTED
        pen.text(name, (cell.centerx, cell.bottom - 10), 15, colour, "bold", "centre", cell.width - 10)
        if number < now and id in reached:
            pen.spot(f"road.{id}", cell, partial(go_back, id), words("tip.campaign.go_back", place=name))
    _paint_days(pen, session)


def _paint_days(pen: Pen, session: CampaignSession) -> None:
    left, days, whole = pen.width - _SIDE - 10, session.days_left, session.campaign.definition.days
    used = pen.text(days, (left, 42), 42, theme.GOLD if days else theme.DANGER, "heavy")
    label = pen.words("campaign.days_left", count=days)
    pen.text(label, (left + used + 8, 48), 16, face="bold", room=_SIDE - 20 - used)
    widgets.bar(pen, (left, 72, _SIDE - 14, 11), days / max(1, whole), theme.GOLD)
    pen.spot("term.days", (left, 18, _SIDE - 14, 68), tip=pen.words("tip.campaign.days", count=whole))
