"""A person's choice of reaction, or of dice in an interception."""

from functools import cached_property

from game.ai import choose
from game.ai.advice.blow_odds import chance_to_stop
from game.ai.advice.danger import Danger, Risk
from game.ai.advice.defaults import safe_answers, unhurt
from game.ai.levels import ADVISER
from game.rules.combat.reactions import Attack, Defence, pending_attack
from game.rules.combat.rolling import technique_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.blows import Reaction
from game.rules.rolls.checks import Check
from game.rules.rolls.odds import Odds, levels
from game.rules.state.battle import Battle
from game.rules.state.commands import Command, Intercept, React, Slip
from game.rules.state.unit import Unit
from game.turns import march
from game.turns.forecast import queue_after

# What the card for rolling starts with, when the advice is not to roll.
_USUAL_DICE = 3


def reactions_to(threat: Attack) -> list[Reaction]:
    """The cards to show. Resist, only against magic, comes last so that the others keep their keys."""
    if threat.protected:
        return ["guard", "none"]
    return ["evade", "guard", "clash", "none", *(("resist",) if threat.attack.magic else ())]


def why_not(threat: Attack, kind: Reaction) -> Refused | None:
    if any(defence.kind == kind for defence in threat.defences()):
        return None
    try:
        threat.defence(kind, threat.target.weapon if kind == "clash" else None)
    except Refused as refused:
        return refused
    return None


class ReactionChoice:
    """Each kind of reaction that is open remembers its own combination and dice."""

    def __init__(self, battle: Battle) -> None:
        assert battle.strike is not None
        self.battle, self.threat, self.level = battle, pending_attack(battle), battle.strike.level
        self.defences = self.threat.defences()
        self.shows_details = False
        self._danger = Danger(battle, self.threat.target)
        self.options: dict[Reaction, tuple[Defence, int]] = {}
        advised = safe_answers(self._danger, self.threat, self.level)
        for defence, dice in (*advised, *((each, each.most_dice) for each in self.defences)):
            self.options.setdefault(defence.kind, (defence, dice))
        self.kind = advised[0][0].kind

    @property
    def fighters(self) -> tuple[Unit, Unit]:
        return self.threat.target, self.threat.attacker

    def propose(self, command: Command) -> None:
        for defence in self.defences:
            if isinstance(command, React) and defence.command(command.dice) == command:
                self.kind, self.options[defence.kind] = defence.kind, (defence, command.dice)

    @property
    def defence(self) -> Defence:
        return self.options[self.kind][0]

    @property
    def dice(self) -> int:
        return self.options[self.kind][1]

    @property
    def risk(self) -> Risk:
        """From this blow and those that may follow it."""
        technique = self.defence.technique
        paid = technique.cost(self.dice) if technique else 0
        return self._danger.under_attack(self.odds(self.kind).damage, paid)

    def odds(self, kind: Reaction, dice: int | None = None) -> Odds:
        defence, chosen = self.options[kind]
        return self.threat.odds(self.level, defence, dice or chosen)

    @cached_property
    def protected_odds(self) -> Odds:
        """What the blow would do to the ally that it is meant for, if that answered well."""
        direct = self.threat.at_the_protected()
        return direct.odds(
            self.level, *safe_answers(Danger(self.battle, direct.target), direct, self.level)[0]
        )

    def unhurt(self, kind: Reaction, dice: int | None = None) -> float:
        return unhurt(self.threat, self.odds(kind, dice))

    def places(self, ap: int) -> str:
        """The defender's place in the order of play, without and with this cost."""
        unit = self.threat.target
        queues = (queue_after(self.battle, unit, spent) for spent in (0, ap))
        return " → ".join(str([other.id for other in queue].index(unit.id) + 1) for queue in queues)

    def command(self, kind: Reaction) -> React:
        defence, dice = self.options[kind]
        return defence.command(dice)

    def set_kind(self, kind: Reaction) -> None:
        self.kind = kind

    def step_kind(self, step: int) -> None:
        kinds = [kind for kind in reactions_to(self.threat) if kind in self.options]
        self.kind = kinds[(kinds.index(self.kind) + step) % len(kinds)]

    def set_dice(self, dice: int) -> None:
        self.options[self.kind] = self.defence, min(self.defence.most_dice, max(1, dice))

    def set_technique(self, technique: Technique) -> None:
        defence = next(option for option in self.defences if option.technique is technique)
        self.options[self.kind] = defence, min(self.dice, defence.most_dice)


class InterceptChoice:
    """An interceptor's choice, or the mover's answer to it. Unless it `rolls`, the dice are only on offer."""

    def __init__(self, battle: Battle) -> None:
        assert battle.pending is not None and battle.march is not None
        self.battle, self.unit = battle, battle.units[battle.pending.units[0]]
        attempt, self.level = battle.march.attempt, battle.march.level
        self.slipping = attempt is not None
        self.foe = battle.units[attempt.unit] if attempt else march.mover_of(battle)
        self.options = (
            [technique_of(battle, self.unit, "slip")] if attempt else march.interceptions(battle, self.unit)
        )
        self.technique = self.options[0]
        self.shows_details = False
        self._chances: dict[Intercept, float] = {}
        self.set_dice(max(_USUAL_DICE, 2 * self.level))
        self.propose(choose(battle, ADVISER, for_person=True))

    @property
    def fighters(self) -> tuple[Unit, Unit]:
        return self.unit, self.foe

    def propose(self, command: Command) -> None:
        if isinstance(command, Intercept):
            named = (
                option
                for option in self.options
                if (option.weapon, option.arts) == (command.weapon, command.arts)
            )
            self.technique = next(named, self.technique)
        if isinstance(command, Intercept | Slip):
            self.set_dice(command.dice or self.dice)
            self.rolls = command.dice > 0

    @property
    def most_dice(self) -> int:
        return self.technique.most_dice(self.unit.purse)

    def set_rolls(self, rolls: bool) -> None:
        self.rolls = rolls

    def step_kind(self, step: int) -> None:
        self.rolls = not self.rolls

    def set_dice(self, dice: int) -> None:
        self.dice, self.rolls = min(self.most_dice, max(1, dice)), True

    def set_technique(self, technique: Technique) -> None:
        self.technique = technique
        self.set_dice(self.dice)

    def command(self, dice: int) -> Intercept | Slip:
        if self.slipping:
            return Slip(self.unit.id, dice)
        return Intercept(self.unit.id, dice, self.technique.weapon, self.technique.arts)

    def check(self, dice: int) -> Check:
        return march.contest(self.battle, self.command(dice))[1]

    def chance(self, dice: int) -> float:
        """Of getting past; or for the interceptor, of stopping a mover that answers well."""
        command = self.command(dice)
        if isinstance(command, Slip):
            return levels(self.check(dice)).at_least(self.level)
        if command not in self._chances:
            self._chances[command] = chance_to_stop(self.battle, command)
        return self._chances[command]
