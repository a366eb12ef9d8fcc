"""Who is calling. A route asks by annotating a parameter with one of the types at the end."""

from typing import Annotated

from msgspec.structs import replace

from chalicelib.accounts import bans, google, players, sessions, store
from chalicelib.accounts.players import Player
from chalicelib.problems import Problem
from chalicelib.web.call import Call, Provided
from chalicelib.web.limits import Limit

NEW_GUESTS = Limit("new guests", times=10, seconds=600)


def identify(call: Call) -> Player | None:
    claims = google.claims_of(call)
    player = google_player(claims) if claims else sessions.holder(call)
    call.player_id = player.id if player else None
    if player and player.banned:
        if (ban := bans.in_force(player.id, call.given["follow_ban"])) is None:
            return replace(player, banned=False)
        # A banned player may still look, take their data out, and delete it.
        if call.method not in ("GET", "DELETE"):
            raise bans.refusal(ban)
    return player


def sign_in_required() -> Problem:
    detail = "This needs a player: log in, send a Google token, or POST /api/auth/guest."
    return Problem(401, "sign_in_required", detail)


def require(call: Call) -> Player:
    if player := identify(call):
        return player
    raise sign_in_required()


def google_player(claims: google.Claims) -> Player:
    if not (player := players.with_google_sub(claims.sub)):
        store.join_google(claims.email, claims.sub)
        player = players.with_google_sub(claims.sub)
    if player is None and store.awaiting_proof(claims.email):
        detail = "This address has an account. Log in with the token and that account's password."
        raise Problem(403, "signup_required", detail, field="password")
    if player is None:
        detail = "Choose a nickname and a House first, with POST /api/auth/signup."
        raise Problem(403, "signup_required", detail)
    if player.has_revoked(claims.iat):
        raise Problem(401, "logged_out", "The password has changed since this token was issued.")
    return player


def _welcome(call: Call) -> Player:
    if player := identify(call):
        return player
    if sessions.has_ended(call):  # their play must not go to a new guest unasked
        raise Problem(401, "sign_in_required", "You have been logged out. Log in again.")
    return new_guest(call)


def new_guest(call: Call) -> Player:
    NEW_GUESTS.enforce(call)
    guest = players.create_guest()
    sessions.begin(call, guest.id)
    call.player_id = guest.id
    return guest


Caller = Annotated[Player, Provided(require, identity="required")]
"""A known player; anyone else gets a 401."""
CallerOrNewGuest = Annotated[Player, Provided(_welcome, identity="optional")]
"""A stranger becomes a guest, and the reply sets their cookie. An ended login gets a 401."""
CallerIfKnown = Annotated[Player | None, Provided(identify, identity="optional")]
