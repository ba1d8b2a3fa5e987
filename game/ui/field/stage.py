"""What animation is made of: poses, effects and sounds, and motions that go on while play does."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect, Vector2

from game.content.data.clips import ClipName
from game.rules.state.unit import Unit
from game.ui.field import visual_effects
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of
from game.ui.field.poses import Pose
from game.ui.field.visual_effects import Drawing, VisualEffect
from game.ui.scene import Host

_MOST_EFFECTS = 40
_FASTEST_EFFECTS = 2


class Tween(NamedTuple):
    """A stretch of time. `update` is called with how much of it has passed, and last with 1."""

    ms: float
    update: Callable[[float], object] | None = None


class Stage:
    """Nothing here holds play up: whoever wants to wait for a motion yields a `Tween` of its own."""

    def __init__(self, host: Host, camera: Camera) -> None:
        self.host, self.camera = host, camera
        self.poses: dict[int, Pose] = {}
        self.effects: list[VisualEffect] = []
        # The camera stays where the player put it until the window's clock reaches this.
        self.follow_paused_until = 0
        self.skipping = False
        # While a heavy blow sinks in, all else stands still for this long.
        self.frozen_ms = 0.0
        self._motions: dict[Hashable, tuple[Tween, float]] = {}

    @property
    def shows_motion(self) -> bool:
        """Whether anybody will see a motion that starts now."""
        return not (self.skipping or self.host.settings.reduced_motion)

    def clear(self) -> None:
        self.poses, self.effects, self._motions, self.frozen_ms = {}, [], {}, 0

    def pass_time(self, ms: float, speed: float) -> None:
        if self.frozen_ms > 0:
            self.frozen_ms -= ms * speed
            if self.frozen_ms > 0:
                return
        for effect in self.effects:
            effect.age += ms * (speed if effect.moving else min(speed, _FASTEST_EFFECTS))
        self.effects = [effect for effect in self.effects if effect.age < effect.life]
        for key, (tween, age) in list(self._motions.items()):
            age += ms * speed
            self._motions[key] = tween, age
            if age >= tween.ms:
                del self._motions[key]
            if tween.update:
                tween.update(min(1, age / tween.ms))

    def pose(self, unit: Unit) -> Pose:
        return self.poses.setdefault(unit.id, Pose())

    def figure(self, unit: Unit) -> FRect:
        """The upright box that it stands in."""
        return self.camera.standing(box_of(unit.body))

    def middle(self, unit: Unit) -> Vector2:
        return Vector2(self.figure(unit).center)

    def play_clip(
        self, unit: Unit, clip: ClipName, ms: float, until: float = 1, start: float | None = None
    ) -> None:
        """Go on with the clip, or start it. Unless it runs to its end, the figure then holds that pose."""
        pose = self.pose(unit)
        first = start if start is not None else pose.phase if pose.clip == clip else 0

        def update(t: float) -> None:
            over = t == 1 and until in (0, 1)
            pose.clip, pose.phase = None if over else clip, first + (until - first) * t

        if self.shows_motion:
            self._start((unit.id, "clip"), Tween(ms, update))

    def lean(self, unit: Unit, ms: float, *places: Vector2) -> None:
        """Move the figure alone through these places, which are upright and counted from its own."""
        pose = self.pose(unit)
        way = [Vector2(pose.lean), *places]

        def update(t: float) -> None:
            leg = min(int(t * len(places)), len(places) - 1)
            pose.lean = way[leg].smoothstep(way[leg + 1], min(1, t * len(places) - leg))

        if self.shows_motion:
            self._start((unit.id, "lean"), Tween(ms, update))

    def rest(self, unit: Unit, ms: float = 260) -> None:
        """Let it finish a pose that it holds, and come back to its square."""
        pose = self.pose(unit)
        if not self.shows_motion:
            pose.clip, pose.lean, self.frozen_ms = None, Vector2(), 0
            self._motions.pop((unit.id, "clip"), None)
            self._motions.pop((unit.id, "lean"), None)
        if pose.clip and (unit.id, "clip") not in self._motions:
            self.play_clip(unit, pose.clip, ms, until=int(pose.phase >= 0.5))
        if pose.lean and (unit.id, "lean") not in self._motions:
            self.lean(unit, ms, Vector2())

    def halt(self, unit: Unit) -> None:
        """End its clip at once, so that the caller may pose it."""
        self._motions.pop((unit.id, "clip"), None)
        self.pose(unit).clip = None

    def follow(self, *boxes: FRect) -> None:
        """Bring them all into view; if they lie too far apart for that, the first."""
        if self.host.now >= self.follow_paused_until:
            for box in (self.camera.around(*boxes), self.camera.around(boxes[0])):
                self.camera.show_upright(box.inflate(0.6, 0.6), self.host.settings.reduced_motion)

    def sees(self, box: FRect) -> bool:
        """Whether the middle of these squares is in view."""
        return self.camera.view.collidepoint(self.camera.on_screen(box.center))

    def sound(self, name: str) -> None:
        if not self.skipping:
            self.host.sounds.play(name)

    def show(self, drawing: Drawing, life: float, over: int | None = None) -> None:
        """Something to be read, which reduced motion keeps."""
        kept = [each for each in self.effects[-_MOST_EFFECTS:] if over is None or each.over != over]
        self.effects = [*kept, VisualEffect(drawing, life, over=over)]

    def show_moving(self, drawing: Drawing, life: float) -> None:
        """Something that moves, and keeps time with the figures."""
        if self.shows_motion:
            self.effects.append(VisualEffect(drawing, life, moving=True))

    def say(self, unit: Unit, text: str, colour: str, size: int = 19) -> None:
        place, reduced_motion = Vector2(self.figure(unit).midtop), self.host.settings.reduced_motion
        drawing = visual_effects.words(place, text, colour, size, reduced_motion)
        self.show(drawing, 1100 if size > 20 else 800, over=unit.id)

    def _start(self, key: Hashable, tween: Tween) -> None:
        self._motions[key] = tween, 0
        if tween.update:
            tween.update(0)
