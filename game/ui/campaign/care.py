"""A day of rest in full: each hero's duty, and what it can expect from it (S3, S4)."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pygame import FRect

from game.rules.camp import days
from game.rules.camp.days import Duties, Duty, Means
from game.rules.camp.recovery import Care, Rest
from game.ui.campaign.day import WHO, DayScene, paint_gauge, paint_hero
from game.ui.campaign.session import CampaignSession
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Popup


def why_no_rest(session: CampaignSession, plan: Duties | None = None) -> str:
    """With no plan, why no day can be spent at all."""
    journey = session.journey
    plan = plan or days.sensible_plan(journey.library, journey.company, journey.means)
    flaw = days.flaw_in(plan, journey.company, journey.means, journey.days_left)
    if flaw == "no_days" and not session.can_go_back:
        return session.host.words("run.no_days")
    return session.host.words(f"campaign.flaw.{flaw}", **journey.means._asdict()) if flaw else ""


class CareScene(Popup):
    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session.host)
        self._session, self.size = session, (1120, 176 + 86 * len(session.company))
        self._suggest()

    def _suggest(self) -> None:
        journey = self._session.journey
        self.plan = days.sensible_plan(journey.library, journey.company, journey.means)

    def _rest(self) -> None:
        rested, mendings = self._session.journey.rested(self.plan)
        self.host.pop()
        if self._session.change(lambda _: rested):
            self.host.push(DayScene(self._session, mendings))

    def paint(self, pen: Pen) -> None:
        words, why, y = pen.words, why_no_rest(self._session, self.plan), pen.height - 68
        pen.frame()
        _paint_duties(
            pen, FRect(22, 18, pen.width - 44, y - 22), self._session, self._session.journey.means, self.plan
        )
        colour = theme.DANGER if why else theme.MUTED
        pen.paragraph(why or words("campaign.advice"), (24, y + 4), pen.width - 640, 15, colour, most_lines=2)
        widgets.back_button(pen, (pen.width - 602, y, 150, 48), self.host.pop)
        box, tip = (pen.width - 444, y, 180, 48), words("tip.campaign.suggest")
        widgets.button(pen, "suggest", box, words("campaign.suggest"), self._suggest, icon="hint", tip=tip)
        box = pen.width - 256, y, 234, 48
        widgets.button(
            pen, "rest", box, words("campaign.rest_a_day"), self._rest, "gold", icon="asleep", why=why
        )


def _paint_duties(
    pen: Pen, box: FRect, session: CampaignSession, means: Means, plan: dict[str, Duty]
) -> None:
    """Changes `plan` as the player chooses."""
    words, library, company, taken = pen.words, session.host.library, session.company, days.taken_by(plan)
    cares, rests = get_args(Care), get_args(Rest)
    care, rest = _halves(box)
    counts = (
        ("beds", taken.beds, means.beds, taken.beds > means.beds),
        ("treatments", taken.treatments, means.treatments, taken.treatments > means.treatments),
        ("watch", taken.watch, means.watch, taken.watch < means.watch),
    )
    widgets.heading(pen, words("campaign.company"), (box.left, box.top + 10), WHO - 14)
    widgets.heading(pen, words("campaign.a_day"), (care.left, box.top + 10), care.width)
    widgets.heading(pen, words("campaign.a_night", count=means.hours), (rest.left, box.top + 10), rest.width)
    places = *widgets.columns(care, 3, 5)[:2], widgets.columns(rest, 2, 5)[1]
    for (key, used, given, wrong), cell in zip(counts, places, strict=True):
        text, colour = words(f"campaign.{key}", used=used, given=given), theme.DANGER if wrong else theme.TEXT
        pen.text(text, (cell.centerx, box.top + 34), 15, colour, "bold", "centre", cell.width)

    def change(name: str, how: Callable[..., Duty], value: str) -> None:
        plan[name] = how(plan[name], value)

    pitch = min(128, (box.height - 52) / len(company))
    for number, hero in enumerate(company):
        row, duty = FRect(box.left, box.top + 52 + number * pitch, box.width, pitch - 6), plan[hero.name]
        paint_hero(pen, session, hero, row)
        hp = {each: days.expected_hp(library, hero, each) for each in cares}
        mp = {each: days.expected_mp(library, hero, each, means.hours) for each in rests}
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
                chosen,
                partial(change, hero.name, how),
                tips={each: words(f"tip.campaign.{each}") for each in gains},
            )


def _halves(box: FRect) -> tuple[FRect, FRect]:
    """The columns for HP and for MP."""
    room = box.width - WHO - 32
    care = FRect(box.left + WHO, box.top, room * 0.6, box.height)
    return care, FRect(care.right + 22, box.top, room * 0.4, box.height)


def _label(name: str, gain: float) -> str:
    return f"{name} +{round(gain)}" if gain else name
