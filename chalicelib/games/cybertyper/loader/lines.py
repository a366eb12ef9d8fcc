"""Lines as people type them, and whether their commas part entries or belong to them."""

import re
from typing import NamedTuple

from chalicelib.content.files import Findings, SeedFile
from chalicelib.content.records import shown

PADDING = ",;\t "
MOST_TITLES = 3
PROSE_WORDS_A_PIECE = 3
OTHER_COMMAS = str.maketrans("，、،；؛", ",,,;;")
NUMBER_MARK = r"(?:\(?\d{1,4}(?:\.?\)\s*|\.\s+|\.(?=[^\W\d])|\s?[-–:]\s+(?=[^\W\d])))"
MARK = re.compile(rf"(?:{NUMBER_MARK}|[•◦▪▫‣●○■□☐·\uf0a7\uf0b7]\s*|(?:[-–—*+]|\(?[a-z][.)])\s+)")
NEXT_NUMBER = re.compile(r"[,;\s]\(?\d{1,4}[.)]\s+")
QUOTED = re.compile(r'"(?:[^"]|"")*+"')
# "1,000" anywhere, or "3,14" alone, is one number.
NUMBER = re.compile(r"(?<![\d,])\d{1,3}(?:,\d{3})++(?!\d)|^\d+,\d+$")
SENTENCE_END = re.compile(r"""[.!?…。！？؟]["'”’»)]?$""")
LABEL = re.compile(r"([^,;:\t]{1,60}:)\s+(?=[^,]+,[^,]+,)")


class Line(NamedTuple):
    number: int
    text: str


def every_line(file: SeedFile) -> list[Line]:
    lines = (Line(number, text) for number, text in enumerate(file.text().split("\n"), 1))
    return [line for line in lines if line.text.strip()]


def with_entries(file: SeedFile, findings: Findings) -> list[Line]:
    """Return the lines that are no comment, empty row or Excel's note of its separator."""
    kept = []
    for line in every_line(file):
        text = line.text.strip(PADDING)
        if re.match(r"#\w", text):
            note = f'{shown(text)} is taken as a comment; to keep it, put it in "quotes"'
            findings.warnings.append(f"{file.at(line.number)}: {note}")
        elif text and not re.match(r"#(?![,;\t])|sep=$", text):
            kept.append(line)
    return kept


def without_marks(file: SeedFile, lines: list[Line], findings: Findings) -> list[Line] | None:
    """Return the items of a numbered or bulleted list, or None if the lines are not one."""
    marked = [line for line in lines if MARK.match(value_of(line))]
    if not marked or len(lines) - len(marked) > len(marked) + 1:
        return None
    if len(marked) == 1 < len(lines) and not NEXT_NUMBER.search(marked[0].text):
        return None
    note = "numbers and bullets in front of the entries are left out"
    findings.warnings.append(f"{file.at(marked[0].number)}: {note}")
    items = []
    for line in lines:
        text = value_of(line)
        if mark := MARK.match(text):
            rest = text[mark.end() :]
            parts = NEXT_NUMBER.split(rest) if re.search(r"\d", mark[0]) else [rest]
            items += [Line(line.number, part) for part in parts if part.strip(PADDING)]
        elif line.number < marked[0].number or text.endswith(":"):
            note_title(file, Line(line.number, text), findings)
        else:
            items.append(line)
    return items


def without_labels(file: SeedFile, lines: list[Line], findings: Findings) -> list[Line]:
    """Drop a first line such as "Week 3:", or such a label in front of a row of words."""
    if len(lines) > 1 and [value_of(line).endswith(":") for line in lines[:2]] == [True, False]:
        note_title(file, Line(lines[0].number, value_of(lines[0])), findings)
        return lines[1:]
    if lines and (label := LABEL.match(lines[0].text)):
        rest = Line(lines[0].number, lines[0].text[label.end() :])
        if separator_of([rest]):
            note_title(file, Line(rest.number, label[1]), findings)
            return [rest, *lines[1:]]
    return lines


def note_title(file: SeedFile, line: Line, findings: Findings) -> None:
    findings.warnings.append(f"{file.at(line.number)}: {shown(line.text)} is taken as a title")


def value_of(line: Line) -> str:
    """Return a whole line as one entry, without what a spreadsheet puts around a lone cell."""
    text = line.text.strip(PADDING).strip()
    return text[1:-1].replace('""', '"') if QUOTED.fullmatch(text) else text


def separator_of(lines: list[Line]) -> str | None:
    """Return what parts the entries within lines, or None if each line is one."""
    bare = [NUMBER.sub("0", QUOTED.sub("x", line.text)).strip(" ") for line in lines]
    tabbed = sum("\t" in text.strip() for text in bare)
    weights = {separator: _weight(bare, separator) for separator in ",;"}
    best = max(weights, key=lambda separator: weights[separator])
    if tabbed and (2 * tabbed >= len(bare) or weights[best] <= 0):
        return "\t"
    return best if weights[best] > 0 else None


def _weight(texts: list[str], separator: str) -> int:
    """Count the separators that look like a list's, less the lines that speak against them."""
    weight = 0
    for text in texts:
        inner = text.translate(OTHER_COMMAS).strip(PADDING)
        pieces = inner.split(separator)
        words = sum(len(piece.split()) for piece in pieces)
        ends_a_sentence = bool(SENTENCE_END.search(inner))
        if len(pieces) == 1:
            weight -= 0 if text.endswith(separator) else 2
        elif re.search(f"""{separator}[^\\s'"”’]""", text.strip(PADDING)):  # as a program saves it
            weight += 2 * (len(pieces) - 1)
        elif ends_a_sentence and (len(pieces) <= 3 or 2 * words > 3 * len(pieces)):
            return 0  # "Yes, please.", but not "cat, dog, owl, and hen."
        elif words >= PROSE_WORDS_A_PIECE * len(pieces):
            return 0
        elif len(pieces) > 2 or words == 2 or text.endswith(separator):
            weight += len(pieces) - 1
    return weight
