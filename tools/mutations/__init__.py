"""Mutated files. Run `python -m tools.mutations --help`."""
