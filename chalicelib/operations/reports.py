"""Acting on whatever is in the queue of reports, by its id: a creation or a name.

All but `unhide` return the number of reports that they close or open.
"""

from chalicelib.operations import acting, audit, creations, reported_names
from chalicelib.problems import Problem
from chalicelib.reports import store as names
from chalicelib.stores import mysql


@mysql.transactional
def hide(thing: str, reason: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    act = reported_names.hide if names.find(thing) else creations.hide
    return act(thing, acting.required_reason(reason), by)


@mysql.transactional
def unhide(thing: str, by: audit.Actor = audit.COMMAND_LINE) -> bool:
    act = reported_names.unhide if names.find(thing) else creations.unhide
    act(thing, by)
    return True


@mysql.transactional
def rename(thing: str, name: str, reason: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    act = reported_names.rename if names.find(thing) else creations.rename
    reason = acting.checked_reason(reason)
    try:
        return act(thing, name, reason, by)
    except Problem as problem:
        problem.field = problem.field and "name"  # whatever each kind calls it
        raise


@mysql.transactional
def dismiss(thing: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    act = reported_names.dismiss if names.find(thing) else creations.dismiss_reports
    return act(thing, by)


@mysql.transactional
def reopen(thing: str, by: audit.Actor = audit.COMMAND_LINE) -> int:
    act = reported_names.reopen if names.find(thing) else creations.reopen_reports
    return act(thing, by)
