"""Buying and equipping warbands for custom battles."""
