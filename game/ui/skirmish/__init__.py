"""Setting up a battle on a map."""
