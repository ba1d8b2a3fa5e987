"""The story between battles: scenes at the fireside, and the order in which things are told."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from pygame import FRect, Rect, Surface

from game.content.campaign.definition import Moment, Speech
from game.content.speech import without_speakers
from game.rules.camp import muster
from game.rules.data.scenario import PROTAGONIST, Placement
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from game.ui.campaign.fireside import camp_picture, draw_company, hero_columns
from game.ui.campaign.session import CampaignSession
from game.ui.common.speech import lines_in
from game.ui.common.speech_box import SpeechBox
from game.ui.kit import theme
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Scene

# How far above the window's foot the company stands.
_FEET = 215


def draw_fireside(screen: Surface, session: CampaignSession, speaker: str | None = None) -> None:
    """Given a speaker, only that hero is lit."""
    host, company = session.host, session.company
    area, scale = host.area, host.context.scale
    screen.blit(camp_picture(screen.size, round((area.height - _FEET - 24) * scale)), (0, 0))
    row = FRect(30, area.height - _FEET - 300, area.width - 60, 300)
    boxes = [Rect([side * scale for side in box]) for box in hero_columns(row, len(company))]
    draw_company(screen, host, boxes, company, [speaker in (None, hero.name) for hero in company])


def open_in_turn(session: CampaignSession, steps: Iterator[Scene], done: Callable[[], object]) -> None:
    """Opens each of the steps in turn over the fireside, and then calls `done`."""
    if first := next(steps, None):
        session.host.push(_Fireside(session, steps, done))
        session.host.push(first)
    else:
        done()


class _Fireside(Scene):
    def __init__(self, session: CampaignSession, steps: Iterator[Scene], done: Callable[[], object]) -> None:
        super().__init__(session.host)
        self._session, self._steps, self._done = session, steps, done

    def music(self) -> str:
        return "camp"

    def update(self, ms: int) -> None:
        # Not on return, which also happens as every scene is closed at once.
        self.host.pop()
        open_in_turn(self._session, self._steps, self._done)

    def draw_ground(self, screen: Surface) -> None:
        draw_fireside(screen, self._session)

    def layout(self, panels: Panels, area: FRect) -> None:
        """It has only its picture."""


class StoryScene(SpeechBox):
    def __init__(self, session: CampaignSession, title: str, scenes: Sequence[Speech], stop: str) -> None:
        """The company may speak, and so may the named units of this stop's map. It may have no lines."""
        journey, self._session, self._title = session.journey, session, title
        scenario, library = (
            session.skirmish(stop).scenario,
            muster.with_heroes(journey.library, journey.company),
        )
        cast = [muster.in_place(hero, Placement("", "", PROTAGONIST, (0, 0))) for hero in journey.company]
        cast += [unit for unit in scenario.units if unit.name not in journey.joined]
        battle = place_units(
            replace(scenario, units=tuple(cast), texts=session.campaign.names), library, Dice(0)
        )
        silent = {name.casefold() for name in session.campaign.heroes} - {u.name.casefold() for u in cast}
        texts = (without_speakers({"say": each.say} | each.translations("say"), silent) for each in scenes)
        lines = [line for each in texts for line in lines_in(session.host.words, battle, each)]
        super().__init__(session.host, lines, battle.library)

    def _show(self, number: int) -> None:
        if self.lines:
            super()._show(number)

    def draw_ground(self, screen: Surface) -> None:
        unit = self.line.unit
        draw_fireside(screen, self._session, unit.name if unit else "" if self.line.speaker else None)

    def layout(self, panels: Panels, area: FRect) -> None:
        panels.add("title", (area.centerx - 500, 50, 1000, 80), self._paint_title, solid=False)
        super().layout(panels, area)

    def _paint_title(self, pen: Pen) -> None:
        pen.title(self._title, (pen.width / 2, 40), 44, pen.width, theme.GOLD)


def speech_scenes(
    session: CampaignSession, title: str, scenes: Iterable[Speech], stop: str
) -> Iterator[Scene]:
    """Those whose conditions hold, as one scene; nothing if nobody speaks."""
    facts = session.journey.facts
    heard = [each for each in scenes if each.holds(facts)]
    if heard and (scene := StoryScene(session, title, heard, stop)).lines:
        yield scene


def stop_scenes(session: CampaignSession, id: str, when: Moment) -> Iterator[Scene]:
    stop = session.campaign.definition.road[id]
    title = stop.title_in(session.host.words.language) if when != "after" else session.battle_title(id)
    return speech_scenes(session, title, (each for each in stop.scenes if each.when == when), id)
