effect.protect: takes a blow for an adjacent ally
protect.line: "{foe} strikes {ally}: {what}. Should {unit} step in?"
protect.guard: Step in
protect.none: Stay back
protect.unhurt: "{unit} unhurt"
protect.falls: "{unit} falls"
protect.label: May step in
tip.protect: Step in, and the blow is this unit's to guard. Stay back, and its target answers as usual (D11).
log.protects: "{unit} steps in front of {target}"
refusal.only_protect: Only a guard that protects can answer a blow meant for another
refusal.nobody_to_protect: That art is for a blow meant for an ally
status.protect: "{side}: {unit} may step in"
