"""How the screen shows what a scenario makes happen (E2-E6): where to look, a word and a sound."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.board.geometry import Square
from game.content.words import Words
from game.rules.data.library import Library
from game.rules.state import events as ev
from game.rules.state.apply import apply
from game.rules.state.battle import Battle
from game.ui.field import visual_effects
from game.ui.field.overlay import box_around, box_of, square_box
from game.ui.field.stage import Stage, Tween
from game.ui.kit import theme

_CAMERA_MS = 350


class Callout(NamedTuple):
    """The `squares` light up. It holds play up for `ms`."""

    box: FRect
    text: str
    colour: str
    sound: str
    ms: float = 600
    size: int = 21
    squares: Sequence[Square] = ()


def callout_of(words: Words, battle: Battle, event: ev.Event) -> Callout | None:
    """The battle is as it was before the event."""
    match event:
        case ev.Arrived() | ev.Relocated():
            unit = battle.units[event.unit]
            body, colour = unit.body.placed(event.at), theme.side_style(unit.side).light
            if isinstance(event, ev.Relocated):
                return Callout(box_of(body), words("float.makes_way"), theme.TEXT, "step", 400)
            return Callout(box_of(body), words("float.arrives"), colour, "arrival", squares=body.squares)
        case ev.Joined() if (unit := battle.units[event.unit]).on_board:
            colour = theme.side_style(event.side).light
            return Callout(box_of(unit.body), words("float.joins"), colour, "handover", 800)
        case ev.Woke() if (unit := battle.units[event.unit]).on_board:
            return Callout(box_of(unit.body), words("float.woke"), theme.PRESENT, "alarm")
        case ev.HurtByHazard():
            body, what = battle.units[event.unit].body, words.name(battle.library.terrain[event.terrain])
            text = words("float.hazard", what=what, count=event.damage)
            return Callout(box_of(body), text, theme.DANGER, "hit", size=28, squares=body.squares)
        case ev.Received():
            text = words("float.gets", what=gifts_text(words, battle.library, event.gifts))
            return Callout(box_of(battle.units[event.unit].body), text[:80], theme.GOLD, "gift", 900)
        case ev.Interacted(kind="chest"):
            return Callout(square_box(event.at), words("float.opens"), theme.TEXT, "chest", 450)
        case ev.Interacted(kind="lever"):
            return Callout(square_box(event.at), words("float.lever"), theme.TEXT, "lever")
        case ev.ThingSet():
            return _coming_or_going(words, battle, event)
    return None


def act_out(stage: Stage, battle: Battle, event: ev.Event, callout: Callout, again: bool) -> Iterator[Tween]:
    """It applies the event once the camera is there. One like the last, `again`, is brief and silent."""
    box, text, colour, sound, ms, size, squares = callout
    stage.follow(box.inflate(1, 1))
    yield Tween(0 if stage.sees(box) else _CAMERA_MS)
    apply(battle, event)
    if not again:
        stage.sound(sound)
    stage.show_moving(visual_effects.sweep(Vector2(box.center), squares, None), 900)
    word = visual_effects.words(
        Vector2(stage.camera.standing(box).midtop), text, colour, size, not stage.shows_motion
    )
    stage.show(word, 1300, over=getattr(event, "unit", None))
    if isinstance(event, ev.Arrived | ev.Relocated):
        yield Tween(250, partial(setattr, stage.pose(battle.units[event.unit]), "opacity"))
    elif isinstance(event, ev.HurtByHazard):
        stage.play_clip(battle.units[event.unit], "hit", 380, start=0.17)
    yield Tween(ms / 3 if again else ms)


def gifts_text(words: Words, library: Library, ids: Sequence[str]) -> str:
    names = Counter(words.name(library.gift(id)) for id in ids)
    return words.join([name if count == 1 else f"{name} ×{count}" for name, count in names.items()])


def _coming_or_going(words: Words, battle: Battle, event: ev.ThingSet) -> Callout | None:
    thing = battle.scenario.things[event.thing]
    squares = thing.squares or [square for square, _ in thing.terrain]
    if not squares:
        return None
    if thing.kind == "door":
        text = words("float.shuts" if event.there else "float.opens")
        return Callout(box_around(squares), text, theme.TEXT, "door", squares=squares)
    absent = tuple({*battle.absent_things} ^ {event.thing})
    after = battle.scenario.terrain_without(absent)
    kinds = Counter(after[at] for at, _ in thing.terrain if after[at] != battle.terrain_at(at))
    text = words.terrain(battle.library.terrain[kinds.most_common(1)[0][0]]) if kinds else ""
    return Callout(
        box_around(squares), text, theme.PRESENT, "rumble" if kinds else "arrival", 800, 24, squares
    )
