"""The arcade's own words, as a kind of content that the operator loads."""

import re
from collections import Counter
from collections.abc import Sequence

from chalicelib.content import json_files, tables
from chalicelib.content.files import Findings, Mistake, SeedFile
from chalicelib.content.kinds import ContentKind
from chalicelib.games.cybertyper import store
from chalicelib.games.cybertyper.lists.models import LONGEST_ENTRY
from chalicelib.games.cybertyper.loader import entries, from_json, lines
from chalicelib.games.cybertyper.loader.columns import COLUMNS, LEVELS
from chalicelib.games.cybertyper.models import WordEntry
from chalicelib.games.cybertyper.words import CONTENT_KIND

# A word list has no mark of its own, so three telltale keys of another kind outweigh this.
CLAIM = 0.25
MARKUP_OR_SETTING = re.compile(r"^<|[{}|]|\w=")


def claims(file: SeedFile) -> float:
    """Claim JSON that lists words, a table that names a word column, or lines of short text."""
    try:
        if from_json.is_json(file):
            return CLAIM * from_json.holds_words(json_files.read(file))
        rows = tables.without_header(file, COLUMNS)
    except Mistake:
        return 0.0
    if rows is None:
        return CLAIM
    if len(rows) == 1 and len(rows[0].filled) == 1 and _is_a_sentence(rows[0].filled[0]):
        return 0.0
    return CLAIM * (2 * sum(map(_could_be_entries, rows)) >= max(len(rows), 1))


def _is_a_sentence(text: str) -> bool:
    return text.count(" ") > 5 and bool(lines.SENTENCE_END.search(text))


def _could_be_entries(row: tables.Row) -> bool:
    first = next((cell for cell in row.filled if not cell.isdigit()), row.filled[0])
    figures = len(row.filled) > 1 and not first.isdigit() and not any(map(str.isalpha, first))
    return len(first) <= LONGEST_ENTRY and not figures and not MARKUP_OR_SETTING.search(first)


def parse(files: Sequence[SeedFile], findings: Findings) -> list[WordEntry]:
    found = (entry for entry, _ in entries.read(files, findings))
    words = sorted(found, key=lambda entry: (entry.level, entry.word))
    if not findings.mistakes:
        for level in sorted(set(LEVELS) - {entry.level for entry in words}):
            findings.warnings.append(f"no word is of level {level}, so it cannot be played")
    return words


def describe(words: list[WordEntry]) -> str:
    sizes = Counter(entry.level for entry in words)
    return f"{len(words)} words ({', '.join(f'level {n}: {sizes[n]}' for n in LEVELS)})"


WORD_LISTS = ContentKind(
    name=CONTENT_KIND,
    pattern="words_data.json",
    claims=claims,
    parse=parse,
    describe=describe,
    store=store.save_words,
    title="CyberTyper word lists",
)
