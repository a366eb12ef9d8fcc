"""Challenging a friend: the same rooms on the same tier, with a hero and dice of their own."""

from msgspec import Struct

from chalicelib.duels.terms import Measure, Terms, not_sendable
from chalicelib.games.dungeon import store
from chalicelib.runs.results import Result

ESCAPE_FIRST = Measure(goal="escaped", short_of_goal="without escaping")


class Setup(Struct):
    rooms_key: str
    tier: int
    rules_version: int
    content_version: str


def terms_of(result: Result) -> Terms:
    if (saved := store.find(result.run_id, frames=1)) is None:
        raise not_sendable("This run is too old to send. Play another.")
    if saved.contest:
        raise not_sendable("A contest's rooms are its club's secret.")
    run = saved.run
    return Terms(
        about=f"The same rooms, on tier {run.tier}" if run.tier else "The same rooms",
        measure=ESCAPE_FIRST,
        setup=Setup(run.rooms_key, run.tier, saved.rules_version, saved.content_version),
    )
