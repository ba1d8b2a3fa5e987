"""A campaign under way: what is stored of it, the steps that it can take, and its file."""
