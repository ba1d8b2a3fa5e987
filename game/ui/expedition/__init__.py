"""The Expedition's own screens, round those of the campaign."""
