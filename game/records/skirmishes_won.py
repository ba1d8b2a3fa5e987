"""Which bundled skirmishes the player has won, and against which level. The settings keep it."""

from game.ai.levels import OPPONENT_LEVELS, OpponentLevel
from game.content.folders import MAPS
from game.records.match import Match
from game.records.settings import Settings


def win_entry(match: Match) -> str | None:
    """Such as `arena/normal`, if people won a bundled skirmish with its own units. The weakest foe counts."""
    battle, path = match.battle, match.map_path
    winners = battle.result.winners if battle.result else ()
    custom = any(unit.creature.startswith("warband:") for unit in battle.scenario.units)
    if not path or path.parent != MAPS or custom or match.autopilot:
        return None
    foes = {seat.player for side, seat in match.seats.items() if side not in winners}
    if not match.people or not foes <= set(OPPONENT_LEVELS):
        return None
    return next((f"{path.stem}/{level}" for level in OPPONENT_LEVELS if level in foes), None)


def best_win(settings: Settings, name: str) -> OpponentLevel | None:
    levels = reversed(OPPONENT_LEVELS)
    return next((level for level in levels if f"{name}/{level}" in settings.skirmishes_won), None)
