"""Makes a folder that runs without Python, and tries it."""
