"""What a chat shows for a link to the game, or to a word list."""

from chalicelib.games.cybertyper.lists import service as list_service
from chalicelib.unfurling.cards import Card, Previews


def _of_list(list_id: str) -> Card:
    found = list_service.read(list_id, None, limit=0)
    by = f" by {found.creation.author}" if found.creation else ""
    entries = "1 entry" if found.count == 1 else f"{found.count:,} entries"
    return Card(found.title, f"A word list{by} for CyberTyper, with {entries}.")


PREVIEWS = Previews(
    Card("CyberTyper 2026", "A typing shooter at Lambda Arcade. Play in your browser."),
    "/cards/cybertyper.jpg",
    pages={"list": _of_list},
)
