"""An interaction that the player has not yet confirmed, with the walk that leads to it (E4)."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.board.geometry import Square
from game.rules.combat.interaction import Interaction, interactions, validate_interact
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.commands import Interact, Move
from game.rules.state.unit import Unit
from game.turns import legal_commands, refusal
from game.turns.moves import interceptors_along
from game.turns.orders import order_of
from game.ui.battle.choices.move_choice import MoveOptions

_STANDS_TRIED, _THINGS_TRIED = 6, 6


class InteractDraft(NamedTuple):
    """`after` is the battle once `move` is made. With `later`, the walk is too long to do it yet."""

    thing: Interaction
    command: Interact
    move: Move | None
    after: Battle
    later: Refused | None = None

    @property
    def commands(self) -> tuple[Move | Interact, ...]:
        return (self.move, self.command) if self.move else (self.command,)


def interaction_at(battle: Battle, unit: Unit, square: Square) -> Interaction | None:
    """What the unit could interact with there. Raises Refused for a locked door."""
    if found := next((each for each in interactions(battle, unit) if square in each.squares), None):
        return found
    try:
        validate_interact(battle, Interact(unit.id, square))
    except Refused as refused:
        if refused.reason == "locked":
            raise
    return None


@lru_cache(maxsize=1)
def drafts_in_reach(options: MoveOptions) -> list[InteractDraft]:
    """For the nearest few things, all that the unit has a way to."""
    body, drafts = options.unit.body, []
    things = (each for each in interactions(options.battle, options.unit) if each.squares)
    for thing in sorted(things, key=lambda each: min(map(body.distance_to_square, each.squares)))[
        :_THINGS_TRIED
    ]:
        with suppress(Refused):
            drafts.append(draft_for(options, thing))
    return sorted(drafts, key=lambda draft: (bool(draft.later), len(draft.move.path) if draft.move else 0))


@lru_cache(maxsize=8)
def draft_for(options: MoveOptions, thing: Interaction, chosen: Move | None = None) -> InteractDraft:
    """By the `chosen` move if that will do, or else the cheapest and safest. Raises Refused."""
    battle, unit = options.battle, options.unit

    def draft(move: Move | None) -> InteractDraft:
        after = legal_commands.after_move(battle, move) if move else battle
        command = Interact(unit.id, min(thing.squares, key=after.units[unit.id].body.distance_to_square))
        return InteractDraft(thing, command, move, after, refusal(after, command))

    def is_beside(at: Square) -> bool:
        return min(map(unit.body.placed(at).distance_to_square, thing.squares)) <= 1

    def drawbacks(each: InteractDraft) -> tuple[int, ...]:
        move = each.move
        assert move is not None
        steps = options.movement.cost(move.path)
        return (
            bool(each.later),
            battle.ground.damage_to(unit.body.placed(move.path[-1])),
            options.usual.index(move.gait) if move.gait in options.usual else len(options.gaits),
            order_of(battle).move_cost(move.gait, steps),
            len(interceptors_along(battle, unit, move.path)),
            steps,
        )

    if chosen and is_beside(chosen.path[-1]):
        return draft(chosen)
    if is_beside(unit.at):
        if refused := (here := draft(None)).later:
            raise refused
        return here
    drafts = [
        draft(options.move(at, gait))
        for gait, steps in options.gaits.items()
        for at in islice(
            filter(is_beside, legal_commands.reach_at(options.movement, gait, steps).steps), _STANDS_TRIED
        )
    ]
    if not drafts and (move := options.towards_any(is_beside)):
        return draft(move)
    if not drafts:
        distance = min(map(unit.body.distance_to_square, thing.squares))
        raise Refused("E4", "out_of_reach", distance=distance, reach=1)
    return min(drafts, key=drawbacks)
