"""The baseline `random`: any legal answer, with no thought."""

from dataclasses import replace
from random import Random

from game.board.geometry import STEPS
from game.board.movement import movement_of
from game.rules.combat.reactions import pending_attack
from game.rules.combat.rolling import technique_of
from game.rules.state.battle import Battle
from game.rules.state.commands import BreakFree, ChooseOrder, Command, Face, Hold, Intercept, Slip, Wait
from game.rules.state.unit import Unit
from game.turns import legal_commands
from game.turns.march import interceptions
from game.turns.moves import open_gaits


def random_command(battle: Battle, rng: Random) -> Command:
    decision = battle.pending
    assert decision is not None
    if decision.kind == "order":
        return ChooseOrder(rng.random() < 0.5)
    unit = battle.units[rng.choice(decision.units)]
    # A free command is drawn as a wish, and given only if unmet: the same draws then cannot repeat for ever.
    if rng.random() < 0.04 and (hold := rng.random() < 0.5) != unit.body.hold:
        return Hold(unit.id, hold)
    match decision.kind:
        case "react":
            defences = pending_attack(battle).defences()
            kind = rng.choice(list(dict.fromkeys(defence.kind for defence in defences)))
            defence = rng.choice([defence for defence in defences if defence.kind == kind])
            return defence.command(rng.randint(1, max(1, defence.most_dice)))
        case "intercept":
            technique = rng.choice(interceptions(battle, unit))
            dice = rng.randint(0, technique.most_dice(unit.purse))
            return Intercept(unit.id, dice, technique.weapon, technique.arts)
        case "slip":
            return Slip(unit.id, rng.randint(0, technique_of(battle, unit, "slip").most_dice(unit.purse)))
    luck = rng.random()
    if luck < 0.02 and (facing := rng.choice(list(STEPS))) != unit.facing:
        return Face(unit.id, facing)
    chosen = _use(battle, unit, rng) if luck < 0.5 else None
    return chosen or (_move(battle, unit, rng) if luck < 0.85 else None) or _other(battle, unit, rng)


def _use(battle: Battle, unit: Unit, rng: Random) -> Command | None:
    if not (techniques := legal_commands.open_techniques(battle, unit)):
        return None
    technique = rng.choice(techniques)
    uses = list(legal_commands.uses(battle, unit, technique, rng.randint(1, technique.most_dice(unit.purse))))
    return rng.choice(uses) if uses else None


def _move(battle: Battle, unit: Unit, rng: Random) -> Command | None:
    if not (gaits := open_gaits(battle, unit)):
        return None
    gait = rng.choice(list(gaits))
    reach = legal_commands.reach_at(movement_of(battle.board, unit.body), gait, gaits[gait])
    stops = reach.movement.stops
    if not (rings := [ring & stops for ring in reach.rings[1:] if ring & stops]):
        return None
    return legal_commands.move_to(reach, gait, rng.choice(list(battle.ground.squares(rng.choice(rings)))))


def _other(battle: Battle, unit: Unit, rng: Random) -> Command:
    command = rng.choice(legal_commands.other_actions(battle, unit))
    if isinstance(command, Wait):
        return replace(command, ap=rng.randint(1, command.ap))
    if isinstance(command, BreakFree):
        return replace(
            command, dice=rng.randint(1, technique_of(battle, unit, "break_free").most_dice(unit.purse))
        )
    return command
