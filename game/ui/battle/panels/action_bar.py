"""The action bar, and the legend above it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.combat.rolling import techniques_of
from game.rules.state.commands import BreakFree, Gait, Hold, Stand, Wait
from game.turns import legal_commands
from game.turns.moves import gait_refusal
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice, Mode
from game.ui.battle.panels.action_panels import Attempt, gear_choices, why_refused
from game.ui.common import wording
from game.ui.field.overlay import GAIT_SHADING, Shading
from game.ui.field.shading import occupied_svg, one_square, present_svg, shaded
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen


def paint_bar(pen: Pen, choice: ActionChoice) -> None:
    battle, unit, words, library = choice.battle, choice.unit, pen.words, choice.battle.library
    order = order_of(battle)
    tiles: list[Callable[..., object]] = []
    pen.frame()

    def add(
        id: str,
        label: str,
        icon: str,
        act: Callable[[], object],
        on: bool,
        tip: str,
        why: str = "",
        key: str = "",
    ) -> None:
        key = key or (f"slot{len(tiles) + 1}" if len(tiles) < 6 else "")
        tiles.append(
            partial(
                widgets.tile, pen, id, label=label, icon=icon, act=act, chosen=on, key=key, tip=tip, why=why
            )
        )

    def toggle(mode: Mode) -> Callable[[], object]:
        return partial(choice.set_mode, "free" if choice.mode == mode else mode)

    stuck = None if choice.move_options.gaits else gait_refusal(battle, unit, order.gaits[-1])
    add(
        "move",
        words("bar.move"),
        "move",
        toggle("move"),
        choice.mode == "move",
        words("tip.move"),
        words.refusal(stuck) if stuck else "",
    )
    current, known = (
        choice.draft.technique if choice.draft else choice.technique,
        techniques_of(battle, unit, "action"),
    )
    plain, arts = [t for t in known if not t.arts][:2], [t for t in known if t.arts]
    for group in [[technique] for technique in plain] + ([arts] if arts else []):
        refusals = [legal_commands.technique_refusal(battle, unit, technique) for technique in group]
        first = next((t for t, refused in zip(group, refusals, strict=True) if not refused), group[0])
        why = words.refusal(refusals[0]) if refusals[0] and all(refusals) else ""
        if first.arts:
            spells = all(technique.magic for technique in arts)
            id, label, icon, tip = (
                "arts",
                words("bar.spells" if spells else "bar.arts"),
                "spell" if spells else "arts",
                words("tip.arts"),
            )
        else:
            weapon = library.weapons[first.weapon or ""]
            id, label, icon, tip = (
                f"weapon.{first.weapon}",
                words.name(weapon),
                weapon.icon,
                wording.weapon_text(words, weapon),
            )
        add(id, label, icon, partial(choice.arm, first), current in group, tip, why)
    if unit.prone:
        add(
            "stand",
            words("bar.stand"),
            "stand",
            partial(choice.send, Stand(unit.id)),
            False,
            words("tip.prone"),
            why_refused(pen, choice, Stand(unit.id)),
        )
    if unit.grappled or unit.entangled:
        add(
            "break_free",
            words("bar.break_free"),
            "break_free",
            toggle("break_free"),
            choice.mode == "break_free",
            words("tip.break_free"),
            why_refused(pen, choice, BreakFree(unit.id, 1)),
        )
    if gear_choices(choice):
        add(
            "gear",
            words("bar.gear"),
            "item" if unit.items else "swap",
            toggle("gear"),
            choice.mode == "gear",
            words("tip.gear"),
        )
    add(
        "face",
        words("bar.face"),
        "face",
        toggle("face"),
        choice.mode == "face",
        words("tip.face"),
        key="face",
    )
    holds = unit.body.hold
    add(
        "hold",
        words("bar.holding" if holds else "bar.letting_by"),
        "hold" if holds else "none",
        partial(choice.send, Hold(unit.id, not holds)),
        False,
        words("tip.hold"),
        key="hold",
    )
    if isinstance(legal_commands.rest(battle, unit), Wait):
        add(
            "rest",
            words("bar.wait"),
            "wait",
            toggle("wait"),
            choice.mode == "wait",
            words("tip.wait"),
            key="rest",
        )
    else:
        add("rest", words("bar.end_turn"), "end_turn", choice.rest, False, words("tip.end_turn"), key="rest")
    for cell, paint in zip(
        widgets.columns((12, 11, pen.width - 24, pen.height - 22), len(tiles), 7), tiles, strict=True
    ):
        paint(box=cell)


def paint_legend(pen: Pen, choice: ActionChoice, attempt: Attempt) -> None:
    """What the shading means. A click on a gait insists on it."""
    battle, unit, words = choice.battle, choice.unit, pen.words
    gaits = order_of(battle).gaits
    pen.box((0, 0, pen.width, pen.height), theme.PANEL_FOOT, edge=theme.LINE, opacity=0.94)
    cycle: list[Gait | None] = [None, *choice.move_options.gaits]
    after = cycle[(cycle.index(choice.gait) + 1) % len(cycle)]
    widgets.keycap(pen, "gait", (18, 16))
    pen.spot(
        "gait",
        (6, 4, 24, 24),
        partial(attempt, partial(choice.set_gait, after)),
        words("tip.gait"),
        key="gait",
    )
    cells = widgets.columns((36, 3, pen.width - 40, 26), 5, 2)
    for cell, name in zip(cells, (*gaits, "present", "occupied"), strict=True):
        swatch, why, size = FRect(cell.left + 5, 6, 20, 20), "", pen.px(20)
        if gait := next((gait for gait in gaits if gait == name), None):
            refused = gait_refusal(battle, unit, gait)
            why = words.refusal(refused) if refused else ""
            if gait == choice.gait:
                widgets.plate(pen, cell, "chosen")
            pen.box(swatch, "#557a47", radius=2)
            pen.put(shaded(GAIT_SHADING[gait], size), swatch.center)
            pick = partial(attempt, partial(choice.set_gait, None if gait == choice.gait else gait))
            pen.spot(f"gait.{gait}", cell, pick, words(f"tip.{gait}"), why)
        else:
            pen.put(
                one_square(present_svg(0, 0) if name == "present" else occupied_svg(0, 0), size),
                swatch.center,
            )
            pen.spot(f"term.{name}", cell, tip=words(f"tip.{name}"))
        label = words(f"gait.{name}" if gait else f"legend.{name}")
        pen.text(label, (swatch.right + 6, 16), 14, theme.FAINT if why else theme.TEXT, room=cell.width - 34)


def paint_key(pen: Pen, shadings: list[Shading]) -> None:
    """What the shading means while threat or sight is shown."""
    pen.box((0, 0, pen.width, pen.height), theme.PANEL_FOOT, edge=theme.LINE, opacity=0.94)
    for cell, shading in zip(
        widgets.columns((8, 3, pen.width - 16, 26), len(shadings), 2), shadings, strict=True
    ):
        swatch = FRect(cell.left + 5, 4, 24, 24)
        pen.box(swatch, "#557a47", radius=2)
        pen.put(shaded(shading, pen.px(24)), swatch.center)
        pen.text(pen.words(f"legend.{shading}"), (swatch.right + 6, 16), 14, room=cell.width - 38)
