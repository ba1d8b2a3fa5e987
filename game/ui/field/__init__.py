"""The battlefield as drawn: camera, figures, overlays and animation."""
