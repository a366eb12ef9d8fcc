"""The Players page."""

from datetime import timedelta
from typing import Annotated

from msgspec import Meta, Struct

from chalicelib import clock
from chalicelib.accounts.models import Done, Text
from chalicelib.accounts.recovery import IssuedLink
from chalicelib.console.access import Moderator, RecentModerator, RecentOwner
from chalicelib.operations import accounts, moderation, players
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")


class PageQuery(Struct):
    cursor: Annotated[Text, Meta(description="The `next` of the page before.")] | None = None


class PlayerSearch(PageQuery):
    q: Annotated[str, Meta(max_length=254)] = ""
    banned: Annotated[bool, Meta(description="List the banned, in place of a search.")] = False


class NewBan(Struct):
    """The player is told the `reason`. Without `hours`, it lasts until it is lifted."""

    reason: Text = ""
    hours: Annotated[int, Meta(ge=1, le=24 * 366)] | None = None


class Rename(Struct):
    """Without a `nickname`, one is drawn. An `offensive` old name is taken away for good."""

    nickname: Text | None = None
    offensive: bool = True
    reason: Text = ""


@routes.get("/players")
def find_players(by: Moderator, query: PlayerSearch) -> players.FoundPlayers:
    """Find players by the start of a nickname, a player's or run's id, or for owners an address."""
    if query.banned:
        return players.banned(query.cursor, by=by)
    return players.search(query.q, query.cursor, by=by)


@routes.get("/players/{player_id}")
def read_player(by: Moderator, player_id: str) -> players.PlayerFile:
    """A player, with their ban and earlier names."""
    return players.file_of(player_id, by=by)


@routes.get("/players/{player_id}/results")
def list_player_results(by: Moderator, player_id: str, query: PageQuery) -> players.PlayerResults:
    """A player's results, latest first."""
    return players.results_of(player_id, query.cursor)


@routes.get("/players/{player_id}/creations")
def list_player_creations(
    by: Moderator, player_id: str, query: PageQuery
) -> players.PlayerCreations:
    """What a player has made, latest first, hidden or not."""
    return players.creations_of(player_id, query.cursor)


@routes.get("/players/{player_id}/clubs")
def list_player_clubs(by: Moderator, player_id: str, query: PageQuery) -> players.PlayerClubs:
    """The clubs that a player is in."""
    return players.clubs_of(player_id, query.cursor)


@routes.post("/players/{player_id}/ban")
def ban_player(by: Moderator, player_id: str, body: NewBan) -> Done:
    """Ban a player, or change their ban."""
    until = clock.now() + timedelta(hours=body.hours) if body.hours else None
    moderation.ban(player_id, True, reason=body.reason, until=until, by=by)
    return Done()


@routes.delete("/players/{player_id}/ban")
def lift_ban(by: Moderator, player_id: str) -> Done:
    """Lift a ban, which puts the player's scores and creations back."""
    moderation.ban(player_id, False, by=by)
    return Done()


@routes.post("/players/{player_id}/rename")
def rename_player(by: Moderator, player_id: str, body: Rename) -> Done:
    """Give a player another nickname. It does not count as their own change."""
    accounts.rename(player_id, body.nickname, offensive=body.offensive, reason=body.reason, by=by)
    return Done()


def _replace_link(by: RecentOwner, player_id: str) -> IssuedLink:
    return accounts.replace_reset_link(player_id, by=by)


@routes.post("/players/{player_id}/reset-link", on_repeat=_replace_link)
def issue_reset_link(by: RecentOwner, player_id: str) -> IssuedLink:
    """Make a link that resets a player's password. It is not kept, so a repeat replaces it."""
    return accounts.reset_link(player_id, by=by)


@routes.delete("/players/scores/{run_id}")
def remove_score(by: RecentModerator, run_id: str) -> Done:
    """Take one score off the rankings for good. The player's next best takes its place."""
    moderation.remove_score(run_id, by=by)
    return Done()
