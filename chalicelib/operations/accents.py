"""Keeping text readable in the accent colour, and on it. The console has a twin, `accent.ts`."""

import re

from chalicelib.problems import invalid

PANEL = "#130d28"
# WCAG asks for 4.5. The rest is for the tints of the accent that its text sometimes lies on.
LEAST_CONTRAST = 5.5


def checked(given: str) -> str:
    if not (found := re.fullmatch(r"#?([0-9a-f]{6})", given.strip().lower())):
        raise invalid("accent", "An accent is a colour such as #3df5ff.")
    if (nearest := readable(colour := f"#{found[1]}")) != colour:
        raise invalid("accent", f"{colour} is too dark to read in the arcade. Try {nearest}.")
    return colour


def readable(colour: str) -> str:
    """Return the colour, with as little white mixed in as gives it enough contrast."""
    mixes = (
        "#" + bytes(part + (255 - part) * white // 100 for part in bytes.fromhex(colour[1:])).hex()
        for white in range(101)
    )
    return next(mix for mix in mixes if contrast(mix, PANEL) >= LEAST_CONTRAST)


def contrast(lighter: str, darker: str) -> float:
    return (_luminance(lighter) + 0.05) / (_luminance(darker) + 0.05)


def _luminance(colour: str) -> float:
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
