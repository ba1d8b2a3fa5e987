"""Builds the overlay: only what the current choice needs."""

from contextlib import suppress
from functools import lru_cache

from pygame import Vector2

from game.board.geometry import Square
from game.board.sight import sight_line, squares_seen
from game.content.words import Words
from game.records import Match
from game.rules.combat.aiming import dash_reach, obstruction, take_aim, takes_a_square
from game.rules.combat.facing import rear_squares
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.commands import Move
from game.rules.state.events import Declared
from game.rules.state.unit import Unit
from game.turns import legal_commands
from game.turns.forecast import HORIZON
from game.turns.moves import interceptors_along
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.battle.panels.action_panels import gait_warning, move_text
from game.ui.battle.ranges import move_regions
from game.ui.battle.scenario_marks import mark_interaction
from game.ui.common import wording
from game.ui.field.camera import square_of
from game.ui.field.overlay import Ghost, Label, Overlay, Region, box_of, middle_of, square_box
from game.ui.field.picking import unit_at
from game.ui.kit import theme


def unseen_region(battle: Battle, unit: Unit) -> Region:
    ground, (x, y) = battle.ground, unit.at
    near = (
        (x + dx, y + dy)
        for dx in range(-HORIZON, HORIZON + 1)
        for dy in range(abs(dx) - HORIZON, HORIZON + 1 - abs(dx))
    )
    return Region(
        "unseen",
        {square for square in near if square in ground} - squares_seen(battle.board, unit.body, HORIZON),
    )


def mark_place(overlay: Overlay, words: Words, battle: Battle, place: Vector2) -> None:
    """What is under the cursor: a unit's rear, or a shared square."""
    square = square_of(place)
    if square not in battle.ground:
        return
    overlay.cursor = square
    if unit := unit_at(battle, place):
        overlay.glows.setdefault(unit.id, theme.WHITE)
        overlay.regions.append(Region("rear", rear_squares(unit)))
        if len(battle.board.standing[square]) > 1:
            held = square in battle.board.held
            text, colour = ("label.held", theme.DANGER) if held else ("label.shared", theme.TEXT)
            overlay.labels.append(Label(square_box(square), words(text), colour))


def mark_fight(overlay: Overlay, match: Match, unit: Unit, foe: Unit) -> None:
    """The unit that must answer, the one that it answers, and what is under way between them."""
    battle = match.battle
    area = next((event.squares for event in match.latest_first() if isinstance(event, Declared)), ())
    overlay.glows, overlay.chosen = {unit.id: theme.GOLD, foe.id: theme.WHITE}, unit.id
    if battle.march:
        body, ahead = battle.units[battle.march.move.unit].body, battle.march.move.path[battle.march.taken :]
        overlay.trail = [middle_of(body.placed(at)) for at in (body.at, *ahead)]
    elif area:
        overlay.regions.append(Region("area", area))
    elif unit.distance_to(foe) > 1:
        overlay.lines = [sight_line(battle.board, foe.body, unit.body)._replace(blocker=None)]


def mark_choice(
    overlay: Overlay, words: Words, choice: ActionChoice, place: Vector2 | None, bands: bool
) -> None:
    battle, unit = choice.battle, choice.unit
    overlay.glows[unit.id], overlay.chosen = theme.GOLD, unit.id
    if not order_of(battle).runs_on_ap:
        overlay.spent = [
            ally.id for ally in battle.standing(unit.side) if not order_of(battle).has_turn_left(battle, ally)
        ]
    place = place if place is not None and square_of(place) in battle.ground else None
    draft = choice.draft or (choice.draft_at(place) if place is not None else None)
    if choice.mode in ("free", "move") and not choice.draft and bands:
        overlay.regions[:0] = move_regions(choice.move_options, choice.gait)
    elif choice.technique and not choice.draft:
        overlay.regions[:0] = _range_regions(choice, choice.technique)
    if not choice.draft and mark_interaction(overlay, words, choice, place):
        pass
    elif draft:
        if move := choice.pursuit(draft):
            _mark_move(overlay, words, choice, choice.move or move)
        _mark_draft(overlay, words, choice, draft)
    elif choice.move:
        _mark_move(overlay, words, choice, choice.move)
    elif choice.mode in ("free", "move") and place is not None:
        _mark_destination(overlay, words, choice, place)
    elif choice.technique and not takes_a_square(choice.technique):
        for use in legal_commands.uses(
            battle, unit, choice.technique, choice.technique.most_dice(unit.purse)
        ):
            overlay.signs[use.target or 0] = wording.technique_icon(battle.library, choice.technique)
    if not draft and (offer := choice.offer) and offer.forecast:
        for target in offer.forecast.aim.targets:
            overlay.signs.setdefault(target.id, wording.technique_icon(battle.library, offer.technique))
            overlay.glows.setdefault(target.id, theme.WHITE)
    if choice.waypoints and not overlay.trail:
        with suppress(Refused):
            path = choice.move_options.move(choice.waypoints[-1], choice.gait, choice.waypoints[:-1]).path
            overlay.trail = [middle_of(unit.body.placed(at)) for at in (unit.at, *path)]
    overlay.waypoints = [middle_of(unit.body.placed(at)) for at in choice.waypoints]


@lru_cache(maxsize=4)
def _range_regions(choice: ActionChoice, technique: Technique) -> list[Region]:
    battle, unit = choice.battle, choice.unit
    if "dash" in technique.effects:
        ground = battle.ground
        covered = ground.covered(dash_reach(battle, unit, technique).stops(), unit.body.footprint.squares)
        return [Region("near", list(ground.squares(covered)))]
    reach = min(HORIZON, technique.farthest(technique.most_dice(unit.purse)))
    for_area = technique.cover != "sight" and technique.area is not None
    return [Region("range", squares_seen(battle.board, unit.body, reach, for_area))]


def _mark_destination(overlay: Overlay, words: Words, choice: ActionChoice, place: Vector2) -> None:
    other, square = unit_at(choice.battle, place), square_of(place)
    if other and choice.can_switch_to(other):
        if other.id != choice.unit.id:
            key = "label.hand_on" if choice.must_end_turn_for(other) else "label.switch"
            text = words(key, unit=wording.unit_name(words, choice.battle, choice.unit))
            overlay.labels.append(Label(box_of(other.body), text, theme.TEXT, below=True))
        return
    if choice.stays_at(place):
        return
    terrain = choice.battle.library.terrain[choice.battle.terrain_at(square)]
    try:
        move = choice.move_to(place)
    except Refused as refused:
        text, box = words.refusal(refused), square_box(square)
        at = choice.move_options.position_for(place, choice.gait)
        if refused.reason == "terrain" and terrain.blocks:
            text = words("label.terrain", terrain=words.terrain(terrain), why=text)
        elif len(choice.unit.body.squares) > 1 and obstruction(choice.move_options.movement, at):
            # The square itself may be empty, so show the whole body that does not fit.
            body = choice.unit.body.placed(at)
            text, box = words("label.no_room", why=text), box_of(body)
            overlay.regions.append(Region("barred", body.squares))
        overlay.labels.append(Label(box, text, theme.BLOCKED, below=True))
        return
    _mark_move(overlay, words, choice, move)
    if (about := words.about(terrain)) and not terrain.damage:
        text = words("label.terrain", terrain=words.terrain(terrain), why=about)
        overlay.labels.append(
            Label(box_of(choice.unit.body.placed(move.path[-1])), text, theme.MUTED, below=True)
        )


def _mark_path(overlay: Overlay, choice: ActionChoice, moves: tuple[Move, ...], after: Battle) -> Unit:
    body, mover = choice.unit.body, after.units[choice.unit.id]
    path = [at for move in moves for at in move.path]
    overlay.trail = [middle_of(body.placed(at)) for at in (body.at, *path)]
    overlay.ghost = Ghost(mover.body, mover.facing)
    for foe in interceptors_along(choice.battle, choice.unit, path):
        overlay.signs[foe.id] = "intercept"
        overlay.glows[foe.id] = theme.OCCUPIED
    return mover


def _mark_move(overlay: Overlay, words: Words, choice: ActionChoice, move: Move) -> None:
    after = legal_commands.after_move(choice.battle, move)
    mover = _mark_path(overlay, choice, (move,), after)
    box = box_of(mover.body)
    overlay.labels.append(Label(box, move_text(words, choice, move), theme.WHITE, below=True))
    if warning := gait_warning(words, choice.battle, move.unit, move.gait):
        overlay.labels.append(Label(box, warning, below=True))
    if choice.unit.ap and not mover.ap:
        overlay.labels.append(Label(box, words("move.all_ap"), below=True))
    if count := len(overlay.signs):
        overlay.labels.append(
            Label(box, words("label.intercepted", count=count), theme.DANGER, "intercept", True)
        )


def _mark_draft(overlay: Overlay, words: Words, choice: ActionChoice, draft: UseDraft) -> None:
    after_moves, actor, technique = draft.after_moves, draft.actor, draft.technique
    if draft.moves:
        _mark_path(overlay, choice, draft.moves, after_moves)
        text = " + ".join(words(f"gait.{move.gait}") for move in draft.moves)
        text = move_text(words, choice, draft.moves[0]) if len(draft.moves) == 1 else text
        overlay.labels.append(Label(box_of(actor.body), text, theme.WHITE, below=True))
    box = box_of(draft.target.body) if draft.target else square_box(draft.square)
    hidden = draft.direct is not None and draft.direct.reason == "out_of_sight"
    if draft.target and not takes_a_square(technique) and technique.cover != "none":
        line = sight_line(choice.battle.board, choice.unit.body, draft.target.body)
        if hidden and line.blocker:
            overlay.lines.append(line)
            text = _blocked_text(words, after_moves, line.blocker)
            if draft.forecast:
                # The move clears the line, so the label goes on the blocker and the target keeps its odds.
                overlay.labels.append(Label(square_box(line.blocker), text, theme.BLOCKED, below=True))
            else:
                overlay.labels.append(Label(box, text, theme.BLOCKED))
        if draft.forecast and actor.distance_to(draft.target) > 1:
            overlay.lines.append(sight_line(after_moves.board, actor.body, draft.target.body))
    if draft.refused and not (overlay.lines and draft.refused.reason == "out_of_sight"):
        overlay.labels.append(Label(box, words.refusal(draft.refused), theme.BLOCKED))
    try:
        aim = take_aim(after_moves, actor, technique, draft.aimed.dice, draft.aimed.target, draft.aimed.aim)
    except Refused:
        return
    overlay.regions.append(Region("area" if technique.targets == "enemy" else "boon", aim.squares))
    if aim.path:
        overlay.trail = [middle_of(actor.body.placed(at)) for at in (choice.unit.at, *aim.path)]
        overlay.ghost = Ghost(actor.body.placed(aim.path[-1]), actor.facing)
    if draft.forecast is None:
        return
    for target in aim.targets:
        overlay.glows.setdefault(target.id, theme.WHITE)


def _blocked_text(words: Words, battle: Battle, blocker: Square) -> str:
    board = battle.board
    if blocker in board.cores:
        what = wording.unit_name(words, battle, battle.units[board.cores[blocker].id])
    elif blocker in battle.ground.opaque:
        what = words.terrain(battle.library.terrain[battle.terrain_at(blocker)])
    else:
        what = words("label.a_held_square")
    return words("label.blocked", what=what)
