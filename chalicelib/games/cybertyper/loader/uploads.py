"""Reading what a player has pasted or picked, within limits that keep it quick."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from chalicelib.content import json_files, kinds, recognition
from chalicelib.content.fields import noting
from chalicelib.content.files import Findings, Mistake, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.game import Game
from chalicelib.games.cybertyper.lists.models import MOST_ENTRIES, Layout, Remark
from chalicelib.games.cybertyper.loader import entries, from_json, from_text
from chalicelib.games.cybertyper.models import WordEntry
from chalicelib.games.cybertyper.word_lists import WORD_LISTS

# Room for a full list with repeats, or whose entries have a few more fields each.
MOST_ROWS = 2 * MOST_ENTRIES
MOST_LINES = 8 * MOST_ENTRIES
MOST_CELLS = 20 * MOST_ENTRIES
JSON_VALUE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[{]|-?[\d.]+|true|false|null|NaN|Infinity', re.S)
CELL_END = re.compile(r"[,;\t，、،；؛]|\d[.)]\s")
ROW = re.compile(r"[^\s,;].*")
MOST_REMARKS = 20
LONGEST_REMARK = 300
# Another game's reader is asked what it makes of a file only if the file is this small.
LARGEST_OTHER_FILE_BYTES = 16 * 1024
MARKUP = re.compile(r"\s*<(\?xml|!doctype|html)", re.I)


class Reading(NamedTuple):
    entries: list[WordEntry]
    notes: list[Remark]
    mistakes: list[Remark]
    text: str | None
    """What the bytes spell, unless they are no text or far too much of it."""


def read(data: bytes, layout: Layout, games: Sequence[Game]) -> Reading:
    """Read the text or file, whose name is not known."""
    file, findings = SeedFile("", data), Findings()
    found: list[WordEntry] = []
    text = None
    with noting(findings):
        _refuse_too_much(file, layout)
        text = file.text()
        if layout == "auto":
            _refuse_other_kinds(file, games)
        kinds.note_encoding(file, findings)
        for entry, place in entries.read([file], findings, layout, MOST_ROWS):
            if len(found) == MOST_ENTRIES:
                raise Mistake(place, entries.TOO_MANY)
            found.append(entry)
    return Reading(found, _remarks(findings.warnings), _remarks(findings.mistakes), text)


def _refuse_too_much(file: SeedFile, layout: Layout) -> None:
    def more_than(most: int, pattern: re.Pattern[str]) -> bool:
        return any(islice(pattern.finditer(file.text()), most, None))

    if layout == "auto" and from_json.is_json(file):
        too_much = more_than(MOST_CELLS, JSON_VALUE)
    else:
        row = from_text.WORD if layout == "words" else ROW
        too_much = more_than(MOST_ROWS, row) or more_than(MOST_CELLS, CELL_END)
    if too_much or file.text().count("\n") > MOST_LINES:
        cause = f"this is far more than the {MOST_ENTRIES:,} entries that a list may have"
        raise Mistake(file.at(1), f"{cause}; split it, or remove the columns that are not needed")


def _refuse_other_kinds(file: SeedFile, games: Sequence[Game]) -> None:
    """Say what a file is instead, where calling it a bad word list would mislead."""
    structured = from_json.is_json(file) or MARKUP.match(file.text())
    if not structured or WORD_LISTS.claims(file):
        return
    if from_json.is_json(file):
        json_files.read(file)  # a slip in its syntax is the more useful thing to say
    known: list[ContentKind[Any]] = [kind for game in games if (kind := game.content())]
    if len(file.data) > LARGEST_OTHER_FILE_BYTES:
        known = [WORD_LISTS]
    kind = recognition.kind_of(file, known)
    own = [each for each in kinds.check(kind, [file]).findings.mistakes if each.startswith("line ")]
    cause = f"this is not a word list, but belongs with {kind.title or kind.name}"
    raise Mistake(file.at(1), cause + "".join(f", where {m.partition(': ')[2]}" for m in own[:1]))


def _remarks(findings: list[str]) -> list[Remark]:
    remarks = []
    for finding in findings[:MOST_REMARKS]:
        placed = re.match(r"line (\d+)", finding)
        text = (finding[0].upper() + finding[1:LONGEST_REMARK]).encode(errors="replace").decode()
        remarks.append(
            Remark(int(placed[1]) if placed else None, text if text.endswith("?") else f"{text}.")
        )
    if (more := len(findings) - MOST_REMARKS) > 0:
        remarks.append(Remark(None, f"And {more:,} more."))
    return remarks
