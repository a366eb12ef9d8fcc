"""Finding the entries in a spreadsheet's rows, or in text as someone has typed it."""

import re
from collections import defaultdict
from itertools import takewhile

from chalicelib.content import tables
from chalicelib.content.files import Findings, Mistake, SeedFile
from chalicelib.content.records import Record, plain_key, shown
from chalicelib.content.tables import Row
from chalicelib.games.cybertyper.lists.models import Layout
from chalicelib.games.cybertyper.loader import lines
from chalicelib.games.cybertyper.loader.columns import COLUMNS, HEADINGS, LEVEL_NAMES, REMARKS
from chalicelib.games.cybertyper.loader.lines import Line

BOLD = re.compile(r"^\*\*([^*]+)\*\*$")
WORD = re.compile(r"[^\s,;]+")
BEFORE_A_MEANING = re.compile(r"\s[-–—=]\s|:\s")


def records(file: SeedFile, findings: Findings, layout: Layout) -> list[Record]:
    if layout == "lines":
        return _entries(file, lines.every_line(file))
    found = lines.with_entries(file, findings)
    if layout != "auto":
        return _as_told(file, lines.without_marks(file, found, findings) or found, layout)
    if (headed := _under_a_header(file, found, findings)) is not None:
        return headed
    if (cards := _cards(file, findings)) is not None:
        return cards
    if (items := lines.without_marks(file, found, findings)) is not None:
        found, separator = items, "\t" if lines.separator_of(items) == "\t" else None
    else:
        found = lines.without_labels(file, found, findings)
        separator = lines.separator_of(found)
    if separator:
        return _grid(file, _split(file, found, separator), findings)
    return _whole_lines(file, found, findings)


def _entries(file: SeedFile, found: list[Line]) -> list[Record]:
    return [Record(file.at(number), [("word", text)]) for number, text in found]


def _whole_lines(file: SeedFile, found: list[Line], findings: Findings) -> list[Record]:
    values = [Line(line.number, BOLD.sub(r"\1", lines.value_of(line))) for line in found]
    if first := next((line for line in values if re.search("[,;，、،；؛]", line.text)), None):
        note = "each line is taken as one entry, with its commas"
        findings.warnings.append(f"{file.at(first.number)}: {note}")
    elif len(values) == 1 and " " in values[0].text:
        note = "the line is taken as one phrase; for separate words, put commas between them"
        findings.warnings.append(f"{file.at(values[0].number)}: {note}")
    return _entries(file, values)


def _split(file: SeedFile, found: list[Line], separator: str) -> list[Row]:
    """Return these lines as rows of cells, which keep their places in the file."""
    texts = dict.fromkeys(range(1, found[-1].number + 1), "") if found else {}
    for number, text in found:
        texts[number] += (separator if texts[number] else "") + text
    text = "\n".join(texts.values())
    if separator != "\t" and not re.search("[,;]", text):
        text = text.translate(lines.OTHER_COMMAS)
    return list(tables.rows(file, text, separator))


def _as_told(file: SeedFile, found: list[Line], layout: Layout) -> list[Record]:
    """Part the lines at whichever separator they hold, as the player has asked."""
    if layout == "words":
        words = (
            (number, WORD.findall(text.translate(lines.OTHER_COMMAS))) for number, text in found
        )
        return _entries(file, [Line(number, word) for number, each in words for word in each])
    text = "".join(line.text for line in found).translate(lines.OTHER_COMMAS)
    rows = _split(file, found, "\t" if "\t" in text else max(",;", key=text.count))
    if layout == "cells":
        return _entries(file, [Line(row.line, cell) for row in rows for cell in row.filled])
    firsts = [Line(row.line, BEFORE_A_MEANING.split(row.filled[0])[0]) for row in rows]
    return _entries(file, firsts)


def _under_a_header(file: SeedFile, found: list[Line], findings: Findings) -> list[Record] | None:
    """Read a table that has a `word` column, or return None if "word" is only an entry."""
    header = tables.header_of(file, COLUMNS)
    if header is None:
        return None
    above = [line for line in found if line.number < header.line]
    below = [line for line in found if line.number > header.line]
    if len(header.filled) > 1:
        named = sum(plain_key(cell) in HEADINGS for cell in header.filled)
        leads = plain_key(header.filled[0]) in HEADINGS and not _typed_by_hand(file, header)
        tabular = named > 1 or leads or len(header.filled) == 2
        if not (tabular if below else named == len(header.filled)):
            return None
        tables.check_width(file, header)
        return tables.read(file, COLUMNS, findings)
    if not below or (len(above) > 1 and above[-1].number == header.line - 1):
        return None
    for title in above:
        lines.note_title(file, Line(title.number, lines.value_of(title)), findings)
    note = f"{shown(header.filled[0])} is taken as the column's name, not as an entry"
    findings.warnings.append(f"{file.at(header.line)}: {note}")
    if separator := lines.separator_of(below):
        return _grid(file, _split(file, below, separator), findings)
    return _whole_lines(file, lines.without_marks(file, below, findings) or below, findings)


def _titles(rows: list[Row]) -> list[Row]:
    titles = list(takewhile(lambda row: len(row.filled) == 1 and " " in row.filled[0], rows))
    return titles if len(titles) <= lines.MOST_TITLES else []


def _typed_by_hand(file: SeedFile, row: Row) -> bool:
    """Say whether a row has spaces after its commas, which no spreadsheet writes."""
    return ", ".join(row.filled) in file.text()


def _heads(file: SeedFile, rows: list[Row], at: int) -> bool:
    """Say whether a row names columns. It takes less proof between a title and other rows."""
    cells = rows[at].filled
    headings = sum(plain_key(cell) in HEADINGS for cell in cells)
    if headings < max(len(cells) / 2, 2):
        return False
    well_placed = at < len(rows) - 1 and all(len(row.filled) == 1 for row in rows[:at])
    if _typed_by_hand(file, rows[at]):  # "back, front, side" may well be a week's words
        return well_placed and headings == len(cells)
    return well_placed or headings == len(cells)


def _cards(file: SeedFile, findings: Findings) -> list[Record] | None:
    """Under a header such as `front,back`, take the first column that is no remark or figure."""
    rows = tables.without_header(file, COLUMNS) or []
    at = next(
        (at for at in range(len(rows))[: lines.MOST_TITLES + 1] if _heads(file, rows, at)), None
    )
    if at is None:
        return None
    titles, rows = rows[:at], rows[at:]
    top, used = rows[0], {*COLUMNS["level"], *COLUMNS["points"]}
    tables.check_width(file, top)
    others = [cell for cell in top.filled if plain_key(cell) not in used]
    first = next((cell for cell in others if plain_key(cell) not in REMARKS), None)
    if first is None:
        raise Mistake(file.at(top.line), "no column is headed word")
    for title in titles:
        lines.note_title(file, Line(title.line, title.filled[0]), findings)
    passed = ", ".join(shown(cell) for cell in others if cell != first)
    note = f"the words are taken from {shown(first)}"
    findings.warnings.append(f"{file.at(top.line)}: {note}{passed and f', passing over {passed}'}")
    names = ["word" if cell == first else "" if cell in others else cell for cell in top.cells]
    header = Row(top.line, names)
    return [tables.record(file, header, row) for row in rows if row.cells != top.cells]


def _grid(file: SeedFile, rows: list[Row], findings: Findings) -> list[Record]:
    """Take every cell, unless a column of levels or figures shows that a header is missing."""
    if len(titles := _titles(rows)) < len(rows):
        for title in titles:
            lines.note_title(file, Line(title.line, title.filled[0]), findings)
        rows = rows[len(titles) :]
    if not rows:
        return []
    place = file.at(rows[0].line)
    if len(rows) > 1 and all(row.filled[0] == str(n) for n, row in enumerate(rows, 1)):
        findings.warnings.append(f"{place}: the first column is taken as the rows' numbers")
        rows = [Row(row.line, row.filled[1:]) for row in rows]
    columns = defaultdict(list)
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell:
                columns[index].append(cell)
    figures = [cells for cells in columns.values() if all(map(_is_a_figure, cells))]
    if len(figures) < len(columns) and any(len(cells) > 1 for cells in figures):
        cause = "several columns, but no header that names them; add a row with word, level, points"
        raise Mistake(place, cause)
    if len(columns) > 1:
        several = "there is no header, so every cell is taken as a word"
        note = several if len(rows) > 1 else "the line is taken as several entries"
        findings.warnings.append(f"{place}: {note}")
    cells = [Line(row.line, cell) for row in rows for cell in row.filled]
    if len(rows) == 1 and re.fullmatch(r"[^.]+\.", cells[-1].text):  # "cat, dog, owl, and hen."
        cells[-1] = Line(rows[0].line, cells[-1].text[:-1].removeprefix("and "))
    return _entries(file, cells)


def _is_a_figure(cell: str) -> bool:
    return plain_key(cell) in LEVEL_NAMES or bool(re.fullmatch(r"[\d.,]+", cell))
