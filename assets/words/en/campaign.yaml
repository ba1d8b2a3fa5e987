title.campaign: Campaign
campaign.terms: "{battles} battles, and {days} days of rest to share between them. Wounds and spent MP carry over. A hero who falls is carried off with 1 HP, and you can always go back to an earlier camp."
campaign.level: The computer
campaign.begin: New campaign
campaign.saved: Your campaigns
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

campaign.days_left: days left
campaign.days_left.one: day left
campaign.next: Next battle
campaign.company: Company
campaign.care: A day of care
campaign.rest: An hour of rest
campaign.beds: "Beds {used}/{given}"
campaign.treatments: "Treatments {used}/{given}"
campaign.watch: "On watch {used}/{given}"
campaign.hospital: Bed
campaign.treated: Treated
campaign.barest: No care
campaign.asleep: Sleep
campaign.awake: Watch
campaign.advice: Each number is what a day would give back, on average.
campaign.under_way: The battle is under way. Resting or starting over gives it up.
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
campaign.start_over: Start over
campaign.nothing_to_undo: You have spent no days in this camp.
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

tip.campaign.days: "The whole road has {count} days of rest. What you spend here is gone for the later camps."
tip.campaign.go_back: "Go back to this camp: {place}"
tip.campaign.hospital: Gives back the Body rating plus Vitality, with no roll (S3). A hero in bed cannot keep watch.
tip.campaign.treated: Gives back the successes of a Body check, plus Vitality (S3).
tip.campaign.barest: Gives back the successes of a Body check that is 1 harder, or 2 under half HP, plus Vitality (S3).
tip.campaign.asleep: Gives back the Spirit rating plus Willpower, with no roll (S4).
tip.campaign.awake: Gives back the successes of a Spirit check, plus Willpower (S4).
tip.campaign.suggest: Give the best care to the worst hurt, and the watch to whoever loses least by it.
tip.campaign.start_over: Take back the days spent in this camp, and spend them differently.
