"""Achievements, which are granted from results and from nothing else."""
