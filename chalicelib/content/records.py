"""One entry of a seed file, whose keys and numbers are read as people write them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from chalicelib.content.files import Mistake, Place

Synonyms = Mapping[str, Sequence[str]]
"""For each field, the keys or column names that mean it."""


def plain_key(key: str) -> str:
    """`" Success Rate"`, `"success-rate"` and `"successRate"` are one key."""
    return re.sub(r"[\s_\-\u200b]+", "", key).casefold()


class Record:
    def __init__(self, place: Place, pairs: Iterable[tuple[str, object]]) -> None:
        self.place = place
        self.pairs = list(pairs)

    def get(self, names: Sequence[str]) -> object:
        """The value under whichever of the names is used, or None. Two at once are ambiguous."""
        wanted = {plain_key(name) for name in names}
        found = [(key, value) for key, value in self.pairs if plain_key(key) in wanted]
        if len(found) > 1:
            cause = f"{found[0][0]!r} and {found[1][0]!r} both give the {names[0]}; keep one"
            raise Mistake(self.place, cause)
        value = found[0][1] if found else None
        return (value.strip() or None) if isinstance(value, str) else value

    def unknown_keys(self, synonyms: Synonyms) -> list[str]:
        known = {plain_key(name) for names in synonyms.values() for name in names}
        return [key for key, _ in self.pairs if plain_key(key) not in known]


def number(value: object, place: Place, field: str) -> Decimal:
    """A number, quoted or not, with a decimal point or comma."""
    if isinstance(value, int | Decimal) and not isinstance(value, bool):
        return Decimal(value)
    text = value.strip() if isinstance(value, str) else ""
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]\d{3}", text):
        cause = f"{field} {text!r} could be thousands or a fraction; write it without a separator"
        raise Mistake(place, cause)
    if not re.fullmatch(r"[+-]?(\d+([.,]\d*)?|\.\d+)([eE][+-]?\d{1,2})?", text):
        raise Mistake(place, f"{field} must be a number, not {shown(value)}")
    return Decimal(text.replace(",", "."))


def whole_number(value: object, place: Place, field: str, allowed: range) -> int:
    found = number(value, place, field)
    if not allowed[0] <= found <= allowed[-1] or found != int(found):
        cause = f"{field} must be a whole number from {allowed[0]} to {allowed[-1]}, not {found}"
        raise Mistake(place, cause)
    return int(found)


def shown(value: object) -> str:
    if isinstance(value, Record | list):
        return "an object" if isinstance(value, Record) else "a list"
    return repr(value[:40]) if isinstance(value, str) else str(value).lower()
