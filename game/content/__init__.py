"""YAML and Tiled files in, validated definitions out."""
