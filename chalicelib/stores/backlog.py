"""Working through a backlog, where one bad item must not hold up the rest."""

from collections.abc import Callable, Collection

from chalicelib import logs
from chalicelib.problems import Problem


def for_each(ids: Collection[str], work: Callable[[str], None]) -> int:
    """Work on each id and return their number. A failure is raised last, but an outage at once."""
    failures: dict[str, Exception] = {}
    for id in ids:
        try:
            work(id)
        except Exception as error:
            if isinstance(error, Problem) and error.code == "database_unavailable":
                raise
            failures[id] = error
    if failures:
        logs.note(failed_on=list(failures))
        raise next(iter(failures.values()))
    return len(ids)
