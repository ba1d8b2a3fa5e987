title.custom: Custom battle

custom.objective.rout: Rout
custom.objective.leader: Leaders
custom.objective.hold: Hold
custom.objective.escape: Escape
custom.objective.survive: Survive
custom.about.rout: The last side standing wins.
custom.about.leader: Each side names a leader, and is out when that leader falls.
custom.about.hold: "A side wins by holding the goal alone for {count} rounds running."
custom.about.hold.one: A side wins by holding the goal alone when a round ends.
custom.about.escape: "To win, {side} must get half the team to the goal."
custom.about.survive: "To win, {side} must hold out to the end."
custom.limit: "Round {round} is the last."
custom.zones: The warbands take the place of the map's own units. You place yours next.
custom.budget: Points a side
custom.budget_is: "The budget is {count} points"
custom.fewer: Fewer points
custom.more: More points
custom.no_fewer: This is the smallest budget.
custom.no_more: This is the largest budget.
custom.points: "{count} points"
custom.points.one: 1 point
custom.random_name: Random warband
custom.change: Change
custom.whose: "{who}: {why}"
custom.over: "{count} points over budget"
custom.over.one: 1 point over budget
custom.nobody: No creature fits both the zone and the budget.
custom.no_room: "The deploy zone has no room for {who}."
custom.missing: "Missing: {names}. Is a mod not loaded?"
tip.custom.budget: The most that each side's warband may cost, with its gear.
tip.custom.warband: Choose a saved warband, or make a new one.
tip.custom.random: Have the computer buy a warband at random.

custom.warband_for: "A warband for {side}"
custom.new: New warband
custom.adapt: Edit the random one
custom.random: Buy one at random
custom.kept: Your warbands
custom.none_kept: The warbands that you save will be listed here.
custom.choose: Choose
custom.edit: Edit
custom.copy: Copy
custom.delete: Delete
custom.copy_name: "{name} (copy)"

custom.for_hire: For hire
custom.warband: Warband
custom.name_it: Name the warband
custom.unnamed: My warband
custom.name_unit: "{creature} (type a name)"
custom.left: "{count} points left"
custom.left.one: 1 point left
custom.empty: Choose a creature on the left to hire it.
custom.pick: Once you have hired someone, you can name and equip them here.
custom.full: "A warband has at most {count} members."
custom.dismiss: Dismiss
custom.save: Save and use
custom.unsaved: The changes to this warband have not been saved.
custom.changed_elsewhere: That warband has changed in another window, so this one is saved beside it.
custom.sheet: Full sheet
custom.another: Hire another
custom.usual: Usual gear
custom.is_usual: It has its usual gear.
custom.power: Power
custom.multiplier: Multiplier
custom.rolls_on: "{skill} on {count}+"
custom.slot.weapons: Weapons
custom.slot.wears: Armour
custom.slot.items: Items
custom.has_weapons: In hand
custom.has_spare: Spare
custom.has_wears: Worn
custom.has_items: "×{count}"
custom.take_weapons: Wield
custom.take_wears: Wear
custom.take_items: Buy
custom.spare: Spare
custom.sell: Sell
tip.custom.take_weapons: Start the battle with this in hand. A new weapon is traded for the one that is in hand now.
tip.custom.take_wears: A unit wears one suit and one shield. What this replaces is sold.
tip.custom.take_items: An item works once, on its user or an ally next to it (C11).
tip.custom.spare: Carry it as well, to draw in battle. All weapons but the dearest cost a tenth.
tip.custom.sell: Do without it, and have the points back.
custom.fault.not_for_sale: A creature's natural gear can be neither bought nor sold.
custom.fault.no_hands: This creature cannot handle gear.
custom.fault.no_skill: It lacks the skill for that weapon.
custom.fault.wears_nothing: This creature wears no armour.
custom.fault.same_place: It can wear only one suit and one shield.
custom.fault.disarmed: It must keep one weapon.
custom.fault.weapons: "It can carry only {weapons} weapons."
custom.fault.items: "It can carry only {items} items."

custom.deploy: Deployment
custom.how: "Drag a unit to a square in your zone, or click the unit and then the square. With keys, {next} takes up the next unit, the arrows move it, and {confirm} puts it down."
custom.outside: All of it must be in your zone
custom.outside.one: That is outside your zone
custom.promote: Make leader
custom.leads: This unit is the leader.
custom.reset: Reset
custom.unmoved: Everyone is still where they began.
custom.next: Next player
custom.begin: Begin the battle
