"""A scenario's units as bodies on the board, and those that cannot stand where they are put."""

from typing import NamedTuple

from game.board.board import Board
from game.board.body import Body, square_footprint
from game.board.ground import Ground
from game.board.movement import Movement, Obstacle
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario, allied_sides


class PlacementFault(NamedTuple):
    unit: int
    obstacle: Obstacle


def body_of(number: int, scenario: Scenario, library: Library) -> Body:
    placement = scenario.units[number]
    team = allied_sides(scenario.teams, placement.side)[0]
    creature = library.creatures[placement.creature]
    footprint = square_footprint(placement.size) if placement.size else creature.stands_on
    return Body(number, team, placement.at, footprint, placement.hold, creature.traits)


def board_of(scenario: Scenario, library: Library) -> Board:
    """Without the absent. Each body's id is its place in `scenario.units`."""
    bodies = (
        body_of(number, scenario, library)
        for number, unit in enumerate(scenario.units)
        if not unit.starts_absent
    )
    return Board(Ground(scenario.terrain, library.terrain), bodies)


def placement_faults(scenario: Scenario, library: Library) -> list[PlacementFault]:
    """Each unit that may not stop where it is (B9, B10), given the sound ones before it."""
    board = board_of(scenario, library)
    sound: list[Body] = []
    faults = []
    for body in board.bodies:
        near = [other for other in sound if other.distance_to(body) == 0]
        if obstacle := Movement(Board(board.ground, near), body).obstacle(body.at):
            faults.append(PlacementFault(body.id, obstacle))
        else:
            sound.append(body)
    return faults
