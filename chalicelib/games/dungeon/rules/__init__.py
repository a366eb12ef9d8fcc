"""The rules of a run. All chance comes from its two keys, so the same moves give the same run."""

# Ten times a long run. It bounds the size of what is stored.
MOST_MOVES = 2000
