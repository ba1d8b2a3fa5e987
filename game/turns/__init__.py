"""The turn controller and the two turn orders (rules T, P)."""
