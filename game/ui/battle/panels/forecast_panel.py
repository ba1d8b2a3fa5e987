"""The panel that is open while aiming: the combination, the dice, and exactly what may come of them."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from game.ai.advice.blow_odds import BlowOdds
from game.rules.combat.aiming import takes_a_square
from game.rules.combat.rolling import check_of, modifiers, techniques_of
from game.rules.data.techniques import Technique
from game.rules.rolls.blows import Reaction
from game.turns import legal_commands
from game.turns.forecast import Forecast, healing, queue_after
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.battle.panels import gauges
from game.ui.battle.panels.action_panels import confirm_button, gait_warning, interception_warning
from game.ui.battle.panels.risk import names_of, paint_risk, risk_height, whole_hp
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figures
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen

_LEFT = 18
_RARE = 0.01


def forecast_height(choice: ActionChoice) -> float:
    draft = choice.draft
    return 800 if draft and draft.threat else 700 if draft and draft.forecast else 400


def paint_forecast(pen: Pen, choice: ActionChoice, figures: Figures, confirm: Callable[[], object]) -> None:
    draft, battle, unit, words = choice.draft, choice.battle, choice.unit, pen.words
    technique, width = draft.technique if draft else choice.technique, pen.width - 2 * _LEFT
    assert technique is not None
    pen.frame()
    dice = draft.use.dice if draft else 0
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
        _odds(pen, draft, draft.forecast, y + 34)
        key = "aim.roll" if not draft.moves else "aim.move_first" if draft.cuts_in else "aim.move_and_roll"
        confirm_button(pen, words(key, count=dice), confirm)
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
    if draft.threat:
        damage = draft.blows()[draft.shown].odds.damage
        # Misses are left out, or a long shot that would fell it reads "HP 2 → about 2".
        hurts = sum(ways for value, ways in damage.ways if value)
        change = -sum(min(hp, value) * ways for value, ways in damage.ways) / hurts if hurts else 0
    else:
        change = healing(draft.after_moves, draft.forecast, draft.shown).mean
    widgets.bar(pen, (88, 74, pen.width - 176, 13), max(hp, hp + change) / full, theme.HP, abs(change) / full)
    key = "aim.hp_if_hurt" if draft.threat else "aim.hp"
    text = words(key, hp=hp, after=round(hp + change)) if change else f"{words('stat.hp')} {hp}/{full}"
    pen.caption(text, (pen.width / 2, 100), 13, 160)
    return 120


def _odds(pen: Pen, draft: UseDraft, forecast: Forecast, y: float) -> None:
    """From the dice down to what they leave. The histogram has whatever room is over."""
    words, width, battle = pen.words, pen.width - 2 * _LEFT, draft.after_moves
    blow = draft.blows()[draft.shown] if draft.threat else None
    spread = blow.odds.damage if blow and draft.technique.power is not None else None
    hurts = spread is not None
    if not blow and "heal" in draft.technique.effects:
        spread = healing(battle, forecast, draft.shown)
    notes, risk, worst = _notes(pen, draft, forecast), draft.risk(), draft.risk(at_worst=True)
    notes_top = pen.height - 66 - len(pen.wrap(notes, width, 13)) * pen.line_height(13)
    risk_top = notes_top - risk_height(pen, width, battle, risk, worst) - 6
    pen.paragraph(notes, (_LEFT, notes_top), width, 13, align="centre")
    paint_risk(pen, (_LEFT, risk_top), width, battle, draft.actor, risk, worst)

    dice = gauges.DiceChoice(draft.actor, draft.technique, draft.use.dice, draft.chance, draft.set_dice)
    heading = "odds.dice_to_hurt" if hurts else "odds.dice_to_work"
    gauges.dice_heading(pen, heading, (_LEFT, y), width, dice, words("tip.dice"))
    y = gauges.dice_picker(pen, (_LEFT, y + 15, width, 52), dice, 7, 2 if risk_top - y > 215 else 1) + 4
    chance, first = wording.percent(draft.chance(dice.dice)), words("aim.to_hit" if hurts else "aim.to_work")
    left, middle, right = ((cell.centerx, y + 17) for cell in widgets.columns((_LEFT, y, width, 0), 3, 0))
    gauges.big_number(pen, left if spread else middle, chance, first, 32, theme.GOLD)
    if spread and blow:
        gauges.big_number(pen, middle, whole_hp(spread.mean), words("aim.average"))
        gauges.big_number(pen, right, wording.percent(blow.fells), words("aim.fells"))
    elif spread:
        gauges.big_number(pen, middle, whole_hp(spread.mean), words("aim.healing"))
        gauges.big_number(pen, right, str(spread.most), words("aim.most"))
    y += 56
    if blow and risk_top - y >= 30:
        y = _likely_answer(pen, blow, y)
    room = risk_top - y - 36
    if spread and room >= gauges.LEAST_HISTOGRAM:
        label = words("aim.damage" if blow else "aim.healing")
        widgets.heading(pen, label, (_LEFT, y + 12), width, words("aim.chance"))
        fells_at = blow.attack.target.hp if blow else None
        gauges.histogram(pen, (_LEFT, y + 21, width, room), spread, "#f0a640", fells_at)
    elif not spread and room >= 0:
        text = wording.effects_of(words, battle.library, draft.technique)
        pen.paragraph(text, (_LEFT, y + 4), width, 14, align="centre", most_lines=1 + int(room // 19))


def _likely_answer(pen: Pen, blow: BlowOdds, y: float) -> float:
    """One line, whose tip has the answer to each roll."""
    words, width = pen.words, pen.width - 2 * _LEFT
    chances: dict[Reaction, float] = defaultdict(float)
    lines = [words("tip.odds")]
    for level, chance, defence, dice in blow.answers:
        chances[defence.kind] += chance
        name = words(f"reaction.{defence.kind}")
        answer = words("react.roll", reaction=name, count=dice) if dice else words("react.take_it")
        if chance >= _RARE:
            lines.append(words("odds.against", count=level, chance=wording.percent(chance), answer=answer))
    kind = max(chances, key=chances.__getitem__, default="none")
    if len(blow.attack.defences()) == 1:
        text, lines = words("odds.cannot_answer"), []
    elif kind == "none":
        text = words("odds.unanswered")
    else:
        text = words("odds.likely", reaction=words(f"odds.verb.{kind}"))
    pen.caption(text, (pen.width / 2, y + 9), 13, width)
    pen.spot("term.answers", (_LEFT, y, width, 18), tip="\n".join(lines))
    return y + 20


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
    ahead = draft.cuts_in
    if foes := [unit.id for unit in ahead if unit.is_enemy(draft.actor)]:
        notes.append((words("aim.foes_first", names=names_of(words, battle, foes)), theme.DANGER))
    elif ahead:
        names = names_of(words, battle, [unit.id for unit in ahead])
        notes.append((words("aim.friends_first", names=names), theme.MUTED))
    elif order_of(battle).runs_on_ap:
        queue = queue_after(battle, draft.actor, forecast.paid.ap)
        notes.append((wording.place_text(words, battle, queue, draft.actor), theme.MUTED))
    if "heal" in draft.technique.effects and not healing(draft.after_moves, forecast, draft.shown).most:
        notes.append((words("aim.unhurt"), theme.DANGER))
    if forecast.paid.reserve:
        notes.append((words("cost.debt", count=forecast.paid.reserve), theme.RESERVE))
    if threat and threat.from_behind:
        notes.append((words("aim.from_behind"), theme.GOLD))
    elif threat and (returned := draft.blows()[draft.shown].odds.returned).most:
        notes.append((words("aim.clash_risk", chance=wording.percent(returned.at_least(1))), theme.DANGER))
    if allies := sum(not each.target.is_enemy(draft.actor) for each in forecast.threats):
        notes.append((words("aim.hits_allies", count=allies), theme.DANGER))
    return [Span("\n" * bool(number) + text, colour) for number, (text, colour) in enumerate(notes)]
