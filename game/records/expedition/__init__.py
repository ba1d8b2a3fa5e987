"""An expedition under way or over: what is stored of a run, its steps, its story and score, and its files."""
