"""The turn orders by name."""

from game.rules.data.scenario import TurnOrder
from game.rules.state.battle import Battle
from game.turns.orders.ap import ApOrder
from game.turns.orders.phases import PhaseOrder
from game.turns.orders.protocol import Order

_ORDERS: dict[TurnOrder, Order] = {"ap": ApOrder(), "phases": PhaseOrder()}


def order_of(battle: Battle) -> Order:
    return _ORDERS[battle.setup.scenario.turns]
