"""Every mark that a stage can be drawn with."""

FIRST_MARKS = ".#XB?Mh[]-o*%S~I><c^!@CF=|wsfpKQ"
"""Those that version 1 of the rules knows."""
MARKS = FIRST_MARKS + "WkDjGTAaZ/123456789"
