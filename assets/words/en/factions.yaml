about.Rime thrall: A frozen spearman. Two to a square make a wall.
about.Rime hound: Its bite takes the strength out of a limb.
about.Snow wisp: A scrap of blizzard that blows people off things.
about.Frost witch: Calls down hail from the far side of the field.
about.Mammoth: A hill that walks. Its court shelters behind it.
about.Ice worm: Swims under the ice, and comes up bent round its prey.
about.Hoar King: Three hundred years kept waiting, and in no hurry now.
about.Numbing blow: The cold gets in, and the target loses AP.
about.Trample: Flattens all who stand just in front.
about.Frost shell: Ice closes over the guard.
about.Rime edge: A frosted blade that leaves its target stiff and slow.
about.Icicle: A thin dart of ice that finds its way through a ward.
about.Hail: Falls around one square, however far off, and makes all there duck.
about.Frost bind: Ice climbs the target's legs, and bites.
about.Whiteout: A wall of snow that throws back all in front.
about.Stoker: A kobold with a long hook, who likes company in the furnace.
about.Bomber: Throws pots of coals, and is not careful where.
about.Ash priest: Blows on the household's embers, and on its enemies.
about.Salamander: Two squares long, and happiest when both are burning.
about.Slag crab: A wall with claws. The gap between them is not a way in.
about.Drake: A dragon's nephew, with the wings and none of the patience.
about.Drag hook: A hard cast that drags a foe in from four squares off.
about.Blast: The shot bursts, and throws back all around it.
about.Pinch: Cracks armour, and does not let go.
about.Swoop: Knocks the target back, and wheels away.
about.Scorch: A short fan of flame.
about.Slag spit: A gob of slag that sets hard round the target's feet.
about.Kindle: Warms an ally's wounds shut, and gives back a little MP.
about.Elixir: Heals 20 HP, and restores 4 MP.
about.Smoke cake: Heals 13 HP. Best not to ask what is in it.
about.Feint: A blow that lands counts one more success.
about.Long thrust: Reaches over an ally's shoulder, two squares off.
about.Twin shot: Two arrows at once. Each success counts double, but is harder to get.
about.Barbed shot: A barbed head that hampers the target until it is pulled out.
about.Second wind: Catches its breath, on Body.
about.Blessing: Heals twice as much for each success, alone or with another healing spell.
trait.fireproof: Fireproof
tip.fireproof: Fire on the ground does it no harm (E6).
