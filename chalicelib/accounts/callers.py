"""Who is calling. A route asks by annotating a parameter with one of the types at the end."""

from typing import Annotated

from chalicelib.accounts import players, sessions
from chalicelib.accounts.players import Player
from chalicelib.problems import Problem
from chalicelib.web.call import Call, Provided
from chalicelib.web.limits import Limit

NEW_GUESTS = Limit("new guests", times=10, seconds=600)


def identify(call: Call) -> Player | None:
    player = sessions.holder(call)
    call.player_id = player.id if player else None
    return player


def sign_in_required() -> Problem:
    detail = "This needs a player. Send the cookie that POST /api/auth/guest sets."
    return Problem(401, "sign_in_required", detail)


def _require(call: Call) -> Player:
    if player := identify(call):
        return player
    raise sign_in_required()


def _welcome(call: Call) -> Player:
    if player := identify(call):
        return player
    NEW_GUESTS.enforce(call)
    guest = players.create_guest()
    sessions.begin(call, guest)
    call.player_id = guest.id
    return guest


Caller = Annotated[Player, Provided(_require, identity="required")]
"""A known player; anyone else gets a 401."""
CallerOrNewGuest = Annotated[Player, Provided(_welcome, identity="optional")]
"""A stranger becomes a guest, and the reply sets their cookie."""
CallerIfKnown = Annotated[Player | None, Provided(identify, identity="optional")]
