"""The strip of the campaign's battles, won and to come, with the days and coins that are left."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.records.campaign.journey import Journey
from game.ui.campaign.session import CampaignSession
from game.ui.common.dialog import Dialog
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

ROAD_HEIGHT = 88
_LEFT, _RIGHT, _FACE = 156, 200, 52


def ask_to_go_back(session: CampaignSession, reopen: Callable[[], object], stop: str) -> None:
    host, words = session.host, session.host.words

    def go_back() -> None:
        session.change(lambda journey: journey.back_at(stop))
        reopen()

    place = session.campaign.definition.road[stop].title_in(words.language)
    days = session.journey.back_at(stop).days_left
    key = "campaign.start_over_text" if stop == session.progress.camp.stop else "campaign.go_back_text"
    answers = ("campaign.go_back", go_back), ("cancel", None)
    host.push(Dialog(host, place, words(key, count=days), answers))


def _steps(journey: Journey) -> list[list[str]]:
    """The stops of the way so far, and then at each step those that could come there."""
    steps = [[stop] for stop in journey.progress.way if stop]
    steps[-1] = journey.ways or steps[-1]
    seen = {stop for step in steps for stop in step}
    while journey.camp.stop:
        onward = (way for stop in steps[-1] for way in journey.campaign.onward(stop))
        if not (ahead := [way for way in dict.fromkeys(onward) if way and way not in seen]):
            break
        seen.update(ahead)
        steps.append(ahead[:3])
    return steps


def paint_road(pen: Pen, session: CampaignSession, reopen: Callable[[], object]) -> None:
    host, journey, words = session.host, session.journey, pen.words
    steps, now = _steps(journey), journey.rank
    pen.frame()
    widgets.button(pen, "leave", (20, 20, _LEFT - 32, 48), words("back"), host.pop, key="back")
    cells = widgets.columns((_LEFT, 8, pen.width - _LEFT - _RIGHT, pen.height - 16), len(steps), 0)
    for number, cell in enumerate(cells[1:], 1):
        way = cell.centerx - cell.width, cell.centery - 2, cell.width, 4
        pen.box(way, theme.GOLD if number <= now else theme.LINE, radius=2)
    for number, (ids, cell) in enumerate(zip(steps, cells, strict=True)):
        size = min(_FACE + 12 * (number == now), cell.width - 4, cell.height / len(ids) - 2)
        for place, id in enumerate(ids):
            stop, box = journey.campaign.definition.road[id], FRect(0, 0, size, size)
            box.center = cell.centerx, cell.top + cell.height * (place + 0.5) / len(ids)
            edge = theme.GOLD if number == now else theme.BORDER if number < now else theme.LINE
            icon, name = session.signpost(id)
            if icon and (number > now or len(ids) > 1):
                pen.box(box.inflate(size / 2, 0), theme.NIGHT, edge=edge, radius=size / 4)
                pen.icon(icon, box.center, size * 0.9)
            else:
                pen.portrait(host.figures.of(host.library, stop.foe, 2), box.topleft, size, edge)
                if number != now:
                    pen.box(box, theme.NIGHT, radius=size / 7, opacity=0.6)
            if number < now:
                pen.icon("flag", (box.right - size / 5, box.bottom - size / 4), size * 0.6)
            if number < now and session.can_go_back:
                back = partial(ask_to_go_back, session, reopen, id)
                pen.spot(f"road.{id}", box, back, words("tip.campaign.go_back", place=name))
            else:
                pen.spot(f"road.{id}", box, tip=name).skips_focus = True
    _paint_stores(pen, journey)


def _paint_stores(pen: Pen, journey: Journey) -> None:
    stores = [("asleep", "days", journey.days_left)]
    stores += [("coin", "coins", journey.coins)] * any(
        s.pedlar for s in journey.campaign.definition.road.values()
    )
    for number, (icon, key, count) in enumerate(stores):
        left, y = pen.width - _RIGHT + 14, pen.height / 2 + 32 * (number - (len(stores) - 1) / 2)
        pen.icon(icon, (left + 13, y), 26)
        pen.text(
            pen.words(f"campaign.{key}_left", count=count), (left + 34, y), 18, face="bold", room=_RIGHT - 66
        )
        pen.spot(f"term.{key}", (left, y - 15, _RIGHT - 30, 30), tip=pen.words(f"tip.campaign.{key}"))
