"""The Log page."""

from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.console.access import Owner
from chalicelib.operations import audit
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")


class LogQuery(Struct):
    cursor: Annotated[int, Meta(ge=1, le=2**53)] | None = None


@routes.get("/log")
def read_log(by: Owner, query: LogQuery) -> audit.LogPage:
    """Who did what, latest first. Pass `next` as `cursor` for the page after."""
    return audit.page(query.cursor)
