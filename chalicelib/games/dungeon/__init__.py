"""Dungeon Escape: a turn-based crawler whose runs are kept in MongoDB."""
