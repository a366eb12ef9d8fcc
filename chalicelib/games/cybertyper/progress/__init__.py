"""How a player's typing has gone over time."""
