from chalicelib.accounts.callers import Caller, CallerIfKnown, CallerOrNewGuest
from chalicelib.accounts.models import Done
from chalicelib.creations import deletion, favourites, listings, models, reports, service
from chalicelib.creations.kinds import CreationKinds
from chalicelib.creations.models import Creation, CreationPage
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api/creations", tag="Creations")

READS = Limit("looks at creations", times=120, seconds=60)
CHANGES = Limit("changes to creations", times=60, seconds=60)
REPORTS = Limit("reports", times=20, seconds=3600)


@routes.get("", limit=READS)
def list_creations(
    player: CallerIfKnown, query: models.ListedCreationsQuery, creation_kinds: CreationKinds
) -> CreationPage:
    """The creations of one kind that their authors have listed."""
    return listings.listed(query, player, creation_kinds)


@routes.get("/mine", limit=READS)
def list_own_creations(
    player: Caller, query: models.OwnCreationsQuery, creation_kinds: CreationKinds
) -> CreationPage:
    """The caller's creations, newest first, with those that are unlisted or hidden."""
    return listings.own(query, player, creation_kinds)


@routes.get("/favourites", limit=READS)
def list_favourites(
    player: Caller, query: models.OwnCreationsQuery, creation_kinds: CreationKinds
) -> CreationPage:
    """The caller's favourites, the latest added first."""
    return listings.favourites(query, player, creation_kinds)


@routes.get("/{creation_id}", limit=READS)
def read_creation(player: CallerIfKnown, creation_id: str) -> Creation:
    """A creation, for anyone who has its link. Its game serves its content."""
    return service.look(creation_id, player)


@routes.patch("/{creation_id}", limit=CHANGES, on_repeat=read_creation)
def change_creation(
    player: Caller, creation_id: str, body: models.CreationChange, creation_kinds: CreationKinds
) -> Creation:
    """As its author, list a creation or unlist it."""
    return service.set_listed(player, creation_id, body.listed, creation_kinds)


@routes.delete("/{creation_id}", limit=CHANGES)
def delete_creation(player: Caller, creation_id: str, creation_kinds: CreationKinds) -> Done:
    """As its author, delete a creation, with its plays, favourites and reports."""
    deletion.delete(player, creation_id, creation_kinds)
    return Done()


@routes.post("/{creation_id}/favourite", limit=CHANGES, on_repeat=read_creation)
def add_favourite(player: CallerOrNewGuest, creation_id: str) -> Creation:
    """Make it one of the caller's favourites."""
    return favourites.add(player, creation_id)


@routes.delete("/{creation_id}/favourite", limit=CHANGES, on_repeat=read_creation)
def remove_favourite(player: Caller, creation_id: str) -> Creation:
    """Take it out of the caller's favourites."""
    return favourites.remove(player, creation_id)


@routes.post("/{creation_id}/report", limit=REPORTS)
def report_creation(
    player: CallerOrNewGuest, creation_id: str, body: models.CreationReport
) -> Done:
    """Ask the arcade's operator to look at it. Only a player's first report counts."""
    reports.add(player, creation_id, body.reason)
    return Done()
