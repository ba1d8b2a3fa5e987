"""Checks, blows, arts, odds, battle state, commands and events (rules C, D, A, S, V)."""
