"""Word lists, as runs and races use them: a player's, which is a creation, or a shipped one."""

import re
from functools import lru_cache

import msgspec

from chalicelib.accounts import nicknames
from chalicelib.accounts.players import Player
from chalicelib.creations import service as creations
from chalicelib.creations.kinds import CreationKind
from chalicelib.creations.models import Content
from chalicelib.games.cybertyper.lists import boards, shipped
from chalicelib.games.cybertyper.models import RunOptions, WordEntry, options_of
from chalicelib.problems import Problem
from chalicelib.runs.tickets import Ticket

KEPT_IN_MEMORY = 16


def decoded(content: Content) -> list[WordEntry]:
    return msgspec.json.decode(content.document or "[]", type=list[WordEntry])


def is_slur(word: str) -> bool:
    # A letter stretched further spells nothing new, and would only slow the search.
    return nicknames.holds_slur(re.sub(r"(.)\1{3,}", r"\1\1\1", word))


def _refuse_slurs(content: Content) -> None:
    """Keep a list from strangers. By its link, a history class still has the words it needs."""
    for entry in decoded(content):
        if is_slur(entry.word):
            detail = f"A list with “{entry.word}” in it cannot be listed. Its link still works."
            raise Problem(409, "not_listable", detail)


KIND = CreationKind(
    "word-list",
    on_delete=lambda deleted: boards.delete(deleted.id),
    before_listing=_refuse_slurs,
)


def item_of(list_id: str, player: Player | None) -> str:
    """Return the hash of a list's entries, or raise 404 if the player may not see the list."""
    if list_id in shipped.ALL:
        return shipped.installed(list_id)
    return creations.item_at_link(KIND, list_id, player)


def title_of(list_id: str) -> str | None:
    """Return a list's title, or None if a stranger could not open the list."""
    if list_id in shipped.ALL:
        return shipped.ALL[list_id].title
    creation = creations.as_strangers_see(list_id)
    return creation.title if creation and creation.kind == KIND.id else None


def entries(list_id: str, item: str) -> list[WordEntry]:
    """Return the entries that a ticket names, even if their list has been hidden since."""
    if list_id in shipped.ALL:
        return shipped.STORED.at(item)
    if not creations.exists(list_id):
        raise Problem(410, "list_deleted", "Its author has deleted this word list.")
    return _of_creation(list_id)


def variant_of(options: RunOptions, item: str) -> str:
    """Return the variant of a result on a list, which only that list's own board ranks."""
    return boards.variant(board_key(options.word_list or "", item), options.discipline)


def board_key(list_id: str, item: str) -> str:
    """Return what a list's boards belong to. Two players' lists of the same words share none."""
    return item if list_id in shipped.ALL else list_id


def note_start(ticket: Ticket) -> None:
    """Count a run as a play of its list."""
    list_id = options_of(ticket).word_list
    if list_id and list_id not in shipped.ALL:
        creations.count_play(list_id, run_id=ticket.id, player_id=ticket.player_id)


def admit_watcher(list_id: str) -> None:
    """Refuse a replay on a list that has been hidden or deleted, since it shows the entries."""
    if list_id not in shipped.ALL:
        creations.item_at_link(KIND, list_id, None)


@lru_cache(maxsize=KEPT_IN_MEMORY)
def _of_creation(list_id: str) -> list[WordEntry]:
    """Return a list's entries, which never change and so can be kept between requests."""
    return decoded(creations.content_of(list_id))
