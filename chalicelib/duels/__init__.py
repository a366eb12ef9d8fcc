"""Challenging a friend. The code says "duel", since a "challenge" in it is a daily."""
