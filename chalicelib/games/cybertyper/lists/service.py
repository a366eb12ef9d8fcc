"""Making word lists and reading them. The loader is imported by the use cases that need it."""

import base64
import codecs
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.boards import bests
from chalicelib.boards.board import Board
from chalicelib.creations import service as creations
from chalicelib.creations.models import Creation
from chalicelib.game import Game
from chalicelib.games.cybertyper.lists import boards as list_boards
from chalicelib.games.cybertyper.lists import lookup
from chalicelib.games.cybertyper.lists import shipped as shipped_lists
from chalicelib.games.cybertyper.lists.models import (
    ListPreview,
    ListSource,
    NewList,
    SavedList,
    Shelf,
    ShippedList,
    WordList,
)
from chalicelib.games.cybertyper.models import GAME, WordEntry
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql

if TYPE_CHECKING:
    from chalicelib.games.cybertyper.loader.uploads import Reading

MISTAKES_IN_A_REFUSAL = 3
SAMPLE_SIZE = 5


def preview(source: ListSource, games: Sequence[Game]) -> ListPreview:
    reading = _read(source, games)
    text = None if source.file is None else reading.text
    return ListPreview(_texts(reading.entries), reading.notes, reading.mistakes, text)


def create(author: Player, request: NewList, games: Sequence[Game]) -> SavedList:
    if author.guest:
        raise Problem(403, "account_required", "Sign up or log in to make a word list.")
    reading = _read(request, games)
    if mistakes := reading.mistakes[:MISTAKES_IN_A_REFUSAL]:
        field = "text" if request.file is None else "file"
        raise invalid(field, " ".join(mistake.text for mistake in mistakes))
    creation = _store(author, request.title, reading.entries)
    return SavedList(
        id=creation.id,
        title=creation.title,
        count=len(reading.entries),
        entries=_texts(reading.entries),
        boards=list_boards.ids(creation.id),
        creation=creation,
        notes=reading.notes,
    )


def read(list_id: str, viewer: Player | None, limit: int) -> WordList:
    item = lookup.item_of(list_id, viewer)
    creation = None if list_id in shipped_lists.ALL else creations.look(list_id, viewer)
    entries = lookup.entries(list_id, item)
    return WordList(
        id=list_id,
        title=(creation or shipped_lists.ALL[list_id]).title,
        count=len(entries),
        entries=_texts(entries[:limit]),
        boards=list_boards.ids(lookup.board_key(list_id, item)),
        creation=creation,
    )


def shelf(player: Player | None) -> Shelf:
    best_wpm = _best_sprints(player) if player else {}

    def view(list_id: str) -> ShippedList:
        shipped, (item, entries) = shipped_lists.ALL[list_id], shipped_lists.content(list_id)
        return ShippedList(
            id=list_id,
            title=shipped.title,
            about=shipped.about,
            count=len(entries),
            keys=shipped.keys,
            best_wpm=best_wpm.get(item),
        )

    return Shelf([*map(view, shipped_lists.COURSE)], [*map(view, shipped_lists.OTHERS)])


def _best_sprints(player: Player) -> dict[str, float]:
    """Return the player's best WPM on each shipped list that they have sprinted, by its hash."""
    items = {
        list_boards.variant(item, sprint): item
        for item, _ in map(shipped_lists.content, shipped_lists.ALL)
        for sprint in list_boards.SPRINTS
    }
    every_sprint = Board("", "", GAME, tuple(items))
    best_first = bests.for_board(player.id, every_sprint).on(every_sprint, "all")
    return {items[best.variant]: best.tenths / 10 for best in reversed(best_first)}


@mysql.transactional
def _store(author: Player, title: str, entries: list[WordEntry]) -> Creation:
    creation = creations.create(
        lookup.KIND,
        author,
        title=title,
        content=creations.holding(msgspec.json.encode(entries).decode()),
        details={"count": len(entries), "sample": _texts(entries[:SAMPLE_SIZE])},
    )
    list_boards.create(creation.id)
    return creation


def _read(source: ListSource, games: Sequence[Game]) -> "Reading":
    from chalicelib.games.cybertyper.loader import uploads

    return uploads.read(_bytes_of(source), source.layout, games)


def _bytes_of(source: ListSource) -> bytes:
    if (source.text is None) == (source.file is None):
        raise invalid("text", "A list takes one of text and file.")
    if source.text is not None:
        return codecs.BOM_UTF8 + source.text.encode()  # the mark leaves no encoding to guess
    try:
        return base64.b64decode(re.sub(r"^data:[^,]*,|\s", "", source.file or ""), validate=True)
    except ValueError:
        raise invalid("file", "file must be base64.") from None


def _texts(entries: list[WordEntry]) -> list[str]:
    return [entry.word for entry in entries]
