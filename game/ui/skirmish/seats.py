"""Who plays each side, and in which turn order."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.ai.levels import OPPONENT_LEVELS
from game.records import Seat
from game.records.match import Player
from game.rules.data.scenario import TurnOrder
from game.ui.common.wording import seat_name
from game.ui.kit import widgets
from game.ui.kit.pen import Box, Pen
from game.ui.scene import Host

SEAT_HEIGHT = 84
TURN_ORDERS: tuple[TurnOrder, ...] = get_args(TurnOrder)
_PLAYERS: tuple[Player, ...] = ("person", *OPPONENT_LEVELS)


class SeatChoices:
    """Remembers the choices from map to map. At first a person plays the first side."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.players: dict[int, Player] = {}
        self.names = dict(host.settings.names)
        self._scroll = widgets.Scroll()

    def seats(self, sides: list[int]) -> dict[int, Seat]:
        players = {
            side: self.players.get(side, "person" if side == sides[0] else self._host.settings.level)
            for side in sides
        }
        return {
            side: Seat(self.names.get(str(side), "") if player == "person" else "", player)
            for side, player in players.items()
        }

    def remember(self) -> None:
        """Keep the names and the computer's level for next time."""
        levels = [player for player in self.players.values() if player != "person"]
        self._host.change_settings(
            names=self.names, level=levels[-1] if levels else self._host.settings.level
        )

    def paint(self, pen: Pen, box: Box, sides: list[int]) -> None:
        seats = self.seats(sides)
        for index, row in widgets.rows(pen, "seats", box, len(sides), SEAT_HEIGHT, self._scroll):
            self.paint_seat(pen, row, sides[index], seats[sides[index]])

    def paint_seat(self, pen: Pen, row: FRect, side: int, seat: Seat) -> None:
        words = pen.words
        labels, tips = words.each("player", _PLAYERS), words.each("tip.player", _PLAYERS)
        pen.badge(side, (row.left + 16, row.top + 17), 30)
        plain = seat_name(words, side)
        if seat.player == "person":
            rename = partial(self.names.__setitem__, str(side))
            widgets.field(
                pen,
                f"name.{side}",
                (row.left + 40, row.top, row.width - 40, 34),
                seat.name,
                rename,
                plain,
            )
        else:
            pen.text(
                words("player.computer", side=plain),
                (row.left + 50, row.top + 17),
                16,
                face="bold",
                room=row.width - 50,
            )
        pick = partial(self.players.__setitem__, side)
        widgets.choice(
            pen,
            f"seat.{side}",
            (row.left, row.top + 40, row.width, 32),
            labels,
            seat.player,
            pick,
            tips=tips,
            size=14,
        )
