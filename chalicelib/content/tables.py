"""CSV as spreadsheets save it: any of three separators, blank rows, a title above the header."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from chalicelib.content.files import MAX_FILE_BYTES, Findings, Mistake, SeedFile
from chalicelib.content.records import Record, Synonyms, plain_key

SEPARATORS = ",;\t"
HEADER_WITHIN_ROWS = 20
MOST_COLUMNS = 50
LONGEST_HEADER = 1000
# In quotes, "#1 fan" is a value.
QUOTED_HASH = re.compile(r'[\s,;]*"#\w')

# Under the wrong separator, a whole list on one line is one field.
csv.field_size_limit(MAX_FILE_BYTES)


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def named(self) -> list[tuple[int, str]]:
        """Return the position and name of each column that this row, as a header, names."""
        return [(at, cell) for at, cell in enumerate(self.cells) if cell]


def read(file: SeedFile, columns: Synonyms, findings: Findings) -> list[Record]:
    """Return the rows under the header. With none, each line is a value of the first column."""
    key_names = next(iter(columns.values()))
    text = file.text()
    if found := _find_header(file, text, columns):
        separator, header = found
        every_row = list(rows(file, text, separator))
        _check_titles(file, [row for row in every_row if row.line < header.line], header)
        if len(header.filled) == 1:
            note = f"{header.filled[0]!r} is taken as the column's name, not as an entry"
            findings.warnings.append(f"{file.at(header.line)}: {note}")
        names = [plain_key(cell) for cell in header.cells]
        return [
            record(file, header, row)
            for row in every_row
            # Joined exports repeat their header, which in a single column could be an entry.
            if row.line > header.line
            and (len(header.filled) == 1 or [plain_key(cell) for cell in row.cells] != names)
        ]

    records = []
    for row in rows(file, text, ","):
        value = row.filled[0].strip(SEPARATORS)
        if len(row.filled) > 1 or any(separator in value for separator in SEPARATORS):
            wanted = ", ".join("/".join(names) for names in columns.values())
            cause = f"several columns, but no header that names them; add a row with {wanted}"
            raise Mistake(file.at(row.line), cause)
        if value:
            records.append(Record(file.at(row.line), [(key_names[0], value)]))
    return records


def without_header(file: SeedFile, columns: Synonyms) -> list[Row] | None:
    """Return the rows under the separator that splits most of them, or None given a header."""
    text = file.text()
    if _find_header(file, text, columns):
        return None
    text = re.sub(r"\Asep=.\n", "\n", text)  # Excel's own note of the separator
    readings = (list(rows(file, text, separator)) for separator in SEPARATORS)
    return max(readings, key=lambda read: (sum(len(r.filled) > 1 for r in read), -len(read)))


def header_of(file: SeedFile, columns: Synonyms) -> Row | None:
    found = _find_header(file, file.text(), columns)
    return found[1] if found else None


def check_width(file: SeedFile, header: Row) -> None:
    """Refuse a header so wide that reading every row under it would be slow."""
    if len(header.filled) > MOST_COLUMNS:
        cause = f"the header has {len(header.filled)} columns; keep {MOST_COLUMNS} at most"
        raise Mistake(file.at(header.line), cause)
    if sum(map(len, header.filled)) > LONGEST_HEADER:
        cause = f"the header has over {LONGEST_HEADER} characters; shorten its names"
        raise Mistake(file.at(header.line), cause)


def rows(file: SeedFile, text: str, separator: str) -> Iterator[Row]:
    """Yield the rows of this text from the file, without blank ones and comments."""
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            row = Row(line, [cell.strip() for cell in cells])
            # A lone # beside other cells heads a column of row numbers; any other is a comment.
            comment = row.filled[:1] != ["#"] and "".join(row.cells).startswith("#")
            comment = comment and not QUOTED_HASH.match(lines[line - 1])
            if row.filled and not comment:
                yield row
            line = reader.line_num + 1
    except csv.Error as error:
        raise Mistake(file.at(line), f"not valid CSV: {error}") from None


def _find_header(file: SeedFile, text: str, columns: Synonyms) -> tuple[str, Row] | None:
    """Return the row, under any separator, that names the first column and most of the others."""
    key_names = set(next(iter(columns.values())))
    known = {name for names in columns.values() for name in names}
    best, best_score = None, (0, 0)
    for separator in SEPARATORS:
        only_titles_above = True
        for _, row in zip(range(HEADER_WITHIN_ROWS), rows(file, text, separator), strict=False):
            names = [plain_key(cell) for cell in row.filled]
            score = (len(known.intersection(names)), len(names))
            # Part-way down a plain list, "word" is only a word.
            plausible = score[0] > 1 or only_titles_above
            if key_names.intersection(names) and plausible and score > best_score:
                best, best_score = (separator, row), score
            only_titles_above &= len(row.filled) == 1 and " " in row.filled[0]
    return best


def _check_titles(file: SeedFile, above: list[Row], header: Row) -> None:
    for row in above:
        if len(header.filled) > 1 and len(row.filled) >= len(header.filled):
            cause = f"this looks like an entry, but stands above the header on line {header.line}"
            raise Mistake(file.at(row.line), cause)


def record(file: SeedFile, header: Row, row: Row) -> Record:
    if any(row.cells[len(header.cells) :]):
        cause = f"{len(row.cells)} columns, but the header has {len(header.cells)}"
        raise Mistake(file.at(row.line), cause)
    pairs = [(name, row.cells[at] if at < len(row.cells) else "") for at, name in header.named]
    return Record(file.at(row.line), pairs)
