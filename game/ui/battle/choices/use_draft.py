"""A use of a technique that the player has not yet confirmed, with the engine's forecast for it."""

from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from game.ai.advice.blow_odds import BlowOdds, blow_odds
from game.ai.advice.danger import Dangers, Risk
from game.ai.advice.defaults import safe_dice, sensible_dice
from game.board.geometry import Square
from game.rules.combat.aiming import takes_a_square
from game.rules.combat.reactions import Attack
from game.rules.combat.rolling import techniques_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.odds import levels
from game.rules.state.commands import Move, Use
from game.rules.state.unit import Unit
from game.turns import legal_commands, refusal
from game.turns.forecast import Forecast, forecast, queue_after
from game.turns.orders import order_of
from game.ui.battle.choices.move_choice import MoveOptions


@lru_cache(maxsize=1)
def dangers_at(move_options: MoveOptions) -> Dangers:
    """One for as long as this unit is choosing, so that nothing is worked out twice."""
    return Dangers(move_options.battle)


class UseDraft:
    """`after_moves` is the battle once `moves` are made. It has a `forecast`, or `refused` says why not.

    Its dice take time to choose, so that waits until `use` is read. Until then `aimed` has the most.
    """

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
        self._danger = dangers_at(move_options).of(unit)
        on_square = takes_a_square(technique)
        dice = max(1, technique.most_dice(unit.purse))
        on = None if on_square or target is None else target.id
        self.aimed = Use(unit.id, dice, technique.weapon, technique.arts, on, square if on_square else None)
        self.direct = refusal(self.battle, self.aimed)
        if not moves and target and self.direct and self.direct.reason in ("out_of_reach", "out_of_sight"):
            moves = move_options.approach(technique, self.aimed, target)
        self.moves, self.after_moves = moves, self.battle
        for move in moves:
            self.after_moves = legal_commands.after_move(self.after_moves, move)
        self.forecast: Forecast | None = None
        self.refused: Refused | None = None
        # Which target the panel shows.
        self.shown = 0
        self._blows: dict[int, list[BlowOdds]] = {}
        self.set_dice(max(1, technique.most_dice(self.actor.purse)))
        if self.forecast:
            hit = self.forecast.aim.targets
            clicked = target.id if target else None
            self.shown = min(
                range(len(hit)), key=lambda n: (not hit[n].is_enemy(unit), hit[n].id != clicked), default=0
            )
        self._has_dice = self.forecast is None

    @property
    def use(self) -> Use:
        if not self._has_dice:
            usual = replace(self.aimed, dice=sensible_dice(self.after_moves, self.aimed))
            if not refusal(self.after_moves, usual):
                self.set_dice(safe_dice(self._danger, self.moves, usual, self.blows))
            self._has_dice = True
        return self.aimed

    @property
    def actor(self) -> Unit:
        return self.after_moves.units[self.aimed.unit]

    @property
    def threat(self) -> Attack | None:
        return self.forecast.threats[self.shown] if self.forecast and self.forecast.threats else None

    @property
    def cuts_in(self) -> list[Unit]:
        """All who would act between the move and the attack, in their order."""
        if not self.moves or not order_of(self.battle).runs_on_ap:
            return []
        queue = queue_after(self.after_moves, self.actor, 0)
        return list(takewhile(lambda unit: unit.id != self.actor.id, queue))

    def set_dice(self, dice: int) -> None:
        """A number that the rules refuse leaves a legal draft as it was."""
        use, self._has_dice = replace(self.aimed, dice=dice), True
        try:
            self.forecast, self.aimed = forecast(self.after_moves, use), use
        except Refused as refused:
            self.refused = None if self.forecast else refused

    def show_next_target(self) -> None:
        if self.forecast:
            self.shown = (self.shown + 1) % len(self.forecast.aim.targets)

    def blows(self, dice: int | None = None) -> list[BlowOdds]:
        """For each target of an attack. Raises Refused for too few dice to reach."""
        dice = dice or self.use.dice
        if dice not in self._blows:
            self._blows[dice] = blow_odds(self.after_moves, replace(self.aimed, dice=dice))
            self._danger.pause()
        return self._blows[dice]

    def chance(self, dice: int) -> float:
        """Of hurting the target that is shown; for what does no damage, of taking effect."""
        assert self.forecast is not None
        if self.threat is None:
            return levels(self.forecast.check._replace(dice=dice)).at_least(1)
        try:
            return self.blows(dice)[self.shown].works
        except Refused:
            return 0

    def risk(self, at_worst: bool = False) -> Risk:
        return self._danger.after(self.moves, self.use, self.blows(), at_worst)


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
        damage = draft.threat.odds(draft.forecast.check, draft.threat.defence("none"), 0).damage.mean
        return True, bool(damage), damage * (1 if draft.moves else 1.5)

    return max(drafts, key=worth, default=None)
