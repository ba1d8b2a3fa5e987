random.title: Random map
random.another: New
random.any_theme: Any theme
random.any_objective: Any objective
random.field: Field
random.forest: Forest
random.town: Town
random.cave: Cave
random.snow: Snow
random.marsh: Marsh
random.small: Small
random.medium: Medium
random.large: Large
random.seed: "Seed: {seed}"
random.type: Type or paste a seed
random.misspelt: That is not a seed. One looks like “4821”, or “4821 snow 3p”.
random.copy: Copy the seed
random.copied: "Copied: {seed}"
random.save: Save as a map
random.saved: "Saved among your maps as {name}."
random.save_first: Save it as a map first.
tip.random.theme: The kind of country. Press for the next.
tip.random.size: A larger map has larger warbands. Press for the next size.
tip.random.objective: How the battle is won. Press for the next.
tip.random.sides: Three sides fight each for itself, and four fight two against two.
tip.random.another: Another map of this kind, from a new seed.
tip.random.save: Keeps it in the list, with its tiles, so that you can edit it in Tiled or send it to someone.
