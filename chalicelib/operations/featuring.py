"""Choosing the creations that the hall features."""

from msgspec import Struct

from chalicelib import catalog
from chalicelib.arcade import in_force
from chalicelib.creations import featured, listings, service, store
from chalicelib.creations.models import Creation, ListedCreationsQuery
from chalicelib.operations import audit
from chalicelib.problems import Problem
from chalicelib.stores import mysql

OFFERED_OF_A_KIND = 4
LONGEST_TITLE = 40


class Featured(Struct):
    """One with an `obstacle` is not in the hall at present, and that says why."""

    creation: Creation
    obstacle: str | None


def chosen() -> list[Featured]:
    return [Featured(creation, _obstacle(creation)) for creation in featured.chosen()]


def find(text: str) -> list[Featured]:
    """Return what a link leads to, or a few listed creations: by title, or else the most liked."""
    if creation := store.whatever_its_state(service.id_in(text)):
        return [Featured(creation, _obstacle(creation))]
    title = text.strip()[:LONGEST_TITLE]
    return [Featured(each, None) for kind in _kinds_on() for each in _listed(kind, title)]


@mysql.transactional
def feature(link: str, by: audit.Actor = audit.COMMAND_LINE) -> str:
    """Put the creation with this id or link in the hall, and return its title."""
    creation = _lock(link)
    if obstacle := _obstacle(creation):
        raise Problem(409, "cannot_feature", f"This cannot be featured. {obstacle}")
    if featured.add(creation.id):
        _record(by, "feature", creation)
    return creation.title


@mysql.transactional
def unfeature(link: str, by: audit.Actor = audit.COMMAND_LINE) -> str:
    creation = _lock(link)
    if featured.remove(creation.id):
        _record(by, "unfeature", creation)
    return creation.title


def _listed(kind: str, title: str) -> list[Creation]:
    if in_force.settings().listing:
        query = ListedCreationsQuery(kind, "most_liked", title=title, limit=OFFERED_OF_A_KIND)
        return listings.listed(query, None, catalog.CREATION_KINDS).creations
    own = listings.listed(ListedCreationsQuery(kind, official=True), None, catalog.CREATION_KINDS)
    return [each for each in own.creations if title.casefold() in each.title.casefold()]


def _lock(link: str) -> Creation:
    creation_id = service.id_in(link)
    if store.lock(creation_id) and (creation := store.whatever_its_state(creation_id)):
        return creation
    raise store.unknown_creation()


def _obstacle(creation: Creation) -> str | None:
    if creation.hidden_because:
        return "It is hidden."
    if not creation.listed:
        return "Its author has not listed it, so its link is private."
    if not store.visible_item(creation.id, creation.kind, None):
        return "Its author is banned."
    if creation.kind not in _kinds_on():
        return "Its game is turned off."
    if not (creation.official or in_force.settings().listing):
        return "The arcade does not list what players make."
    return None


def _kinds_on() -> list[str]:
    return [kind.id for game in catalog.GAMES if in_force.is_on(game.id) for kind in game.creations]


def _record(by: audit.Actor, action: str, creation: Creation) -> None:
    (author_id,) = mysql.column("SELECT author_id FROM creations WHERE id = %s", creation.id)
    audit.record(by, action, player=author_id, target=creation.id, detail=creation.title)
