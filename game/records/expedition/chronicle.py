"""What the company did in each battle, and the score that a run comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.ai.levels import OpponentLevel
from game.records.match import Match
from game.rules.camp.muster import is_hero
from game.rules.data.scenario import PROTAGONIST, Texts
from game.rules.state.events import Hurt, HurtByHazard
from game.rules.state.unit import Unit
from game.rules.warbands.prices import creature_cost

Merit = Literal["battles", "foes", "boss", "home", "days"]
# A foe is worth a fifth of its cost.
_WORTH: dict[Merit, float] = {"battles": 100, "foes": 0.2, "boss": 500, "home": 100, "days": 25}
LEVEL_SHARES: dict[OpponentLevel, int] = {"beginner": 25, "easy": 50, "normal": 100, "hard": 150}


class Cause(NamedTuple):
    """A hero's or a boss's own name, or else that of a creature or of the ground, as its data has it."""

    kind: Literal["named", "creature", "ground"]
    name: str


@dataclass(frozen=True)
class Deeds:
    """One hero's in one battle. Its hardest blow did `blow` damage to `struck`."""

    felled: tuple[Cause, ...] = ()
    dealt: int = 0
    borne: int = 0
    blow: int = 0
    struck: Cause | None = None
    fell_to: Cause | None = None


@dataclass(frozen=True)
class Chapter:
    """`texts` has the battle's title. `foes` is the cost of those that fell, and `deeds` is by marcher."""

    stop: str
    texts: Texts
    won: bool
    round: int
    foes: int
    deeds: dict[str, Deeds]


class Earned(NamedTuple):
    merit: Merit
    times: int
    points: int


class Score(NamedTuple):
    """The grade and the computer's level each scale the sum, in per cent."""

    earned: tuple[Earned, ...]
    for_grade: int
    for_level: int

    @property
    def total(self) -> int:
        return sum(each.points for each in self.earned) * self.for_grade * self.for_level // 10_000


def scored(counts: dict[Merit, int], for_grade: int, level: OpponentLevel) -> Score:
    earned = (Earned(merit, count, round(count * _WORTH[merit])) for merit, count in counts.items())
    return Score(tuple(earned), for_grade, LEVEL_SHARES[level])


def chapter_of(stop: str, match: Match) -> Chapter:
    """Of a battle that is over, or has been given up."""
    battle = match.battle
    hurts = [event for event in match.events() if isinstance(event, Hurt | HurtByHazard) and event.lost]
    foes = [unit for unit in battle.units if unit.team != PROTAGONIST and unit.status == "down"]
    heroes = [unit for unit in battle.units if is_hero(battle.placement(unit)) and unit.status != "absent"]
    return Chapter(
        stop,
        {key: text for key, text in battle.scenario.texts.items() if key in ("title", "title_ja")},
        battle.result is not None and battle.result.winner == PROTAGONIST,
        battle.round,
        sum(creature_cost(battle.creature(unit), battle.library) for unit in foes),
        {hero.name: _deeds(match, hero, hurts) for hero in heroes},
    )


def _deeds(match: Match, hero: Unit, hurts: Sequence[Hurt | HurtByHazard]) -> Deeds:
    battle = match.battle

    def named(id: int) -> Cause:
        unit = battle.units[id]
        return Cause("named", unit.name) if unit.name else Cause("creature", battle.creature(unit).name)

    blows = [
        hurt
        for hurt in hurts
        if isinstance(hurt, Hurt) and hurt.by == hero.id and battle.units[hurt.unit].is_enemy(hero)
    ]
    borne, fell_to = [hurt for hurt in hurts if hurt.unit == hero.id], None
    if borne and hero.status == "down":
        last = borne[-1]
        fell_to = (
            named(last.by)
            if isinstance(last, Hurt)
            else Cause("ground", battle.library.terrain[last.terrain].name)
        )
    best = max(blows, key=lambda hurt: hurt.damage, default=None)
    return Deeds(
        tuple(map(named, (hurt.unit for hurt in blows if not hurt.hp))),
        sum(hurt.lost for hurt in blows),
        sum(hurt.lost for hurt in borne),
        best.damage if best else 0,
        named(best.unit) if best else None,
        fell_to,
    )
