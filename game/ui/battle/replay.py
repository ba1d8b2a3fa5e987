"""Watches a record. It shows the stored events and states, and runs no rules."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.tiled.model import TiledMap
from game.records import Match, Seat
from game.ui.battle.battle_log import BattleLog
from game.ui.battle.view import COLUMN, BattleView
from game.ui.common import wording
from game.ui.field.overlay import box_of
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host

_NEXT_SPEED = {"slow": "normal", "normal": "fast", "fast": "instant", "instant": "slow"}


class ReplayScene(BattleView):
    """`position` is the number of steps shown so far."""

    def __init__(self, host: Host, match: Match, tiled: TiledMap | None = None) -> None:
        super().__init__(host, match, tiled)
        rounds = [match.battle_at(n).round for n in range(len(match.steps) + 1)]
        self._round_starts = [n for n, now in enumerate(rounds) if n == 0 or now != rounds[n - 1]]
        self.seek(0)
        self.toggle()

    @property
    def length(self) -> int:
        return len(self.match.steps)

    @property
    def waits_for_reader(self) -> bool:
        return not self.playing

    def seek(self, position: int) -> None:
        self.position, self.playing = max(0, min(self.length, position)), False
        self.log = BattleLog(self.match.battle.scenario, self.match.events(self.position))
        self.animator.cut_to(self.match.battle_at(self.position))
        if self.position and (unit := self.subject):
            self.animator.follow(box_of(unit.body))

    def step(self) -> None:
        self.animator.skip()
        if self.position < self.length:
            self.position += 1
            self.animator.play(
                self.match.steps[self.position - 1].events, self.match.battle_at(self.position)
            )

    def seek_round(self, way: int) -> None:
        stops = [n for n in (*self._round_starts, self.length) if (n - self.position) * way > 0]
        self.seek(stops[0 if way > 0 else -1] if stops else self.position)

    def toggle(self) -> None:
        playing = not self.playing
        if playing and self.position == self.length:
            self.seek(0)
        if playing and not self.position and not self.animator.busy:
            self.play_opening()
        self.playing = playing

    def take_over(self) -> None:
        """Play on from here. If only computers played, the side to decide becomes the player's."""
        match = self.match.branch(self.position)
        assert match.battle.pending is not None
        if all(seat.player != "person" for seat in match.seats.values()):
            match.seats[match.battle.pending.side] = Seat("", "person")
        match.notes.clear()
        self.host.open_battle(match)

    def update(self, ms: int) -> None:
        super().update(ms)
        if self.playing and not self.animator.busy:
            self.playing = self.position < self.length
            self.step()

    def status(self) -> tuple[str, int] | None:
        shown, words = self.animator.shown, self.host.words
        if shown.result and shown.result.winner:
            return wording.winner_text(words, self.match), shown.result.winner
        side = shown.pending.side if shown.pending else 0
        return (words("status.busy", side=wording.side_name(words, self.match, side)), side) if side else None

    def layout(self, panels: Panels, area: FRect) -> None:
        super().layout(panels, area)
        self.lay_out_log(
            panels, FRect(area.width - COLUMN - MARGIN, MARGIN, COLUMN, area.height - 2 * MARGIN)
        )
        box = FRect(346 + 2 * MARGIN, area.height - 116 - MARGIN, area.width - 346 - COLUMN - 4 * MARGIN, 116)
        panels.add("controls", box, self._paint, (self.revision, self.position, self.playing))
        self.lay_out_banner(panels, area)

    def _paint(self, pen: Pen) -> None:
        words, host = pen.words, self.host
        pen.frame()
        track = FRect(24, 14, pen.width - 48, 34)
        widgets.bar(pen, (track.left, 34, track.width, 10), self.position / max(1, self.length), theme.GOLD)
        taken = -99.0
        for start in self._round_starts:
            x = track.left + track.width * start / max(1, self.length)
            pen.box((x - 1, 31, 2, 16), theme.TEXT, radius=0)
            if x > taken + 24:
                pen.text(self.match.battle_at(start).round, (x, 21), 13, theme.MUTED, "bold", "centre")
                taken = x
        pen.spot("scrub", track).drag = lambda x, _: self.seek(round(x * self.length))
        speed = host.settings.speed
        buttons: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("round_back", "page_up", partial(self.seek_round, -1)),
            ("back", "fewer", lambda: self.seek(self.position - 1)),
            ("pause" if self.playing else "play", "rest", self.toggle),
            ("forward", "more", self._step_and_pause),
            ("round_on", "page_down", partial(self.seek_round, 1)),
        )
        for number, (name, key, act) in enumerate(buttons):
            box = FRect(24 + 54 * number, 58, 48, 44)
            widgets.button(pen, f"replay.{name}", box, "", act, key=key, tip=words(f"replay.{name}"))
            icon = {"round_back": "fast", "round_on": "fast", "back": "step", "forward": "step"}.get(
                name, name
            )
            pen.icon(icon, box.center, 28, mirrored=name.endswith("back"))
        pace, leave = FRect(296, 58, 84, 44), FRect(pen.width - 108, 58, 84, 44)
        take = FRect(pace.right + 8, 58, leave.left - pace.right - 16, 44)
        faster = partial(host.change_settings, speed=_NEXT_SPEED[speed])
        widgets.button(
            pen, "speed", pace, words(f"speed.{speed}"), faster, tip=words("settings.speed"), size=15
        )
        over = "" if self.match.battle_at(self.position).pending else words("refusal.battle_over")
        widgets.button(
            pen,
            "take_over",
            take,
            words("replay.take_over"),
            self.take_over,
            tip=words("tip.take_over"),
            why=over,
            size=15,
        )
        widgets.button(pen, "close", leave, words("close"), host.pop, size=15)

    def _step_and_pause(self) -> None:
        self.playing = False
        self.step()
