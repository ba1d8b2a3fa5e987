"""What the roles of E2 mean to the computer: who may not move, and who may not fall."""

from game.rules.data.techniques import Technique
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit


def is_rooted(unit: Unit) -> bool:
    """Whether it is a post, or a guard that has not woken."""
    return unit.stance != "attack"


def breaks_stance(unit: Unit, technique: Technique | None) -> bool:
    """Whether the technique would move a unit that must stay where it is."""
    return is_rooted(unit) and technique is not None and not {"dash", "retreat"}.isdisjoint(technique.effects)


def is_vital(battle: Battle, unit: Unit) -> bool:
    """Whether its fall would lose its team the battle, by its role or by an event."""
    scenario, placement = battle.scenario, battle.placement(unit)
    if placement.vital or (placement.must_escape and scenario.objective == "escape"):
        return True
    return bool(scenario.events) and any(
        event.when == "falls" and placement.bears(event.subject)
        for event in scenario.events
        if event.win and battle.team_of(event.win) != unit.team
    )


def with_roles_weighed(battle: Battle, for_person: bool) -> Battle:
    """The battle to decide on: each vital unit is worth what a leader is, and a person has no stances."""
    assert battle.pending is not None
    vital = [unit.id for unit in battle.units if is_vital(battle, unit)]
    if vital or for_person:
        side, battle = battle.pending.side, battle.copy()
        for number in vital:
            battle.units[number].leader = True
        for unit in battle.standing(side) if for_person else ():
            unit.stance = "attack"
    return battle
