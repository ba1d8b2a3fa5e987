"""Packs: finding, loading, checking, making and installing them. docs/packs.md has the rules."""
