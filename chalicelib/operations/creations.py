"""Dealing with creations that players have reported."""

from msgspec import Struct

from chalicelib.creations import reports, store, titles
from chalicelib.notices import store as notices
from chalicelib.operations import acting, audit
from chalicelib.problems import Problem
from chalicelib.stores import mysql


class Made(Struct):
    id: str
    title: str
    author_id: str | None
    hidden_because: str | None


@mysql.transactional
def hide(creation_id: str, reason: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    """Hide a creation from all but its author, and return the number of reports that it closes."""
    reason, made = acting.required_reason(reason), _lock(creation_id, by)
    if made.hidden_because != reason:
        store.set_hidden(made.id, reason)
        told = (
            f"The arcade's staff have hidden “{made.title}”, which you made. Only you can open it."
        )
        _tell(made, told, reason, about="hiding")
    if (closed := reports.TALLY.settle(made.id)) or made.hidden_because != reason:
        _record(by, "hide", made, f"“{made.title}”: {reason}")
    return closed


@mysql.transactional
def unhide(creation_id: str, by: audit.Actor = audit.COMMAND_LINE) -> bool:
    if (made := _lock(creation_id, by)).hidden_because:
        store.set_hidden(made.id, None)
        _tell(made, f"“{made.title}”, which you made, is no longer hidden.", "", about="hiding")
        _record(by, "unhide", made, f"“{made.title}”")
    return True


@mysql.transactional
def rename(creation_id: str, title: str, reason: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    """Give a creation another title, and return the number of reports that this closes."""
    title, made = titles.checked(title), _lock(creation_id, by)
    if title == made.title:
        raise Problem(409, "same_name", "Give a title other than the one it has.", field="name")
    store.set_title(made.id, title)
    change = f"“{made.title}” to “{title}”"
    _tell(made, f"The arcade's staff have changed your title {change}.", reason, about="title")
    _record(by, "rename", made, f"{change}. {reason}".strip())
    return reports.TALLY.settle(made.id)


@mysql.transactional
def dismiss_reports(creation_id: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    made = _lock(creation_id, by)
    if closed := reports.TALLY.settle(made.id):
        _record(by, "dismiss_reports", made, f"“{made.title}”")
    return closed


@mysql.transactional
def reopen_reports(creation_id: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    made = _lock(creation_id, by)
    if opened := reports.TALLY.reopen(made.id):
        _record(by, "reopen_reports", made, f"“{made.title}”")
    return opened


def _lock(creation_id: str, by: audit.Actor) -> Made:
    sql = "SELECT id, title, author_id, hidden_because FROM creations WHERE id = %s"
    if (made := mysql.row(Made, sql, creation_id)) and made.author_id:
        acting.lock_for(by, made.author_id)
    if made := mysql.row(Made, f"{sql} FOR UPDATE", creation_id):
        return made
    detail = f"No creation has the id {creation_id!r}, and nor has a reported name."
    raise Problem(404, "unknown_creation", detail)


def _tell(made: Made, text: str, reason: str, *, about: str) -> None:
    if made.author_id:
        notices.tell(made.author_id, text, reason=reason, about=f"{about}:{made.id}")


def _record(by: audit.Actor, action: str, made: Made, detail: str) -> None:
    audit.record(by, action, player=made.author_id, target=made.id, detail=detail)
