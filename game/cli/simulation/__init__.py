"""The parts of `simulate`: one game, many processes, the sums and the report."""
