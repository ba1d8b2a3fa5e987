"""What opens over a battle or a replay to say more: a unit's sheet, and the whole log."""
