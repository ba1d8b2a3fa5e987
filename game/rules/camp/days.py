"""A day in camp between two battles: who gets which care and rest, and what comes of it (S3-S5)."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.rules.camp.recovery import Care, Recovery, Rest, hp_for_a_day, mp_for_an_hour
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.rolls.checks import Check
from game.rules.rolls.dice import Dice
from game.rules.rolls.odds import levels

Flaw = Literal["no_days", "no_need", "beds", "treatments", "watch", "watch_in_bed"]


class Harm(NamedTuple):
    """The HP and MP that a hero lacks. Kept as a lack, it still fits when its creature is rebalanced."""

    hp: int = 0
    mp: int = 0


class Hero(NamedTuple):
    """`creature` is grown and geared. `items` come on top of its own. A `vital` hero always marches."""

    name: str
    creature: Creature
    harm: Harm = Harm()
    items: tuple[str, ...] = ()
    vital: bool = False

    @property
    def hp(self) -> int:
        return max(1, self.creature.hp - self.harm.hp)

    @property
    def mp(self) -> int:
        return max(0, self.creature.mp - self.harm.mp)

    @property
    def lack(self) -> Harm:
        return Harm(self.creature.hp - self.hp, self.creature.mp - self.mp)


class Means(NamedTuple):
    """How many a camp can bed and treat each day, how many must stay awake, and its night's hours."""

    beds: int
    treatments: int
    watch: int
    hours: int = 1


class Duty(NamedTuple):
    care: Care = "barest"
    rest: Rest = "asleep"


# Each hero's duty, by name.
Duties = Mapping[str, Duty]


class Gain(NamedTuple):
    """`amount` is no more than was lacking. There is no check for a hero who lacked nothing.

    `faces` are those of the first of the `times` that it took.
    """

    amount: int
    sure: int = 0
    check: Check | None = None
    faces: tuple[int, ...] = ()
    times: int = 1


class Mending(NamedTuple):
    """`hero` is as the day found it."""

    hero: Hero
    duty: Duty
    hp: Gain
    mp: Gain

    @property
    def harm(self) -> Harm:
        return Harm(self.hero.lack.hp - self.hp.amount, self.hero.lack.mp - self.mp.amount)


def expected_hp(library: Library, hero: Hero, care: Care) -> float:
    return _expected(hp_for_a_day(library, hero.creature, hero.hp, care), hero.lack.hp)


def expected_mp(library: Library, hero: Hero, rest: Rest, hours: int = 1) -> float:
    return _expected(mp_for_an_hour(library, hero.creature, rest), hero.lack.mp, hours)


def taken_by(plan: Duties) -> Means:
    cares = [duty.care for duty in plan.values()]
    return Means(
        cares.count("hospital"), cares.count("treated"), sum(duty.rest == "awake" for duty in plan.values())
    )


def with_care(duty: Duty, care: Care) -> Duty:
    """A bed takes its hero off the watch."""
    return Duty(care, "asleep" if care == "hospital" else duty.rest)


def with_rest(duty: Duty, rest: Rest) -> Duty:
    """The watch takes its hero out of bed."""
    return Duty("barest" if (duty.care, rest) == ("hospital", "awake") else duty.care, rest)


def flaw_in(plan: Duties, company: list[Hero], means: Means, days_left: int) -> Flaw | None:
    """Why a day cannot be spent like this."""
    taken = taken_by(plan)
    flaws: dict[Flaw, bool] = {
        "no_need": not any(any(hero.lack) for hero in company),
        "no_days": days_left < 1,
        "beds": taken.beds > means.beds,
        "treatments": taken.treatments > means.treatments,
        "watch_in_bed": Duty("hospital", "awake") in plan.values(),
        "watch": taken.watch < means.watch,
    }
    return next((flaw for flaw, found in flaws.items() if found), None)


def sensible_plan(library: Library, company: list[Hero], means: Means) -> dict[str, Duty]:
    """The best care for the worst hurt, and the watch for those who lose least by it."""
    plan = {hero.name: Duty() for hero in company}
    hurt = sorted((hero for hero in company if hero.lack.hp), key=lambda hero: hero.hp / hero.creature.hp)
    beds = min(means.beds, len(company) - means.watch)
    for number, hero in enumerate(hurt[: beds + means.treatments]):
        plan[hero.name] = Duty("hospital" if number < beds else "treated")
    up = [hero for hero in company if plan[hero.name].care != "hospital"]

    def loss(hero: Hero) -> float:
        return expected_mp(library, hero, "asleep", means.hours) - expected_mp(
            library, hero, "awake", means.hours
        )

    up.sort(key=loss)
    return plan | {hero.name: with_rest(plan[hero.name], "awake") for hero in up[: means.watch]}


def spend_day(
    library: Library, company: list[Hero], plan: Duties, seed: int, hours: int = 1
) -> list[Mending]:
    """Each roll has dice of its own, so no hero's luck depends on what was planned for another."""
    mendings = []
    for number, hero in enumerate(company):
        duty = plan[hero.name]
        hp = hp_for_a_day(library, hero.creature, hero.hp, duty.care)
        mp = mp_for_an_hour(library, hero.creature, duty.rest)
        body, spirit = (Dice(seed, 1000 * (2 * number + which)) for which in (0, 1))
        gains = _gain(hp, hero.lack.hp, body), _gain(mp, hero.lack.mp, spirit, hours)
        mendings.append(Mending(hero, duty, *gains))
    return mendings


def _expected(recovery: Recovery, lack: int, times: int = 1) -> float:
    spread = levels(recovery.check or 0)
    ways = Counter({0: 1})
    for _ in range(times):
        before, ways = ways, Counter()
        for gained, count in before.items():
            for level, more in spread.ways:
                ways[min(lack, gained + recovery.sure + level)] += count * more
    return sum(gained * count for gained, count in ways.items()) / ways.total()


def _gain(recovery: Recovery, lack: int, dice: Dice, most_times: int = 1) -> Gain:
    if not lack:
        return Gain(0)
    sure, check = recovery
    faces = tuple(dice.roll() for _ in range(check.dice if check else 0))
    amount, times = sure + (check.level(faces) if check else 0), 1
    while amount < lack and times < most_times:
        amount, times = amount + recovery.roll(dice), times + 1
    return Gain(min(lack, amount), sure, check, faces, times)
