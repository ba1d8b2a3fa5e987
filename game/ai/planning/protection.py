"""Whether to take a blow that is meant for an ally (D11)."""

from game.ai.evaluation.blow_value import Reply, best_replies, option_of
from game.ai.evaluation.threats import Threats
from game.ai.planning.responses import reaction_prices
from game.rules.combat.reactions import Attack, Defence


def protection(threat: Attack, level: int) -> tuple[Defence, int]:
    """A guard, if that loses less than the ally's own best answer would; else doing nothing."""
    assert threat.protected is not None
    nothing, *guards = threat.defences()
    alone = _reply(threat.at_the_protected(), level, must_roll=False)
    guarded = _reply(threat, level, must_roll=True)
    return (guards[guarded.option], guarded.dice) if guarded.loss < alone.loss else (nothing, 0)


def _reply(threat: Attack, level: int, must_roll: bool) -> Reply:
    view = Threats(threat.battle, threat.target)
    profiles, options = view.profiles, [option_of(defence) for defence in threat.defences()[1:]]
    stakes = profiles.stake(threat.target), profiles.stake(threat.attacker)
    effects = profiles.effects_worth(threat.attack, threat.attacker, threat.target)
    terms = threat.blow, [level], options, *stakes, effects, reaction_prices(view), view.profile.mp_price
    reply = best_replies(*terms)[0]
    # To step in it must roll, so if it would rather not, it is judged by its strongest guard.
    return best_replies(*terms, only_most=True)[0] if must_roll and not reply.dice else reply
