"""Word lists, as runs and races use them."""

import msgspec

from chalicelib.accounts.players import Player
from chalicelib.creations import service as creations
from chalicelib.creations.kinds import CreationKind
from chalicelib.games.cybertyper.models import RunOptions, WordEntry, options_of
from chalicelib.runs.tickets import Ticket

KIND = CreationKind("word-list")


def item_of(list_id: str, player: Player) -> str:
    """Return the hash of a list's entries, or raise 404 if the player may not see the list."""
    return creations.open_link(KIND, list_id, player)[1].item


def entries(list_id: str, item: str) -> list[WordEntry]:
    """Return the entries that a ticket names, even if their list has been hidden since."""
    return msgspec.json.decode(creations.content_of(list_id).document or "", type=list[WordEntry])


def variant_of(options: RunOptions, item: str) -> str:
    """Return the variant of a result on a list, which only that list's own board ranks."""
    return f"{options.word_list}:{options.discipline}"


def note_start(ticket: Ticket) -> None:
    """Count a run as a play of its list."""
    if list_id := options_of(ticket).word_list:
        creations.count_play(list_id, run_id=ticket.id, player_id=ticket.player_id)


def admit_watcher(list_id: str) -> None:
    """Refuse a replay on a list that has been hidden or deleted, since it shows the entries."""
    creations.open_link(KIND, list_id, None)
