from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.accounts.callers import Caller
from chalicelib.accounts.models import Done
from chalicelib.notices import store
from chalicelib.web.routes import Routes

routes = Routes("/api/notices", tag="Accounts")


class NoticesRead(Struct):
    through: Annotated[int, Meta(ge=0, le=2**53, description="The `id` of the newest one read.")]


# A DELETE, since a banned player can send nothing else.
@routes.delete("", on_repeat="run")
def dismiss_notices(player: Caller, query: NoticesRead) -> Done:
    """Dismiss the `notices` of `GET /api/auth/visit`. One that has come since stays."""
    store.dismiss(player.id, through=query.through)
    return Done()
