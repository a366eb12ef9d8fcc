"""Stages that players have proved and shared. Each is a creation, with a ghost and a board."""
