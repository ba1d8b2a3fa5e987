"""The turn order "ap": whoever has the most AP acts (T1-T5, T7)."""

from operator import attrgetter

from game.rules.combat.chores import chore_cost
from game.rules.refusals import Refused
from game.rules.state.apply import emit
from game.rules.state.battle import Battle, Decision
from game.rules.state.commands import Action, Chore, Draw, EndTurn, Gait, Interact, Stand, UseItem, Wait
from game.rules.state.events import ApPaid, BeatBegan, BeatEnded, TurnEnded, Waited
from game.rules.state.unit import Unit

_AP = attrgetter("ap")
# A square is 2 m.
_METRES_PER_AP: dict[Gait, int] = {"walk": 1, "combat": 2, "sprint": 4}


class ApOrder:
    gaits: tuple[Gait, ...] = tuple(_METRES_PER_AP)
    rule = "T1"
    intercepts = True
    runs_on_ap = True

    def begin_round(self, battle: Battle) -> Decision | None:
        return None

    def next_decision(self, battle: Battle) -> Decision | None:
        if not battle.actors:
            standing = battle.standing()
            most = max(map(_AP, standing), default=0)
            if not most:
                return None
            battle.actors = battle.by_agility([unit for unit in standing if unit.ap == most])
            if len(battle.actors) > 1:
                emit(battle, BeatBegan(battle.actors, rules=("T7",)))
        actor = battle.units[battle.actors[0]]
        return Decision("act", actor.side, (actor.id,))

    def gait_refusal(self, battle: Battle, unit: Unit, gait: Gait) -> Refused | None:
        if gait == "combat" and ("shot" in unit.deeds or "cast" in unit.deeds):
            return Refused("T5", "shot_to_move")
        if gait == "sprint" and ("check" in unit.deeds or "art" in unit.deeds):
            return Refused("T5", "acted_to_sprint")
        if unit.ap < self.move_cost(gait, 1):
            return Refused("T4", "no_ap", cost=self.move_cost(gait, 1), has=unit.ap)
        return None

    def most_steps(self, battle: Battle, unit: Unit, gait: Gait) -> int:
        return unit.ap * _METRES_PER_AP[gait] // 2

    def move_cost(self, gait: Gait, steps: int) -> int:
        return -(-2 * steps // _METRES_PER_AP[gait])

    def usual_gaits(self, battle: Battle, unit: Unit, shoots: bool) -> list[Gait]:
        slow: list[Gait] = ["walk", "combat"] if shoots else ["combat", "walk"]
        return ["sprint", *slow] if "sprint" in unit.gaits else [*slow, "sprint"]

    def stride(self, battle: Battle, unit: Unit) -> int:
        return 0

    def approach_cost(self, steps: int, shoots: bool) -> int:
        return steps and self.move_cost("walk" if shoots else "combat", steps)

    def chore_cost(self, battle: Battle, chore: Chore) -> int:
        return chore_cost(battle, chore)

    def leaves_a_blow(self, battle: Battle, chore: Chore) -> bool:
        return battle.units[chore.unit].ap > chore_cost(battle, chore)

    def has_turn_left(self, battle: Battle, unit: Unit) -> bool:
        return unit.ap > 0 or unit.id in battle.actors

    def has_blow_left(self, battle: Battle, unit: Unit) -> bool:
        return unit.ap > 0

    def rest(self, unit: Unit) -> Wait | EndTurn:
        return Wait(unit.id, unit.ap) if unit.ap else EndTurn(unit.id)

    def validate(self, battle: Battle, action: Action) -> None:
        unit = battle.units[action.unit]
        match action:
            case Wait() if not 1 <= action.ap <= unit.ap:
                raise Refused("T3", "wait_amount", most=unit.ap)
            case EndTurn() if unit.ap:
                raise Refused("T1", "must_act")
            case Stand() | Draw() | UseItem() | Interact() if chore_cost(battle, action) > unit.ap:
                raise Refused("C11", "no_ap", cost=chore_cost(battle, action), has=unit.ap)

    def spend(self, battle: Battle, action: Action) -> None:
        unit = battle.units[action.unit]
        match action:
            case Wait():
                emit(battle, Waited(unit.id, action.ap, rules=("T3",)))
            case EndTurn():
                emit(battle, TurnEnded(unit.id, rules=("T2",)))
            case Stand() | Draw() | UseItem() | Interact():
                emit(battle, ApPaid(unit.id, chore_cost(battle, action)))

    def finish_action(self, battle: Battle) -> int:
        actor, *waiting = battle.actors
        # One who has left the board, or has nothing left to pay with, could only pass.
        battle.actors = tuple([u for u in waiting if battle.units[u].on_board and battle.units[u].purse])
        if battle.in_beat and not battle.actors:
            emit(battle, BeatEnded())
        return actor

    def queue(self, battle: Battle) -> list[Unit]:
        rating = battle.library.rating
        later = [unit for unit in battle.units if unit.on_board and unit.id not in battle.actors]
        later.sort(key=lambda unit: (-unit.ap, -rating(battle.creature(unit), "agility")))
        return [battle.units[actor] for actor in battle.actors] + later
