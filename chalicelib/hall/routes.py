"""The two calls that draw the hall: one for everyone, and one about the caller."""

from collections.abc import Mapping, Sequence

from chalicelib import settings
from chalicelib.accounts import google, own_account, sessions
from chalicelib.accounts.callers import CallerIfKnown
from chalicelib.accounts.models import GoogleSetup
from chalicelib.boards.board import Board
from chalicelib.clubs import glance
from chalicelib.duels import store as duels
from chalicelib.game import Game
from chalicelib.hall import service
from chalicelib.hall.models import Hall, HallQuery, Visit
from chalicelib.notices import store as notices
from chalicelib.stores import mysql
from chalicelib.web.call import Call
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Hall")


@routes.get("/hall", cache_seconds=15, uncached_if=lambda query: query.fresh)
def read_hall(
    query: HallQuery, games: Sequence[Game], boards: Sequence[Board], dailies: Mapping[str, str]
) -> Hall:
    """All that the hall shows to everyone."""
    return service.for_everyone(games, boards, dailies)


@routes.get("/auth/visit")
def visit(call: Call, player: CallerIfKnown, dailies: Mapping[str, str]) -> Visit:
    """Who is calling, if anyone, their clubs, today's tries, and how to offer Google sign-in."""
    client_id = settings.current().google_client_id
    setup = GoogleSetup(client_id, google.issuer.script_url) if client_id else None
    if player is None:
        return Visit(None, setup, logged_out=sessions.has_ended(call))
    with mysql.together():
        waiting, clubs = notices.ask_waiting(player.id), glance.ask(player)
        answered, me = duels.ask_unseen(player.id), own_account.view(player.id)
    daily = service.own_day(player, dailies) if me.email_verified else None
    return Visit(
        me, setup, daily=daily, answered_duels=answered(), notices=waiting(), clubs=clubs()
    )
