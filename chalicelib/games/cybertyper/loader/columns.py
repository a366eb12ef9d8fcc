"""The fields of an entry, and what files call them."""

import re

from chalicelib.content.files import Place
from chalicelib.content.records import Record, plain_key, whole_number

COLUMNS = {
    "word": ["word", "text", "words"],
    "level": ["level", "difficulty"],
    "points": ["points", "score", "point"],
}
REMARKS = {
    "#", "id", "no", "note", "notes", "comment", "meaning", "definition", "category", "tags",
    "translation", "example", "reading", "back",
}  # fmt: skip
HEADINGS = REMARKS.union(*COLUMNS.values(), ["expression", "term", "front", "phrase", "english"])
LEVELS = range(1, 4)
LEVEL_NAMES = {"easy": 1, "medium": 2, "normal": 2, "hard": 3}


def has(record: Record, field: str) -> bool:
    return any(plain_key(key) in COLUMNS[field] for key, _ in record.pairs)


def level_of(value: object, place: Place) -> int:
    if isinstance(value, str):
        value = LEVEL_NAMES.get(plain_key(value)) or re.sub(r"(?i)^\s*level[\s_-]*", "", value)
    return whole_number(value, place, "level", LEVELS)
