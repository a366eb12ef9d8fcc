"""Clubs: a class or some friends, with their own boards, shelf and contests."""
