"""Finding the entries in JSON."""

import re
from collections.abc import Iterator

from chalicelib.content import json_files
from chalicelib.content.files import Findings, Mistake, Place, SeedFile
from chalicelib.content.records import Record, plain_key, shown
from chalicelib.games.cybertyper.loader.columns import COLUMNS, LEVEL_NAMES, has, level_of

DEEPEST = 5
# An entry such as "[sic]" or "{name}" opens a list of text.
BRACKETED_TEXT = re.compile(r"""\s*[\[{][^\W\d][^\n"',:\[\]{}]*[\]}]""")
# JSON has no comments, and it is better to say so than to take its lines for entries.
COMMENTED = re.compile(r"""\s*+(?:(?://|/\*|#).*\n\s*+)++[\[{]\s*["\[{]""")


def is_json(file: SeedFile) -> bool:
    bracketed = file.suffix != ".json" and BRACKETED_TEXT.match(file.text())
    return not bracketed and (json_files.is_json(file) or bool(COMMENTED.match(file.text())))


def holds_words(value: object, depth: int = 0) -> bool:
    if isinstance(value, list):
        return any(isinstance(v, str) or (isinstance(v, Record) and has(v, "word")) for v in value)
    if not isinstance(value, Record) or depth > DEEPEST:
        return False
    inner = [each for _, each in value.pairs if each and isinstance(each, list | Record)]
    return has(value, "word") or (bool(inner) and all(holds_words(v, depth + 1) for v in inner))


def records(file: SeedFile, findings: Findings) -> Iterator[Record]:
    return _within(json_files.read(file), file.at(1), findings, depth=0)


def _within(value: object, place: Place, findings: Findings, *, depth: int) -> Iterator[Record]:
    """Yield a list's entries, which an object may wrap or group by level."""
    if isinstance(value, list):
        yield from _listed(value, place)
        return
    if not isinstance(value, Record) or depth > DEEPEST:
        raise Mistake(place, f"expected a list of words, not {shown(value)}")
    lists = [(key, inner) for key, inner in value.pairs if isinstance(inner, list | Record)]
    if lists and all(_names_a_level(key) for key, _ in lists):
        for key, inner in lists:
            level = level_of(key, value.place)
            for record in _within(inner, value.place, findings, depth=depth + 1):
                yield _at_level(record, level)
    elif len(chosen := [pair for pair in lists if plain_key(pair[0]) == "words"] or lists) == 1:
        for key in (key for key, _ in lists if key != chosen[0][0]):
            findings.warnings.append(f"{value.place}: {shown(key)} is passed over for 'words'")
        yield from _within(chosen[0][1], value.place, findings, depth=depth + 1)
    elif lists:
        keys = ", ".join(shown(key) for key, _ in lists[:10])
        raise Mistake(value.place, f"any of {keys} could be the word list; keep one")
    else:
        yield value


def _listed(items: list[object], place: Place) -> Iterator[Record]:
    for item in items:
        if isinstance(item, json_files.Text):
            item = Record(item.place, [("word", item)])
        if not isinstance(item, Record):
            cause = f"the next entry must be a word in quotes or an object, not {shown(item)}"
            raise Mistake(place, cause)
        place = item.place
        yield item


def _at_level(record: Record, level: int) -> Record:
    own = record.get(COLUMNS["level"])
    if own is None:
        return Record(record.place, [*record.pairs, ("level", level)])
    if level_of(own, record.place) != level:
        raise Mistake(record.place, f"level {shown(own)} is listed under level {level}")
    return record


def _names_a_level(key: str) -> bool:
    return plain_key(key) in LEVEL_NAMES or bool(re.fullmatch(r"(level)?\d+", plain_key(key)))
