"""Choosing a skirmish and its players. The map is read again whenever one of its files is saved."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.campaign.finding import campaigns_in, skirmishes_among
from game.content.folders import MAPS
from game.content.packs.finding import packs_folder
from game.content.packs.loading import file_stamps
from game.content.packs.manifest import pack_title
from game.content.skirmish import (
    Skirmish,
    bundled_maps,
    user_maps,
    with_warbands,
)
from game.content.skirmish.finding import skirmish_ratings
from game.content.skirmish.wall_warnings import WallDoubt, wall_doubt
from game.problems import BadInput
from game.records import Match, Seat
from game.rules.data.scenario import Scenario, TurnOrder
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from game.ui.common import wording
from game.ui.common.backdrop import MenuScene
from game.ui.common.dialog import Dialog
from game.ui.common.wording import map_text
from game.ui.field.opening import draw_opening
from game.ui.field.view import FieldView
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.menus.browser import BrowserScene
from game.ui.scene import Host, centred
from game.ui.skirmish import random_map
from game.ui.skirmish.map_marking import MarkingScene
from game.ui.skirmish.map_row import paint_map_row, paint_skirmish_row
from game.ui.skirmish.seats import TURN_ORDERS, SeatChoices

_WATCH_MS = 400


def _has_no_enemies(scenario: Scenario) -> bool:
    sides = {unit.side for unit in scenario.units if unit.arrives or not unit.absent}
    return any(sides <= set(team) for team in scenario.teams)


class SetupScene(MenuScene):
    """`skirmish` is the chosen map as last read. If it cannot be played, `fault` says why."""

    heading = "title.skirmish"

    def __init__(self, host: Host, path: Path | None = None, others: Sequence[Path] = ()) -> None:
        super().__init__(host)
        order = {name: place for place, name in enumerate(skirmish_ratings())}
        self._bundled = sorted(bundled_maps(), key=lambda path: order.get(path.stem, len(order)))
        own = skirmishes_among(user_maps(), campaigns_in(packs_folder()))
        self.maps = list(dict.fromkeys([*self._bundled, *own, *others, *([path] if path else [])]))
        self.seat_choices = SeatChoices(host, self.form_teams)
        self.scroll = widgets.Scroll(self.maps.index(path) if path else 0)
        self.random_map = random_map.RandomMap(host, self.choose, self.add_map)
        self._watch_at = 0
        self.choose(path or self.maps[0])
        if path and self.skirmish is None and self.fault:
            raise self.fault

    @property
    def is_random(self) -> bool:
        return self.path == self.random_map.path

    @property
    def _controls_height(self) -> int:
        return random_map.HEIGHT * self.is_random

    def add_map(self, path: Path) -> None:
        self.maps = list(dict.fromkeys([*self.maps, path]))
        self.scroll.first = self.maps.index(path)
        self.choose(path)

    def choose(self, path: Path) -> None:
        self.path, self.as_read = path, path not in (*self._bundled, self.random_map.path)
        self.turns: TurnOrder | None = None
        self._files, self._story_scroll = [path], widgets.Scroll()
        self.reload()

    def reload(self) -> None:
        self.skirmish: Skirmish | None = None
        self.scenario: Scenario | None = None
        self.fault: BadInput | None = None
        self._doubt: WallDoubt | None = None
        try:
            content, skirmish = self.host.loader.skirmish(self.path, self.packs_on())
            self.use(content)
            self.library = content.library
            self._view = FieldView(skirmish.tiled, self.host.figures)
            self.skirmish, self._files = skirmish, [*skirmish.tiled.files, *content.files]
            self._doubt = wall_doubt(skirmish, self.library)
            self.prepare(skirmish)
        except BadInput as error:
            self.fault = error
            self._files += {Path(problem.file) for problem in error.problems} - set(self._files)
        self._stamps = file_stamps(self._files)
        self.refresh()

    def packs_on(self) -> list[Path]:
        """Those that the map is played with, besides its own."""
        return []

    def prepare(self, skirmish: Skirmish) -> None:
        """Set `scenario` to the battle that the map gives. Raises BadInput."""
        self.scenario = with_warbands(skirmish.scenario, self.library, self.path)
        self.seat_choices.propose(self.scenario, self.scenario.sides)
        self.form_teams()

    def form_teams(self) -> None:
        """Give `scenario` the teams that have been chosen."""
        assert self.scenario is not None
        self.scenario = replace(self.scenario, teams=self.seat_choices.teams)

    def story(self, skirmish: Skirmish) -> str:
        """What is said under the map."""
        briefing = map_text(self.host.words, skirmish.tiled, "briefing", skirmish.scenario.briefing)
        note = "" if skirmish.scenario.units else self.host.words("setup.warbands")
        return " ".join(filter(None, (briefing, note)))

    def browse(self) -> None:
        self.host.push(BrowserScene(self.host))

    def on_action(self, action: str) -> bool:
        if action == "paste" and self.is_random:
            self.random_map.paste()
            return True
        return super().on_action(action)

    def on_leave(self) -> None:
        self.random_map.discard()

    def update(self, ms: int) -> None:
        if self.is_random:
            self.random_map.update()
        if self.host.now >= self._watch_at:
            self._watch_at = self.host.now + _WATCH_MS
            if file_stamps(self._files) != self._stamps:
                self.reload()
                self.host.toast(self.host.words("setup.reloaded"))

    def start(self) -> None:
        if self.is_random and self.random_map.is_being_typed:
            # Enter after a seed asks for its map, and not yet for the battle.
            self.random_map.read_typed()
            return
        assert self.skirmish is not None and self.scenario is not None
        scenario = self.scenario.played_in(self.turns)
        seats = self.seat_choices.seats
        self.seat_choices.remember()
        self.begin(self.skirmish, seats, scenario)

    def begin(self, skirmish: Skirmish, seats: dict[int, Seat], scenario: Scenario) -> None:
        if self.is_random:
            self.random_map.keep()
        match = Match.begin(scenario, self.library, random.randrange(1 << 31), seats, skirmish.path)
        self.host.open_battle(match, skirmish.tiled)

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, 1560, 860)
        middle = FRect(box.left + 294, box.top, box.width - 294 - 394, box.height)
        panels.add("maps", (*box.topleft, 280, box.height), self._paint_maps)
        panels.add(
            "preview",
            middle,
            self._paint_preview,
            (self._stamps, self.as_read, id(self.skirmish), self.scenario),
        )
        if self.skirmish:
            story = middle.left + 20, middle.bottom - 170 - self._controls_height, middle.width - 40, 100
            panels.add("story", story, partial(self._paint_story, self.skirmish))
        if self.is_random:
            top = middle.bottom - 66 - random_map.HEIGHT
            panels.add(
                "random", (middle.left + 20, top, middle.width - 40, random_map.HEIGHT), self.random_map.paint
            )
        panels.add("players", (box.right - 380, box.top, 380, box.height), self.paint_players)

    def _paint_maps(self, pen: Pen) -> None:
        pen.frame()
        widgets.title(pen, pen.words(self.heading), 36, 25)
        for index, row in widgets.rows(
            pen, "maps", (16, 68, pen.width - 32, pen.height - 250), len(self.maps), 56, self.scroll
        ):
            path, id, box = self.maps[index], f"map.{index}", row.inflate(0, -6)
            chosen, choose = path == self.path, partial(self.choose, path)
            if path.parent == MAPS and path.stem in skirmish_ratings():
                paint_skirmish_row(pen, id, box, path, chosen, self.host.settings, choose)
            else:
                paint_map_row(pen, id, box, path, chosen, choose)
        box, label = FRect(16, pen.height - 172, pen.width - 32, 46), pen.words("random.title")
        widgets.button(
            pen,
            "random",
            box,
            label,
            self.random_map.open,
            "chosen" if self.is_random else "plain",
            icon="dice",
        )
        widgets.button(
            pen,
            "open",
            (16, pen.height - 118, pen.width - 32, 46),
            pen.words("title.open_map"),
            self.browse,
            icon="folder",
        )
        widgets.back_button(pen, (16, pen.height - 64, pen.width - 32, 46), self.host.pop)

    def _paint_preview(self, pen: Pen) -> None:
        host, words, skirmish = self.host, pen.words, self.skirmish
        pen.frame()
        if skirmish is None:
            widgets.title(pen, self.path.name)
            pen.paragraph(str(self.fault), (32, 90), pen.width - 64, 16, theme.DANGER, most_lines=24)
            pen.paragraph(
                words("setup.waiting"), (32, pen.height - 70), pen.width - 64, 16, theme.MUTED, "centre"
            )
            return
        scenario, tiled = self.scenario or skirmish.scenario, skirmish.tiled
        widgets.title(pen, map_text(host.words, tiled, "title", scenario.title))
        if names := [pack_title(pack, words.language) for pack in self.content.packs]:
            pen.caption(words("packs.with", names=words.join(names)), (pen.width / 2, 66), 13, pen.width - 60)
        room = pen.pixels((20, 78, pen.width - 40, pen.height - 258 - self._controls_height))
        fit = min(room.width / self._view.extent.x, room.height / self._view.extent.y)
        picture = draw_opening(self._view, scenario, self.library, max(2, int(fit)), self.as_read)
        picture = picture if fit >= 2 else pygame.transform.smoothscale_by(picture, fit / 2)
        pen.surface.blit(picture, picture.get_rect(center=room.center))
        show, mark, warn = widgets.columns((20, pen.height - 62, pen.width - 40, 44), 3, 10)
        look: widgets.Look = "chosen" if self.as_read else "plain"
        toggle = partial(setattr, self, "as_read", not self.as_read)
        widgets.button(
            pen,
            "as_read",
            show,
            words("setup.show_terrain"),
            toggle,
            look,
            icon="eye",
            tip=words("tip.show_terrain"),
        )
        widgets.button(
            pen,
            "mark",
            mark,
            words("setup.mark"),
            lambda: host.push(MarkingScene(host, skirmish, self.reload)),
            icon="flag",
            tip=words("tip.mark"),
            why=words("random.save_first") if self.is_random else "",
        )
        if skirmish.warnings:
            label = words("setup.warnings", count=len(skirmish.warnings))
            text = "\n".join(map(str, skirmish.warnings))
            widgets.button(
                pen, "warnings", warn, label, lambda: host.push(Dialog(host, label, text)), icon="surprised"
            )
        else:
            pen.caption(words("setup.size", width=tiled.width, height=tiled.height), warn.center, 16)

    def _paint_story(self, skirmish: Skirmish, pen: Pen) -> None:
        story = Span(str(self.fault), theme.DANGER) if self.fault else Span(self.story(skirmish))
        parts = [story]
        if doubt := self._doubt:
            key = "setup.no_walls" if doubt.layer is None else f"setup.{doubt.kind}_layer"
            parts.insert(0, Span(pen.words(key, layer=doubt.layer) + "\n", theme.GOLD))
        widgets.scrolling_text(
            pen, "story", (12, 2, pen.width - 24, pen.height - 2), parts, 16, self._story_scroll, "centre"
        )

    def paint_players(self, pen: Pen) -> None:
        words, scenario, width = pen.words, self.scenario, pen.width - 40
        pen.frame()
        if scenario:
            widgets.heading(pen, words("setup.objective"), (20, 30), width)
            goal = wording.objective_text(
                words, place_units(scenario, self.host.library, Dice(0)), scenario.sides[0]
            )
            pen.paragraph(goal, (20, 46), width, 17, most_lines=2)
            widgets.heading(pen, words("setup.turns"), (20, 112), width)
            turns, pick = self.turns or scenario.turns, partial(setattr, self, "turns")
            widgets.choice(pen, "turns", (20, 128, width, 38), words.each("turns", TURN_ORDERS), turns, pick)
            pen.paragraph(words(f"tip.track_{turns}"), (20, 176), width, 14, theme.MUTED, most_lines=4)
            widgets.heading(pen, words("setup.players"), (20, 272), width)
            self.seat_choices.paint(pen, (20, 292, width, pen.height - 372))
        self.paint_start(pen, "" if scenario else words("setup.unplayable"))

    def paint_start(self, pen: Pen, why: str, left: float = 20) -> None:
        box = left, pen.height - 72, pen.width - left - 20, 54
        if not why and self.scenario and _has_no_enemies(self.scenario):
            why = pen.words("team.all_one")
        widgets.button(pen, "start", box, pen.words("setup.start"), self.start, "gold", why=why, size=21)
