"""A battle's state, the commands that it takes, and the events that change it."""
