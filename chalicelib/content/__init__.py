"""Seed files: reading them as people save them, and the versions that were loaded."""
