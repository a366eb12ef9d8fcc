"""The lists that come with the game. Each has its entries in `shipped/<id>.txt`, one a line.

A list is stored under the hash of its entries when it is first used, and its boards belong to that
hash. So an edited file starts new boards, and earlier runs keep the words that they began with.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from chalicelib.content import versions
from chalicelib.content.documents import Documents
from chalicelib.games.cybertyper.lists import boards
from chalicelib.games.cybertyper.models import WordEntry
from chalicelib.stores import mysql

FOLDER = Path(__file__).parents[1] / "shipped"
STORED = Documents("shipped-word-list", list[WordEntry])


class Shipped(NamedTuple):
    title: str
    about: str
    keys: str = ""
    """The keys that a lesson adds to those before it."""


LESSONS = [
    Shipped("First fingers", "Find the bumps on F and J with your first fingers.", "fjdk"),
    Shipped("Home row", "Ring fingers rest on S and L, little fingers on A and ;.", "sla;"),
    Shipped("Reaching in", "Slide a first finger in to G or H, then back home.", "gh"),
    Shipped("Two vowels", "Middle fingers reach up to E and I.", "ei"),
    Shipped("Straight up", "First fingers reach up to R and U.", "ru"),
    Shipped("Long reach", "First fingers stretch up and in to T and Y.", "ty"),
    Shipped("Ring fingers", "Ring fingers reach up to W and O.", "wo"),
    Shipped("Top corners", "Little fingers reach up to Q and P.", "qp"),
    Shipped("Going down", "First fingers curl down to V and M.", "vm"),
    Shipped("Down and in", "First fingers stretch down to B and N.", "bn"),
    Shipped("C and comma", "Middle fingers curl down to C and the comma.", "c,"),
    Shipped("Last keys", "Ring fingers take X and the full stop; a little finger takes Z.", "xz."),
]
COURSE = {f"lesson-{number}": lesson for number, lesson in enumerate(LESSONS, 1)}
OTHERS = {
    "english-200": Shipped("English 200", "The 200 commonest words of English."),
    "english-1000": Shipped("English 1,000", "The 1,000 commonest words of English."),
    "numbers": Shipped("Numbers", "Years, prices, times and sums."),
    "punctuation": Shipped("Punctuation", "Quotes, brackets, dashes and all the other marks."),
}
ALL = COURSE | OTHERS


@cache
def content(list_id: str) -> tuple[str, list[WordEntry]]:
    """Return the hash of a list's entries, and the entries."""
    texts = (FOLDER / f"{list_id}.txt").read_text("utf-8").splitlines()
    entries = [WordEntry(text, level=1, points=2 * len(text)) for text in texts]
    return versions.hash_of(entries), entries


def installed(list_id: str) -> str:
    """Return the hash of a list's entries, having stored them and made their boards if need be."""
    item, entries = content(list_id)
    if not boards.exist(item):
        _install(item, entries)
    return item


@mysql.transactional
def _install(item: str, entries: list[WordEntry]) -> None:
    STORED.store(item, entries)  # first, so that its row lock makes two requests take turns
    boards.create(item)
