from msgspec import Struct

from chalicelib.accounts import sessions
from chalicelib.accounts.callers import Caller, CallerOrNewGuest
from chalicelib.web.call import Call
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Accounts")


class Me(Struct):
    id: str
    nickname: str
    house: str | None
    guest: bool


class Done(Struct):
    ok: bool = True


@routes.post("/auth/guest")
def enter_as_guest(player: CallerOrNewGuest) -> Me:
    """Become a guest. A caller who is already someone stays that."""
    return me(player)


@routes.post("/auth/logout")
def log_out(call: Call) -> Done:
    """Revoke the login cookie."""
    sessions.end(call)
    return Done()


@routes.get("/me")
def me(player: Caller) -> Me:
    """The calling player."""
    return Me(player.id, nickname="Guest", house=None, guest=True)
