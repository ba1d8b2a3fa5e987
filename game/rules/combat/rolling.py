"""Making a check: whether a unit may, how hard it is just now, paying and rolling (C, T4, T5)."""

from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.checks import FACES, LEAST_DIFFICULTY, Check, Payment, Purpose, mastery, split_cost
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import REACTIONS, DeedsDone, Rolled, applied
from game.rules.state.unit import Deed, Unit

_ACTIONS: tuple[Purpose, ...] = ("action", "break_free")


def technique_of(
    battle: Battle, unit: Unit, purpose: Purpose, weapon: str | None = None, arts: tuple[str, ...] = ()
) -> Technique:
    """What the unit would roll, whether or not it can pay. Raises Refused."""
    repertoire = battle.setup.repertoire
    if purpose == "guard":
        if weapon not in (None, unit.weapon):
            raise Refused("C11", "not_ready")
        weapon = unit.weapon
    elif weapon not in (None, unit.weapon) and weapon not in repertoire.ready_weapons(
        unit.creature, unit.weapon
    ):
        raise Refused("C11", "not_ready")
    return repertoire.combine(unit.creature, purpose, weapon, arts)


def techniques_of(battle: Battle, unit: Unit, purpose: Purpose) -> tuple[Technique, ...]:
    """Every combination that it knows for this purpose, whether or not it can use it now."""
    return battle.setup.repertoire.every(unit.creature, purpose, unit.weapon)


def hindrance(unit: Unit, technique: Technique) -> Refused | None:
    """Why the unit cannot roll even one die of this, wherever it stands."""
    if "sprint" in unit.gaits and technique.arts:
        return Refused("T4", "sprinted_to_art")
    if "combat" in unit.gaits:
        if technique.missile:
            return Refused("T4", "moved_to_shoot")
        if technique.casting:
            return Refused("T4", "moved_to_cast")
    if not technique.rating:
        return Refused("C1", "no_rating")
    if technique.mp > unit.mp:
        return Refused("A1", "no_mp", cost=technique.mp, has=unit.mp)
    if technique.least > unit.purse:
        return Refused(
            "C7" if technique.least > 1 else "C5", "cannot_pay", cost=technique.least, has=unit.purse
        )
    return None


def require_dice(unit: Unit, technique: Technique, dice: int) -> None:
    if refusal := hindrance(unit, technique):
        raise refusal
    if not 1 <= dice <= technique.rating:
        raise Refused("C1", "dice_count", most=technique.rating)
    if technique.cost(dice) > unit.purse:
        raise Refused("C5", "cannot_pay", cost=technique.cost(dice), has=unit.purse)


def modifiers(
    battle: Battle, unit: Unit, technique: Technique, foe: Unit | None = None, attack: Technique | None = None
) -> dict[str, int]:
    """What changes the difficulty, by rule. A reaction has a `foe`, and a clash the `attack` it meets."""
    found = {}
    if unit.prone:
        found["C10"] = 1
    if technique.purpose in _ACTIONS:
        if "sprint" in unit.gaits:
            found["T4"] = 1
    elif foe and foe.id in unit.surprised_by:
        found["S1"] = 1
    if technique.purpose in REACTIONS and battle.in_beat and unit.beat_reactions:
        found["T7"] = 1
    if technique.purpose == "clash" and attack and (attack.missile or attack.magic):
        found |= {"D6": 2} if technique.skill in ("melee", "unarmed") else {}
    if technique.length == "long":
        if battle.board.is_hemmed_in(unit.body):
            found["D9"] = 1
        elif technique.purpose == "clash" and attack and attack.length == "normal":
            found["D9"] = -1
    return found


def check_of(technique: Technique, dice: int, changes: dict[str, int], least_level: int = 1) -> Check:
    """`least_level` is what a spell needs to fly far enough (D10); below it, the check fails."""
    bonus = technique.effects.get("level", 0)
    difficulty = max(LEAST_DIFFICULTY, technique.difficulty + sum(changes.values()))
    return Check(dice, difficulty, max(technique.threshold, least_level - 1 - bonus), bonus)


def payment(unit: Unit, technique: Technique, dice: int) -> Payment:
    return split_cost(technique.cost(dice), unit.ap, unit.banked)


def roll(battle: Battle, unit: Unit, technique: Technique, check: Check, changes: dict[str, int]) -> int:
    """Pay for the check and roll it. Returns the success level."""
    paid = payment(unit, technique, check.dice)
    deeds: dict[Deed, object] = {
        "shot": technique.missile,
        "cast": technique.casting,
        "art": technique.arts,
        "check": technique.purpose in _ACTIONS,
    }
    if new := tuple([deed for deed, done in deeds.items() if done and deed not in unit.deeds]):
        emit(battle, DeedsDone(unit.id, new))
    faces = tuple([battle.dice.roll() for _ in range(check.dice)])
    level = check.level(faces)
    rules = applied(
        C1=True,
        C2=True,
        C3=not level,
        C4=check.difficulty > FACES,
        C5=True,
        C6=mastery(technique.rating),
        C7=technique.least > max(1, check.dice - mastery(technique.rating)),
        C8=paid.banked or paid.reserve,
        A1=technique.arts,
        A2=len(technique.arts) > 1,
        A3=technique.arts and (technique.weapon or technique.purpose == "evade"),
        A4=len(technique.arts) > 1,
        D10=technique.reach is None and check.threshold > technique.threshold,
        **changes,
    )
    purpose, skill, arts = technique.purpose, technique.skill, technique.arts
    emit(battle, Rolled(unit.id, purpose, skill, check, faces, level, paid, technique.mp, arts, rules=rules))
    return level
