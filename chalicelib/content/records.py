"""One entry of a seed file, whose keys and numbers are read as people write them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, inspect

from chalicelib.content.files import Mistake, Place

Synonyms = Mapping[str, Sequence[str]]
"""For each field, the keys or column names that mean it."""
LONGEST_OPTION = 300  # normalising a long run of accents takes quadratic time


def plain_key(key: str) -> str:
    """Return one spelling for `" Success Rate"`, `"success-rate"` and `"successRate"`."""
    return (key if key.isalnum() else re.sub(r"[\s_\-\u200b]+", "", key)).casefold()


class Record:
    def __init__(self, place: Place, pairs: Iterable[tuple[str, object]]) -> None:
        self.place = place
        self.pairs = list(pairs)

    def get(self, names: Sequence[str]) -> object:
        """Return the value under whichever name is used, or None. Two at once are a mistake."""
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
    """Read a number, quoted or not, with a decimal point or comma."""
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
    return int(convert(value, Annotated[int, between(allowed[0], allowed[-1])], place, field))


@cache
def between(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most)


def fraction(*, per_unit: int, most: int) -> Meta:
    """Describe a number from 0 to `most` that is kept as a count of tenths, say."""
    return Meta(ge=0, le=most * per_unit, extra={"per_unit": per_unit})


def convert(value: object, model: Any, place: Place, field: str) -> Any:
    """Return a value as msgspec reads it, once its spelling has been made plain."""

    def checked(plain: object, rule: str) -> Any:
        try:
            return msgspec.convert(plain, model, strict=False)
        except msgspec.ValidationError:
            raise Mistake(place, f"{field} {rule}, not {shown(value)}") from None

    match inspect.type_info(model):
        case inspect.IntType(ge=least, le=most):
            value = number(value, place, field)
            return checked(str(value), f"must be a whole number from {least} to {most}")
        case inspect.Metadata(inspect.IntType(le=int(most)), extra={"per_unit": per_unit}):
            value = number(value, place, field)
            rule = f"must be from 0 to {most // per_unit} in steps of {Decimal(1) / per_unit}"
            return checked(str(value * per_unit if 0 <= value <= most else value), rule)
        case inspect.StrType(max_length=most):
            text = checked(value, f"must be text of up to {most} characters")
            text = " ".join(unicodedata.normalize("NFC", text).split())
            if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
                raise Mistake(place, f"{field} holds a control character or a broken escape")
            return text
        case inspect.LiteralType():
            options = get_args(model)
            return checked(_option(value, options), f"must be one of {', '.join(options)}")
        case inspect.ListType(inspect.LiteralType()):
            options, chosen = get_args(get_args(model)[0]), []
            listed = value.split(",") if value and isinstance(value, str) else value or []
            for value in listed if isinstance(listed, list) else [listed]:
                chosen += checked([_option(value, options)], f"may hold {', '.join(options)}")
            return list(dict.fromkeys(chosen))
        case inspect.AnyType():
            return value
    raise TypeError(f"A seed file's {field} cannot be of type {model}.")


def _option(value: object, options: Sequence[str]) -> str | None:
    known = {plain_key(option): option for option in options}
    if not isinstance(value, str):
        return None
    return known.get(plain_key(unicodedata.normalize("NFKC", value[:LONGEST_OPTION])))


def shown(value: object) -> str:
    if isinstance(value, Record | list):
        return "an object" if isinstance(value, Record) else "a list"
    return repr(value[:40]) if isinstance(value, str) else str(value).lower()
