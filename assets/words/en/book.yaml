title.book: Rules and bestiary
book.rules: Rules
book.bestiary: Bestiary
book.rules_keys: "{left} {right} chapter, {up} {down} scroll"
book.bestiary_keys: "{up} {down} creature"
book.footprint: Footprint
book.size: "Size {count}"
book.squares: "{count} squares"
book.squares.one: 1 square
book.occupied: "{count} occupied"
