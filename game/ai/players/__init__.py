"""One module for each level."""
