"""Marks a scenario's parts on the field: things to use, alert ranges, hazards and the next arrival."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import Vector2

from game.board.body import Body, square_footprint
from game.board.geometry import Square
from game.board.ground import Ground
from game.content.words import Words
from game.rules.combat import guards
from game.rules.combat.interaction import interactions
from game.rules.flow.arrivals import next_to_arrive
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.turns.forecast import HORIZON
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.interact_draft import InteractDraft
from game.ui.battle.panels.action_panels import chore_label, move_text
from game.ui.common import wording
from game.ui.field.camera import square_of
from game.ui.field.overlay import Ghost, Label, Overlay, Pin, Region, box_around, box_of, middle_of
from game.ui.kit import theme


class ScenarioMarks:
    """It keeps the alert range, which is dear to work out, until something changes it."""

    def __init__(self) -> None:
        self._alert = Region("alert", ())
        self._alert_key: tuple[object, ...] = ()

    def mark(self, overlay: Overlay, words: Words, battle: Battle, side: int, is_still: bool) -> None:
        """For this side's eyes, and for what is under the overlay's cursor."""
        overlay.viewer, team, cursor = side, battle.team_of(side), overlay.cursor
        sleepers = [guard for guard in guards.sleepers(battle) if guard.team != team]
        key = team, battle.ground, [guard.body for guard in sleepers]
        sight = key, battle.board.cores, battle.board.held
        if self._alert_key[:1] != (key,) or (is_still and self._alert_key != sight):
            squares = alert_squares(battle, sleepers, team)
            self._alert_key = sight
            # The ground is drawn afresh for a new region.
            self._alert = self._alert if squares == self._alert.squares else Region("alert", squares)
        overlay.regions += [_hazards(battle.ground), self._alert]
        for guard in sleepers:
            if cursor in guard.body.squares:
                overlay.regions.append(Region("watched", alert_squares(battle, [guard], team)))
                text = words("label.asleep", count=battle.placement(guard).alert)
                overlay.labels.append(Label(box_of(guard.body), text, theme.PRESENT, "asleep", True))
        for pin, under, tip in _pins(words, battle, team):
            overlay.pins.append(pin)
            if cursor in under and not overlay.labels:
                overlay.labels.append(Label(pin.box, tip, theme.TEXT, pin.icon, True))
        if overlay.ghost:
            overlay.labels += _warnings(words, battle, overlay.ghost.body, overlay.trail)
        elif (
            cursor
            and cursor in battle.ground
            and not overlay.labels
            and (ground := battle.library.terrain[battle.terrain_at(cursor)]).damage
        ):
            text = words("label.hazard", what=words.name(ground), count=ground.damage)
            overlay.labels.append(Label(box_around([cursor]), text, theme.DANGER, "fire", True))


def alert_squares(battle: Battle, sleepers: list[Unit], team: int) -> set[Square]:
    """Where one of these would notice a small unit of the team."""
    ground, found = battle.ground, set[Square]()
    probe = Body(-1, team, (0, 0), square_footprint(1))
    for guard in sleepers:
        near = ground.bits(guard.body.squares)
        for _ in range(min(HORIZON, battle.placement(guard).alert)):
            near = ground.grown(near)
        fresh = (at for at in ground.squares(near) if at not in found and not ground.is_wall(at))
        found |= {at for at in fresh if guards.would_notice(battle, guard, probe.placed(at))}
    return found


def mark_interaction(overlay: Overlay, words: Words, choice: ActionChoice, place: Vector2 | None) -> bool:
    """The interaction that is proposed, or that a click would propose. Returns whether there is one."""
    try:
        draft = choice.interaction or (None if place is None else choice.interaction_at(place))
    except Refused as refused:
        assert place is not None
        box = box_around([square_of(place)])
        if refused.reason == "locked":
            overlay.labels.append(Label(box, words("label.locked"), theme.BLOCKED, "locked", True))
        else:
            overlay.labels.append(Label(box, words("label.too_far"), theme.BLOCKED, "interact", True))
        return True
    if draft:
        _mark_draft(overlay, words, choice, draft)
    return draft is not None


def _mark_draft(overlay: Overlay, words: Words, choice: ActionChoice, draft: InteractDraft) -> None:
    text = chore_label(words, draft.after, draft.command, words(f"interact.{draft.thing.kind}"))
    overlay.labels.append(Label(box_around(draft.thing.squares), text, theme.GOLD, "interact"))
    if move := draft.move:
        mover = draft.after.units[move.unit]
        overlay.trail = [middle_of(mover.body.placed(at)) for at in (choice.unit.at, *move.path)]
        overlay.ghost = Ghost(mover.body, mover.facing)
        overlay.labels.append(
            Label(box_of(mover.body), move_text(words, choice, move), theme.TEXT, below=True)
        )


@lru_cache(maxsize=2)
def _hazards(ground: Ground) -> Region:
    return Region("hazard", list(ground.squares(ground.hazards)))


def _pins(words: Words, battle: Battle, team: int) -> Iterator[tuple[Pin, tuple[Square, ...], str]]:
    """Each with its squares and its tooltip."""
    own = [unit for unit in battle.standing() if unit.team == team]
    usable = {each for unit in own for each in interactions(battle, unit) if each.squares}
    for each in sorted(usable):
        yield Pin(box_around(each.squares), "interact"), each.squares, words(f"tip.{each.kind}")
    for number, thing in enumerate(battle.scenario.things):
        if thing.locked and thing.squares and battle.is_there(number):
            yield Pin(box_around(thing.squares), "locked"), thing.squares, words("label.locked")
    for unit in next_to_arrive(battle):
        body = unit.body.placed(battle.placement(unit).at)
        tip = words("label.arrives", unit=wording.unit_name(words, battle, unit), round=unit.arrives)
        yield Pin(box_of(body), "arrival", unit.side, str(unit.arrives)), tuple(body.squares), tip


def _warnings(words: Words, battle: Battle, body: Body, trail: list[Vector2]) -> Iterator[Label]:
    """For the move that ends with this body, by way of these places."""
    unit, to_corner = battle.units[body.id], Vector2(body.at) - middle_of(body) + Vector2(0.5)
    path = [square_of(place + to_corner) for place in trail[1:]] or [body.at]
    for text, icon in wording.move_hazards(words, battle, unit, path):
        yield Label(box_of(body), text, theme.DANGER, icon, True)
