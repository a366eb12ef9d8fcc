"""Word lists: those that players make, and those that come with the game."""
