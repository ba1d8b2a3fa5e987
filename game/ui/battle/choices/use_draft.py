"""A use of a technique that the player has not yet confirmed, with the engine's forecast for it."""

from dataclasses import replace

from game.ai import likely_answer, sensible_dice
from game.board.geometry import Square
from game.rules.combat.aiming import takes_a_square
from game.rules.combat.reactions import Attack, Defence
from game.rules.combat.rolling import techniques_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.blows import Answer, Reaction
from game.rules.rolls.odds import Odds, levels
from game.rules.state.commands import Move, Use
from game.rules.state.unit import Unit
from game.turns import legal_commands, refusal
from game.turns.forecast import Forecast, forecast, queue_after
from game.turns.orders import order_of
from game.ui.battle.choices.move_choice import MoveOptions


class UseDraft:
    """`after_moves` is the battle once `moves` are made. It has a `forecast`, or `refused` says why not."""

    def __init__(
        self,
        move_options: MoveOptions,
        technique: Technique,
        target: Unit | None,
        square: Square,
        moves: tuple[Move, ...] = (),
    ) -> None:
        self.technique, self.target, self.square = technique, target, square
        self.battle, unit = move_options.battle, move_options.unit
        aimed = takes_a_square(technique)
        dice = max(1, technique.most_dice(unit.purse))
        on = None if aimed or target is None else target.id
        self.use = Use(unit.id, dice, technique.weapon, technique.arts, on, square if aimed else None)
        self.direct = refusal(self.battle, self.use)
        if not moves and target and self.direct and self.direct.reason in ("out_of_reach", "out_of_sight"):
            moves = move_options.approach(technique, self.use, target)
        self.moves, self.after_moves = moves, self.battle
        for move in moves:
            self.after_moves = legal_commands.after_move(self.after_moves, move)
        self.forecast: Forecast | None = None
        self.refused: Refused | None = None
        # Which target the panel shows, and the answer that it supposes; None is the likely one.
        self.shown = 0
        self.supposed: tuple[Defence, int] | None = None
        self.set_dice(max(1, technique.most_dice(self.actor.purse)))
        if self.forecast:
            hit = self.forecast.aim.targets
            clicked = target.id if target else None
            self.shown = min(
                range(len(hit)), key=lambda n: (not hit[n].is_enemy(unit), hit[n].id != clicked), default=0
            )
            self.set_dice(sensible_dice(self.after_moves, self.use))

    @property
    def actor(self) -> Unit:
        return self.after_moves.units[self.use.unit]

    @property
    def threat(self) -> Attack | None:
        return self.forecast.threats[self.shown] if self.forecast and self.forecast.threats else None

    @property
    def cuts_in(self) -> Unit | None:
        """Who would act between the move and the attack."""
        if not self.moves or not order_of(self.battle).runs_on_ap:
            return None
        first = queue_after(self.after_moves, self.actor, 0)[0]
        return None if first.id == self.actor.id else first

    def set_dice(self, dice: int) -> None:
        """A number that the rules refuse leaves a legal draft as it was."""
        use = replace(self.use, dice=dice)
        try:
            self.forecast, self.use = forecast(self.after_moves, use), use
        except Refused as refused:
            self.refused = None if self.forecast else refused

    def show_next_target(self) -> None:
        if self.forecast:
            self.shown, self.supposed = (self.shown + 1) % len(self.forecast.aim.targets), None

    def answer(self, threat: Attack) -> tuple[Defence, int]:
        """The reaction and its dice that the forecast supposes."""
        assert self.forecast is not None
        if self.supposed and self.supposed[0].unit == threat.target.id:
            return self.supposed
        return likely_answer(threat, self.forecast.check)

    def suppose(self, kind: Reaction, dice: int | None = None) -> None:
        if threat := self.threat:
            defence, before = self.answer(threat)
            if defence.kind != kind:
                defence = next(option for option in threat.defences() if option.kind == kind)
            self.supposed = defence, min(defence.most_dice, dice or before or self.use.dice)

    def odds(self, threat: Attack, dice: int | None = None, unanswered: bool = False) -> Odds:
        assert self.forecast is not None
        answer = (Defence(threat.target.id, Answer()), 0) if unanswered else self.answer(threat)
        return threat.odds(self.forecast.check._replace(dice=dice or self.use.dice), *answer)

    def chance(self, threat: Attack | None, dice: int | None = None) -> float:
        """Of hurting the target; for what does no damage, of taking effect."""
        assert self.forecast is not None
        if threat is None:
            return levels(self.forecast.check._replace(dice=dice or self.use.dice)).at_least(1)
        odds = self.odds(threat, dice)
        return odds.lands if self.technique.power is None else odds.damage.at_least(1)


def plain_attack(
    move_options: MoveOptions, target: Unit, square: Square, moves: tuple[Move, ...]
) -> UseDraft | None:
    """What a click on an enemy means: the weapon or single spell that would do most, moving if need be."""
    known = techniques_of(move_options.battle, move_options.unit, "action")
    single = [t for t in known if t.targets == "enemy" and len(t.arts) == (t.weapon is None)]
    drafts = [
        UseDraft(move_options, option, target, square, moves)
        for option in [t for t in single if not t.area] or single
    ]

    def worth(draft: UseDraft) -> tuple[bool, bool, float]:
        if draft.threat is None or draft.forecast is None:
            return False, False, 0
        damage = draft.odds(draft.threat, draft.forecast.most_dice, unanswered=True).damage.mean
        return True, bool(damage), damage * (1 if draft.moves else 1.5)

    return max(drafts, key=worth, default=None)
