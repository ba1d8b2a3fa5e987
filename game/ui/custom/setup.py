"""Setting up a custom battle: the map, the terms, and each side's player and warband."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.packs.finding import installed_packs
from game.content.skirmish import Skirmish
from game.content.skirmish.arenas import arena_of, objectives_of, with_allies, with_objective, zones_of
from game.content.skirmish.deployment import Deployer, NoRoom
from game.records import Seat
from game.records.warbands import WarbandFile
from game.rules.data.scenario import Objective, Scenario
from game.rules.warbands.warband import Warband, warband_cost
from game.ui.common.wording import seat_name
from game.ui.custom import warband_text
from game.ui.custom.warbands import WarbandsScene
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.menus.browser import BrowserScene
from game.ui.placing import PlacingScene
from game.ui.scene import Host
from game.ui.skirmish.seats import SEAT_HEIGHT, TURN_ORDERS
from game.ui.skirmish.setup import SetupScene

BUDGETS = (100, 200, 300, 400, 500, 600, 700, 800, 1000, 1200, 1500, 2000, 3000)
_SIDE_HEIGHT = SEAT_HEIGHT + 68
# Sides can be added up to this many.
_MOST_SIDES = 4


class CustomScene(SetupScene):
    """A side with no `chosen` warband has a random one. `side_faults` say why a side cannot start."""

    heading = "title.custom"

    def __init__(self, host: Host) -> None:
        self.budget = 500
        self.chosen: dict[int, WarbandFile] = {}
        self.warbands: dict[int, Warband] = {}
        self.side_faults: dict[int, str] = {}
        self.objective: Objective | None = None
        self._added_sides = 0
        self._arena = Scenario(())
        self._seeds: dict[int, float] = {}
        self._sides_scroll = widgets.Scroll()
        super().__init__(host)

    def choose(self, path: Path) -> None:
        self.objective, self._added_sides = None, 0
        super().choose(path)

    def packs_on(self) -> list[Path]:
        return [pack for pack in installed_packs() if pack.name in self.host.settings.packs_on]

    def prepare(self, skirmish: Skirmish) -> None:
        self._own_arena = arena_of(skirmish.scenario, self.host.library, self.path)
        if self.is_random:
            # Its sides are named for factions that the warbands replace.
            self._own_arena = replace(self._own_arena, texts={})
        self._seat_sides()

    def form_teams(self) -> None:
        self._arena = replace(self._arena, teams=self.seat_choices.teams)
        self._deployer = Deployer(self._arena, self.host.library)
        self._deploy()

    def story(self, skirmish: Skirmish) -> str:
        scenario, words = self.scenario or skirmish.scenario, self.host.words
        return f"{self._about(scenario)}\n{words('custom.zones')}"

    def browse(self) -> None:
        self.host.push(BrowserScene(self.host, self.add_map))

    def begin(self, skirmish: Skirmish, seats: dict[int, Seat], scenario: Scenario) -> None:
        begin = partial(super().begin, skirmish, seats)
        if any(seat.player == "person" for seat in seats.values()):
            self.host.push(PlacingScene(self.host, skirmish.tiled, scenario, self.library, seats, begin))
        else:
            begin(scenario)

    def _seat_sides(self) -> None:
        self._arena = with_allies(self._own_arena, self._added_sides)
        self.seat_choices.propose(self._arena, sorted(zones_of(self._arena)))
        self.form_teams()

    def _add_side(self) -> None:
        """Past the most, back to the map's own."""
        self._added_sides = (self._added_sides + 1) * (len(self.warbands) < _MOST_SIDES)
        self._seat_sides()

    def _deploy(self) -> None:
        """Buy the random warbands, and place those that can be."""
        if self.objective not in objectives_of(self._arena):
            self.objective = self._arena.objective
        self.warbands = {side: self._warband_for(side) for side in self._deployer.zones}
        self.side_faults = {
            side: why for side in self.warbands if (why := self._why_unfit(self.warbands[side]))
        }
        while True:
            ready = {side: warband for side, warband in self.warbands.items() if side not in self.side_faults}
            try:
                self.scenario, self.library = self._deployer.deploy(ready, self.objective)
            except NoRoom as cramped:
                who = warband_text.member_name(self.host.words, cramped.member, self.host.library)
                self.side_faults[cramped.side] = self.host.words("custom.no_room", who=who)
            else:
                return

    def _warband_for(self, side: int) -> Warband:
        if (kept := self.chosen.get(side)) and kept.warband:
            return kept.warband
        seed = self._seeds.setdefault(side, random.random())
        return self._deployer.buy(side, self.budget, random.Random(seed))

    def _why_unfit(self, warband: Warband) -> str:
        words, library = self.host.words, self.host.library
        if not warband.members:
            return words("custom.nobody")
        over = warband_cost(warband, library) - self.budget
        return warband_text.why_warband_unfit(words, warband, library) or (
            words("custom.over", count=over) if over > 0 else ""
        )

    def _set_objective(self, objective: Objective) -> None:
        self.objective = objective
        self._deploy()

    def _step_budget(self, by: int) -> None:
        self.budget = BUDGETS[BUDGETS.index(self.budget) + by]
        self._deploy()

    def _assign(self, side: int, kept: WarbandFile | None) -> None:
        """None is a fresh random warband."""
        if kept:
            self.chosen[side] = kept
        else:
            self.chosen.pop(side, None)
            self._seeds.pop(side, None)
        self._deploy()

    def _on_file_change(self, path: Path, kept: WarbandFile | None) -> None:
        """A stored warband has been changed or deleted."""
        for side in [side for side, chosen in self.chosen.items() if chosen.path == path]:
            self._assign(side, kept)

    def _open_warbands(self, side: int) -> None:
        now = self.chosen.get(side) or self.warbands[side]
        self.host.push(
            WarbandsScene(
                self.host, side, self.budget, now, partial(self._assign, side), self._on_file_change
            )
        )

    def _about(self, scenario: Scenario) -> str:
        words = self.host.words
        about = words(
            f"custom.about.{scenario.objective}",
            side=seat_name(words, 1, scenario),
            count=scenario.hold_rounds or self.host.library.rulings.hold_rounds,
        )
        limit = words("custom.limit", round=scenario.round_limit) if scenario.round_limit else ""
        return f"{about} {limit}".strip()

    def paint_players(self, pen: Pen) -> None:
        words, width = pen.words, pen.width - 40
        pen.frame()
        why = words("setup.unplayable")
        if self.scenario:
            self._paint_terms(pen, self.scenario, width)
            sides = list(self.warbands)
            seats, box = self.seat_choices.seats, (20, 216, width, pen.height - 292)
            for index, row in widgets.rows(pen, "seats", box, len(sides), _SIDE_HEIGHT, self._sides_scroll):
                side = sides[index]
                pen.rule(row.left, row.top, row.width)
                self.seat_choices.paint_seat(pen, row.move(0, 8), side)
                self._paint_warband(pen, FRect(row.left, row.top + SEAT_HEIGHT + 2, row.width, 58), side)
            why = "\n".join(
                words("custom.whose", who=seat_name(words, side, self.scenario, seats[side]), why=why_unfit)
                for side, why_unfit in sorted(self.side_faults.items())
            )
        may_add = self.scenario is not None and len(zones_of(self._own_arena)) < _MOST_SIDES
        if may_add:
            label, tip = words("team.sides", count=len(self.warbands)), words("tip.sides")
            widgets.button(
                pen, "sides", (20, pen.height - 72, 100, 54), label, self._add_side, tip=tip, size=15
            )
        self.paint_start(pen, why, 128 if may_add else 20)

    def _paint_terms(self, pen: Pen, scenario: Scenario, width: float) -> None:
        words, objectives = pen.words, objectives_of(self._arena)
        widgets.heading(pen, words("setup.objective"), (20, 28), width)
        labels = {each: words(f"custom.objective.{each}") for each in objectives}
        tips = {each: self._about(with_objective(self._arena, each)) for each in objectives}
        box = 20, 42, width, 34
        widgets.choice(pen, "objective", box, labels, scenario.objective, self._set_objective, tips=tips)
        widgets.heading(pen, words("setup.turns"), (20, 96), width)
        orders, pick = words.each("turns", TURN_ORDERS), partial(setattr, self, "turns")
        about = {o: words(f"tip.track_{o}") for o in orders}
        widgets.choice(
            pen, "turns", (20, 110, width, 34), orders, self.turns or scenario.turns, pick, tips=about
        )
        widgets.heading(pen, words("custom.budget"), (20, 180), width - 186, tip=words("tip.custom.budget"))
        pen.text(self.budget, (width - 66, 180), 23, theme.GOLD, "bold", "centre")
        steps = (("fewer", "−", -1, BUDGETS[0], width - 152), ("more", "+", 1, BUDGETS[-1], width - 22))
        for key, sign, by, end, x in steps:
            why = words(f"custom.no_{key}") if self.budget == end else ""
            tip = pen.with_key(words(f"custom.{key}"), key)
            step = partial(self._step_budget, by)
            widgets.button(
                pen, f"budget.{key}", (x, 162, 42, 36), sign, step, tip=tip, why=why, size=22
            ).key = key

    def _paint_warband(self, pen: Pen, row: FRect, side: int) -> None:
        words, warband, why_unfit = pen.words, self.warbands[side], self.side_faults.get(side, "")
        card = FRect(row.topleft, (row.width - 52, row.height))
        cost = warband_cost(warband, self.host.library)
        widgets.plate(pen, card)
        colour = theme.DANGER if cost > self.budget else theme.GOLD
        used = pen.text(cost, (card.right - 10, card.top + 14), 15, colour, "bold", "right")
        name = warband.name if side in self.chosen else words("custom.random_name")
        pen.text(name, (card.left + 10, card.top + 14), 15, face="bold", room=card.width - used - 30)
        ranks = FRect(card.left + 9, card.top + 26, card.width - 18, 27)
        if why_unfit:
            pen.text(why_unfit, ranks.midleft, 14, theme.DANGER, room=ranks.width)
        else:
            change = pen.text(words("custom.change"), ranks.midright, 13, theme.BRASS, "bold", "right")
            ranks.width -= change + 4
            warband_text.paint_portraits(pen, self.host, warband.members, side, ranks)
        pen.spot(
            f"warband.{side}",
            card,
            partial(self._open_warbands, side),
            why_unfit or words("tip.custom.warband"),
        )
        box, again = (row.right - 46, row.top, 46, row.height), partial(self._assign, side, None)
        widgets.button(pen, f"random.{side}", box, "", again, icon="dice", tip=words("tip.custom.random"))
