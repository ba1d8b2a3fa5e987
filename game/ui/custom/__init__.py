"""Custom battles: choosing warbands, buying them, and placing them."""
