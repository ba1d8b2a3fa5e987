"""The `squarehold` command."""
