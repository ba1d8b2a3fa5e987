"""What the computer knows of creatures and their attacks. It asks the engine, so any data will do."""

from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.ai.evaluation.approaches import Range, range_of
from game.ai.evaluation.blow_value import HEALTH_CURVE, Matchup, Stake, option_of
from game.rules.combat.aiming import can_be_held
from game.rules.combat.reactions import Attack, Defence
from game.rules.combat.rolling import check_of
from game.rules.data.scenario import Placement, Scenario
from game.rules.data.techniques import Repertoire, Technique
from game.rules.flow.rounds import current_ip
from game.rules.rolls.blows import Answer, Blow
from game.rules.rolls.dice import Dice
from game.rules.rolls.odds import blow_odds
from game.rules.state.battle import Battle, Setup
from game.rules.state.commands import Gait
from game.rules.state.unit import Unit
from game.turns.controller import place_units

# A creature with many arts has a thousand combinations. The plainest are enough.
_MOST_TECHNIQUES = 32
_MEAN_AP_ROLL = 3.5
_USUAL_DICE = 8
_FAR = 6
# An ordinary foe's armour, and its ward against magic. A save holds too few creatures to tell them from.
_USUAL_REDUCTION = {False: 2, True: 1}
# A unit that need not close in strikes more often.
_RANGED_BONUS = 1.3
# Scales the worth of units so that a point is about one HP.
_WORTH = 1.75
_LEADER = 2.0
# One MP, in AP, for a unit that has other ways to fight.
_MP_PRICE = 0.6


class Profile(NamedTuple):
    """A creature with one weapon in hand. `usual_attack` is its usual attack, rolled with `dice`.

    `price` is what one AP is worth to it, `offence` what it can do in a round, and `income` a round's AP.
    `range` is that of the usual attack, and `area` is its best attack on several at once.
    """

    attacks: tuple[Technique, ...]
    aids: tuple[Technique, ...]
    dashes: tuple[Technique, ...]
    usual_attack: Technique | None
    dice: int
    reach: int
    farthest: int
    price: float
    mp_price: float
    offence: float
    income: int
    weight: float
    range: Range
    area: Technique | None
    ranged: bool


class _Condition(NamedTuple):
    """What bears on a target's answers, apart from its HP and its purse."""

    creature: str
    weapon: str | None
    mp: int
    gaits: tuple[Gait, ...]
    prone: bool
    grappled: bool
    entangled: bool
    surprised: bool
    harried: bool


class CreatureProfiles:
    def __init__(self, repertoire: Repertoire) -> None:
        self._repertoire, self._library = repertoire, repertoire.library
        self._profiles: dict[tuple[str, str | None, bool, bool], Profile] = {}
        self._matchups: dict[tuple[object, ...], Matchup] = {}
        self._alike: dict[tuple[object, ...], Matchup] = {}

    def profile(self, unit: Unit) -> Profile:
        key = unit.creature, unit.weapon, unit.mp > 0, unit.leader
        if (found := self._profiles.get(key)) is None:
            found = self._profiles[key] = self._study(*key)
        return found

    def stake(self, unit: Unit) -> Stake:
        return Stake(unit.hp, self.profile(unit).weight)

    def matchup(self, attack: Technique, attacker: Unit, target: Unit, near: bool, harried: bool) -> Matchup:
        """`harried` is for a target that has already reacted in this beat."""
        condition = (
            target.creature,
            target.weapon,
            min(target.mp, 2),
            target.gaits[-1:],
            target.prone,
            target.grappled > 0,
            target.entangled > 0,
            attacker.id in target.surprised_by,
            harried,
        )
        key = attack, attacker.creature, attacker.leader, target.leader, near, condition
        if (found := self._matchups.get(key)) is None:
            found = self._spar(*key[:-1], _Condition(*condition))
            # Many conditions come to the same numbers, and one object for them all shares its forecasts.
            found = self._matchups[key] = self._alike.setdefault(tuple(vars(found).values()), found)
        return found

    def effects_worth(self, attack: Technique, attacker: Unit, target: Unit) -> float:
        """What an attack's side effects cost the target, reckoned in the AP that it takes to undo them."""
        effects, ranged, ap = attack.effects, self.profile(target).ranged, 0.0
        held = can_be_held(attacker, target)
        if not target.prone and ("prone" in effects or ("wrestle" in effects and held)):
            ap += self._library.rulings.stand_cost + 0.5
        if held and "grapple" in effects and not target.grappled:
            ap += 2.5 if ranged else 1
        if held and "entangle" in effects and not target.entangled:
            ap += 4
        ap += 0.7 * effects.get("stagger", 0) + 0.3 * effects.get("pull", 0)
        if not ranged:
            ap += 0.25 * effects.get("push", 0)
            ap += 0.25 * effects.get("retreat", 0)
        return round(ap * self.profile(target).price, 1)

    def _practice_ground(self, one: str, other: str, distance: int) -> Battle:
        units = Placement("", one, 1, (0, 0), size=1), Placement("", other, 2, (distance, 0), size=1)
        return place_units(Scenario((("open",) * (distance + 1),), units), self._library, Dice(0))

    def _spar(
        self, attack: Technique, creature: str, leads: bool, target_leads: bool, near: bool, state: _Condition
    ) -> Matchup:
        """Ask the engine how such a target could answer, in the open and with AP to spare."""
        battle = self._practice_ground(creature, state.creature, 1 if near else _FAR)
        attacker, target = battle.units
        attacker.leader, target.leader = leads, target_leads
        target.weapon, target.mp, target.gaits, target.ap = state.weapon, state.mp, state.gaits, 99
        target.prone, target.grappled, target.entangled = state.prone, state.grappled, state.entangled
        target.surprised_by = (attacker.id,) if state.surprised else ()
        battle.in_beat, target.beat_reactions = state.harried, state.harried
        threat = Attack(battle, attacker, attack, target)
        options = tuple(option_of(defence) for defence in useful_defences(threat) if _is_usual(defence))
        for unit in battle.units:
            unit.body = unit.body._replace(footprint=battle.creature(unit).stands_on)
        effects, profile = self.effects_worth(attack, attacker, target), self.profile(target)
        return Matchup(
            threat.blow, options, effects, profile.weight, self.profile(attacker).weight, profile.price
        )

    def _study(self, name: str, weapon: str | None, has_mp: bool, leader: bool) -> Profile:
        battle = self._practice_ground(name, name, 1)
        unit, creature = battle.units[0], self._library.creatures[name]
        unit.weapon = weapon
        income = max(1, int(current_ip(battle, unit) + _MEAN_AP_ROLL))
        known = self._repertoire.every(name, "action", weapon)
        known = tuple(one for one in known if one.rating and (has_mp or not one.mp))
        known = _without_idle_hands(known, self._library.rulings.bare_hands)[:_MOST_TECHNIQUES]
        attacks = tuple(one for one in known if one.targets == "enemy")
        aids = tuple(one for one in known if "heal" in one.effects and "dash" not in one.effects)
        dashes = tuple(one for one in known if "dash" in one.effects)

        def dice_for(technique: Technique) -> int:
            return max(1, technique.most_dice(max(technique.least, min(income, _USUAL_DICE))))

        def rate(technique: Technique) -> float:
            """Damage for each AP."""
            blow = Blow(technique.power, technique.multiplier, _USUAL_REDUCTION[technique.magic])
            check = check_of(technique, dice_for(technique), {})
            return blow_odds(blow, check, Answer(), 0).damage.mean / technique.cost(check.dice)

        def reach(technique: Technique) -> int:
            return technique.farthest((dice_for(technique) + 1) // 2)

        def liking(technique: Technique) -> tuple[bool, bool, float]:
            ranged = reach(technique) > 1
            return (
                not technique.area,
                len(technique.arts) <= technique.casting,
                rate(technique) * (1 + ranged / 2),
            )

        usual_attack = max((one for one in attacks if one.power is not None), key=liking, default=None)
        price = max(0.3, rate(usual_attack) if usual_attack else 0)
        far = reach(usual_attack) if usual_attack else 1
        offence = price * income * (_RANGED_BONUS if far > 1 else 1) * (1.5 if aids else 1)
        toughness = fmean(
            self._library.reduction(creature, magic) - usual for magic, usual in _USUAL_REDUCTION.items()
        )
        weight = _WORTH * offence ** (1 - HEALTH_CURVE) * 1.08 ** max(-4, min(6, toughness))
        weight *= _LEADER if leader else 1
        mp_price = price * (1 if aids or (usual_attack and usual_attack.mp) else _MP_PRICE)
        dice = dice_for(usual_attack) if usual_attack else 0
        farthest = max((one.farthest(one.rating) for one in attacks), default=0)
        range_ = range_of(usual_attack, (dice + 1) // 2) if usual_attack else Range(1, 0, True)
        area = max((one for one in attacks if one.area and one.power is not None), key=liking, default=None)
        worths = price, mp_price, offence, income, weight
        return Profile(
            attacks, aids, dashes, usual_attack, dice, far, farthest, *worths, range_, area, far > 1
        )


def _without_idle_hands(known: tuple[Technique, ...], hands: str | None) -> tuple[Technique, ...]:
    """Bare hands are not weighed beside a weapon that hits as hard, with as many dice, at any gait."""
    fists = next((one for one in known if hands and one.weapon == hands and not one.arts), None)
    if fists and any(
        one.weapon != hands
        and not (one.arts or one.missile)
        and (one.power or 0) >= (fists.power or 0)
        and one.rating >= fists.rating
        for one in known
    ):
        return tuple(one for one in known if one.weapon != hands)
    return known


def useful_defences(threat: Attack) -> list[Defence]:
    """The target's answers, doing nothing first. It clashes with bare hands only if nothing else will do."""
    hands, defences = threat.battle.library.rulings.bare_hands, threat.defences()
    clashes = [each.technique for each in defences if each.kind == "clash" and each.technique]
    if not hands or all(clash.weapon == hands for clash in clashes):
        return list(defences)
    return [e for e in defences if not (e.kind == "clash" and e.technique and e.technique.weapon == hands)]


def _is_usual(defence: Defence) -> bool:
    """A forecast leaves out combinations, and clashes with more art than they need."""
    technique = defence.technique
    if technique is None:
        return False
    if defence.kind == "clash":
        return len(technique.arts) <= technique.casting and not technique.area
    return len(technique.arts) <= 1 and "retreat" not in technique.effects


@lru_cache(maxsize=4)
def _profiles_for(repertoire: Repertoire) -> CreatureProfiles:
    return CreatureProfiles(repertoire)


def profiles_of(setup: Setup) -> CreatureProfiles:
    return _profiles_for(setup.repertoire)
