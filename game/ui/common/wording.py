"""What the screen calls units, sides, techniques and numbers."""

from collections.abc import Mapping

from game.content.tiled.model import TiledMap
from game.content.words import Words
from game.records import Seat
from game.rules.data.definitions import Art, Effect, Weapon
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST
from game.rules.data.techniques import Technique
from game.rules.flow import goals
from game.rules.rolls.checks import Payment
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command, Intercept, Slip
from game.rules.state.unit import Unit
from game.rules.warbands.warband import is_hired
from game.ui.kit import theme
from game.ui.kit.lettering import Span


def map_text(words: Words, tiled: TiledMap, name: str, fallback: str) -> str:
    """A map's title or briefing in the player's language, if the map has that."""
    wanted = f"{name}_{words.language}"
    return next((str(v) for k, v in tiled.properties.items() if k.strip().lower() == wanted), fallback)


def unit_name(words: Words, battle: Battle, unit: Unit) -> str:
    """Its own name; failing that its creature's, numbered if the side has several."""
    if unit.name:
        return unit.name if is_hired(unit.creature) else words.own("name", unit.name)
    kind = unit.side, battle.creature(unit).name, ""
    alike = [u.id for u in battle.units if (u.side, battle.creature(u).name, u.name) == kind]
    name = words.name(battle.creature(unit))
    return f"{name} {alike.index(unit.id) + 1}" if len(alike) > 1 else name


def unit_span(words: Words, battle: Battle, unit: int) -> Span:
    who = battle.units[unit]
    return Span(unit_name(words, battle, who), theme.side_style(who.side).light, "bold")


def side_name(words: Words, seats: Mapping[int, Seat], side: int) -> str:
    seat = seats.get(side)
    return seat.name.strip() if seat and seat.name.strip() else words(f"side.{(side - 1) % 8 + 1}")


def technique_name(words: Words, library: Library, weapon: str | None, arts: tuple[str, ...]) -> str:
    parts: list[Weapon | Art] = [library.weapons[weapon]] if weapon else []
    return " + ".join(map(words.name, parts + [library.arts[art] for art in arts]))


def technique_icon(library: Library, technique: Technique) -> str:
    if technique.arts:
        return library.arts[technique.arts[0]].icon
    return library.weapons[technique.weapon].icon if technique.weapon else "arts"


def percent(chance: float) -> str:
    """Never 0% or 100% unless it is so."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def cost_text(words: Words, paid: Payment, mp: int = 0) -> str:
    amounts = {"ap": paid.ap, "banked": paid.banked, "reserve": paid.reserve, "mp": mp}
    return " + ".join(words(f"cost.{kind}", count=n) for kind, n in amounts.items() if n) or words(
        "cost.free"
    )


def changes_text(words: Words, changes: Mapping[str, int]) -> str:
    return words.join(
        [words(f"harder.{rule}" if by > 0 else f"easier.{rule}") for rule, by in changes.items()]
    )


def objective_text(words: Words, battle: Battle, side: int) -> str:
    """What this side must do, and how far it has got."""
    scenario, first = battle.scenario, side == PROTAGONIST
    match scenario.objective:
        case "leader":
            leaders = [unit for unit in battle.units if unit.leader and unit.standing]
            foes = [unit_name(words, battle, unit) for unit in leaders if unit.side != side]
            own = [unit_name(words, battle, unit) for unit in leaders if unit.side == side]
            if foes or own:
                return words(
                    "objective.leader" if foes else "objective.protect", names=words.join(foes or own)
                )
        case "hold":
            held = battle.held_rounds if battle.holder == side else 0
            return words("objective.hold", done=held, count=goals.rounds_to_hold(battle))
        case "escape":
            done, count = goals.have_escaped(battle), goals.escape_count(battle)
            return words("objective.escape" if first else "objective.stop_escape", done=done, count=count)
        case "survive":
            return words("objective.survive" if first else "objective.overrun", round=scenario.round_limit)
    return words("objective.rout")


def _effects_text(words: Words, effects: tuple[Effect, ...]) -> list[str]:
    return [words(f"effect.{effect.effect}", count=effect.amount) for effect in effects]


def weapon_text(words: Words, weapon: Weapon) -> str:
    parts = (
        [] if weapon.power is None else [words("weapon.power", power=weapon.power, times=weapon.multiplier)]
    )
    parts.append(words(f"reach.{weapon.reach}"))
    parts += [words(f"length.{weapon.length}")] if weapon.length != "normal" else []
    parts += [words("numbers.difficulty", count=weapon.difficulty)] if weapon.difficulty else []
    parts += [words("weapon.ip", ip=f"{weapon.ip:+}".replace("-", "−"))] if weapon.ip else []
    return words.join(parts + _effects_text(words, weapon.effects))


def art_text(words: Words, art: Art) -> str:
    parts = _effects_text(words, art.effects)
    if art.area:
        parts += [words(f"area.{art.area.shape}", count=art.area.size), words(f"cover.{art.cover}")]
    parts += [words("art.range", count=art.range)] if art.range is not None else []
    parts += [words("numbers.threshold", count=art.threshold)] if art.threshold else []
    parts += [words("numbers.difficulty", count=art.difficulty)] if art.difficulty else []
    parts += [words("cost.mp", count=art.mp)] if art.mp else []
    attributes = words.join([words.own("attribute", attribute) for attribute in art.attributes])
    return words("art.text", parts=words.join(parts), attributes=attributes)


def art_tip(words: Words, art: Art) -> str:
    return "\n".join(filter(None, (words.about(art), art_text(words, art))))


def effects_of(words: Words, library: Library, technique: Technique) -> str:
    """A line for the weapon, and one for each art."""
    parts: list[tuple[Weapon | Art, str]] = [
        (art, art_text(words, art)) for art in map(library.arts.__getitem__, technique.arts)
    ]
    if technique.weapon:
        weapon = library.weapons[technique.weapon]
        parts.insert(0, (weapon, weapon_text(words, weapon)))
    return "\n".join(words("aim.part", what=words.name(part), text=text) for part, text in parts)


def place_text(words: Words, battle: Battle, queue: list[Unit], unit: Unit) -> str:
    """Where the unit would stand in this order of play."""
    place, later = next((place, other) for place, other in enumerate(queue, 1) if other.id == unit.id)
    if not later.ap:
        return words("order.done")
    return (
        words("order.first")
        if place == 1
        else words("order.later", place=place, unit=unit_name(words, battle, queue[0]))
    )


def hint_text(words: Words, command: Command) -> str:
    if isinstance(command, ChooseOrder):
        return words("hint", what=words("initiative.first" if command.first else "initiative.last"))
    if isinstance(command, Intercept | Slip) and not command.dice:
        return words("hint", what=words(f"{type(command).__name__.lower()}.decline"))
    return words("hint", what=words(f"hint.{type(command).__name__}"))
