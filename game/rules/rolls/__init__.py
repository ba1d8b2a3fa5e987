"""Dice, checks, the arithmetic of a blow, and exact odds. None of it knows a battle."""
