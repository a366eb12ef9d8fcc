"""Reading word lists: JSON, CSV, or one word a line."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, zip_longest

from chalicelib.content import json_files, tables
from chalicelib.content.files import Findings, Mistake, Place, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.content.records import Record, plain_key, shown, whole_number
from chalicelib.games.cybertyper import store
from chalicelib.games.cybertyper.models import WordEntry
from chalicelib.games.cybertyper.spelling import plain
from chalicelib.games.cybertyper.words import CONTENT_KIND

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
# A word list has no mark of its own, so three telltale keys of another kind outweigh this.
CLAIM = 0.25
WORDLIKE = re.compile(r"[¿¡]?[^\W_][^<>{}=/:|]{0,39}")
LEVELS = range(1, 4)
LEVEL_NAMES = {"easy": 1, "medium": 2, "normal": 2, "hard": 3}
POINTS = range(1, 1001)
MAX_LETTERS = 20
LONGEST_OF_LEVEL = {1: 5, 2: 7}
AWKWARD_LETTERS = "jkqxz"


def level_by_length(word: str) -> int:
    return next((level for level, most in LONGEST_OF_LEVEL.items() if len(word) <= most), 3)


def points_by_difficulty(word: str, level: int) -> int:
    """Return two a letter, one more for each awkward one, and five a level above the first."""
    return 2 * len(word) + sum(letter in AWKWARD_LETTERS for letter in word) + 5 * (level - 1)


def claims(file: SeedFile) -> float:
    """Claim JSON that lists words, a table that names a word column, or lines of short text."""
    try:
        if json_files.is_json(file):
            return CLAIM * _holds_words(json_files.read(file))
        rows = tables.without_header(file, COLUMNS)
    except Mistake:
        return 0.0
    return CLAIM * (rows is None or 2 * sum(map(_wordlike, rows)) >= max(len(rows), 1))


def _wordlike(row: tables.Row) -> bool:
    first = next((cell for cell in row.filled if not cell.isdigit()), "")
    return bool(WORDLIKE.fullmatch(first)) and any(map(str.isalpha, first)) and first.count(" ") < 4


def _holds_words(value: object) -> bool:
    if isinstance(value, list):
        return any(isinstance(v, str) or (isinstance(v, Record) and _has(v, "word")) for v in value)
    if not isinstance(value, Record):
        return False
    inner = [each for _, each in value.pairs if each and isinstance(each, list | Record)]
    return _has(value, "word") or (bool(inner) and all(map(_holds_words, inner)))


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
    if json_files.is_json(file):
        records = list(_json_records(json_files.read(file), file.at(1), findings))
    else:
        records = _sheet(file, findings) or tables.read(file, COLUMNS, findings)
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


def _sheet(file: SeedFile, findings: Findings) -> list[Record]:
    """Read several columns of which none is headed `word`: flash cards, or a grid of words."""
    every_row = tables.without_header(file, COLUMNS) or []
    rows = list(dropwhile(lambda row: len(row.filled) == 1 and " " in row.filled[0], every_row))
    if not any(len(row.filled) > 1 for row in rows):
        return []
    top, place = rows[0], file.at(rows[0].line)
    for title in every_row[: -len(rows)]:
        findings.warnings.append(f"{file.at(title.line)}: {title.filled[0]!r} is taken as a title")
    if 2 * sum(plain_key(cell) in HEADINGS for cell in top.filled) >= max(len(top.filled), 2):
        return _cards(file, rows, findings)
    cells = [(row.line, cell) for row in rows for cell in row.filled]
    columns = zip_longest(*(row.cells for row in rows), fillvalue="")
    levels = any({*map(plain_key, c)} - {""} <= LEVEL_NAMES.keys() for c in columns if any(c))
    if levels or not all(any(map(str.isalpha, cell)) for _, cell in cells):
        cause = "several columns, but no header that names them; add a row with word, level, points"
        raise Mistake(place, cause)
    findings.warnings.append(f"{place}: there is no header, so every cell is taken as a word")
    return [Record(file.at(line), [("word", cell)]) for line, cell in cells]


def _cards(file: SeedFile, rows: list[tables.Row], findings: Findings) -> list[Record]:
    """Take the words from the first column that is no remark, level or points."""
    top, used = rows[0], {*COLUMNS["level"], *COLUMNS["points"]}
    others = [cell for cell in top.filled if plain_key(cell) not in used]
    first = next((cell for cell in others if plain_key(cell) not in REMARKS), None)
    if first is None:
        raise Mistake(file.at(top.line), "no column is headed word")
    passed = ", ".join(repr(cell) for cell in others if cell != first)
    note = f"the words are taken from {first!r}" + (f", passing over {passed}" if passed else "")
    findings.warnings.append(f"{file.at(top.line)}: {note}")
    names = ["word" if cell == first else "" if cell in others else cell for cell in top.cells]
    header = tables.Row(top.line, names)
    return [tables.record(file, header, row) for row in rows if row.cells != top.cells]


def _json_records(value: object, place: Place, findings: Findings) -> Iterator[Record]:
    """Yield a list's entries, which an object may wrap or group by level."""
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
            for record in _json_records(inner, value.place, findings):
                yield _at_level(record, _level(key, value.place))
    elif len(chosen := [pair for pair in lists if plain_key(pair[0]) == "words"] or lists) == 1:
        for key in (key for key, _ in lists if key != chosen[0][0]):
            findings.warnings.append(f"{value.place}: {key!r} is passed over for 'words'")
        yield from _json_records(chosen[0][1], value.place, findings)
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
    if space := re.search(r"\s", word):
        cause = (
            f"{shown(word)} holds {space[0]!r}, so it is a phrase; CyberTyper plays single words"
        )
        raise Mistake(place, cause)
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
        if (usual := unicodedata.normalize("NFKC", entry.word)) != entry.word and usual.isascii():
            findings.warnings.append(f"{place}: {entry.word!r} is not typed as {usual!r}")
        return
    first, first_place = seen[entry.word]
    if first != entry:
        raise Mistake(place, f"{entry.word!r} has another level or points at {first_place}")
    findings.warnings.append(f"{place}: {entry.word!r} repeats {first_place}, and counts once")


WORD_LISTS = ContentKind(
    name=CONTENT_KIND,
    pattern="words_data.json",
    claims=claims,
    parse=parse,
    describe=describe,
    store=store.save_words,
    title="CyberTyper word lists",
)
