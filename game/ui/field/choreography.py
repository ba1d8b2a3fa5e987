"""Acts out a blow so that its outcome can be seen: the wind-up, the flight, the answer and the fall.

A clip of a blow is wound up at a quarter and lands at a half; so does one of an answer.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from game.board.geometry import STEPS
from game.content.data.clips import ClipName
from game.rules.state import events as ev
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field import impacts, missiles, spells, visual_effects
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of, middle_of
from game.ui.field.stage import Stage, Tween
from game.ui.kit import theme

_WOUND_UP, _LANDED = 0.25, 0.5
_HOME = Vector2()
# In squares.
_LUNGE, _SIDESTEP = 0.42, 0.45
_MELEE_MS, _ANSWER_MS, _RECOVER_MS = 240, 120, 340
_HURT_MS, _FREEZE_MS = 320, 90
# A hit is heavy if it takes this share of the target's whole HP, or this many, or the last.
_HEAVY_SHARE, _HEAVY_DAMAGE = 0.5, 12
_LEAST_SIZE_THAT_SHAKES = 3
_ANSWER_SOUNDS = {"evade": "evade", "guard": "guard", "resist": "evade", "clash": "clash"}
_ANSWER_CLIPS: dict[str, ClipName] = {"evade": "evade", "guard": "guard", "resist": "guard", "clash": "melee"}


class _Action(NamedTuple):
    """What is being done. `icon` is the weapon's, and `spell` has its look if there is magic in it."""

    declared: ev.Declared
    clip: ClipName
    icon: str
    spell: spells.Spell | None


def _action_of(battle: Battle, event: ev.Declared) -> _Action:
    arts = [battle.library.arts[art] for art in event.arts]
    weapon = battle.library.weapons[event.weapon] if event.weapon else None
    spell = (
        spells.look_of([art.icon for art in arts if art.spell]) if any(art.spell for art in arts) else None
    )
    if weapon:
        return _Action(event, "shoot" if weapon.skill == "shooting" else "melee", weapon.icon, spell)
    clip: ClipName = "cast" if spell else "melee" if any(art.targets == "enemy" for art in arts) else "evade"
    return _Action(event, clip, "fist", spell)


def _nearest(box: FRect, place: Vector2) -> Vector2:
    """The middle of the box's square that is nearest to the place."""
    return Vector2(FRect(0, 0, 1, 1).move_to(center=place).clamp(box).center)


def _line(camera: Camera, unit: Unit, other: Unit) -> tuple[Vector2, Vector2, Vector2]:
    """From where to where a blow goes between them, and its direction, all upright."""
    end = _nearest(box_of(other.body), middle_of(unit.body))
    start = _nearest(box_of(unit.body), end)
    way = end - start or middle_of(other.body) - middle_of(unit.body) or Vector2(STEPS[unit.facing])
    return camera.above(start), camera.above(end), camera.way(way).normalize()


class Choreography:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._action: _Action | None = None
        self._blow: ev.Struck | None = None

    @property
    def declared(self) -> ev.Declared | None:
        return self._action.declared if self._action else None

    def wind_up(self, battle: Battle, event: ev.Declared) -> None:
        stage, unit = self._stage, battle.units[event.unit]
        self._action, self._blow = (action := _action_of(battle, event)), None
        if event.targets and (
            across := round(stage.middle(battle.units[event.targets[0]]).x - stage.middle(unit).x, 3)
        ):
            stage.pose(unit).left = across < 0
        stage.play_clip(unit, action.clip, 300, _WOUND_UP, start=0)
        if action.spell:
            stage.show_moving(spells.gather(stage.middle(unit), action.spell), 1000)

    def ready(self, unit: Unit, event: ev.Rolled) -> None:
        """A defender gets set while its dice roll."""
        if clip := _ANSWER_CLIPS.get(event.purpose):
            self._stage.play_clip(unit, clip, 200, _WOUND_UP, start=0)

    def succeed(self, battle: Battle) -> None:
        """The roll has worked. An area lights up, and an art for allies, which nobody answers, is let go."""
        if action := self._action:
            unit, squares = battle.units[action.declared.unit], action.declared.squares
            helps = any(battle.library.arts[art].targets != "enemy" for art in action.declared.arts)
            if squares:
                self._stage.show(visual_effects.sweep(middle_of(unit.body), squares, helps), 520)
            if helps:
                self._stage.play_clip(unit, action.clip, 500)

    def strike(self, battle: Battle, event: ev.Struck) -> Iterator[Tween]:
        stage, attacker, target = self._stage, battle.units[event.unit], battle.units[event.target]
        if not (self._action and self._action.declared.unit == event.unit):
            # The battle was opened after the blow had been declared.
            use = battle.strike.use if battle.strike else None
            weapon, arts = (use.weapon, use.arts) if use else (attacker.weapon, ())
            self._action, self._blow = (
                _action_of(battle, ev.Declared(event.unit, weapon, arts, (), None, ())),
                None,
            )
        action, (start, end, way) = self._action, _line(stage.camera, attacker, target)
        close = attacker.distance_to(target) <= 1
        ms = _MELEE_MS if close and not event.magic else min(420, 150 + 28 * start.distance_to(end))
        meets = event.answer.kind == "clash" and event.outcome.verdict != "full"
        stage.follow(box_of(target.body))
        # Once an area has been struck, only the answers of its other targets are left to show.
        again = bool(self._blow and action.declared.squares)
        if again:
            ms = _ANSWER_MS
        elif close and action.clip == "melee":
            stage.sound("swing")
            stage.play_clip(attacker, "melee", ms * 0.45, 1 / 3)
            stage.lean(attacker, ms, way * -0.12, way * _LUNGE * (0.6 if meets else 1))
        else:
            stage.sound("spell" if event.magic else "shoot" if action.clip == "shoot" else "swing")
            stage.play_clip(attacker, action.clip, 70, _LANDED)
            self._launch(action, attacker, start + way * 0.35, end, ms, event)
        yield Tween(ms - _ANSWER_MS)
        if close and action.clip == "melee" and not again:
            stage.play_clip(attacker, "melee", _ANSWER_MS * 0.8, _LANDED)
        self._answer(target, event, way, close)
        yield Tween(_ANSWER_MS)
        if not again:
            stage.play_clip(attacker, action.clip, _RECOVER_MS)
        self._land(battle, event, action, meets and close)
        self._blow = event
        if not event.outcome.damage and (event.blow.power is not None or not event.outcome.lands):
            key = "float.unhurt" if event.outcome.lands else f"float.{event.answer.kind}"
            stage.say(target, stage.host.words(key), theme.MP, 21)
            yield Tween(260)

    def _launch(
        self, action: _Action, attacker: Unit, start: Vector2, end: Vector2, ms: float, blow: ev.Struck
    ) -> None:
        stage, squares = self._stage, action.declared.squares
        places = [stage.camera.above(Vector2(square) + Vector2(0.5)) for square in squares]
        if action.spell:
            at = action.declared.aim
            aim = stage.camera.above(Vector2(at) + Vector2(0.5)) if at and squares else end
            stage.show_moving(*action.spell.cast(start, aim, places, ms))
            return
        large = attacker.body.footprint.size > 1
        for place in (
            places if action.clip == "shoot" and places else [max([end, *places], key=start.distance_to)]
        ):
            missile = missiles.wave if action.clip == "melee" else missiles.of_weapon(action.icon, large)
            # What is evaded flies on past.
            beyond = 1.3 if blow.answer.kind == "evade" and not blow.outcome.lands else 1
            stage.show_moving(missile(start, start + (place - start) * beyond), ms * beyond)

    def _answer(self, target: Unit, blow: ev.Struck, way: Vector2, close: bool) -> None:
        stage, kind = self._stage, blow.answer.kind
        if kind == "none" or blow.outcome.verdict == "full":
            return
        stage.play_clip(target, _ANSWER_CLIPS[kind], _ANSWER_MS * 0.8, _LANDED)
        if kind == "evade":
            aside = (
                min(way.rotate(90), way.rotate(-90), key=lambda side: (round(side.y, 3), side.x)) + way * 0.4
            )
            stage.lean(target, _ANSWER_MS, aside * _SIDESTEP * (0.4 if blow.outcome.lands else 1))
            stage.show_moving(impacts.streaks(stage.middle(target), aside), 420)
        elif kind == "clash" and close:
            stage.lean(target, _ANSWER_MS, way * _LUNGE * -0.6)

    def _land(self, battle: Battle, blow: ev.Struck, action: _Action, met: bool) -> None:
        stage, attacker, target = self._stage, battle.units[blow.unit], battle.units[blow.target]
        (start, end, way), kind = _line(stage.camera, attacker, target), blow.answer.kind
        answered = kind != "none" and blow.outcome.verdict != "full"
        parried = answered and kind in ("guard", "clash")
        stage.lean(attacker, _RECOVER_MS, way * -0.14 if parried else stage.pose(attacker).lean * 0.9, _HOME)
        if answered:
            stage.sound(_ANSWER_SOUNDS[kind])
            stage.play_clip(target, _ANSWER_CLIPS[kind], _RECOVER_MS + 80)
            held = stage.pose(target).lean if kind == "evade" else way * 0.14
            stage.lean(target, _RECOVER_MS + 80, held, _HOME)
            if kind == "guard":
                stage.show_moving(impacts.ring(end - way * 0.3, way), 420)
            elif kind == "resist":
                stage.show_moving(impacts.ward(stage.figure(target)), 480)
            elif kind == "clash":
                stage.show_moving(impacts.crossed((start + end) / 2 if met else end - way * 0.5), 380)
                stage.frozen_ms = _FREEZE_MS * stage.shows_motion
        else:
            stage.rest(target)
        if action.spell and (blow.outcome.lands or blow.outcome.damage):
            stage.show_moving(action.spell.land(end), 620)
        if action.clip == "melee" and not parried:
            stage.show_moving(impacts.cut(end, way, action.icon, "D8" in blow.rules), 280)

    def hurt(self, battle: Battle, event: ev.Hurt) -> Iterator[Tween]:
        stage, unit, by = self._stage, battle.units[event.unit], battle.units[event.by]
        (_, place, away), pose = _line(stage.camera, by, unit), stage.pose(unit)
        behind = self._blow is not None and self._blow.target == unit.id and "D8" in self._blow.rules
        heavy = not event.hp or event.damage >= min(_HEAVY_DAMAGE, _HEAVY_SHARE * battle.creature(unit).hp)
        stage.sound("hit")
        stage.show_moving(
            visual_effects.burst(place, theme.OCCUPIED if behind else theme.GOLD, 1 + heavy / 2), 260
        )
        stage.say(unit, f"−{event.damage}", theme.DANGER, 42 if heavy else 34)
        if behind:
            under, text = (
                Vector2(stage.figure(unit).midbottom) + Vector2(0, 0.5),
                stage.host.words("float.behind"),
            )
            stage.show(visual_effects.words(under, text, theme.PRESENT, 19, not stage.shows_motion), 1100)
            if away.x:
                pose.left = away.x < 0
        if event.hp:
            stage.play_clip(unit, "stumble" if behind else "hit", 380, start=0.17)
        elif not unit.prone:
            stage.play_clip(unit, "fall", 520, start=0.1)
        stage.lean(unit, 380, away * (0.3 if heavy else 0.16) / unit.body.footprint.size, _HOME)
        pose.flash = stage.shows_motion
        if heavy and stage.shows_motion:
            stage.frozen_ms = _FREEZE_MS
        yield Tween(_FREEZE_MS)
        pose.flash = False
        if heavy:
            stage.show_moving(impacts.shake(away, 0.1), 260)
        yield Tween(_HURT_MS - _FREEZE_MS)

    def heal(self, unit: Unit) -> None:
        self._stage.sound("heal")
        self._stage.show_moving(spells.healing(self._stage.figure(unit)), 800)

    def step(self, unit: Unit) -> None:
        """A foot has come down."""
        if min(box_of(unit.body).size) >= _LEAST_SIZE_THAT_SHAKES and "flier" not in unit.body.traits:
            self._stage.show_moving(impacts.dust(self._stage.figure(unit)), 380)
            self._stage.show_moving(impacts.shake(Vector2(0, 1), 0.04), 140)

    def leave(self, unit: Unit, event: ev.Left) -> Iterator[Tween]:
        stage = self._stage
        if event.how == "down":
            stage.sound("fall")
            stage.show_moving(impacts.dust(stage.figure(unit)), 480)
            if unit.body.footprint.size > 1:
                stage.show_moving(impacts.shake(Vector2(0, 1), 0.05 * unit.body.footprint.size), 320)
        pose = stage.pose(unit)
        yield Tween(400, lambda t: setattr(pose, "opacity", min(0.99, 1.8 * (1 - t))))
        pose.opacity = 1
