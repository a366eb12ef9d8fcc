"""All that runs on Lambda, and nothing else."""

import gc

# A cold start makes a great many objects that all stay. At the usual threshold, the collector
# would search them again and again, and find nothing.
gc.set_threshold(50_000)
