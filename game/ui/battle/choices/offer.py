"""The check that is laid ready when a unit's action begins, so that one press can roll it."""

from game.ai.evaluation.roles import with_roles_weighed
from game.ai.evaluation.threats import Threats
from game.ai.planning.actions import Actions
from game.rules.combat.rolling import technique_of
from game.rules.state.battle import Battle
from game.rules.state.commands import Use
from game.rules.state.unit import Unit
from game.turns import legal_commands
from game.turns.orders import order_of
from game.ui.battle.choices.move_choice import MoveOptions
from game.ui.battle.choices.use_draft import UseDraft

# The chance to hurt under which a blow is a long shot, and the chance to fall from which that is rash.
_LONG_SHOT, _RISKY = 0.2, 0.05


def draft_of(options: MoveOptions, use: Use) -> UseDraft | None:
    """With the dice that a draft starts with. None unless it can be made from where the unit stands."""
    battle, unit = options.battle, options.unit
    technique = technique_of(battle, unit, "action", use.weapon, use.arts)
    target = None if use.target is None else battle.units[use.target]
    draft = UseDraft(options, technique, target, use.aim or (target or unit).at)
    return draft if draft.forecast and not draft.moves else None


def offer_for(options: MoveOptions) -> UseDraft | None:
    """The best from where it stands, if it is worth its dice, catches no friend and is no rash long shot."""
    battle, unit = options.battle, options.unit
    if not legal_commands.open_techniques(battle, unit):
        return None
    weighed = with_roles_weighed(battle, True)
    view = Threats(weighed, weighed.units[unit.id])
    choices = Actions(view).choices(view.unit, 0, view.prices(unit.at), areas=True)
    best = max(choices, key=lambda choice: choice.gain, default=None)
    draft = draft_of(options, best.use) if best and best.gain > 0 else None
    threats = draft.forecast.threats if draft and draft.forecast else ()
    if not draft or not all(threat.target.is_enemy(unit) for threat in threats):
        return None
    if threats:
        # The card has room for one target's odds, so it shows those that the blow is offered for.
        draft.shown = max(range(len(threats)), key=lambda n: draft.blows()[n].works)
    long_shot = threats and draft.blows()[draft.shown].works < _LONG_SHOT
    return None if long_shot and draft.risk().falls >= _RISKY else draft


def ready_to_strike(battle: Battle, side: int) -> list[Unit]:
    """The side's units that have yet to act, and could attack without moving."""
    return [
        unit
        for unit in battle.standing(side)
        if order_of(battle).has_blow_left(battle, unit)
        and any(
            next(legal_commands.uses(battle, unit, technique, technique.most_dice(unit.purse)), None)
            for technique in legal_commands.open_techniques(battle, unit)
            if technique.targets == "enemy"
        )
    ]
