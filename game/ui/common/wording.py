"""What the screen calls units, sides, techniques and numbers."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from game.board.geometry import Square
from game.content.skirmish.finding import map_titles
from game.content.tiled.model import TiledMap
from game.content.words import Words
from game.records import Match, Seat
from game.rules.combat.guards import sleepers, waking_with, would_notice
from game.rules.data.definitions import Art, Effect, Weapon
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Scenario, allied_sides, name_key
from game.rules.data.techniques import Technique
from game.rules.flow import goals
from game.rules.flow.arrivals import next_to_arrive
from game.rules.rolls.checks import Payment
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.rules.warbands.warband import is_hired
from game.ui.kit import theme
from game.ui.kit.lettering import Span


def map_text(words: Words, tiled: TiledMap, name: str, fallback: str) -> str:
    """A map's title or briefing in the player's language, if the map has that."""
    wanted = f"{name}_{words.language}"
    return next((str(v) for k, v in tiled.properties.items() if k.strip().lower() == wanted), fallback)


def map_title(words: Words, path: Path) -> str:
    """For a list. Without a title, it is the file's name."""
    titles = map_titles(path)
    return titles.get(f"title_{words.language}") or words.own("title", titles.get("title") or path.stem)


def unit_name(words: Words, battle: Battle, unit: Unit) -> str:
    """Its own name; failing that its creature's, numbered if its first side has several."""
    if unit.name:
        given = battle.scenario.texts.get(name_key(unit.name, words.language))
        return given or (unit.name if is_hired(unit.creature) else words.own("name", unit.name))
    side, kind, placed = battle.placement(unit).side, battle.creature(unit).name, battle.scenario.units
    alike = [
        u.id
        for u in battle.units
        if placed[u.id].side == side and not u.name and battle.creature(u).name == kind
    ]
    name = words.name(battle.creature(unit))
    return f"{name} {alike.index(unit.id) + 1}" if len(alike) > 1 else name


def unit_span(words: Words, battle: Battle, unit: int) -> Span:
    who = battle.units[unit]
    return Span(unit_name(words, battle, who), theme.side_style(who.side).light, "bold")


def seat_name(words: Words, side: int, scenario: Scenario | None = None, seat: Seat | None = None) -> str:
    """What its player calls the side; failing that what the map does, or its colour.

    A name may be singular or plural, so no entry that takes one has a verb that must agree with it.
    """
    mapped = words.pick(scenario.texts, f"side_{side}_name") if scenario else ""
    return (seat.name.strip() if seat else "") or mapped or words(f"side.{(side - 1) % 8 + 1}")


def side_name(words: Words, match: Match, side: int) -> str:
    return seat_name(words, side, match.battle.scenario, match.seats.get(side))


def team_name(words: Words, match: Match, side: int) -> str:
    """By its sides that have units which came, or are due."""
    present = {unit.side for unit in match.battle.units if unit.status != "absent" or unit.in_play}
    sides = [each for each in allied_sides(match.battle.teams, side) if each in present] or [side]
    *others, last = (side_name(words, match, each) for each in sides)
    return words("team.and", first=words.join(others), last=last) if others else last


def winner_text(words: Words, match: Match, key: str = "result.wins") -> str:
    """The entry, about the team that has won."""
    result = match.battle.result
    return words(key, side=team_name(words, match, (result and result.winner) or PROTAGONIST))


def names_text(words: Words, battle: Battle, units: Iterable[Unit]) -> str:
    return words.join([unit_name(words, battle, unit) for unit in units])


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
    team, objective = battle.team_of(side), battle.scenario.objective
    if not (own := own_objective(words, battle, team)):
        return stock_objective(words, battle, team)
    done, count = _progress(battle, team) if objective in ("hold", "escape") else (0, 0)
    return words("objective.progress", text=own, done=done, count=count) if count > 1 else own


def own_objective(words: Words, battle: Battle, team: int) -> str:
    """The latest line that the map or one of its events has given. It speaks to side 1's team alone."""
    scenario = battle.scenario
    sources = [*(scenario.events[number].texts for number in reversed(battle.happened)), scenario.texts]
    lines = (words.pick(texts, "objective_text") for texts in sources)
    return next(filter(None, lines), "") if team == PROTAGONIST else ""


def stock_objective(words: Words, battle: Battle, team: int) -> str:
    scenario, first, (done, count) = battle.scenario, team == PROTAGONIST, _progress(battle, team)
    match scenario.objective:
        case "leader":
            leaders = [unit for unit in battle.units if unit.leader and unit.in_play]
            foes = [unit for unit in leaders if unit.team != team]
            if leaders:
                names = names_text(words, battle, foes or leaders)
                return words("objective.leader" if foes else "objective.protect", names=names)
        case "hold":
            return words("objective.hold", done=done, count=count)
        case "escape" if names := names_text(words, battle, goals.needed_to_escape(battle)):
            key = "objective.bring_and" if count > 1 else "objective.bring"
            return words(key if first else "objective.stop", names=names, done=done, count=count)
        case "escape":
            return words("objective.escape" if first else "objective.stop_escape", done=done, count=count)
        case "survive":
            return words("objective.survive" if first else "objective.overrun", round=scenario.round_limit)
    return words("objective.rout")


def _progress(battle: Battle, team: int) -> tuple[int, int]:
    """The rounds held or the units away, and how many it takes."""
    if battle.scenario.objective == "hold":
        return battle.held_rounds if battle.holder == team else 0, goals.rounds_to_hold(battle)
    needed, count = goals.needed_to_escape(battle), goals.escape_count(battle)
    if len(needed) >= count:
        return sum(unit.status == "escaped" for unit in needed), len(needed)
    return min(count, goals.have_escaped(battle)), count


def arrival_text(words: Words, battle: Battle, side: int) -> str:
    """The next announced arrival, as this side sees it; empty if there is none."""
    if not (coming := next_to_arrive(battle)):
        return ""
    kinds = {"allies" if unit.team == battle.team_of(side) else "enemies" for unit in coming}
    kind = kinds.pop() if len(kinds) == 1 else "mixed"
    return words(f"notice.{kind}", round=coming[0].arrives, count=len(coming))


def move_hazards(words: Words, battle: Battle, unit: Unit, path: Sequence[Square]) -> list[tuple[str, str]]:
    """What the ground would do to the unit at the end of this path, and whom it would wake. With icons."""
    bodies, found = [unit.body.placed(at) for at in path], []
    if damage := battle.ground.damage_to(bodies[-1]):
        kinds = (battle.library.terrain[battle.terrain_at(at)] for at in bodies[-1].squares)
        worst = max(kinds, key=lambda kind: kind.damage)
        key = "label.hazard" if damage < unit.hp else "label.hazard_fells"
        found.append((words(key, what=words.name(worst), count=damage), "fire"))
    noticing = (each for each in sleepers(battle) if any(would_notice(battle, each, body) for body in bodies))
    waking = {each.id for guard in noticing for each in waking_with(battle, guard)}
    if woken := [guard for guard in sleepers(battle) if guard.id in waking]:
        key = "risk.wakes" if len(woken) <= 3 else "label.wakes_many"
        found.append((words(key, names=names_text(words, battle, woken), count=len(woken)), "asleep"))
    return found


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
