"""Who plays each side, in which team, and in which turn order."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase
from typing import get_args

from pygame import FRect

from game.ai.levels import OPPONENT_LEVELS
from game.records import Seat, proposed_seats
from game.records.match import Player
from game.rules.data.scenario import Scenario, Teams, TurnOrder, allied_sides
from game.ui.common.wording import seat_name
from game.ui.kit import widgets
from game.ui.kit.pen import Box, Pen
from game.ui.scene import Host

SEAT_HEIGHT = 84
_TEAM_WIDTH = 84
TURN_ORDERS: tuple[TurnOrder, ...] = get_args(TurnOrder)
_PLAYERS: tuple[Player, ...] = ("person", *OPPONENT_LEVELS)


class SeatChoices:
    """Starts from what the map proposes. The players that are chosen are remembered from map to map."""

    def __init__(self, host: Host, on_teams: Callable[[], object]) -> None:
        self._host, self._on_teams = host, on_teams
        self.players: dict[int, Player] = {}
        self.names = dict(host.settings.names)
        self.sides: list[int] = []
        self._scenario = Scenario(())
        # By side: the place of its team's letter in the alphabet.
        self._letters: dict[int, int] = {}
        self._scroll = widgets.Scroll()

    def propose(self, scenario: Scenario, sides: list[int]) -> None:
        """What has been chosen stays while the map proposes the same, as when it is only saved again."""
        old = self._scenario
        if (old.teams, old.players, self.sides) != (scenario.teams, scenario.players, sides):
            firsts = [allied_sides(scenario.teams, side)[0] for side in sides]
            order = list(dict.fromkeys(firsts))
            self._letters = {side: order.index(first) for side, first in zip(sides, firsts, strict=True)}
            self.players = {side: each for side, each in self.players.items() if side not in scenario.players}
        self._scenario, self.sides = scenario, sides

    @property
    def seats(self) -> dict[int, Seat]:
        proposed = proposed_seats(self._scenario, self._host.settings.level, self.sides)
        players = {side: self.players.get(side, seat.player) for side, seat in proposed.items()}
        return {
            side: Seat(self.names.get(str(side), "") if player == "person" else "", player)
            for side, player in players.items()
        }

    @property
    def teams(self) -> Teams:
        groups = (
            tuple(side for side in self.sides if self._letters[side] == letter)
            for letter in dict.fromkeys(self._letters.values())
        )
        return tuple(group for group in groups if len(group) > 1)

    def remember(self) -> None:
        """Keep the names and the computer's level for next time."""
        levels = [player for player in self.players.values() if player != "person"]
        self._host.change_settings(
            names=self.names, level=levels[-1] if levels else self._host.settings.level
        )

    def paint(self, pen: Pen, box: Box) -> None:
        for index, row in widgets.rows(pen, "seats", box, len(self.sides), SEAT_HEIGHT, self._scroll):
            self.paint_seat(pen, row, self.sides[index])

    def paint_seat(self, pen: Pen, row: FRect, side: int) -> None:
        words, seat = pen.words, self.seats[side]
        labels, tips = words.each("player", _PLAYERS), words.each("tip.player", _PLAYERS)
        pen.badge(side, (row.left + 16, row.top + 17), 30)
        plain, name = (
            seat_name(words, side, self._scenario),
            FRect(row.left + 40, row.top, row.width - 40, 34),
        )
        if len(self.sides) > 2:
            name.width -= _TEAM_WIDTH + 6
            label = words("team.letter", letter=ascii_uppercase[self._letters[side] % 26])
            cell, act = (name.right + 6, row.top, _TEAM_WIDTH, 34), partial(self._next_team, side)
            widgets.button(pen, f"team.{side}", cell, label, act, tip=words("tip.team"), size=14)
        if seat.player == "person":
            rename = partial(self.names.__setitem__, str(side))
            widgets.field(pen, f"name.{side}", name, seat.name, rename, plain)
        else:
            text = plain if len(self.sides) > 2 else words("player.computer", side=plain)
            pen.text(text, (name.left + 10, name.centery), 16, face="bold", room=name.width - 10)
        box, pick = (row.left, row.top + 40, row.width, 32), partial(self.players.__setitem__, side)
        widgets.choice(pen, f"seat.{side}", box, labels, seat.player, pick, tips=tips, size=14)

    def _next_team(self, side: int) -> None:
        self._letters[side] = (self._letters[side] + 1) % len(self.sides)
        self._on_teams()
