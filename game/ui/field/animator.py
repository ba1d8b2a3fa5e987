"""Plays events as animation. `shown` is the battle as the screen has it, which trails the real one."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.board.geometry import STEPS, offset, way_of
from game.rules.combat.reactions import ROLLED_REACTIONS
from game.rules.state import events as ev
from game.rules.state.apply import apply
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field import visual_effects
from game.ui.field.callouts import act_out, callout_of
from game.ui.field.camera import Camera
from game.ui.field.choreography import Choreography
from game.ui.field.overlay import box_of
from game.ui.field.stage import Stage, Tween
from game.ui.field.timeline import Timeline
from game.ui.kit import theme
from game.ui.scene import Host

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": math.inf}
# One loop of the walk covers this many squares, and one more for each square of the walker's height.
_STRIDE = 2

_QUIET = (
    *(ev.SetOff, ev.Moved, ev.Faced, ev.Waited, ev.TurnEnded, ev.HoldSet, ev.Drew),
    *(ev.BeatBegan, ev.PhaseBegan, ev.Bookkeeping),
)


def _quiet_unit(events: Sequence[ev.Event], after: Battle) -> int | None:
    """Whose step this is, if it meets nobody: no roll, no interception, and nothing set off."""
    if after.march or not all(isinstance(event, _QUIET) for event in events):
        return None
    return next((event.unit for event in events if hasattr(event, "unit")), None)


class Banner(NamedTuple):
    """Words across the screen, until the window's clock reaches `until`. Side 0 is nobody's."""

    text: str
    side: int
    until: int


class Animator(Stage):
    def __init__(
        self, host: Host, camera: Camera, battle: Battle, on_event: Callable[[ev.Event], object]
    ) -> None:
        """`on_event` hears of each event as its animation starts, and of a roll once its dice lie still."""
        super().__init__(host, camera)
        self._on_event, self._choreography = on_event, Choreography(self)
        self.shown = battle.copy()
        self.banner: Banner | None = None
        # The unit whose action is being shown, and a count that grows whenever `shown` changes.
        self.actor: int | None = None
        self.changes = 0
        # The map's event whose speech is due. Nothing goes on, even by skipping, until it is None again.
        self.speech: int | None = None
        # The side of a person who plays alone, and so need not be told what they have just chosen.
        self.watcher = 0
        self._timeline = Timeline(self._note_change)
        # By unit: the quiet steps that play side by side, ahead of the timeline; and the battle after them.
        self._lanes: dict[int, Timeline] = {}
        self._after_lanes: Battle | None = None

    @property
    def busy(self) -> bool:
        return bool(self._lanes) or self._timeline.busy

    @property
    def has_room(self) -> bool:
        """Whether all that is playing, if anything, is quiet steps that another could join."""
        return not self._timeline.busy

    def play(self, events: Sequence[ev.Event], after: Battle, together: bool = False) -> None:
        """After all that is playing. With `together`, a step that meets nobody starts at once if it can."""
        if together and self.has_room and (unit := _quiet_unit(events, after)) is not None:
            self._lanes.setdefault(unit, Timeline(self._note_change)).add(self._play_events(events))
            self._after_lanes = after.copy()
        else:
            self._timeline.add(self._play_step(events, after.copy()))

    def cut_to(self, battle: Battle) -> None:
        self._timeline, self._lanes, self._after_lanes = Timeline(self._note_change), {}, None
        self.clear()
        self.shown, self.actor, self.speech = battle.copy(), None, None
        self._choreography = Choreography(self)
        self.changes += 1

    def announce(self, text: str, side: int, hold_ms: int) -> None:
        """Show a banner at once, and wait `hold_ms` before going on."""
        self.banner = Banner(text, side, self.host.now + 1300)
        self._timeline.add(iter([Tween(hold_ms)]))

    def skip(self) -> None:
        if self.busy:
            self.effects = []
        self._advance(math.inf)

    def update(self, ms: int) -> None:
        speed = _SPEEDS[self.host.settings.speed]
        self.pass_time(max(1, ms), speed)
        self._advance(max(1, ms) * speed)

    def _advance(self, ms: float) -> None:
        self.skipping = ms == math.inf
        for lane in self._lanes.values():
            lane.advance(ms)
        self._lanes = {unit: lane for unit, lane in self._lanes.items() if lane.busy}
        if self._lanes:
            return
        if self._after_lanes:
            self._arrive_at(self._after_lanes)
            self._after_lanes = None
        self._timeline.advance(ms, lambda: self.speech is not None)

    def _note_change(self) -> None:
        self.changes += 1

    def _play_step(self, events: Sequence[ev.Event], after: Battle) -> Iterator[Tween]:
        yield from self._play_events(events)
        self._arrive_at(after)

    def _play_events(self, events: Sequence[ev.Event]) -> Iterator[Tween]:
        sound = ""
        for event in events:
            if not isinstance(event, ev.Rolled) or event.purpose == "ambush":
                self._on_event(event)
            match event:
                case _ if callout := callout_of(self.host.words, self.shown, event):
                    yield from act_out(self, self.shown, event, callout, callout.sound == sound)
                    sound = callout.sound
                case ev.Moved():
                    yield from self._move(self.shown.units[event.unit], event)
                case ev.Faced():
                    self._turn(event)
                case ev.Left():
                    yield from self._choreography.leave(self.shown.units[event.unit], event)
                    apply(self.shown, event)
                case _:
                    apply(self.shown, event)
                    yield from self._animate(event)

    def _arrive_at(self, after: Battle) -> None:
        # Whose turn it is comes with `after`, and so does whatever an older record's events left out.
        self.shown, self.actor = after, None
        self._note_change()
        # A blow that waits for its answer stays wound up.
        if not (after.strike and self.shows_motion):
            for unit in self.poses:
                self.rest(after.units[unit])

    def _animate(self, event: ev.Event) -> Iterator[Tween]:
        units, words = self.shown.units, self.host.words
        match event:
            case ev.RoundBegan():
                self.sound("round")
                self.banner = Banner(words("log.round", round=event.round), 0, self.host.now + 900)
                yield Tween(400)
            case ev.Happened():
                yield from self._tell(event.event)
            case ev.SetOff():
                self.actor = event.unit
            case ev.Declared():
                self.actor = event.unit
                self._choreography.wind_up(self.shown, event)
                self.follow(*(box_of(units[unit].body) for unit in (event.unit, *event.targets)))
                if units[event.unit].side != self.watcher:
                    self.say(units[event.unit], self._name_of(event), theme.TEXT, 19)
                    yield Tween(280 + 90 * len(event.arts))
            case ev.Rolled() if event.purpose != "ambush":
                yield from self._roll(units[event.unit], event)
            case ev.Struck():
                yield from self._choreography.strike(self.shown, event)
            case ev.Hurt():
                yield from self._choreography.hurt(self.shown, event)
            case ev.Healed():
                self.follow(box_of(units[event.unit].body))
                self._choreography.heal(units[event.unit])
                gain, colour = (event.hp, theme.HP) if event.hp or not event.mp else (event.mp, theme.MP)
                self.say(units[event.unit], f"+{gain}", colour, 30)
                yield Tween(240)
            case ev.Waited():
                yield from self._say_and_wait(event.unit, words("float.waits"), theme.RESERVE, 160)
            case ev.Intercepted():
                self.play_clip(units[event.by], "guard" if event.stopped else "stumble", 380, start=0)
                key = "float.stopped" if event.stopped else "float.slips"
                yield from self._say_and_wait(
                    event.unit, words(key), theme.DANGER if event.stopped else theme.TEXT
                )
            case ev.Freed(condition="prone"):
                self.play_clip(units[event.unit], "fall", 280, until=0, start=1)
            case ev.Afflicted():
                if event.condition == "prone":
                    self.play_clip(units[event.unit], "fall", 340, start=0.2)
                yield from self._say_and_wait(event.unit, words(f"condition.{event.condition}"), theme.DANGER)
            case ev.Staggered():
                yield from self._say_and_wait(event.unit, words("float.lost_ap", ap=event.ap), theme.DANGER)
            case ev.Surprised():
                yield from self._say_and_wait(event.unit, words("condition.surprised"), theme.DANGER, 120)
            case ev.Drew():
                yield from self._say_and_wait(
                    event.unit, words.name(self.shown.library.weapons[event.weapon])
                )

    def _say_and_wait(self, unit: int, text: str, colour: str = theme.TEXT, ms: int = 240) -> Iterator[Tween]:
        self.say(self.shown.units[unit], text, colour, 19)
        yield Tween(ms)

    def _name_of(self, event: ev.Declared) -> str:
        library, words = self.shown.library, self.host.words
        arts = [words.name(library.arts[art]) for art in event.arts]
        return " + ".join(arts) or (words.name(library.weapons[event.weapon]) if event.weapon else "")

    def _tell(self, number: int) -> Iterator[Tween]:
        texts, words = self.shown.scenario.events[number].texts, self.host.words
        if words.pick(texts, "say").strip():
            self.speech = number
            yield Tween(0)
        if line := words.pick(texts, "objective_text"):
            self.host.toast(words("objective.new", text=line[:300]))

    def _turn(self, event: ev.Faced) -> None:
        """A figure that turns straight up or down the screen goes on looking to the side that it did."""
        unit = self.shown.units[event.unit]
        if before := self.camera.way(STEPS[unit.facing]).x:
            self.pose(unit).left = before < 0
        apply(self.shown, event)

    def _move(self, unit: Unit, event: ev.Moved) -> Iterator[Tween]:
        pose, walking = self.pose(unit), event.how not in ev.KEEP_FACING
        each = min(125 if event.how == "walk" else 90, 800 / max(1, len(event.path)))

        stride = _STRIDE + unit.body.footprint.height
        if walking:
            self.halt(unit)
        elif event.how in ("push", "pull"):
            self.play_clip(unit, "hit", each * len(event.path) + 200, start=0.17)

        def slide(step: Vector2, done: int, t: float) -> None:
            pose.shift = step * t
            if walking and self.shows_motion:
                pose.clip, pose.phase = "walk", (done + t) / stride

        for done, at in enumerate(event.path):
            step = offset(unit.at, at)
            if walking:
                self._turn(ev.Faced(unit.id, way_of(step)))
            if next(iter(self._lanes), unit.id) == unit.id:
                # Of those that move together, the first has the camera and the footsteps.
                others = (box_of(self.shown.units[other].body) for other in self._lanes)
                self.follow(box_of(unit.body.placed(at)), *others)
                self.sound("step")
            yield Tween(each, partial(slide, Vector2(step), done))
            apply(self.shown, replace(event, path=(at,)))
            pose.shift = Vector2()
            if (done + 1) % math.ceil(stride / 2) == 0 or at == event.path[-1]:
                self._choreography.step(unit)
        if walking:
            self.halt(unit)

    def _roll(self, unit: Unit, event: ev.Rolled) -> Iterator[Tween]:
        below, box = event.purpose not in ("action", "intercept", "break_free"), box_of(unit.body)
        if (
            (declared := self._choreography.declared)
            and declared.targets
            and event.purpose in ("action", *ROLLED_REACTIONS)
        ):
            # The dice lie on the side away from the opponent, so as not to hide it.
            other = self.shown.units[declared.unit if below else declared.targets[0]]
            rise = self.middle(unit).y - self.middle(other).y
            below = rise > 0 if round(rise, 3) else below
        self.sound("dice")
        self._choreography.ready(unit, event)
        self.follow(box)
        if not self.skipping:
            dice = visual_effects.dice(box, below, event, unit.side, self.host.settings.reduced_motion)
            self.show(dice, 1250, over=unit.id if event.purpose == "action" or not below else None)
        yield Tween(275)
        self._on_event(event)
        # The dice lie there to be read while play goes on.
        yield Tween(150)
        if event.purpose == "action" and not event.level:
            self.rest(unit)
            yield from self._say_and_wait(unit.id, self.host.words("float.fails"), theme.MUTED)
        elif event.purpose == "action":
            self._choreography.succeed(self.shown)
