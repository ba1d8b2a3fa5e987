legend.strike_range: Can strike
legend.move_range: Move
legend.far_range: Farther
tip.strike_range: Where it can go and still attack this round, if only with one die.
tip.move_range: Where it can go. It cannot attack after this move.
tip.far_range: As far as it can go, at the cost of its attack or of a faster gait. Point at a square for the price.
log.fold: Fold the log away
log.unfold: Show the log
