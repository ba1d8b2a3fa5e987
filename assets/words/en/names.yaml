# The text in data/ that each `about` was translated from. A mod that says something else keeps its own words.
about.Soldier: Sword and shield, and no weakness to speak of.
about.Knight: Slow to get going, and very hard to get past.
about.Archer: Reaches across the field, as long as she only walks.
about.Mage: Armour is no help against him, and he has none himself.
about.Healer: Keeps the others on their feet.
about.Lancer: Strikes from the second rank, and wins clashes in the open.
about.Scout: Slips through the line to reach a back.
about.Wrestler: Nobody walks past him, and few walk away.
about.Marksman: One great shot a round, from any distance.
about.Spellblade: Cuts through armour, walls and distance alike.
about.War golem: A walking wall for heroes to share a square with.
about.Goblin: Harmless alone, and never alone.
about.Slinger: Pelts from afar, and nets whoever comes close.
about.Shaman: Calls down lightning, and patches up the warband.
about.Wolf: Fast, and drags its prey down.
about.Harpy: Flies over water and pits, strikes, and is gone.
about.Merrow: Dives under anything that floats, and hooks walkers from the water.
about.Cave spider: Climbs over great bodies, has eyes all round, and spins its prey in.
about.Ogre: Hits like a falling tree, and dodges like one.
about.Marsh serpent: Four squares of coils. The middle two block the way and the view.
about.Dragon: Its breath clears a hall, and its body is cover for its servants.
about.Colossus: Nothing stands against it, but it fits through very little.
about.Net: Does no damage, but entangles.
about.Salve: Heals 9 HP.
about.Tonic: Restores 4 MP.
about.Heavy blow: Harder to land, and harder when it does.
about.Flurry: Wild blows that are easy to stop, but each success counts twice.
about.Shove: Drives the target back, out of a doorway or away from a friend.
about.Trip: Takes the target's legs from under it.
about.Piercing thrust: Runs through everything in a line, even a great body.
about.Sweep: One wide swing at all who stand in front.
about.Rift cut: A cut through space itself. No wall or body is cover.
about.Hit and run: Strike, then spring back where nobody can intercept.
about.Hook: Catches a foe three squares off and hauls it in.
about.Weak spot: Finds the gap in the armour.
about.Pinning shot: Makes the target duck, and lose AP.
about.Volley: A handful of arrows falls around one square.
about.Grapple: The target cannot move until it breaks free.
about.Wrestle: Throws the target to the ground.
about.Entangle: Binds the target, which gets less AP until it breaks free.
about.Tumble: An evasion that rolls clear of the attacker.
about.Read the blow: A successful evasion or guard counts one more success.
about.Protect: Guards a blow that was meant for an adjacent ally.
about.Brace: A guard that only half succeeds stops much more.
about.Dash: A burst of speed that nobody can intercept.
about.Slip past: A short dash through occupied squares.
about.Ember: A dart of fire. It flies five squares for each success.
about.Lightning: Strikes all that the caster sees along a line.
about.Fire burst: Flame spreads from one square, around bodies but not walls. Ember makes it fiercer.
about.Starfall: Hard to call down, but it falls around any square within 40, farther than a dart flies.
about.Gust: Does no harm alone, but blows the target back.
about.Brambles: Thorns rise and entangle the target.
about.Flame edge: Sets the blade alight, so that ward counts against it and armour does not.
about.Mend: Closes an ally's wounds.
about.Lantern light: Heals every ally near one square.
about.Fire breath: A cone of flame.
about.Rough ground: A step onto it counts as two.
about.Water: Only swimmers, divers and fliers cross it.
about.Pit: Only fliers cross it.
about.Fire: A step into it counts as two. Stopping or starting a round in it costs 3 HP.
about.Thicket: A step into it counts as two, and it blocks sight.
about.Wall: It blocks movement and sight.
