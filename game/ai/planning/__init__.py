"""Listing and scoring what a unit could do."""
