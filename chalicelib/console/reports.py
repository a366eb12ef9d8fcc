"""The Reports page. A `thing_id` is the `id` of something in its queue."""

from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.accounts.models import Done
from chalicelib.console.access import Moderator
from chalicelib.operations import report_queue, reports
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")

Short = Annotated[str, Meta(max_length=400)]


class ReportsQuery(Struct):
    show: report_queue.Shelf = "open"
    cursor: Short | None = None


class Hiding(Struct):
    """The `reason` is told to whoever made the thing, or has the name."""

    reason: Short


class Retitling(Struct):
    name: Short
    reason: Short = ""


class CreationDocument(Struct):
    """Its form is its game's own."""

    document: str | None


class ReportsClosed(Struct):
    closed: int


@routes.get("/reports")
def read_reports(by: Moderator, query: ReportsQuery) -> report_queue.ReportPage:
    """What has open reports, the most reported first; or what is hidden, the latest first."""
    return report_queue.page(query.show, query.cursor)


@routes.get("/reports/{thing_id}/content")
def read_reported_content(by: Moderator, thing_id: str) -> CreationDocument:
    """All that a creation holds, even if it is hidden. Playing from it earns nothing."""
    return CreationDocument(report_queue.document_of(thing_id))


@routes.post("/reports/{thing_id}/hide")
def hide_reported(by: Moderator, thing_id: str, body: Hiding) -> ReportsClosed:
    """Hide a creation from all but its author, or put a neutral name in place of a name."""
    return ReportsClosed(reports.hide(thing_id, body.reason, by))


@routes.post("/reports/{thing_id}/unhide")
def unhide_reported(by: Moderator, thing_id: str) -> Done:
    """Undo a hiding. A name that its player has changed since stays as it is."""
    return Done(reports.unhide(thing_id, by))


@routes.post("/reports/{thing_id}/rename")
def rename_reported(by: Moderator, thing_id: str, body: Retitling) -> ReportsClosed:
    """Change a name, or a creation's title."""
    return ReportsClosed(reports.rename(thing_id, body.name, body.reason, by))


@routes.post("/reports/{thing_id}/dismiss")
def dismiss_reported(by: Moderator, thing_id: str) -> ReportsClosed:
    """Close its reports, and leave it as it is."""
    return ReportsClosed(reports.dismiss(thing_id, by))


@routes.post("/reports/{thing_id}/reopen")
def reopen_reported(by: Moderator, thing_id: str) -> Done:
    """Undo a dismissal: all of its reports are open again."""
    reports.reopen(thing_id, by)
    return Done()
