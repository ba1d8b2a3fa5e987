"""What units do to one another: aiming, rolling, reacting, and the effects (rules C, D, A)."""
