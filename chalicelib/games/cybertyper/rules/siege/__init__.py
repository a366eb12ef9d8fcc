"""Siege: waves of enemies at a pace that follows the typist, and then outruns them."""
