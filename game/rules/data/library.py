"""Every definition that a battle can use, by id."""

from dataclasses import dataclass

from game.rules.data.definitions import Armour, Art, Creature, Item, Rulings, Skill, Terrain, Weapon


@dataclass(frozen=True)
class Library:
    creatures: dict[str, Creature]
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    arts: dict[str, Art]
    items: dict[str, Item]
    terrain: dict[str, Terrain]
    rulings: Rulings

    @property
    def gift_ids(self) -> list[str]:
        """Those of every item, weapon and piece of armour."""
        return [*self.items, *self.weapons, *self.armour]

    def gift(self, id: str) -> Item | Weapon | Armour:
        """What a chest or an event gives by this id (E4)."""
        return self.items.get(id) or self.weapons.get(id) or self.armour[id]

    def worn_by(self, creature: Creature) -> list[Armour]:
        return [self.armour[piece] for piece in creature.wears]

    def keeps_back(self, creature: Creature) -> bool:
        """Whether it starts behind the others, as one that shoots or casts does."""
        shoots = any(self.weapons[id].skill == "shooting" for id in creature.weapons[:1])
        return shoots or (creature.stands_on.size == 1 and "magic" in creature.ratings)

    def rating(self, creature: Creature, skill: Skill) -> int:
        return creature.ratings.get(skill, self.rulings.untrained_rating)

    def difficulty(self, creature: Creature, skill: Skill) -> int:
        """What gear sets, else what the creature is trained to, else the usual (C2)."""
        from_gear = [piece.difficulty[skill] for piece in self.worn_by(creature) if skill in piece.difficulty]
        return max(from_gear, default=creature.difficulty.get(skill, self.rulings.usual_difficulty))

    def reduction(self, creature: Creature, magic: bool) -> int:
        """Ward against magic, and armour against the rest (D2)."""
        if magic:
            return creature.ward + sum(piece.ward for piece in self.worn_by(creature))
        return creature.armour + sum(piece.armour for piece in self.worn_by(creature))
