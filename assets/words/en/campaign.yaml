title.campaign: Campaign
campaign.terms: "{count} battles. Wounds carry over, and every victory brings a rank."
campaign.level: The computer
campaign.begin: New campaign
campaign.saved: Saved
campaign.state: "{level} · {count} days left"
campaign.state.one: "{level} · 1 day left"
campaign.delete: "Delete the campaign “{name}”? It cannot be brought back."
campaign.not_saved: "The campaign was not saved. {why}"
campaign.changed_elsewhere: This campaign has changed in another window. This is where it stands now.
campaign.unreadable: "This battle will not count for its campaign. {why}"
campaign.old_battle: Your campaign is at another camp now, so this battle will not change it.

goal.optional: Optional goal
goal.met: "Goal met: {goal}"
goal.missed: "Goal missed: {goal}"

campaign.days_left: "{count} days left"
campaign.days_left.one: 1 day left
campaign.next: Next battle
campaign.company: Company
campaign.care: Care
campaign.rest: Rest
campaign.beds: "Beds {used}/{given}"
campaign.treatments: "Treatments {used}/{given}"
campaign.watch: "On watch {used}/{given}"
campaign.hospital: Bed
campaign.treated: Treated
campaign.barest: No care
campaign.asleep: Sleep
campaign.awake: Watch
campaign.advice: Each number is what a day would give back, on average.
campaign.under_way: The battle is under way. Resting or changing gear gives it up.
campaign.flaw.no_need: Everyone is fit, so there is no need to rest.
campaign.flaw.no_days: No days are left. March on, or go back to an earlier camp on the road above.
campaign.flaw.beds: "Too many are in bed: this camp has room for {beds}."
campaign.flaw.treatments: "Too many are being treated: this camp can treat {treatments} a day."
campaign.flaw.watch: "Too few are awake: this camp needs {watch} on watch."
campaign.flaw.watch_in_bed: Nobody can keep watch from a bed.
campaign.suggest: Suggest
campaign.rest_a_day: Rest a day
campaign.march: March
campaign.resume: Resume battle
campaign.start_over: Start this camp over
campaign.go_back: Go back
campaign.start_over_text: "Start this camp over? The company will be as it arrived. Days left: {count}."
campaign.go_back_text: "Go back to this camp? The battles since then must be won again. Days left: {count}."

campaign.day: "Day {day}"
campaign.no_roll: No roll needed
campaign.full: Already full
campaign.onward: Onward
campaign.to_camp: Back to camp
campaign.retry: Try again
campaign.summary: "Won on {level}, with {count} days to spare."
campaign.summary.one: "Won on {level}, with 1 day to spare."

campaign.terms.one: One battle.
campaign.list: Campaigns
campaign.open: Open
campaign.none_saved: Nothing yet. A campaign saves itself as you go.
campaign.fallen: A hero who falls
campaign.carried: Is carried off
campaign.mortal: Is lost for good
campaign.coins_left: "{count} coins"
campaign.coins_left.one: 1 coin
campaign.optional: "Optional: {goal}"
campaign.gear: Gear
campaign.pedlar: Pedlar
campaign.options: Options
campaign.a_day: A day of care
campaign.a_night: "A night of {count} hours"
campaign.a_night.one: A night of 1 hour
campaign.first_hour: " … {count} h"
campaign.marches: Marches
campaign.stays: Stays
campaign.must_march: This battle cannot be fought without this hero.
campaign.full_march: "Only {count} may march. Have another stay first."
campaign.march_of: "March with {count} of {most}"
campaign.anew: Begin anew
campaign.fork: The road forks
campaign.this_way: Go this way
campaign.goals_met: "Optional goals met: {count} of {most}"
campaign.spoils.rank: "Every hero reaches rank {count}"
campaign.spoils.recruits: "Joins the company: {what}"
campaign.spoils.loot: "Loot: {what}"
campaign.spoils.reward: "Reward: {what}"
campaign.spoils.pack: "{count} things wait in the pack, under Gear"
campaign.spoils.pack.one: 1 thing waits in the pack, under Gear
campaign.spoils.coins: "{count} coins"
campaign.spoils.coins.one: 1 coin
campaign.spoils.days: "{count} more days of rest"
campaign.spoils.days.one: 1 more day of rest
campaign.spoils.dead: "Lost for good: {what}"
campaign.picks_due: "Choose {count} picks"
campaign.picks_due.one: Choose 1 pick
campaign.new_rank: "{name} reaches rank {count}"
campaign.choose: Choose
campaign.later: Later
campaign.suggested: Suggested
campaign.suggest_picks: "Take all {count} suggested"
campaign.suggest_picks.one: Take the suggested
campaign.suggest_wares: Buy the best
campaign.pick.rating: Rating
campaign.pick.hp: Toughness
campaign.pick.ip: Speed
campaign.pick.mp: Stamina
campaign.pick.art: Art
campaign.pick.trait: Trait
campaign.gain.hp: Stays standing for longer, against steel and spells alike.
campaign.gain.ip: "1 more AP in every round: an earlier turn, another die or another step."
campaign.gain.mp: More arts and spells in each battle.
campaign.gain.dice: "Up to {count} dice in one check."
campaign.gain.mastery: "Mastery: each such check costs {count} AP less."
campaign.gain.difficulty: "Each die now succeeds on {count} or more."
campaign.brings_mp: "It comes with {count} more MP."
campaign.combines.art: Alone and combined
campaign.combines.rating: Arts that roll on it
campaign.more: "and {count} more"
campaign.odds: The odds
campaign.odds.dealt: Best blow
campaign.odds.healed: Healing
campaign.odds.blows_to_fell: Blows withstood
campaign.odds.successes: Successes with every die
campaign.odds.blow: "{chance} · {damage} damage"
campaign.odds.against: "Odds are averages against the next battle's usual foe: {foe}."
campaign.kind: "{creature}, rank {count}"
campaign.carries: Carries
campaign.in_hand: In hand
campaign.restocked: Restocked for each battle
campaign.wield: Wield
campaign.stow: To the pack
campaign.take: Take
campaign.whose: "{what} ({name})"
campaign.tab.arts: Arts
campaign.tab.pack: "Pack ({count})"
campaign.tab.others: From others
campaign.tab.pedlar: Pedlar
campaign.empty.pack: The pack is empty.
campaign.empty.others: Nobody has anything that this hero could use.
campaign.sold: Sold
campaign.too_dear: The company has too few coins.
campaign.no_better: Nothing here would make anyone better off.
campaign.fault.no_hands: This hero cannot hold a weapon.
campaign.fault.no_skill: This hero has no skill with it.
campaign.fault.wears_nothing: This hero wears nothing.
campaign.fault.items: "A hero carries at most {count} more items."
campaign.fault.has: This hero has one already.
campaign.fault.natural: It is part of the body.
campaign.fault.disarmed: A hero must keep one weapon.

tip.campaign.coins: Victories bring coins, and pedlars take them.
tip.campaign.open: Open a .campaign.yaml file. Those in your own folder are listed here.
tip.campaign.carried: After the victory, a fallen hero is back with 1 HP.
tip.campaign.mortal: A fallen hero leaves the company, and its gear goes to the pack.
tip.campaign.options: Change the computer's level, or start this camp over.
tip.campaign.gear: See each hero, and share out the gear.
tip.campaign.pedlar: There is one of each thing, and only at this camp.
tip.campaign.care: Plan a day of rest yourself, and see its dice (S3, S4).
tip.campaign.rest: Spend a day, with the best care for the worst hurt.
tip.campaign.marches: A hero who stays in camp gains its rank too, and is fully rested by the next camp.
tip.campaign.anew: Give up the battle that is under way, and march again.
tip.campaign.suggest_picks: Take the suggested pick for every rank that is due.
tip.campaign.suggest_gear: Give each thing in the pack to whoever gains most by it.
tip.campaign.suggest_wares: Buy what would make somebody better off, the dearest first.
tip.campaign.buy: Buy it for this hero. What it replaces, or what the hero cannot use, goes to the pack.
tip.campaign.combination: The chance that the check succeeds with a round's AP, and the damage on average (A2).
tip.campaign.days: Days of rest, for the whole road. What you spend here is gone for the later camps.
tip.campaign.go_back: "Go back to this camp: {place}"
tip.campaign.hospital: Gives back the Body rating plus Vitality, with no roll (S3). A hero in bed cannot keep watch.
tip.campaign.treated: Gives back the successes of a Body check, plus Vitality (S3).
tip.campaign.barest: Gives back the successes of a Body check that is 1 harder, or 2 under half HP, plus Vitality (S3).
tip.campaign.asleep: Each hour gives back the Spirit rating plus Willpower, with no roll (S4).
tip.campaign.awake: Each hour gives back the successes of a Spirit check, plus Willpower (S4).
tip.campaign.suggest: Give the best care to the worst hurt, and the watch to whoever loses least by it.
tip.campaign.start_over: Take back the days, picks and purchases of this camp.
