"""How a battle goes on and ends: rounds and objectives (rules S, V)."""
