"""Reading word lists: JSON, CSV, or one word a line."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from chalicelib.content import json_files, tables
from chalicelib.content.files import Findings, Mistake, Place, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.records import Record, plain_key, shown, whole_number
from chalicelib.games.cybertyper import store
from chalicelib.games.cybertyper.models import WordEntry
from chalicelib.games.cybertyper.words import CONTENT_KIND, plain

COLUMNS = {
    "word": ["word", "text", "words"],
    "level": ["level", "difficulty"],
    "points": ["points", "score", "point"],
}
REMARKS = {"#", "id", "no", "note", "notes", "comment", "meaning", "definition", "category"}
LEVELS = range(1, 4)
LEVEL_NAMES = {"easy": 1, "medium": 2, "normal": 2, "hard": 3}
POINTS = range(1, 1001)
MAX_LETTERS = 20
LONGEST_OF_LEVEL = {1: 5, 2: 7}
AWKWARD_LETTERS = "jkqxz"


def level_by_length(word: str) -> int:
    return next((level for level, most in LONGEST_OF_LEVEL.items() if len(word) <= most), 3)


def points_by_difficulty(word: str, level: int) -> int:
    """Two a letter, one more for each awkward letter, and five for each level above the first."""
    return 2 * len(word) + sum(letter in AWKWARD_LETTERS for letter in word) + 5 * (level - 1)


def parse(files: Sequence[SeedFile], findings: Findings) -> list[WordEntry]:
    seen: dict[str, tuple[WordEntry, Place]] = {}
    for file in files:
        try:
            records = _records(file, findings)
        except Mistake as mistake:
            findings.mistakes.append(str(mistake))
            continue
        # A field that some entries have and others lack is more likely lost than left to us.
        given = {field for field in COLUMNS for record in records if _has(record, field)}
        for record in records:
            try:
                _remember(_entry(record, given), record.place, seen, findings)
            except Mistake as mistake:
                findings.mistakes.append(str(mistake))

    words = sorted((entry for entry, _ in seen.values()), key=lambda e: (e.level, e.word))
    if not findings.mistakes:
        for level in sorted(set(LEVELS) - {entry.level for entry in words}):
            findings.warnings.append(f"no word is of level {level}, so it cannot be played")
    return words


def describe(words: list[WordEntry]) -> str:
    sizes = Counter(entry.level for entry in words)
    return f"{len(words)} words ({', '.join(f'level {n}: {sizes[n]}' for n in LEVELS)})"


def _records(file: SeedFile, findings: Findings) -> list[Record]:
    if file.suffix == ".json" or file.text().lstrip().startswith(("[", "{")):
        records = list(_json_records(json_files.read(file), file.at(1)))
    else:
        records = tables.read(file, COLUMNS, findings)
    if not records:
        raise Mistake(file.at(1), "the file holds no words")
    unknown = {key: r.place for r in reversed(records) for key in r.unknown_keys(COLUMNS)}
    absent = [field for field in COLUMNS if not any(_has(record, field) for record in records)]
    for key, place in unknown.items():
        if absent and plain_key(key) not in REMARKS:  # it may be that field, misspelt
            cause = f"{key!r} is unknown and there is no {absent[0]}; rename it or remove it"
            raise Mistake(place, cause)
        findings.warnings.append(f"{place}: {key!r} is not used")
    return records


def _json_records(value: object, place: Place) -> Iterator[Record]:
    """A list of entries, which an object may wrap or group by level."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, json_files.Text):
                item = Record(item.place, [("word", item)])
            if not isinstance(item, Record):
                cause = f"the next entry must be a word or an object, not {shown(item)}"
                raise Mistake(place, cause)
            place = item.place
            yield item
        return
    if not isinstance(value, Record):
        raise Mistake(place, f"expected a list of words, not {shown(value)}")
    lists = [(key, inner) for key, inner in value.pairs if isinstance(inner, list | Record)]
    by_level = [(key, inner) for key, inner in lists if _names_a_level(key)]
    if by_level and len(by_level) == len(lists):
        for key, inner in by_level:
            for record in _json_records(inner, value.place):
                yield _at_level(record, _level(key, value.place))
    elif len(lists) == 1:
        yield from _json_records(lists[0][1], value.place)
    elif lists:
        keys = ", ".join(repr(key) for key, _ in lists)
        raise Mistake(value.place, f"any of {keys} could be the word list; keep one")
    else:
        yield value


def _at_level(record: Record, level: int) -> Record:
    own = record.get(COLUMNS["level"])
    if own is None:
        return Record(record.place, [*record.pairs, ("level", level)])
    if _level(own, record.place) != level:
        raise Mistake(record.place, f"level {shown(own)} is listed under level {level}")
    return record


def _has(record: Record, field: str) -> bool:
    return any(plain_key(key) in COLUMNS[field] for key, _ in record.pairs)


def _entry(record: Record, given: set[str]) -> WordEntry:
    values = {field: record.get(names) for field, names in COLUMNS.items()}
    for field, value in values.items():
        if value is None and (field in given or field == "word"):
            raise Mistake(record.place, f"{field} is missing")
    word = _word(values["word"], record.place)
    level = _level(values["level"], record.place) if "level" in given else level_by_length(word)
    if "points" not in given:
        return WordEntry(word, level, points_by_difficulty(word, level))
    return WordEntry(word, level, whole_number(values["points"], record.place, "points", POINTS))


def _word(value: object, place: Place) -> str:
    if not isinstance(value, str):
        raise Mistake(place, f"word must be text in quotes, not {shown(value)}")
    word = plain(value.replace("’", "'"))
    if len(word) > MAX_LETTERS:
        raise Mistake(place, f"{shown(word)} is longer than {MAX_LETTERS} letters")
    for character in word[0] + word[1:-1].replace("-", "").replace("'", "") + word[-1]:
        if unicodedata.category(character)[0] not in "LMN":
            cause = f"{shown(word)} holds {character!r}; a word is letters, with - or ' inside"
            raise Mistake(place, cause)
    if not any(character.isalpha() for character in word):
        raise Mistake(place, f"{shown(word)} has no letter; is it in the wrong column?")
    return word


def _names_a_level(key: str) -> bool:
    return plain_key(key) in LEVEL_NAMES or bool(re.fullmatch(r"(level)?\d+", plain_key(key)))


def _level(value: object, place: Place) -> int:
    if isinstance(value, str):
        value = LEVEL_NAMES.get(plain_key(value)) or re.sub(r"(?i)^\s*level[\s_-]*", "", value)
    return whole_number(value, place, "level", LEVELS)


def _remember(
    entry: WordEntry, place: Place, seen: dict[str, tuple[WordEntry, Place]], findings: Findings
) -> None:
    if entry.word not in seen:
        seen[entry.word] = entry, place
        return
    first, first_place = seen[entry.word]
    if first != entry:
        raise Mistake(place, f"{entry.word!r} has another level or points at {first_place}")
    findings.warnings.append(f"{place}: {entry.word!r} repeats {first_place}, and counts once")


WORD_LISTS = ContentKind(
    name=CONTENT_KIND,
    pattern="words_data.json",
    claims=lambda file: True,
    parse=parse,
    describe=describe,
    store=store.save_words,
)
