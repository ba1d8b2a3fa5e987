"""The one function that works out a blow (D1-D6). The dice, the forecast and the AI all use it."""

from typing import Literal, NamedTuple

Reaction = Literal["none", "evade", "guard", "resist", "clash"]
Verdict = Literal["missed", "full", "softened", "stopped", "outclashed", "clashed"]


class Blow(NamedTuple):
    """An attack against one target, whose armour or ward is `reduction`. It may have no power."""

    power: int | None
    multiplier: int = 1
    reduction: int = 0

    def final_power(self, level: int) -> int:
        return 0 if self.power is None else self.power + level * self.multiplier


class Answer(NamedTuple):
    """A reaction, with the power and multiplier of a guard or a clash.

    A clash hurts the attacker, whose armour or ward is `reduction`, only from the level `reaches_at`.
    """

    kind: Reaction = "none"
    power: int = 0
    multiplier: int = 1
    reduction: int = 0
    reaches_at: int | None = 1

    def final_power(self, level: int) -> int:
        return self.power + level * self.multiplier


class Outcome(NamedTuple):
    """`earned` is what the reaction took off the damage, and `weakened` what it took off the effects."""

    verdict: Verdict
    damage: int = 0
    returned: int = 0
    earned: int = 0
    weakened: int = 0

    @property
    def lands(self) -> bool:
        """Whether the attack's side effects apply."""
        return self.verdict in ("full", "softened")


def resolve_blow(blow: Blow, attack: int, answer: Answer, defence: int) -> Outcome:
    """What a blow of success level `attack` does against an answer of success level `defence`."""
    if not attack:
        return Outcome("missed")
    final = blow.final_power(attack)
    if answer.kind != "none" and defence >= attack:
        if answer.kind != "clash":
            return Outcome("stopped")
        lead = answer.final_power(defence) - final
        if lead < 0:
            return Outcome("outclashed", damage=max(0, -lead - blow.reduction))
        reaches = answer.reaches_at is not None and defence >= answer.reaches_at
        return Outcome("clashed", returned=max(0, lead - answer.reduction) if reaches else 0)

    earned = weakened = 0
    if answer.kind in ("evade", "resist"):
        earned, weakened = (0, defence) if blow.power is None else (defence, 0)
    elif answer.kind == "guard" and 2 * defence >= attack:
        earned = answer.final_power(defence)
    damage = max(0, final - blow.reduction - earned)
    return Outcome("softened" if earned or weakened else "full", damage, 0, earned, weakened)
