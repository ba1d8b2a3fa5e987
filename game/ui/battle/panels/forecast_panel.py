"""The panel that is open while aiming: the combination, the dice, and exactly what may come of them."""

from collections.abc import Callable
from functools import partial

from game.rules.combat.aiming import takes_a_square
from game.rules.combat.reactions import Attack
from game.rules.combat.rolling import check_of, modifiers, techniques_of
from game.rules.data.techniques import Technique
from game.turns import legal_commands
from game.turns.forecast import Forecast, healing, queue_after
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import reactions_to, why_not
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.battle.panels import gauges
from game.ui.battle.panels.action_panels import confirm_button, gait_warning, interception_warning
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figures
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen

_LEFT = 18
_LEAST_HISTOGRAM = 54


def forecast_height(choice: ActionChoice) -> float:
    draft = choice.draft
    return 740 if draft and draft.threat else 640 if draft and draft.forecast else 400


def paint_forecast(pen: Pen, choice: ActionChoice, figures: Figures, confirm: Callable[[], object]) -> None:
    draft, battle, unit, words = choice.draft, choice.battle, choice.unit, pen.words
    technique, width = draft.technique if draft else choice.technique, pen.width - 2 * _LEFT
    assert technique is not None
    pen.frame()
    name = wording.technique_name(words, battle.library, technique.weapon, technique.arts)
    if technique.arts and pen.measure(name, 17, "title") > width - 56:
        # The chips below name the rest.
        weapon, first = technique.weapon, technique.arts[: not technique.weapon]
        base = wording.technique_name(words, battle.library, weapon, first)
        if technique.arts != first:
            name = words("aim.with_arts", what=base, count=len(technique.arts) - len(first))
    pen.title(name, (pen.width / 2, 28), 22, width - 56)
    widgets.close_button(pen, choice.cancel)
    y = _faces(pen, draft, figures) if draft and draft.forecast else 54

    options = techniques_of(battle, unit, "action")
    refusal = partial(legal_commands.technique_refusal, battle, unit)
    y = gauges.chips(pen, (_LEFT, y), width, battle, unit, options, technique, choice.arm, refusal)
    if draft and draft.forecast:
        gauges.numbers_line(
            pen, (_LEFT, y, width, 20), technique, draft.forecast.check, draft.forecast.changes
        )
        _odds(pen, draft, draft.forecast, y + 34, confirm)
        return
    changes = modifiers(battle, unit, technique)
    gauges.numbers_line(pen, (_LEFT, y, width, 20), technique, check_of(technique, 1, changes), changes)
    y = pen.paragraph(_least_cost(pen, technique), (_LEFT, y + 24), width, 14, theme.MUTED, "centre")
    about = words.about(battle.library.arts[technique.arts[-1]]) if technique.arts else ""
    y = pen.paragraph(about, (_LEFT, y + 10), width, 15, align="centre", most_lines=4)
    if draft and draft.refused:
        pen.paragraph(words.refusal(draft.refused), (_LEFT, y + 12), width, 16, theme.DANGER, "centre")
    else:
        wanted = "square" if takes_a_square(technique) else technique.targets
        pen.paragraph(words(f"aim.{wanted}"), (_LEFT, y + 12), width, 16, theme.GOLD, "centre")


def _least_cost(pen: Pen, technique: Technique) -> str:
    text = pen.words("aim.cost", count=technique.least, most=technique.rating)
    return pen.words.join([text, pen.words("cost.mp", count=technique.mp)]) if technique.mp else text


def _faces(pen: Pen, draft: UseDraft, figures: Figures) -> float:
    assert draft.forecast is not None
    battle, words, targets = draft.after_moves, pen.words, draft.forecast.aim.targets
    actor, target, right = draft.actor, targets[draft.shown], pen.width - _LEFT - 60
    pen.portrait(figures.of(battle.library, actor.creature, actor.side), (_LEFT, 50), 60)
    pen.portrait(figures.of(battle.library, target.creature, target.side), (right, 50), 60, left=True)
    pen.badge(actor.side, (_LEFT + 56, 106), 18)
    pen.badge(target.side, (right + 4, 106), 18)
    name = wording.unit_span(words, battle, target.id)
    more = f" ({draft.shown + 1}/{len(targets)})" if len(targets) > 1 else ""
    if more:
        box = 86, 47, pen.width - 172, 24
        widgets.plate(pen, box)
        pen.spot("next_target", box, draft.show_next_target, words("aim.next_target"))
    pen.text(f"→ {name.text}{more}", (pen.width / 2, 59), 16, name.colour, "bold", "centre", 160)
    full, hp = battle.creature(target).hp, target.hp
    if threat := draft.threat:
        damage = draft.odds(threat).damage
        change = -sum(min(hp, value) * ways for value, ways in damage.ways) / damage.total
    else:
        change = healing(draft.after_moves, draft.forecast, draft.shown).mean
    widgets.bar(pen, (88, 74, pen.width - 176, 13), max(hp, hp + change) / full, theme.HP, abs(change) / full)
    text = words("aim.hp", hp=hp, after=round(hp + change)) if change else f"{words('stat.hp')} {hp}/{full}"
    pen.caption(text, (pen.width / 2, 100), 13, 160)
    return 120


def _odds(pen: Pen, draft: UseDraft, forecast: Forecast, y: float, confirm: Callable[[], object]) -> None:
    words, width, threat = pen.words, pen.width - 2 * _LEFT, draft.threat
    chance = partial(draft.chance, threat)
    dice = gauges.DiceChoice(draft.actor, draft.technique, draft.use.dice, chance, draft.set_dice)
    gauges.dice_heading(pen, "dice.yours", (_LEFT, y), width, dice, words("tip.dice"))
    rows = 2 if pen.height - y > 470 else 1
    y = gauges.dice_picker(pen, (_LEFT, y + 15, width, 60), dice, 7, rows) + 14
    notes = _notes(pen, draft, forecast)
    notes_top = pen.height - 66 - len(pen.wrap(notes, width, 13)) * pen.line_height(13)
    spread, fells_at, label = None, None, "aim.healing"
    if threat:
        y = _reactions(pen, draft, threat, y)
        odds, fells_at, label = draft.odds(threat), threat.target.hp, "aim.damage"
        spread = None if draft.technique.power is None else odds.damage
    elif "heal" in draft.technique.effects:
        spread = healing(draft.after_moves, forecast, draft.shown)
    first = words("aim.to_hit" if threat and spread else "aim.to_work")
    gauges.figure(
        pen,
        (_LEFT + 56 if spread else pen.width / 2, y + 15),
        wording.percent(chance()),
        first,
        34,
        theme.GOLD,
    )
    if spread:
        gauges.figure(pen, (pen.width / 2 + 10, y + 15), f"{spread.mean:.1f}", words("aim.average"))
        right = pen.width - _LEFT - 44, y + 15
        if fells_at:
            gauges.figure(pen, right, wording.percent(spread.at_least(fells_at)), words("aim.fells"))
        else:
            gauges.figure(pen, right, str(spread.most), words("aim.most"))
        if notes_top - y - 78 >= _LEAST_HISTOGRAM:
            widgets.heading(pen, words(label), (_LEFT, y + 64), width, words("aim.chance"))
            gauges.histogram(pen, (_LEFT, y + 73, width, notes_top - y - 78), spread, "#f0a640", fells_at)
    else:
        text = wording.effects_of(words, draft.after_moves.library, draft.technique)
        lines = int((notes_top - y - 70) // 19)
        pen.paragraph(text, (_LEFT, y + 64), width, 14, align="centre", most_lines=max(1, lines))
    pen.paragraph(notes, (_LEFT, notes_top), width, 13, align="centre")
    key = "aim.roll" if not draft.moves else "aim.move_first" if draft.cuts_in else "aim.move_and_roll"
    confirm_button(pen, words(key, count=draft.use.dice), confirm)


def _reactions(pen: Pen, draft: UseDraft, threat: Attack, y: float) -> float:
    words, width = pen.words, pen.width - 2 * _LEFT
    defence, dice = draft.answer(threat)
    aside = words("dice.count", count=dice) if dice else ""
    widgets.heading(pen, words("aim.if_reacts"), (_LEFT, y), width, aside)
    if dice:
        again = partial(draft.suppose, defence.kind, dice % defence.most_dice + 1)
        pen.spot("supposed_dice", (pen.width - _LEFT - 70, y - 11, 74, 22), again, words("aim.other_dice"))
    kinds = reactions_to(threat)
    whys = {kind: words.refusal(refused) for kind in kinds if (refused := why_not(threat, kind))}
    labels, tips = words.each("reaction", kinds), words.each("tip", kinds)
    widgets.choice(
        pen,
        "suppose",
        (_LEFT, y + 13, width, 29),
        labels,
        defence.kind,
        draft.suppose,
        tips=tips,
        whys=whys,
        size=14,
    )
    return y + 54


def _notes(pen: Pen, draft: UseDraft, forecast: Forecast) -> list[Span]:
    words, battle, threat = pen.words, draft.after_moves, draft.threat
    notes: list[tuple[str, str]] = []
    if draft.moves:
        gaits = " + ".join(words(f"gait.{move.gait}") for move in draft.moves)
        ap = draft.battle.units[draft.actor.id].ap - draft.actor.ap
        notes.append(
            (words("aim.after_move" if ap else "aim.after_free_move", gait=gaits, ap=ap), theme.MUTED)
        )
    notes += [
        (text, theme.GOLD)
        for move in draft.moves
        if (text := gait_warning(words, draft.battle, draft.actor.id, move.gait))
    ]
    if warning := interception_warning(words, draft.battle, draft.actor.id, draft.moves):
        notes.append((warning, theme.DANGER))
    if other := draft.cuts_in:
        notes.append((words("aim.cuts_in", unit=wording.unit_name(words, battle, other)), theme.DANGER))
    elif order_of(battle).runs_on_ap:
        queue = queue_after(battle, draft.actor, forecast.paid.ap)
        notes.append((wording.place_text(words, battle, queue, draft.actor), theme.MUTED))
    if "heal" in draft.technique.effects and not healing(draft.after_moves, forecast, draft.shown).most:
        notes.append((words("aim.unhurt"), theme.DANGER))
    if forecast.paid.reserve:
        notes.append((words("cost.debt", count=forecast.paid.reserve), theme.RESERVE))
    if threat and threat.from_behind:
        notes.append((words("aim.from_behind"), theme.GOLD))
    elif threat and (returned := draft.odds(threat).returned).most:
        notes.append((words("aim.clash_risk", chance=wording.percent(returned.at_least(1))), theme.DANGER))
    if allies := sum(not each.target.is_enemy(draft.actor) for each in forecast.threats):
        notes.append((words("aim.hits_allies", count=allies), theme.DANGER))
    return [Span("\n" * bool(number) + text, colour) for number, (text, colour) in enumerate(notes)]
