from collections.abc import Sequence

from chalicelib.accounts.callers import Caller, CallerIfKnown
from chalicelib.creations.service import NEW_CREATIONS
from chalicelib.game import Game
from chalicelib.games.cybertyper.lists import service
from chalicelib.games.cybertyper.lists.models import (
    ListPreview,
    ListQuery,
    ListSource,
    NewList,
    SavedList,
    Shelf,
    WordList,
)
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/module_c/api", tag="CyberTyper")

PREVIEWS = Limit("previews of word lists", times=120, seconds=60)
READS = Limit("looks at word lists", times=120, seconds=60)


@routes.post("/lists", status=201, limit=NEW_CREATIONS, takes_a_file=True)
def make_list(player: Caller, body: NewList, games: Sequence[Game]) -> SavedList:
    """Store a word list of 1 to 5,000 entries, unlisted. It needs an account.

    A mistake gets a 422 that names its line. The same title and entries again give the same list.
    """
    return service.create(player, body, games)


@routes.post("/lists/preview", limit=PREVIEWS, on_repeat="run", takes_a_file=True)
def preview_list(player: CallerIfKnown, body: ListSource, games: Sequence[Game]) -> ListPreview:
    """How a text or file would be understood. Nothing is stored."""
    return service.preview(body, games)


@routes.get("/lists", limit=READS)
def list_shipped_lists(player: CallerIfKnown) -> Shelf:
    """The course of lessons and the other shipped lists. Players' are under /api/creations."""
    return service.shelf(player)


@routes.get("/lists/{list_id}", limit=READS)
def read_list(player: CallerIfKnown, list_id: str, query: ListQuery) -> WordList:
    """A word list and its boards, for anyone who has its link."""
    return service.read(list_id, player, query.limit)
