"""The eight Houses. They change no number in any game."""

from msgspec import Struct

from chalicelib.problems import invalid


class House(Struct, frozen=True):
    id: str
    name: str
    motto: str


HOUSES = [
    House("emberwick", "Emberwick", "Still burning"),
    House("tidewell", "Tidewell", "We always come back"),
    House("ironroot", "Ironroot", "Deep and unmoved"),
    House("stormhold", "Stormhold", "Heard before seen"),
    House("owlmoor", "Owlmoor", "Eyes open"),
    House("foxglen", "Foxglen", "There is another way in"),
    House("starfall", "Starfall", "Aim past the sky"),
    House("frostpeak", "Frostpeak", "One more step"),
]


def checked(given: str) -> str:
    ids = [house.id for house in HOUSES]
    if given.strip().lower() not in ids:
        raise invalid("house", f"house must be one of: {', '.join(ids)}.")
    return given.strip().lower()
