"""Game of Empires: a realm of timed adventures, kept in MongoDB."""
