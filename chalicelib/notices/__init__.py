"""Telling a player what the staff have done to something of theirs."""
