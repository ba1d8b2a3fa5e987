"""What a piece of gear does, in words."""

from game.content.words import Words
from game.rules.data.definitions import Armour, Weapon
from game.rules.warbands.prices import Gear
from game.ui.common import wording


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "±0"


def stat_name(words: Words, stat: str) -> str:
    return words(f"custom.{stat}" if stat in ("power", "multiplier") else f"stat.{stat}")


def gear_text(words: Words, gear: Gear) -> str:
    if isinstance(gear, Weapon):
        guard = [words("effect.guard_power", count=gear.guard_power)] if gear.guard_power else []
        return words.join([wording.weapon_text(words, gear), *guard])
    if isinstance(gear, Armour):
        numbers = {"armour": gear.armour, "ward": gear.ward, "ip": gear.ip}
        parts = [f"{stat_name(words, stat)} {signed(by)}" for stat, by in numbers.items() if by]
        parts += [words("effect.guard_power", count=gear.guard_power)] if gear.guard_power else []
        parts += [
            words("custom.rolls_on", skill=words(f"skill.{skill}"), count=face)
            for skill, face in gear.difficulty.items()
        ]
        return words.join(parts) or words.about(gear)
    gives = {"hp": gear.heal, "mp": gear.restore}
    return words.about(gear) or words.join([f"{stat_name(words, s)} +{n}" for s, n in gives.items() if n])
