"""Saves, files, settings and help, which open over any screen."""
