"""What lies between a victory and the next camp: its scenes, its spoils, and a fork."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.content.campaign.definition import Stop
from game.ui.campaign.camp import CampScene
from game.ui.campaign.ending import EndingScene
from game.ui.campaign.session import CampaignSession
from game.ui.campaign.story import open_in_turn, speech_scenes, stop_scenes
from game.ui.field.callouts import gifts_text
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup, Scene

_ROW, _WAY = 52, 380


def open_campaign(session: CampaignSession) -> None:
    """Opens what the company has yet to hear or choose, and then its camp or its ending."""
    host = session.host

    def reopen() -> None:
        close_screens(host)
        open_campaign(session)

    def arrive() -> None:
        # A player who backs out of a fork leaves the campaign, and is asked again next time.
        if not session.progress.camp.stop:
            host.push(EndingScene(session, reopen))
        elif not session.journey.ways:
            host.push(camp := CampScene(session, reopen))
            camp.offer_picks()

    open_in_turn(session, arrival_steps(session, partial(ForkScene, session)), arrive)


def close_screens(host: Host) -> None:
    """Closes the top scene, and any that it floats over."""
    while host.scene.floats:
        host.pop()
    host.pop()


def arrival_steps(session: CampaignSession, fork: Callable[[], Scene]) -> Iterator[Scene]:
    won = list(session.journey.stops_won)
    if won and not session.progress.camp.told:
        yield from stop_scenes(session, won[-1], "after")
        if session.progress.camp.stop:
            yield SpoilsScene(session, won[-1])
        session.change(lambda journey: journey.with_camp(told=True))
    if session.journey.ways:
        yield fork()
    camp = session.progress.camp
    if not (session.journey.ways or camp.heard):
        ending = session.journey.ending
        if camp.stop:
            scenes = stop_scenes(session, camp.stop, "camp")
        else:
            scenes = speech_scenes(
                session, ending.title_in(session.host.words.language), ending.scenes, won[-1]
            )
        for scene in scenes:
            yield scene
            session.change(lambda journey: journey.with_camp(heard=True))


class SpoilsScene(Popup):
    def __init__(self, session: CampaignSession, stop: str) -> None:
        super().__init__(session.host)
        self._title = session.battle_title(stop)
        self._rows = [row for row in _spoils(session, stop) if row[1]]
        self.size = 760, 180 + _ROW * len(self._rows)
        self.host.sounds.play("gift")

    def paint(self, pen: Pen) -> None:
        pen.frame()
        pen.title(self._title, (pen.width / 2, 46), 30, pen.width - 80, theme.GOLD)
        for number, (icon, text) in enumerate(self._rows):
            row = FRect(32, 88 + _ROW * number, pen.width - 64, _ROW - 6)
            pen.box(row, theme.PANEL_FOOT, edge=theme.LINE)
            pen.icon(icon, (row.left + 28, row.centery), 32)
            colour = theme.DANGER if icon == "skull" else theme.TEXT
            pen.text(text, (row.left + 58, row.centery), 18, colour, room=row.width - 72)
        box = pen.width / 2 - 130, pen.height - 74, 260, 50
        widgets.button(pen, "ok", box, pen.words("campaign.onward"), self.host.pop, "gold", size=18)


def _spoils(session: CampaignSession, id: str) -> Iterator[tuple[str, str]]:
    journey, words, library = session.journey, session.host.words, session.host.library
    stop, before, now = journey.stops_won[id], *session.progress.arrivals[-2:]

    def told(key: str, what: object) -> str:
        return words(f"campaign.spoils.{key}", what=what, count=what) if what else ""

    def names(heroes: list[str]) -> str:
        return words.join([session.name(name) for name in heroes])

    yield "rank", told("rank", journey.rank)
    yield "ally", told("recruits", names(list(stop.recruits)))
    yield "sword", told("loot", gifts_text(words, library, stop.loot))
    yield "flag", told("reward", gifts_text(words, library, stop.reward) if id in now.goals else "")
    yield "item", told("pack", len(journey.pack))
    yield "coin", told("coins", stop.coins)
    yield "asleep", told("days", stop.days)
    yield "skull", told("dead", names([name for name in now.dead if name not in before.dead]))


class ForkScene(Popup):
    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session.host)
        self._session, self._ways = session, session.journey.ways
        self._fork = list(session.journey.stops_won.values())[-1].fork
        self.size = 44 + (_WAY + 16) * len(self._ways), 500

    def on_mouse(self, event: object) -> None:
        """A click beside it is no answer."""

    def _choose(self, way: str) -> None:
        self._session.change(lambda journey: journey.by_way_of(way))
        self.host.pop()

    def paint(self, pen: Pen) -> None:
        widgets.menu_frame(pen, pen.words("campaign.fork"), self.host.pop)
        cards = widgets.columns((30, 78, pen.width - 60, pen.height - 106), len(self._ways), 16)
        for card, way in zip(cards, self._ways, strict=True):
            self._paint_way(pen, card, way, self._session.campaign.definition.road[way])

    def _paint_way(self, pen: Pen, card: FRect, way: str, stop: Stop) -> None:
        host, language = self.host, pen.words.language
        pen.box(card, theme.PANEL_FOOT, edge=theme.LINE)
        pen.portrait(host.figures.of(host.library, stop.foe, 2), (card.centerx - 60, card.top + 20), 120)
        pen.title(stop.title_in(language), (card.centerx, card.top + 170), 24, card.width - 30, theme.GOLD)
        text = self._fork[way].text_in("text", language)
        pen.paragraph(
            text, (card.left + 22, card.top + 196), card.width - 44, 17, align="centre", most_lines=5
        )
        box = card.left + 22, card.bottom - 68, card.width - 44, 48
        widgets.button(
            pen, f"way.{way}", box, pen.words("campaign.this_way"), partial(self._choose, way), size=18
        )
