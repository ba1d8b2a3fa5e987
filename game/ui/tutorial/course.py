"""The six lessons. A unit's number is its place in the lesson's map, whose squares are named here too."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.board.geometry import Square
from game.board.sight import sees
from game.rules.combat.facing import arc_of_attack
from game.rules.rolls.checks import Purpose
from game.rules.state import events as ev
from game.rules.state.battle import Battle
from game.rules.state.commands import Command, Face, Gait
from game.rules.state.unit import Unit
from game.ui.tutorial.lesson import LEARNER, Goal, Lesson, LessonStep
from game.ui.tutorial.scripts import FoeScripts, attack, find_sight, give_way_to, go, step_away, try_gait

E = TypeVar("E", ev.Moved, ev.Rolled, ev.Struck, ev.Waited, ev.TurnEnded)


def _did(kind: type[E], suits: Callable[[E], object] = lambda event: True) -> Goal:
    """One of the learner's units did this."""
    return lambda battle, events: any(
        isinstance(event, kind) and battle.units[event.unit].side == LEARNER and suits(event)
        for event in events
    )


def _either(one: Goal, other: Goal) -> Goal:
    return lambda battle, events: one(battle, events) or other(battle, events)


def _moved(gait: Gait) -> Goal:
    return _did(ev.Moved, lambda move: move.how == gait)


def _rolled(purpose: Purpose, least_dice: int = 1) -> Goal:
    return _did(ev.Rolled, lambda roll: roll.purpose == purpose and roll.check.dice >= least_dice)


def _at(unit: int, square: Square) -> Goal:
    return lambda battle, _: battle.units[unit].at == square


def _felled(unit: int) -> Goal:
    return lambda battle, _: not battle.units[unit].on_board


def _phase_of(side: int) -> Goal:
    return lambda _, events: any(isinstance(e, ev.PhaseBegan) and e.side == side for e in events)


def _new_round(battle: Battle, events: Sequence[ev.Event]) -> bool:
    return any(isinstance(event, ev.RoundBegan) for event in events)


def _moving() -> Lesson:
    sylva, road, bank, far_bank, camp = 0, (3, 6), (5, 4), (11, 4), (11, 1)
    steps = (
        LessonStep("walk", _moved("walk"), {sylva: try_gait("walk", road, bank)}, exact=True),
        LessonStep("combat", _moved("combat"), {sylva: try_gait("combat", bank, road)}, exact=True),
        LessonStep("sprint", _moved("sprint"), {sylva: try_gait("sprint", far_bank, bank)}, exact=True),
        LessonStep("round", _new_round),
        LessonStep("rough", _at(sylva, camp), {sylva: go("walk", camp)}),
    )
    return Lesson("moving", "move", 1, steps)


def _dice() -> Lesson:
    berta, yarg, wary = 0, 1, FoeScripts(evade=2)
    steps = (
        LessonStep("few", _rolled("action"), {berta: attack(yarg, 3)}, exact=True),
        LessonStep("many", _rolled("action", 6), {berta: attack(yarg, 6)}, foes=wary, exact=True),
        LessonStep("order", _either(_new_round, _did(ev.Waited)), foes=wary),
        LessonStep(
            "art",
            _did(ev.Rolled, lambda roll: roll.arts),
            {berta: attack(yarg, 6, "heavy_blow")},
            exact=True,
            possible=lambda battle: battle.units[berta].mp > 0,
        ),
        LessonStep("finish", _felled(yarg), {berta: attack(yarg, 5)}),
    )
    return Lesson("dice", "dice", 9, steps)


def _reactions() -> Lesson:
    aldric, least_purse = 0, 3

    def bite(battle: Battle, wolf: Unit) -> Command | None:
        """Only while the learner's unit can pay for an answer."""
        return attack(aldric, 4)(battle, wolf) if battle.units[aldric].purse >= least_purse else None

    dipped = _did(ev.Rolled, lambda roll: roll.paid.reserve or roll.paid.banked)
    steps = (
        LessonStep("guard", _rolled("guard"), answer=("guard", 4), foes=FoeScripts(bite), exact=True),
        LessonStep("evade", _rolled("evade"), answer=("evade", 4), foes=FoeScripts(bite), exact=True),
        LessonStep("reserve", dipped, answer=("guard", 5), foes=FoeScripts(bite), exact=True),
        LessonStep("bank", _did(ev.Waited), foes=FoeScripts(give_way_to(aldric))),
        LessonStep("clash", _rolled("clash"), answer=("clash", 7), foes=FoeScripts(bite), exact=True),
    )
    return Lesson("reactions", "guard", 5, steps)


def _sight() -> Lesson:
    sylva, pock, hoard = 0, 2, (11, 4)

    def in_sight(battle: Battle, _: object) -> bool:
        archer, slinger = battle.units[sylva], battle.units[pock]
        return not slinger.on_board or sees(battle.board, archer.body, slinger.body)

    steps = (
        LessonStep("look", in_sight, {sylva: find_sight(pock)}, tool="sight"),
        LessonStep("line", in_sight, {sylva: find_sight(pock)}),
        LessonStep("shoot", _felled(pock), {sylva: attack(pock, 5)}),
        LessonStep("pass", _at(sylva, hoard), {sylva: go("walk", hoard)}, foes=FoeScripts(intercept=2)),
    )
    return Lesson("sight", "eye", 5, steps)


def _sharing() -> Lesson:
    aldric, wick, yarg, gate, outside, behind = 0, 1, 2, (6, 4), (7, 4), (8, 4)

    def besiege(battle: Battle, goblin: Unit) -> Command | None:
        if goblin.at == outside and goblin.facing != "west":
            return Face(goblin.id, "west")
        return go("combat", outside)(battle, goblin)

    def at_rear(battle: Battle, _: object = None) -> bool:
        scout, goblin = battle.units[wick], battle.units[yarg]
        return scout.distance_to(goblin) == 1 and arc_of_attack(goblin, scout) == "rear"

    def stab(battle: Battle, scout: Unit) -> Command | None:
        return (attack(yarg, 6) if at_rear(battle) else go("combat", behind))(battle, scout)

    to_gate, siege = go("combat", gate), FoeScripts(besiege, evade=3)
    together, apart = {wick: to_gate, aldric: to_gate}, {wick: stab, aldric: to_gate}
    steps = (
        LessonStep("share", lambda battle, _: battle.units[aldric].at == battle.units[wick].at, together),
        LessonStep("hold", lambda battle, _: battle.units[yarg].engaged, together, foes=siege),
        LessonStep("round", at_rear, apart, foes=siege),
        LessonStep("stab", _did(ev.Struck, lambda blow: "D8" in blow.rules), apart, foes=siege),
    )
    return Lesson("sharing", "hold", 1, steps)


def _phases() -> Lesson:
    berta, sylva, yarg = 0, 1, 2
    fight, blow = FoeScripts(attack(berta, 4)), attack(yarg, 5)
    shot = _did(ev.Rolled, lambda roll: roll.skill == "shooting")
    steps = (
        LessonStep("order", _phase_of(LEARNER)),
        LessonStep("sub", _moved("sub"), {berta: try_gait("sub", (7, 4), (4, 4))}, exact=True),
        LessonStep("main", _rolled("action"), {berta: blow}),
        LessonStep("step", _either(_moved("step"), _did(ev.TurnEnded)), {berta: step_away(yarg)}, exact=True),
        LessonStep("other", shot, {sylva: blow}),
        LessonStep("end", _new_round, foes=fight),
        LessonStep("finish", _felled(yarg), {berta: blow, sylva: blow}, foes=fight),
    )
    return Lesson("phases", "flag", 8, steps)


LESSONS = (_moving(), _dice(), _reactions(), _sight(), _sharing(), _phases())


def lesson_after(lesson: Lesson) -> Lesson | None:
    return next(iter(LESSONS[LESSONS.index(lesson) + 1 :]), None)
