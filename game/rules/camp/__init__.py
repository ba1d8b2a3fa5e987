"""Between battles: recovery (S3-S5), growth, gear, and who marches."""
