"""The computer, and a baseline that plays at random."""
