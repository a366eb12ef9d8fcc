"""The front door sends a chat's crawler here, in place of the page that it asked for."""

from collections.abc import Mapping

from chalicelib.unfurling.cards import ARCADE, Previews
from chalicelib.web.replies import Html
from chalicelib.web.routes import Routes

routes = Routes("/api/unfurl", tag="Link previews")


@routes.get("/{section}/{page}", cache_seconds=60)
def unfurl_page(section: str, page: str, previews: Mapping[str, Previews]) -> Html:
    """The Open Graph tags of a page such as /players/NICKNAME."""
    return _unfurled([section, page], previews)


@routes.get("/{section}/{page}/{item}", cache_seconds=60)
def unfurl_item(section: str, page: str, item: str, previews: Mapping[str, Previews]) -> Html:
    """The same for one of a game's pages, such as a challenge, a stage or a word list."""
    return _unfurled([section, page, item], previews)


def _unfurled(path: list[str], previews: Mapping[str, Previews]) -> Html:
    from chalicelib.unfurling import page, service

    game = previews.get(path[0], ARCADE)
    card, address = service.own_card(path, game) or (service.renamed(game.card), None)
    return Html(page.written(card, game.picture, address))
