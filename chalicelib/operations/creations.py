"""Dealing with creations that players have reported."""

from chalicelib.creations import reports, store
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mysql

LONGEST_REASON = 200


@mysql.transactional
def hide(creation_id: str, reason: str) -> int:
    """Hide a creation from all but its author, and return the number of reports that it closes."""
    if not 1 <= len(reason := reason.strip()) <= LONGEST_REASON:
        raise invalid("reason", f"A reason has 1 to {LONGEST_REASON} characters.")
    _lock(creation_id)
    store.set_hidden(creation_id, reason)
    return reports.settle(creation_id)


@mysql.transactional
def unhide(creation_id: str) -> bool:
    _lock(creation_id)
    store.set_hidden(creation_id, None)
    return True


@mysql.transactional
def dismiss_reports(creation_id: str) -> int:
    _lock(creation_id)
    return reports.settle(creation_id)


def _lock(creation_id: str) -> None:
    if not store.lock(creation_id):
        raise Problem(404, "unknown_creation", f"No creation has the id {creation_id!r}.")
