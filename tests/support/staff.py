from chalicelib.operations import roles
from tests.support.accounts import sign_up

CONSOLE = "/api/console"


def as_owner(api, nickname="Olive"):
    """Signs the client up, so that its login is recent, and gives it back as an owner."""
    sign_up(api, nickname)
    roles.grant(nickname, "owner")
    return api


def as_moderator(api, nickname="Morris"):
    sign_up(api, nickname)
    roles.grant(nickname, "moderator")
    return api
