# Odds, danger, hints and the reaction bar.
risk.heading: "If {unit} then does no more"
risk.dice: dice to defend
risk.damage: HP to lose
risk.falls: to fall
risk.now: "Could strike it: {names}"
risk.later: "Early next round: {names}"
risk.nobody: Nobody can strike it before its next turn
risk.and_more: "{names} and {count} more"
risk.worst: "If all of them pick it: {chance} to fall"
risk.going_last: "Going last, {unit} has a {chance} chance to fall before its turn."
risk.wakes: "Wakes {names}"
risk.burns: "The ground there takes {count} HP"
risk.label: "{count} dice left · risks {damage} HP · {chance} to fall"
risk.label.one: "1 die left · risks {damage} HP · {chance} to fall"
risk.label_safe: "{count} dice left · out of reach"
risk.label_safe.one: 1 die left · out of reach
risk.label_stay: "{chance} to fall if it stays"
risk.label_other: "{chance} to fall"
risk.whose: "{unit}: {text}"
tip.risk: "What to expect before this unit's turn in the next round, if it does no more in this one. Each enemy picks the target that suits it best, and this unit answers well.\nOn the field, a crosshair marks who could strike it this round, and a clock who could early in the next."
legend.danger_low: 5% or more to fall
legend.danger_high: 20% or more to fall
legend.danger_deadly: 50% or more to fall
tools.threat: Show the chance to fall on each square that this unit can go to
tools.hint: Ask what the computer would do, and why

odds.dice_to_hurt: Dice, and % to hurt it
odds.dice_to_work: Dice, and % to work
odds.likely: "It sees the roll; most likely it will {reaction}"
odds.unanswered: It sees the roll; most likely it will take the blow
odds.cannot_answer: It cannot answer
odds.verb.evade: evade
odds.verb.guard: guard
odds.verb.resist: resist
odds.verb.clash: clash
odds.against: "{count} successes ({chance}): {answer}"
odds.against.one: "1 success ({chance}): {answer}"
tip.odds: "The odds suppose that it answers each roll as the computer would:"

answer.from_front: "{foe} strikes {unit}: {what}"
answer.from_flank: "{foe} strikes {unit} in the flank: {what}"
answer.from_rear: "{foe} strikes {unit} from behind: {what}"
answer.intercept: "{foe} is moving past {unit}. Bar the way?"
answer.slip: "{foe} bars {unit}'s way"
answer.successes: "{count} successes"
answer.successes.one: 1 success
answer.details: Details
answer.fall: fall
answer.escapes: escape
answer.no_dice: no dice
answer.cost: Cost
answer.keeps: "Leaves {count} dice"
answer.keeps.one: Leaves 1 die
answer.deals: "{keeps}, deals {damage}"
answer.falls: "In all, {chance} to fall"
answer.intercept_card: Intercept
answer.intercept_works: Stops it
answer.slip_card: Get past
answer.slip_works: Gets past
answer.slip_fails: "Failing costs {count} AP more"
answer.from_now_on: For this unit from now on
tip.answer.details: Arts and weapons, every outcome, and standing orders
tip.answer.falls: The chance to fall counts this blow and those likely to follow it, until this unit's phase or its turn in the next round.

hint: "Hint: {what}"
because.fell: "strike {unit}, with a {chance} chance to fell it and {kept} left."
because.hurt: "strike {unit}, with a {chance} chance to hurt it and {kept} left."
because.hold: "hinder {unit}, with a {chance} chance and {kept} left."
because.behind: "strike {unit} from behind, where it cannot answer."
because.aid: "help {unit}, who needs it more than any enemy needs a blow."
because.dash: dash, since nobody can intercept that.
because.reach: "move here, to get a blow at {unit}."
because.reach_back: "move behind {unit}, who cannot turn to answer."
because.reach_ally: "move here, to help {unit}."
because.safer: "move here, and the chance to fall drops from {before} to {chance}."
because.goal: "move towards the objective; the chance to fall there is {chance}."
because.close_in: "close in on {unit}; the chance to fall there is {chance}."
because.place: "move here, a better place for the next round; the chance to fall is {chance}."
because.keep: "do no more, and keep {kept} for the blows to come."
because.idle: do no more, since no move or blow would gain anything.
because.answer: "this answer has a {chance} chance to stop the blow, and leaves {kept}."
because.soften: "the blow is hard to stop, but this answer does most against it and leaves {kept}."
because.take: "take the blow, since answering would do less good than keeping {kept}."
because.intercept: intercept, since the mover stands to lose more AP than this unit.
because.let_by: let it pass, since the dice are worth more for defence.
because.slip: try to get past, since stopping costs more than these dice.
because.stop: stop here, since getting past would take too many dice.
because.stand: stand up, since it cannot move and rolls worse while it is down.
because.draw: "draw {what}, the better weapon at this range."
because.use_item: "use {what}, since none of it would be wasted now."
because.interact: use what is beside it, since the way to the objective needs that.
because.break_free: break free, since the hold costs more than the dice.
because.face: "face {what}, since a blow from behind cannot be answered."
because.choose_order: go last, to defend with all your dice and then spend what is left.
