"""The action bar, and the legend above it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.combat.rolling import techniques_of
from game.rules.state.commands import BreakFree, Gait, Stand, Wait
from game.turns import legal_commands
from game.turns.moves import gait_refusal
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice, Mode
from game.ui.battle.choices.interact_draft import drafts_in_reach
from game.ui.battle.panels.action_panels import Attempt, gear_choices, why_refused
from game.ui.battle.ranges import can_strike_after
from game.ui.common import wording
from game.ui.field.flat import face_on
from game.ui.field.overlay import Shading
from game.ui.field.shading import occupied_svg, one_square, present_svg, shaded
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

_LAST_COLUMN = 112


def paint_bar(
    pen: Pen, choice: ActionChoice, rest_all: Callable[[], object], interact: Callable[[], object]
) -> None:
    battle, unit, words, library = choice.battle, choice.unit, pen.words, choice.battle.library
    order = order_of(battle)
    tiles: list[Callable[..., object]] = []
    pen.frame()

    def add(
        id: str,
        icon: str,
        label: str,
        tip: str,
        act: Callable[[], object],
        key: str = "",
        why: str = "",
        on: bool = False,
    ) -> None:
        key = key or (f"slot{len(tiles) + 1}" if len(tiles) < 6 else "")
        tiles.append(
            partial(
                widgets.tile, pen, id, label=label, icon=icon, act=act, chosen=on, key=key, tip=tip, why=why
            )
        )

    def add_mode(mode: Mode, icon: str, key: str = "", why: str = "") -> None:
        """A tile that opens the mode, or closes it again."""
        on = choice.mode == mode
        toggle = partial(choice.set_mode, "free" if on else mode)
        add(key or mode, icon, words(f"bar.{mode}"), words(f"tip.{mode}"), toggle, key, why, on)

    stuck = None if choice.move_options.gaits else gait_refusal(battle, unit, order.gaits[-1])
    add_mode("move", "move", why=words.refusal_tip(stuck))
    current = choice.draft.technique if choice.draft else choice.technique
    known = techniques_of(battle, unit, "action")
    plain, arts = [t for t in known if not t.arts][:2], [t for t in known if t.arts]
    for group in [[technique] for technique in plain] + ([arts] if arts else []):
        refusals = [legal_commands.technique_refusal(battle, unit, technique) for technique in group]
        first = next((t for t, refused in zip(group, refusals, strict=True) if not refused), group[0])
        why = words.refusal_tip(refusals[0]) if all(refusals) else ""
        if not first.arts:
            weapon = library.weapons[first.weapon or ""]
            look = (
                f"weapon.{first.weapon}",
                weapon.icon,
                words.name(weapon),
                wording.weapon_text(words, weapon),
            )
        elif all(technique.magic for technique in arts):
            look = "arts", "spell", words("bar.spells"), words("tip.arts")
        else:
            look = "arts", "arts", words("bar.arts"), words("tip.arts")
        add(*look, partial(choice.arm, first), why=why, on=current in group)
    if unit.prone:
        stand, why = partial(choice.send, Stand(unit.id)), why_refused(pen, choice, Stand(unit.id))
        add("stand", "stand", words("bar.stand"), words("tip.prone"), stand, why=why)
    if unit.grappled or unit.entangled:
        add_mode("break_free", "break_free", why=why_refused(pen, choice, BreakFree(unit.id, 1)))
    if gear_choices(choice):
        add_mode("gear", "item" if unit.items else "swap")
    if drafts_in_reach(choice.move_options):
        look = "interact", "interact", words("bar.interact"), words("tip.interact")
        add(*look, interact, "interact", on=bool(choice.interaction))
    add_mode("face", "face", key="face")
    if not unit.body.hold or any(len(battle.board.standing[square]) > 1 for square in unit.body.squares):
        icon, label = ("hold", "bar.holding") if unit.body.hold else ("none", "bar.letting_by")
        add("hold", icon, words(label), words("tip.hold"), choice.switch_hold, "hold")
    rest = legal_commands.rest(battle, unit).verb
    add("rest", rest, words(f"bar.{rest}"), words(f"tip.{rest}"), choice.rest, "rest")
    last = FRect(pen.width - 12 - _LAST_COLUMN, 11, _LAST_COLUMN, pen.height - 22)
    cells = widgets.columns((12, 11, last.left - 19, last.height), len(tiles), 7)
    for cell, paint in zip(cells, tiles, strict=True):
        paint(box=cell)
    _paint_last_column(pen, last, choice, rest_all)


def _paint_last_column(pen: Pen, box: FRect, choice: ActionChoice, rest_all: Callable[[], object]) -> None:
    words = pen.words
    if not order_of(choice.battle).runs_on_ap:
        label, tip = words("bar.end_phase"), words("tip.end_phase")
        widgets.tile(pen, "rest_all", box, label, "flag", rest_all, key="rest_all", tip=tip)
        return
    upper, on = FRect(box.topleft, (box.width, box.height / 2 - 2)), choice.mode == "wait"
    button = partial(widgets.button, pen, size=14)
    button(
        "delay",
        upper,
        words("bar.delay"),
        partial(choice.set_mode, "free" if on else "wait"),
        "chosen" if on else "plain",
        key="delay",
        tip=words("tip.delay"),
        why=why_refused(pen, choice, Wait(choice.unit.id, 1)),
    )
    lower = upper.move_to(bottom=box.bottom)
    button("rest_all", lower, words("bar.all_wait"), rest_all, key="rest_all", tip=words("tip.all_wait"))


def paint_legend(pen: Pen, choice: ActionChoice, attempt: Attempt) -> None:
    """The gaits, of which a click insists on one, and what the shading means."""
    battle, words, size = choice.battle, pen.words, pen.px(18)
    pen.box((0, 0, pen.width, pen.height), theme.PANEL_FOOT, edge=theme.LINE, opacity=0.94)
    cycle: list[Gait | None] = [None, *choice.move_options.gaits]

    def pick(gait: Gait | None) -> None:
        attempt(partial(choice.set_gait, None if gait == choice.gait else gait))

    widgets.keycap(pen, "gait", (18, 16))
    after = cycle[(cycle.index(choice.gait) + 1) % len(cycle)]
    pen.spot("gait", (6, 4, 24, 24), partial(pick, after), words("tip.gait"), key="gait")
    gaits, width = order_of(battle).gaits, pen.width * 0.41
    whys = {gait: words.refusal_tip(gait_refusal(battle, choice.unit, gait)) for gait in gaits}
    labels, tips = words.each("gait", gaits), words.each("tip", gaits)
    widgets.choice(pen, "gait", (34, 3, width, 26), labels, choice.gait, pick, tips=tips, whys=whys, size=13)
    swatches = {
        "strike_range" if can_strike_after(choice.move_options, choice.gait) else "move_range": shaded(
            "near", face_on(size)
        ),
        "far_range": shaded("far", face_on(size)),
        "present": one_square(present_svg(0, 0), size),
        "occupied": one_square(occupied_svg(0, 0), size),
    }
    x, needs = width + 46, [pen.measure(words(f"legend.{name}"), 13) + 30 for name in swatches]
    stretch = (pen.width - x) / sum(needs)
    for (name, swatch), need in zip(swatches.items(), needs, strict=True):
        pen.box((x, 7, 18, 18), "#557a47", radius=2)
        pen.put(swatch, (x + 9, 16))
        pen.text(words(f"legend.{name}"), (x + 23, 16), 13, room=need * stretch - 26)
        pen.spot(f"term.{name}", (x, 3, need * stretch, 26), tip=words(f"tip.{name}"))
        x += need * stretch


def paint_key(pen: Pen, shadings: list[Shading]) -> None:
    """What the shading means while threat or sight is shown."""
    pen.box((0, 0, pen.width, pen.height), theme.PANEL_FOOT, edge=theme.LINE, opacity=0.94)
    for cell, shading in zip(
        widgets.columns((8, 3, pen.width - 16, 26), len(shadings), 2), shadings, strict=True
    ):
        swatch = FRect(cell.left + 5, 4, 24, 24)
        pen.box(swatch, "#557a47", radius=2)
        pen.put(shaded(shading, face_on(pen.px(24))), swatch.center)
        pen.text(pen.words(f"legend.{shading}"), (swatch.right + 6, 16), 14, room=cell.width - 38)
