"""How a target may answer a blow, and the numbers of each answer (D3-D8)."""

from typing import NamedTuple

from game.board.sight import sees
from game.rules.combat.aiming import immobility, level_to_reach
from game.rules.combat.facing import arc_of_attack
from game.rules.combat.rolling import check_of, hindrance, modifiers, technique_of, techniques_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.blows import Answer, Blow, Reaction
from game.rules.rolls.checks import Check
from game.rules.rolls.odds import Odds, blow_odds
from game.rules.state.battle import Battle
from game.rules.state.commands import React
from game.rules.state.unit import Unit

ROLLED_REACTIONS: tuple[Reaction, ...] = ("evade", "guard", "resist", "clash")
_NO_ANSWER = Answer()


class Defence(NamedTuple):
    """One way to answer, open to the target now. Doing nothing has no technique."""

    unit: int
    answer: Answer
    technique: Technique | None = None
    changes: tuple[tuple[str, int], ...] = ()
    most_dice: int = 0

    @property
    def kind(self) -> Reaction:
        return self.answer.kind

    def check(self, dice: int) -> Check | int:
        return check_of(self.technique, dice, dict(self.changes)) if self.technique else 0

    def command(self, dice: int) -> React:
        if self.technique is None:
            return React(self.unit)
        weapon = self.technique.weapon if self.kind == "clash" else None
        return React(self.unit, self.kind, dice, weapon, self.technique.arts)


class Attack(NamedTuple):
    """One attack on one target, before or after its roll.

    With `protected`, the blow is meant for that unit, and `target` may take it instead (D11).
    """

    battle: Battle
    attacker: Unit
    attack: Technique
    target: Unit
    protected: Unit | None = None

    @property
    def blow(self) -> Blow:
        return Blow(self.attack.power, self.attack.multiplier, self._reduction(self.target, self.attack))

    @property
    def from_behind(self) -> bool:
        return arc_of_attack(self.target, self.attacker) == "rear"

    def odds(self, roll: Check | int, defence: Defence, dice: int) -> Odds:
        if self.protected and not defence.technique:
            roll = 0
        return blow_odds(self.blow, roll, defence.answer, defence.check(dice))

    def at_the_protected(self) -> "Attack":
        return Attack(self.battle, self.attacker, self.attack, self.protected or self.target)

    def protectors(self) -> list[Unit]:
        """The target's allies that could take the blow in its place."""
        if self.attack.area or not self.attack.projectile:
            return []
        battle, target = self.battle, self.target
        able = (
            ally
            for ally in battle.allies(target)
            if ally.id != target.id and ally.distance_to(target) <= 1 and not immobility(ally)
        )
        return [
            ally
            for ally in able
            if any("protect" in guard.effects for guard in techniques_of(battle, ally, "guard"))
            and self._replace(target=ally, protected=target).can_be_answered()
        ]

    def defences(self) -> list[Defence]:
        """Doing nothing, and then every answer that the target can pay for, the plainest first."""
        found = self.defences_by("none")
        if self._may_react():
            for kind in ROLLED_REACTIONS:
                found += [self._defence(kind, technique) for technique in self._usable(kind)]
        return found

    def defences_by(self, kind: Reaction) -> list[Defence]:
        if kind == "none":
            return [Defence(self.target.id, _NO_ANSWER)]
        return [self._defence(kind, each) for each in self._usable(kind)] if self._may_react() else []

    def can_be_answered(self) -> bool:
        """Whether there is any defence but doing nothing."""
        return self._may_react() and any(map(self._usable, ROLLED_REACTIONS))

    def _may_react(self) -> bool:
        return self.target.standing and self.target.purse > 0 and not self.from_behind

    def _usable(self, kind: Reaction) -> list[Technique]:
        if kind == "none" or self._unsuited(kind):
            return []
        return [each for each in techniques_of(self.battle, self.target, kind) if not self._unusable(each)]

    def defence(self, kind: Reaction, weapon: str | None = None, arts: tuple[str, ...] = ()) -> Defence:
        """That one answer. Raises Refused if it is not open."""
        if kind == "none":
            return Defence(self.target.id, Answer())
        if kind not in ROLLED_REACTIONS:
            raise Refused("D2", "not_now")
        if not self.target.standing:
            raise Refused("T7", "falling")
        if self.from_behind:
            raise Refused("D8", "from_behind")
        if refusal := self._unsuited(kind):
            raise refusal
        technique = technique_of(self.battle, self.target, kind, weapon, arts)
        if refusal := self._unusable(technique):
            raise refusal
        return self._defence(kind, technique)

    def inside_weapon(self, technique: Technique) -> bool:
        unwieldy = technique.length == "long" or (technique.missile and technique.length != "close")
        return unwieldy and self.attack.length == "close" and self.attacker.distance_to(self.target) <= 1

    def _unsuited(self, kind: Reaction) -> Refused | None:
        if self.protected and kind != "guard":
            return Refused("D11", "only_protect")
        if kind == "resist":
            return None if self.attack.magic else Refused("D5", "not_magic")
        if not self.attack.projectile:
            return Refused("D5", "only_resist")
        return Refused("D6", "no_power") if kind == "clash" and self.attack.power is None else None

    def _unusable(self, technique: Technique) -> Refused | None:
        if ("protect" in technique.effects) != (self.protected is not None):
            return Refused("D11", "only_protect" if self.protected else "nobody_to_protect")
        if technique.purpose == "clash":
            if self.target.grappled and technique.length != "close":
                return Refused("D7", "grappled_clash")
            if self.inside_weapon(technique):
                return Refused("D7", "inside_weapon")
        return hindrance(self.target, technique)

    def _defence(self, kind: Reaction, technique: Technique) -> Defence:
        if kind == "guard":
            answer = Answer(kind, technique.power or 0, technique.multiplier)
        elif kind == "clash":
            reduction, level = self._reduction(self.attacker, technique), self._reaches_at(technique)
            answer = Answer(kind, technique.power or 0, technique.multiplier, reduction, level)
        else:
            answer = Answer(kind)
        changes = tuple(modifiers(self.battle, self.target, technique, self.attacker, self.attack).items())
        return Defence(self.target.id, answer, technique, changes, technique.most_dice(self.target.purse))

    def _reaches_at(self, clash: Technique) -> int | None:
        distance = self.target.distance_to(self.attacker)
        if clash.reach is not None and distance > clash.reach:
            return None
        hidden = distance > 1 and not sees(self.battle.board, self.target.body, self.attacker.body)
        return None if hidden and clash.cover != "none" else level_to_reach(clash, distance)

    def _reduction(self, victim: Unit, technique: Technique) -> int:
        whole = self.battle.library.reduction(self.battle.creature(victim), technique.magic)
        return max(0, whole - technique.effects.get("pierce", 0))


def pending_attack(battle: Battle) -> Attack:
    """The blow that a "react" decision is about."""
    assert battle.strike is not None
    use = battle.strike.use
    attacker = battle.units[use.unit]
    attack = technique_of(battle, attacker, "action", use.weapon, use.arts)
    target, protectors = battle.units[battle.strike.waiting[0]], battle.strike.protectors
    if protectors:
        return Attack(battle, attacker, attack, battle.units[protectors[0]], target)
    return Attack(battle, attacker, attack, target)
