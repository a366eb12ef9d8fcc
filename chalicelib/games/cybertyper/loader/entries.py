"""From a file's records to entries that can be typed, each once."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice

from chalicelib.content.fields import noting
from chalicelib.content.files import Findings, Mistake, Place, SeedFile
from chalicelib.content.records import Record, plain_key, shown, whole_number
from chalicelib.games.cybertyper.lists.models import LONGEST_ENTRY, MOST_ENTRIES, Layout
from chalicelib.games.cybertyper.loader import from_json, from_text
from chalicelib.games.cybertyper.loader.columns import COLUMNS, REMARKS, has, level_of
from chalicelib.games.cybertyper.models import WordEntry
from chalicelib.games.cybertyper.names import JOINERS
from chalicelib.games.cybertyper.spelling import plain

POINTS = range(1, 1001)
LONGEST_OF_LEVEL = {1: 5, 2: 7}
AWKWARD_LETTERS = "jkqxz"
# Composing accents takes quadratic time, so what cannot shrink to an entry is not tried.
LONGEST_AS_WRITTEN = 5 * LONGEST_ENTRY
# Controls, formats, halves of a pair, private use and unassigned.
NOT_CHARACTERS = ("Cc", "Cf", "Cs", "Co", "Cn")
TOO_MANY = f"a list may have {MOST_ENTRIES:,} entries, and this is one more; split the list here"
LOST_LETTER = "\ufffd"


def level_by_length(word: str) -> int:
    return next((level for level, most in LONGEST_OF_LEVEL.items() if len(word) <= most), 3)


def points_by_difficulty(word: str, level: int) -> int:
    """Return two a letter, one more for each awkward one, and five a level above the first."""
    return 2 * len(word) + sum(letter in AWKWARD_LETTERS for letter in word) + 5 * (level - 1)


def read(
    files: Sequence[SeedFile], findings: Findings, layout: Layout = "auto", most: int | None = None
) -> Iterator[tuple[WordEntry, Place]]:
    """Yield each sound entry once, in the files' own order. All else is noted in the findings.

    A file with more than `most` records, repeats included, is refused without reading them.
    """
    seen: dict[str, tuple[WordEntry, Place]] = {}
    for file in files:
        records: list[Record] = []
        with noting(findings):
            records = _records(file, findings, layout, most)
        # A field that some entries have and others lack is more likely lost than left to us.
        given = {field for field in COLUMNS if any(has(record, field) for record in records)}
        for record in records:
            with noting(findings):
                entry = _entry(record, given)
                if entry and _is_new(entry, record.place, seen, findings):
                    yield entry, record.place
        if records and not seen and not findings.mistakes:
            findings.mistakes.append(str(_no_words(file)))


def _no_words(file: SeedFile) -> Mistake:
    return Mistake(file.at(1), "the file holds no words" if file.name else "there are no words")


def _records(file: SeedFile, findings: Findings, layout: Layout, most: int | None) -> list[Record]:
    if layout == "auto" and from_json.is_json(file):
        records = list(islice(from_json.records(file, findings), most and most + 1))
    else:
        records = from_text.records(file, findings, layout)
    if most and len(records) > most:
        raise Mistake(records[MOST_ENTRIES].place, TOO_MANY)
    if not records:
        raise _no_words(file)
    places = {key: record.place for record in reversed(records) for key, _ in record.pairs}
    keys = Record(file.at(1), places.items())
    absent = [field for field in COLUMNS if not has(keys, field)]
    for key in keys.unknown_keys(COLUMNS):
        if absent and plain_key(key) not in REMARKS:  # it may be that field, misspelt
            cause = f"{shown(key)} is unknown and there is no {absent[0]}; rename it or remove it"
            raise Mistake(places[key], cause)
        findings.warnings.append(f"{places[key]}: {shown(key)} is not used")
    return records


def _entry(record: Record, given: set[str]) -> WordEntry | None:
    """Return the entry, or None for a line with nothing to be seen on it."""
    values = {field: record.get(COLUMNS[field]) for field in COLUMNS if field in {"word", *given}}
    for field, value in values.items():
        if value is None:
            raise Mistake(record.place, f"{field} is missing")
    if not (word := _word(values["word"], record.place)):
        return None
    level = level_of(values["level"], record.place) if "level" in given else level_by_length(word)
    if "points" not in given:
        return WordEntry(word, level, points_by_difficulty(word, level))
    return WordEntry(word, level, whole_number(values["points"], record.place, "points", POINTS))


def _word(value: object, place: Place) -> str:
    if not isinstance(value, str):
        raise Mistake(place, f"word must be text in quotes, not {shown(value)}")
    if "\n" in value:
        raise Mistake(place, f"{shown(value)} runs on to the next line; is a quote left open?")
    written = " ".join(value.split())
    word = plain(written) if len(written) <= LONGEST_AS_WRITTEN else written
    if len(word) > LONGEST_ENTRY:
        cause = f"has {len(word)} characters, and an entry may have {LONGEST_ENTRY}"
        raise Mistake(place, f"{shown(written[:30] + '…')} {cause}; shorten it or split it")
    if LOST_LETTER in word:
        raise Mistake(place, f"{shown(word)} has lost a letter; type it again")
    for character in "" if word.isprintable() else word:
        if unicodedata.category(character) in NOT_CHARACTERS and character not in JOINERS:
            cause = f"holds U+{ord(character):04X}, which cannot be seen or typed; type it again"
            raise Mistake(place, f"{shown(word)} {cause}")
    if word and unicodedata.category(word[0]).startswith("M"):
        raise Mistake(place, f"{shown(word)} begins with an accent that has no letter")
    return word


def _is_new(
    entry: WordEntry, place: Place, seen: dict[str, tuple[WordEntry, Place]], findings: Findings
) -> bool:
    word = entry.word
    if word not in seen:
        seen[word] = entry, place
        if not word.isascii() and (note := _hard_to_type(word)):
            findings.warnings.append(f"{place}: {word!r} {note}")
        return True
    first, first_place = seen[word]
    if first != entry:
        raise Mistake(place, f"{word!r} has another level or points at {first_place}")
    findings.warnings.append(f"{place}: {word!r} repeats {first_place}, and counts once")
    return False


def _hard_to_type(word: str) -> str | None:
    if (usual := unicodedata.normalize("NFKC", word)).isascii():
        return f"is not typed as {usual!r}"
    symbol = next((each for each in word if unicodedata.category(each) == "So"), None)
    return symbol and f"holds {symbol}, which most keyboards lack"
