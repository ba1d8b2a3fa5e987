"""The turn orders by name."""

from game.rules.battle import Battle
from game.rules.scenario import TurnOrder
from game.turns.ap import ApOrder
from game.turns.order import Order
from game.turns.phases import PhaseOrder

_ORDERS: dict[TurnOrder, Order] = {"ap": ApOrder(), "phases": PhaseOrder()}


def order_of(battle: Battle) -> Order:
    return _ORDERS[battle.scenario.turns]
