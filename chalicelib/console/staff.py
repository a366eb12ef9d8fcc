"""The Staff page, and logging in again for what cannot be undone."""

from msgspec import Struct

from chalicelib.accounts import callers, google, passwords, sessions, store
from chalicelib.accounts.models import Done, Role, Text
from chalicelib.console.access import Moderator, Owner, RecentOwner, is_recent
from chalicelib.operations import roles
from chalicelib.problems import Problem
from chalicelib.web.call import Call
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")


class Staff(Struct):
    staff: list[roles.StaffMember]


class Appointment(Struct):
    nickname: Text
    role: Role = "moderator"


class Proof(Struct):
    """Give the account's password, or a Google ID token that has just been issued."""

    password: Text = ""
    google_token: str | None = None


@routes.get("/staff")
def list_staff(by: Owner) -> Staff:
    """The owners and moderators."""
    return Staff(roles.everyone())


@routes.post("/staff")
def appoint(by: RecentOwner, body: Appointment) -> Done:
    """Make an account a moderator or an owner."""
    roles.grant(body.nickname, body.role, by=by)
    return Done()


@routes.delete("/staff/{nickname}")
def dismiss(by: RecentOwner, nickname: str) -> Done:
    """Take away an account's role. The last owner keeps theirs."""
    roles.revoke(nickname, by=by)
    return Done()


@routes.post("/login", on_repeat="run")
def log_in_again(by: Moderator, call: Call, body: Proof) -> Done:
    """Make the login of the caller's cookie a recent one."""
    player_id = str(by.player_id)
    if body.google_token:
        claims = google.verify(body.google_token)
        account = store.find("player_id", player_id)
        if not (account and account.google_sub == claims.sub and is_recent(claims)):
            raise Problem(403, "wrong_account", "Choose the Google account that you use here.")
    elif not (account := store.find("player_id", player_id)):
        raise callers.sign_in_required()
    elif not passwords.matches(call, player_id, body.password, account.password_hash):
        raise Problem(403, "wrong_password", "That is not your password.", field="password")
    sessions.mark_logged_in(call, player_id)
    return Done()
