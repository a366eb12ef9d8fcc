from chalicelib import settings
from chalicelib.accounts import (
    callers,
    deletion,
    houses,
    merging,
    models,
    own_account,
    recovery,
    sessions,
    signin,
    signup,
    store,
)
from chalicelib.accounts.callers import Caller, CallerIfKnown
from chalicelib.accounts.holdings import Holdings
from chalicelib.accounts.models import Done, Me
from chalicelib.accounts.recovery import MAIL_REQUESTS
from chalicelib.arcade import in_force
from chalicelib.web.call import Call
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api", tag="Accounts")


@routes.post("/auth/guest", on_repeat="run")
def enter_as_guest(call: Call, player: CallerIfKnown) -> Me:
    """Become a guest. A caller who is already someone stays that."""
    return own_account.view((player or callers.new_guest(call)).id)


@routes.post("/auth/signup", status=201, limit=signup.SIGN_UPS, on_repeat="run")
def sign_up(call: Call, body: models.SignUp, holdings: Holdings, admission: signup.Admission) -> Me:
    """Register, with an address and password or with a Google token. A guest keeps their play."""
    return own_account.view(signup.sign_up(call, body, holdings, admission))


@routes.post("/auth/login", limit=Limit("logins", times=10, seconds=600), on_repeat="run")
def log_in(call: Call, body: models.LogIn, holdings: Holdings) -> Me:
    """Log in, with an address and password or with a Google token. A guest is merged in."""
    return own_account.view(signin.log_in(call, body, holdings))


@routes.post("/auth/logout", on_repeat="run")
def log_out(call: Call) -> Done:
    """Revoke the login cookie."""
    sessions.end(call)
    return Done()


@routes.get("/auth/nickname", limit=Limit("nickname checks", times=60, seconds=60))
def check_nickname(query: models.NicknameQuery) -> models.NicknameCheck:
    """Whether a nickname can be had, and if not, why."""
    return signup.check_nickname(query.nickname)


@routes.post("/auth/verification-mail", limit=MAIL_REQUESTS)
def send_verification(player: Caller) -> Done:
    """Send the mail that verifies the caller's address again."""
    if account := store.find("player_id", player.id):
        recovery.send_verification(account)
    return Done()


@routes.post("/auth/verify")
def verify_address(player: Caller, body: models.Verification) -> Me:
    """Verify the caller's address, with the token of a mailed link."""
    recovery.verify(player.id, body.token)
    return own_account.view(player.id)


@routes.post("/auth/reset-mail", limit=MAIL_REQUESTS)
def send_reset(body: models.Address) -> Done:
    """Mail a link that resets the password, if the address has an account."""
    recovery.send_reset(body.email)
    return Done()


@routes.post("/auth/reset", on_repeat="run")
def reset_password(call: Call, body: models.Reset, holdings: Holdings) -> Me:
    """Set a new password with the token of a mailed link. Every other login is revoked."""
    return own_account.view(signin.reset(call, body, holdings))


@routes.post("/auth/link", on_repeat="run")
def check_link(body: models.Link) -> Done:
    """Check that a mailed link still works, without using it."""
    recovery.account_of(body.token, body.purpose)
    return Done()


@routes.get("/houses", cache_seconds=300)
def list_houses() -> models.Houses:
    """The eight Houses."""
    return models.Houses(houses.HOUSES)


@routes.get("/me")
def me(player: Caller) -> Me:
    """The calling player."""
    return own_account.view(player.id)


@routes.patch("/me", on_repeat=own_account.repeat_change)
def change_me(call: Call, player: CallerIfKnown, body: models.Change, holdings: Holdings) -> Me:
    """Change nickname, House, address or password. A new password revokes every other login."""
    return own_account.change(call, player, body, holdings)


@routes.get("/me/summary")
def summarise_me(player: Caller, holdings: Holdings) -> models.Summary:
    """What the caller has played, which for a guest is what a login would bring along."""
    return models.Summary(merging.summarise(player.id, holdings))


@routes.get("/me/export", limit=Limit("exports", times=100, seconds=3600))
def export_me(player: Caller, query: models.ExportQuery, holdings: Holdings) -> models.Export:
    """All that the arcade holds about the caller."""
    return own_account.export(player, holdings, query.cursor)


@routes.delete("/me", on_repeat="replay_after_deletion")
def delete_me(call: Call, player: Caller, holdings: Holdings) -> models.Deleted:
    """Delete the caller, and all that they have played, from both databases."""
    finished = deletion.delete(player.id, holdings)
    sessions.end(call)
    return models.Deleted(finished)


@routes.get("/operator")
def operator() -> models.Operator:
    """Who runs this arcade and answers for its data, as the privacy page names them."""
    now = settings.current()
    return models.Operator(now.operator_name, in_force.for_show().contact or now.operator_contact)
