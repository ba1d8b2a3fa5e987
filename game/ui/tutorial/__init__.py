"""Six short lessons, played in the real battle screen with a coach beside it."""
