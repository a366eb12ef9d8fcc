"""All that runs on Lambda, and nothing else."""
