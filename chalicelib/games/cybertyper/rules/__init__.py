"""CyberTyper's rules: integers and a fixed tick.

All but `replay` and `sequence` are the reference for their TypeScript twins, which have the same
files and names.

A run is changed in place, because an hour's replay is 216,000 ticks.
"""
