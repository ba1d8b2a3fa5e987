"""Recovery between battles (S3-S5)."""
