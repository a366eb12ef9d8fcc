"""Leaderboards: each player's best, derived from the results table, with exact ranks."""
