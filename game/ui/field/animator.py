"""Plays events as animation. `shown` is the battle as the screen has it, which trails the real one."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.board.geometry import STEPS, offset, way_of
from game.rules.combat.reactions import ROLLED_REACTIONS
from game.rules.state import events as ev
from game.rules.state.apply import apply
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field import visual_effects
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of, middle_of
from game.ui.field.unit_painter import Pose
from game.ui.kit import theme
from game.ui.scene import Host

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": math.inf}
_SPELL_COLOURS = {"fire": "#ff8a3c", "lightning": "#bfe6ff", "heal": theme.HP}
_VERDICT_SOUNDS = {"evade": "evade", "guard": "guard", "resist": "evade", "clash": "clash"}


class Tween(NamedTuple):
    """A stretch of time. `update` is called with how much of it has passed, and last with 1."""

    ms: float
    update: Callable[[float], object] | None = None


class Banner(NamedTuple):
    """Words across the screen, until the window's clock reaches `until`. Side 0 is nobody's."""

    text: str
    side: int
    until: int


class Animator:
    def __init__(
        self, host: Host, camera: Camera, battle: Battle, on_event: Callable[[ev.Event], object]
    ) -> None:
        """`on_event` hears of each event as its animation starts, and of a roll once its dice lie still."""
        self._host, self._camera, self._on_event = host, camera, on_event
        self.shown = battle.copy()
        self.poses: dict[int, Pose] = {}
        self.effects: list[visual_effects.VisualEffect] = []
        self.banner: Banner | None = None
        # The unit whose action is being shown, and a count that grows whenever `shown` changes.
        self.actor: int | None = None
        self.changes = 0
        # The camera stays where the player put it until the window's clock reaches this.
        self.follow_paused_until = 0
        self._queue: deque[Iterator[Tween]] = deque()
        self._tween: Tween | None = None
        self._elapsed = 0.0
        self._declared: ev.Declared | None = None
        self._skipping = False

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def play(self, events: Iterable[ev.Event], after: Battle) -> None:
        self._queue.append(self._play_events(list(events), after.copy()))

    def cut_to(self, battle: Battle) -> None:
        self._queue.clear()
        self._tween, self.shown, self.poses, self.effects, self.actor = None, battle.copy(), {}, [], None
        self.changes += 1

    def announce(self, text: str, side: int, hold_ms: int) -> None:
        """Show a banner at once, and wait `hold_ms` before going on."""
        self.banner = Banner(text, side, self._host.now + 1300)
        self._queue.append(iter([Tween(hold_ms)]))

    def skip(self) -> None:
        if self.busy:
            self.effects = []
        self._advance(math.inf)

    def update(self, ms: int) -> None:
        speed = _SPEEDS[self._host.settings.speed]
        for effect in self.effects:
            effect.age += ms * min(speed, 2)
        self.effects = [effect for effect in self.effects if effect.age < effect.life]
        self._advance(max(1, ms) * speed)

    def follow(self, *boxes: FRect) -> None:
        """Bring them all into view; if they lie too far apart for that, the first."""
        if self._host.now >= self.follow_paused_until:
            for box in (boxes[0].unionall(boxes), boxes[0]):
                self._camera.show(box.inflate(0.6, 0.6), self._host.settings.reduced_motion)

    def _advance(self, ms: float) -> None:
        self._skipping = ms == math.inf
        while self._queue:
            if self._tween is None:
                self._tween, self._elapsed = next(self._queue[0], None), 0
                self.changes += 1
                if self._tween is None:
                    self._queue.popleft()
                    continue
            tween, left = self._tween, self._tween.ms - self._elapsed
            self._elapsed += min(ms, left)
            if tween.update:
                tween.update(1 if ms >= left else self._elapsed / tween.ms)
            if ms < left:
                return
            self._tween, ms = None, ms - left

    def _play_events(self, events: list[ev.Event], after: Battle) -> Iterator[Tween]:
        for event in events:
            if not isinstance(event, ev.Rolled) or event.purpose == "ambush":
                self._on_event(event)
            match event:
                case ev.Moved():
                    yield from self._move(self.shown.units[event.unit], event)
                case ev.Faced():
                    self._turn(event)
                case ev.Left():
                    yield from self._leave(event)
                case _:
                    apply(self.shown, event)
                    yield from self._animate(event)
        # Whose turn it is comes with `after`, and so does whatever an older record's events left out.
        self.shown, self.actor = after, None
        self.poses = {unit: Pose(left=pose.left) for unit, pose in self.poses.items()}

    def _animate(self, event: ev.Event) -> Iterator[Tween]:
        units, words = self.shown.units, self._host.words
        match event:
            case ev.RoundBegan():
                self._sound("round")
                self.banner = Banner(words("log.round", round=event.round), 0, self._host.now + 900)
                yield Tween(650)
            case ev.SetOff():
                self.actor = event.unit
            case ev.Declared():
                self.actor, self._declared = event.unit, event
                self.follow(*(box_of(units[unit].body) for unit in (event.unit, *event.targets)))
                self._say(units[event.unit], self._name_of(event), theme.TEXT, 19)
                yield Tween(380 + 160 * len(event.arts))
            case ev.Rolled() if event.purpose != "ambush":
                yield from self._roll(units[event.unit], event)
            case ev.Struck():
                yield from self._strike(event)
            case ev.Hurt():
                yield from self._hurt(units[event.unit], event)
            case ev.Healed():
                self.follow(box_of(units[event.unit].body))
                self._sound("heal")
                self._add_effect(
                    visual_effects.burst(middle_of(units[event.unit].body), theme.HP), 450, moving=True
                )
                gain, colour = (event.hp, theme.HP) if event.hp or not event.mp else (event.mp, theme.MP)
                self._say(units[event.unit], f"+{gain}", colour, 30)
                yield Tween(350)
            case ev.Waited():
                yield from self._say_and_wait(event.unit, words("float.waits"), theme.RESERVE, 160)
            case ev.Intercepted():
                key = "float.stopped" if event.stopped else "float.slips"
                yield from self._say_and_wait(
                    event.unit, words(key), theme.DANGER if event.stopped else theme.TEXT
                )
            case ev.Afflicted():
                yield from self._say_and_wait(event.unit, words(f"condition.{event.condition}"), theme.DANGER)
            case ev.Staggered():
                yield from self._say_and_wait(event.unit, words("float.lost_ap", ap=event.ap), theme.DANGER)
            case ev.Surprised():
                yield from self._say_and_wait(event.unit, words("condition.surprised"), theme.DANGER, 120)
            case ev.Drew():
                yield from self._say_and_wait(
                    event.unit, words.name(self.shown.library.weapons[event.weapon])
                )

    def _pose(self, unit: Unit) -> Pose:
        return self.poses.setdefault(unit.id, Pose())

    def _sound(self, name: str) -> None:
        if not self._skipping:
            self._host.sounds.play(name)

    def _add_effect(
        self, drawing: visual_effects.Drawing, life: float, moving: bool = False, over: int | None = None
    ) -> None:
        if not (moving and (self._skipping or self._host.settings.reduced_motion)):
            kept = [effect for effect in self.effects[-11:] if over is None or effect.over != over]
            self.effects = [*kept, visual_effects.VisualEffect(drawing, life, over=over)]

    def _say(self, unit: Unit, text: str, colour: str, size: int) -> None:
        reduced_motion = self._host.settings.reduced_motion
        drawing = visual_effects.words(Vector2(box_of(unit.body).midtop), text, colour, size, reduced_motion)
        self._add_effect(drawing, 1100 if size > 20 else 800, over=unit.id)

    def _say_and_wait(self, unit: int, text: str, colour: str = theme.TEXT, ms: int = 380) -> Iterator[Tween]:
        self._say(self.shown.units[unit], text, colour, 19)
        yield Tween(ms)

    def _name_of(self, event: ev.Declared) -> str:
        library, words = self.shown.library, self._host.words
        arts = [words.name(library.arts[art]) for art in event.arts]
        return " + ".join(arts) or (words.name(library.weapons[event.weapon]) if event.weapon else "")

    def _turn(self, event: ev.Faced) -> None:
        """A figure that turns north or south goes on looking to the side that it did."""
        unit = self.shown.units[event.unit]
        if before := STEPS[unit.facing][0]:
            self._pose(unit).left = before < 0
        apply(self.shown, event)

    def _move(self, unit: Unit, event: ev.Moved) -> Iterator[Tween]:
        pose, walking = self._pose(unit), event.how not in ev.KEEP_FACING
        hop = 0.1 if walking and not self._host.settings.reduced_motion else 0
        each = min(150 if event.how == "walk" else 105, 1100 / max(1, len(event.path)))

        def slide(step: Vector2, t: float) -> None:
            pose.shift, pose.lean = step * t, Vector2(0, -hop * math.sin(math.pi * t))

        for at in event.path:
            step = offset(unit.at, at)
            if walking:
                self._turn(ev.Faced(unit.id, way_of(step)))
            self.follow(box_of(unit.body.placed(at)))
            self._sound("step")
            yield Tween(each, partial(slide, Vector2(step)))
            apply(self.shown, replace(event, path=(at,)))
            pose.shift = Vector2()

    def _roll(self, unit: Unit, event: ev.Rolled) -> Iterator[Tween]:
        below, box = event.purpose not in ("action", "intercept", "break_free"), box_of(unit.body)
        if (
            (declared := self._declared)
            and declared.targets
            and event.purpose in ("action", *ROLLED_REACTIONS)
        ):
            # The dice lie on the side away from the opponent, so as not to hide it.
            other = self.shown.units[declared.unit if below else declared.targets[0]]
            rise = box.centery - box_of(other.body).centery
            below = rise > 0 if rise else below
        self._sound("dice")
        self.follow(box)
        if not self._skipping:
            dice = visual_effects.dice(box, below, event, unit.side, self._host.settings.reduced_motion)
            self._add_effect(dice, 1250, over=unit.id if event.purpose == "action" or not below else None)
        yield Tween(380)
        self._on_event(event)
        yield Tween(340)
        if event.purpose == "action" and not event.level:
            yield from self._say_and_wait(unit.id, self._host.words("float.fails"), theme.MUTED)
        elif event.purpose == "action" and (declared := self._declared) and declared.squares:
            kind = any(self.shown.library.arts[art].targets != "enemy" for art in declared.arts)
            self._add_effect(visual_effects.sweep(middle_of(unit.body), declared.squares, kind), 900)

    def _strike(self, event: ev.Struck) -> Iterator[Tween]:
        attacker, target = self.shown.units[event.unit], self.shown.units[event.target]
        start, end = middle_of(attacker.body), middle_of(target.body)
        self.follow(box_of(target.body))
        if attacker.distance_to(target) > 1 or event.magic:
            self._sound("spell" if event.magic else "shoot")
            flight = min(420, 150 + 28 * start.distance_to(end))
            self._add_effect(
                visual_effects.missile(start, end, self._spell_colour() if event.magic else None),
                flight,
                True,
            )
            yield Tween(flight)
        else:
            self._sound("swing")
            yield Tween(240, partial(self._lean, attacker, end - start, 0.45))
        if event.outcome.verdict != "full" and event.answer.kind != "none":
            self._sound(_VERDICT_SOUNDS[event.answer.kind])
        if not event.outcome.damage and (event.blow.power is not None or not event.outcome.lands):
            key = "float.unhurt" if event.outcome.lands else f"float.{event.answer.kind}"
            self._say(target, self._host.words(key), theme.MP, 21)
            yield Tween(380, partial(self._lean, target, (end - start).rotate(90), 0.22))

    def _spell_colour(self) -> str:
        icons = [self.shown.library.arts[art].icon for art in self._declared.arts] if self._declared else []
        return next((_SPELL_COLOURS[icon] for icon in icons if icon in _SPELL_COLOURS), theme.RESERVE)

    def _lean(self, unit: Unit, way: Vector2, far: float, t: float) -> None:
        if way and not self._host.settings.reduced_motion:
            self._pose(unit).lean = way.normalize() * far * math.sin(math.pi * t)

    def _hurt(self, unit: Unit, event: ev.Hurt) -> Iterator[Tween]:
        self._sound("hit")
        self._add_effect(visual_effects.burst(middle_of(unit.body), theme.GOLD), 260, moving=True)
        self._say(unit, f"−{event.damage}", theme.DANGER, 34)
        self._pose(unit).flash = not self._host.settings.reduced_motion
        away = middle_of(unit.body) - middle_of(self.shown.units[event.by].body)
        yield Tween(200, partial(self._lean, unit, away, 0.16))
        self._pose(unit).flash = False
        yield Tween(230)

    def _leave(self, event: ev.Left) -> Iterator[Tween]:
        unit = self.shown.units[event.unit]
        if event.how == "down":
            self._sound("fall")
        yield Tween(480, lambda t: setattr(self._pose(unit), "opacity", 0.99 * (1 - t)))
        apply(self.shown, event)
