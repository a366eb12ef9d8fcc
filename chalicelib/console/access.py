"""Who may use a console route. Each has a parameter `by` of one of the types at the end."""

from datetime import timedelta
from functools import partial
from typing import Annotated

from chalicelib import clock
from chalicelib.accounts import callers, google, sessions, staff
from chalicelib.accounts.models import Role
from chalicelib.operations.audit import Actor
from chalicelib.problems import Problem
from chalicelib.web.call import Call, Provided

RECENT = timedelta(minutes=15)


def _admit(call: Call, needed: Role, recent: bool) -> Actor:
    player = callers.require(call)
    role = None if player.banned else staff.role_of(player.id)
    if role is None:
        raise Problem(403, "staff_only", "The console is for the arcade's owners and moderators.")
    if role not in (needed, "owner"):
        raise Problem(403, "owners_only", "Only the arcade's owners can do this.")
    if recent and not _logged_in_recently(call):
        detail = "This cannot be undone, so it needs a recent login. Log in again."
        raise Problem(403, "recent_login_required", detail)
    return Actor(role, player_id=player.id)


def _logged_in_recently(call: Call) -> bool:
    if claims := google.claims_of(call):
        return is_recent(claims)
    return sessions.logged_in_since(call, clock.now() - RECENT)


def is_recent(claims: google.Claims) -> bool:
    return claims.iat > (clock.now() - RECENT).timestamp()


def _needing(role: Role, *, recent: bool = False) -> Provided:
    check = partial(_admit, needed=role, recent=recent)
    return Provided(check, identity="required", role=role, recent_login=recent)


Moderator = Annotated[Actor, _needing("moderator")]
"""A moderator or an owner."""
Owner = Annotated[Actor, _needing("owner")]
RecentModerator = Annotated[Actor, _needing("moderator", recent=True)]
"""For what cannot be undone."""
RecentOwner = Annotated[Actor, _needing("owner", recent=True)]
