"""The turn order "phases": side by side, one turn for each unit (P1-P6)."""

from functools import cache
from itertools import groupby

from game.rules.refusals import Refused
from game.rules.state.apply import emit
from game.rules.state.battle import Battle, Decision, Turn
from game.rules.state.commands import Action, BreakFree, ChooseOrder, Chore, EndTurn, Gait, Move, Use, Wait
from game.rules.state.events import InitiativeRolled, OrderChosen, PhaseBegan, TurnEnded
from game.rules.state.unit import Unit

_INITIATIVE_DIE = 10
_MAIN_MOVE_FACTOR = 5


_unbegun = cache(Turn)


def turn_of(battle: Battle, unit: Unit) -> Turn:
    """What the unit has used; nothing, if its turn has not begun."""
    return battle.turn if battle.turn and battle.turn.unit == unit.id else _unbegun(unit.id)


def choose_order(battle: Battle, choice: ChooseOrder) -> None:
    winner, *others = battle.phases
    battle.phases = (winner, *others) if choice.first else (*others, winner)
    emit(battle, OrderChosen(winner, choice.first, rules=("P2",)))
    _open_phase(battle)


def _open_phase(battle: Battle) -> None:
    battle.ready = tuple(unit.id for unit in battle.standing(battle.phases[0]))
    if battle.ready:
        emit(battle, PhaseBegan(battle.phases[0], rules=("P1",)))


def _rank(battle: Battle, sides: tuple[int, ...]) -> tuple[int, ...]:
    """Highest roll first; those who tie roll again among themselves."""
    if len(sides) == 1:
        return sides
    faces = {side: battle.dice.roll(_INITIATIVE_DIE) for side in sides}
    emit(battle, InitiativeRolled(sides, tuple(faces.values())))
    ties = groupby(sorted(sides, key=lambda side: -faces[side]), key=faces.get)
    return tuple(side for _, tied in ties for side in _rank(battle, tuple(tied)))


class PhaseOrder:
    gaits: tuple[Gait, ...] = ("step", "sub", "main")
    rule = "P1"
    intercepts = False
    runs_on_ap = False

    def begin_round(self, battle: Battle) -> Decision | None:
        sides = tuple(sorted({unit.side for unit in battle.standing()}))
        battle.phases = _rank(battle, sides) if sides else ()
        return Decision("order", battle.phases[0]) if sides else None

    def next_decision(self, battle: Battle) -> Decision | None:
        # An event may have taken a unit off the board, or to another side.
        ready, sides = map(battle.units.__getitem__, battle.ready), battle.phases
        battle.ready = tuple(
            [unit.id for unit in ready if unit.status == "standing" and unit.side == sides[0]]
        )
        if battle.turn and battle.turn.unit in battle.ready:
            return Decision("act", battle.phases[0], (battle.turn.unit,))
        battle.turn = None
        while not battle.ready:
            battle.phases = battle.phases[1:]
            if not battle.phases:
                return None
            _open_phase(battle)
        return Decision("act", battle.phases[0], battle.ready)

    def gait_refusal(self, battle: Battle, unit: Unit, gait: Gait) -> Refused | None:
        turn = turn_of(battle, unit)
        if gait == "step":
            if turn.step in ("before", "spent"):
                return Refused("P5", "step_not_now" if turn.main else "step_used")
            return None
        if gait == "main" and turn.main:
            return Refused("P3", "main_used")
        if gait == "sub" and turn.sub:
            return Refused("P3", "sub_used")
        if turn.step == "before":
            return Refused("P5", "step_with_move" if gait == "main" else "step_needs_main")
        return None

    def most_steps(self, battle: Battle, unit: Unit, gait: Gait) -> int:
        move = battle.creature(unit).move
        return 1 if gait == "step" else move * (_MAIN_MOVE_FACTOR if gait == "main" else 1)

    def move_cost(self, gait: Gait, steps: int) -> int:
        return 0

    def usual_gaits(self, battle: Battle, unit: Unit, shoots: bool) -> list[Gait]:
        return ["step", "sub", "main"] if turn_of(battle, unit).main else ["sub", "step", "main"]

    def stride(self, battle: Battle, unit: Unit) -> int:
        return battle.creature(unit).move + 1

    def approach_cost(self, steps: int, shoots: bool) -> int:
        return 0

    def chore_cost(self, battle: Battle, chore: Chore) -> int:
        return 0

    def leaves_a_blow(self, battle: Battle, chore: Chore) -> bool:
        turn = turn_of(battle, battle.units[chore.unit])
        return not turn.sub and turn.step != "before"

    def has_turn_left(self, battle: Battle, unit: Unit) -> bool:
        if battle.ready and unit.side in battle.phases[:1]:
            return unit.id in battle.ready
        return unit.side in battle.phases

    def has_blow_left(self, battle: Battle, unit: Unit) -> bool:
        return self.has_turn_left(battle, unit) and not turn_of(battle, unit).main

    def rest(self, unit: Unit) -> Wait | EndTurn:
        return EndTurn(unit.id)

    def validate(self, battle: Battle, action: Action) -> None:
        turn = turn_of(battle, battle.units[action.unit])
        match action:
            case Wait():
                raise Refused("P6", "wrong_order")
            case Use() | BreakFree() if turn.main:
                raise Refused("P3", "main_used")
            case Move() | EndTurn():
                return
            case _ if turn.main and turn.sub:
                raise Refused("P3", "turn_spent")

    def spend(self, battle: Battle, action: Action) -> None:
        turn = turn_of(battle, battle.units[action.unit])
        unit, main, sub, step = turn
        if isinstance(action, EndTurn):
            battle.turn = Turn(unit, True, True, "spent")
            emit(battle, TurnEnded(unit))
        elif isinstance(action, Move) and action.gait == "step":
            battle.turn = Turn(unit, main, sub, "spent" if main else "before")
        elif isinstance(action, Move) and action.gait != "sub":
            battle.turn = Turn(unit, True, sub, "spent")
        elif isinstance(action, Move) or (isinstance(action, Chore) and self.leaves_a_blow(battle, action)):
            battle.turn = Turn(unit, main, True, "spent" if step == "open" else step)
        else:
            battle.turn = Turn(unit, True, sub, "spent" if step == "before" else "open")

    def finish_action(self, battle: Battle) -> int:
        turn = battle.turn
        assert turn is not None
        if turn.main and turn.sub and turn.step == "spent":
            battle.ready = tuple([unit for unit in battle.ready if unit != turn.unit])
            battle.turn = None
        return turn.unit

    def queue(self, battle: Battle) -> list[Unit]:
        def place(unit: Unit) -> tuple[int, bool]:
            acting = battle.turn is not None and battle.turn.unit == unit.id
            return (battle.phases.index(unit.side) if self.has_turn_left(battle, unit) else 99), not acting

        return sorted((unit for unit in battle.units if unit.on_board), key=place)
