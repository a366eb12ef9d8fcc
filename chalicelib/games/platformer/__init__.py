"""Pipe Hopper: a platformer, played in the browser and replayed here."""
