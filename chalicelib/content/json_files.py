"""JSON in which every object and string remembers its line."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect_right
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from chalicelib.content.files import Mistake, Place, SeedFile
from chalicelib.content.records import Record

# What people write in JSON, of which the parser would say only what it expected instead.
SLIPS = {
    ("//", "/*", "#"): "it has no comments; remove this one",
    ("'", "‘", "“", "”", "„"): 'its quotes are straight and double (")',
}


class Text(str):
    place: Place


def is_json(file: SeedFile) -> bool:
    return file.suffix == ".json" or file.text().lstrip().startswith(("[", "{"))


def read(file: SeedFile) -> object:
    """Parse the file, with objects as `Record`, strings as `Text` and fractions as `Decimal`.

    Several values one after another, as in JSON Lines, come back as a list.
    """
    text = file.text()
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
    decoder = _decoder(lambda index: file.at(bisect_right(line_starts, index)))
    content = re.compile(r"\S")
    values, index = [], 0
    try:
        while start := content.search(text, index):
            value, index = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        slips = (slip for start, slip in SLIPS.items() if text.startswith(start, error.pos))
        cause = f"not valid JSON at column {error.colno}: {next(slips, error.msg)}"
        raise Mistake(file.at(error.lineno), cause) from None
    except (RecursionError, ValueError, ArithmeticError):
        raise Mistake(file.at(1), "the JSON nests too deeply, or holds a huge number") from None
    return values[0] if len(values) == 1 else values


def _decoder(place_of: Callable[[int], Place]) -> json.JSONDecoder:
    """Make a decoder on the pure-Python scanner, the only one whose hooks see positions."""
    decoder: Any = json.JSONDecoder(object_pairs_hook=list, parse_float=Decimal)
    parse_object, parse_string = decoder.parse_object, decoder.parse_string

    def placed_object(start: tuple[str, int], *rest: Any) -> tuple[Record, int]:
        pairs, end = parse_object(start, *rest)
        return Record(place_of(start[1] - 1), pairs), end

    def placed_string(source: str, start: int, strict: bool) -> tuple[Text, int]:
        value, end = parse_string(source, start, strict)
        placed = Text(value)
        placed.place = place_of(start)
        return placed, end

    decoder.parse_object, decoder.parse_string = placed_object, placed_string
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder  # type: ignore[no-any-return]
