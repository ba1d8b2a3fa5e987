"""The company in camp: each hero's duty for the day, and what it can expect from it."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pygame import FRect

from game.rules.camp import days
from game.rules.camp.days import Duty, Hero, Means
from game.rules.camp.recovery import Care, Rest
from game.ui.campaign.session import CampaignSession
from game.ui.field.happenings import gifts_text
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

_WHO = 196


def paint_hero(pen: Pen, session: CampaignSession, hero: Hero, row: FRect) -> None:
    """A row's ground, with the hero's portrait and name."""
    host, words = session.host, pen.words
    creature = session.campaign.heroes[hero.name].creature
    pen.box(row, theme.PANEL_FOOT, edge=theme.LINE, opacity=0.8)
    pen.portrait(host.figures.of(host.library, creature, 1), (row.left + 8, row.centery - 30), 60)
    x, room = row.left + 78, _WHO - 84
    pen.text(words.own("name", hero.name), (x, row.centery - 12), 20, face="title", room=room)
    pen.text(words.name(hero.creature), (x, row.centery + 13), 14, theme.MUTED, room=room)
    if hero.items:
        mark = FRect(row.left + 48, row.centery + 10, 26, 26)
        pen.box(mark, theme.NIGHT, edge=theme.GOLD, radius=13)
        pen.icon("item", mark.center, 20)
        tip = words("campaign.finds", what=gifts_text(words, host.library, hero.items))
        pen.spot(f"finds.{hero.name}", (row.left, row.centery - 36, _WHO - 6, 72), tip=tip)


def paint_gauge(pen: Pen, line: FRect, stat: str, now: int, gain: float, most: int) -> None:
    """The pale part of the bar is the gain."""
    colour = theme.MP if stat == "mp" else theme.DANGER if 2 * now < most else theme.HP
    pen.text(pen.words(f"stat.{stat}"), line.midleft, 13, theme.MUTED, "bold", room=28)
    share = 1 / max(1, most)
    box = line.left + 30, line.centery - 6, line.width - 140, 12
    widgets.bar(pen, box, (now + gain) * share, colour, gain * share)
    text = f"{now} → {_amount(now + gain)} / {most}" if gain else f"{now} / {most}"
    pen.text(text, line.midright, 15, face="bold", align="right", room=104)


def paint_company(
    pen: Pen, box: FRect, session: CampaignSession, means: Means, plan: dict[str, Duty], why: str
) -> None:
    """Changes `plan` as the player chooses. `why` says that no day can be spent, whatever the plan."""
    words, library, company, taken = pen.words, session.host.library, session.company, days.taken_by(plan)
    cares, rests = get_args(Care), get_args(Rest)
    care, rest = _halves(box)
    counts = (
        ("beds", taken.beds, means.beds, taken.beds > means.beds),
        ("treatments", taken.treatments, means.treatments, taken.treatments > means.treatments),
        ("watch", taken.watch, means.watch, taken.watch < means.watch),
    )
    widgets.heading(pen, words("campaign.company"), (box.left, box.top + 10), _WHO - 14)
    widgets.heading(pen, words("campaign.care"), (care.left, box.top + 10), care.width)
    widgets.heading(pen, words("campaign.rest"), (rest.left, box.top + 10), rest.width)
    places = *widgets.columns(care, 3, 5)[:2], widgets.columns(rest, 2, 5)[1]
    for (key, used, given, wrong), cell in zip(counts, places, strict=True):
        text, colour = words(f"campaign.{key}", used=used, given=given), theme.DANGER if wrong else theme.TEXT
        if not why:
            pen.text(text, (cell.centerx, box.top + 34), 15, colour, "bold", "centre", cell.width)

    def change(name: str, how: Callable[..., Duty], value: str) -> None:
        plan[name] = how(plan[name], value)

    pitch = min(128, (box.height - 52) / len(company))
    for number, hero in enumerate(company):
        row, duty = FRect(box.left, box.top + 52 + number * pitch, box.width, pitch - 6), plan[hero.name]
        paint_hero(pen, session, hero, row)
        hp = {each: 0 if why else days.expected_hp(library, hero, each) for each in cares}
        mp = {each: 0 if why else days.expected_mp(library, hero, each) for each in rests}
        top = row.centery - 33
        paint_gauge(
            pen, FRect(care.left, top, care.width, 26), "hp", hero.hp, hp[duty.care], hero.creature.hp
        )
        paint_gauge(
            pen, FRect(rest.left, top, rest.width, 26), "mp", hero.mp, mp[duty.rest], hero.creature.mp
        )
        for part, column, gains, chosen, how in (
            ("care", care, hp, duty.care, days.with_care),
            ("rest", rest, mp, duty.rest, days.with_rest),
        ):
            widgets.choice(
                pen,
                f"{part}.{number}",
                (column.left, top + 29, column.width, 33),
                {each: _label(words(f"campaign.{each}"), gain) for each, gain in gains.items()},
                None if why else chosen,
                partial(change, hero.name, how),
                tips={each: words(f"tip.campaign.{each}") for each in gains},
                whys=dict.fromkeys(gains, why),
            )


def _halves(box: FRect) -> tuple[FRect, FRect]:
    """The columns for HP and for MP."""
    room = box.width - _WHO - 32
    care = FRect(box.left + _WHO, box.top, room * 0.6, box.height)
    return care, FRect(care.right + 22, box.top, room * 0.4, box.height)


def _label(name: str, gain: float) -> str:
    return f"{name} +{_amount(gain)}" if gain else name


def _amount(value: float) -> str:
    return str(round(value))
