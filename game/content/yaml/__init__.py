"""YAML files read into checked values, with the line of every fault."""
