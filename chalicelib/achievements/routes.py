from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.achievements import listing
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Profiles and dailies")


@routes.get("/achievements")
def list_achievements(player: CallerIfKnown, achievements: listing.ByGame) -> listing.Badges:
    """Every achievement, with when the caller earned it."""
    return listing.Badges(listing.for_player(player.id if player else None, achievements))
