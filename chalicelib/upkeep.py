"""The scheduled sweep. Nothing depends on its timing: reads check deadlines themselves."""

from chalicelib import logs
from chalicelib.accounts import sessions
from chalicelib.runs import tickets
from chalicelib.web import limits

EVERY_MINUTES = 5


def sweep() -> None:
    with logs.line(job="sweep"):
        logs.note(sessions=sessions.forget_expired())
        logs.note(tickets=tickets.forget_expired())
        logs.note(rate_limits=limits.forget_expired())
