"""The Held runs page."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from chalicelib.accounts.models import Done
from chalicelib.console.access import Moderator, RecentModerator
from chalicelib.operations import held_runs
from chalicelib.web.routes import Routes

routes = Routes("/api/console", tag="Console")


class HeldQuery(Struct):
    cursor: Annotated[str, Meta(max_length=64)] | None = None


class HeldReplay(Struct):
    game: str
    replay: Annotated[Any, Meta(description="Its form is that of the game's public replays.")]


@routes.get("/held")
def read_held_runs(by: Moderator, query: HeldQuery) -> held_runs.HeldPage:
    """The runs that are kept off the boards, the longest waiting first."""
    return held_runs.page(query.cursor)


@routes.get("/held/{run_id}/replay")
def watch_held_run(by: Moderator, run_id: str) -> HeldReplay:
    """A held run's replay, which is not public."""
    return HeldReplay(*held_runs.replay_of(run_id))


@routes.post("/held/{run_id}/release")
def release_held_run(by: Moderator, run_id: str) -> Done:
    """Put it on the boards."""
    return Done(held_runs.release(run_id, by))


@routes.delete("/held/{run_id}")
def remove_held_run(by: RecentModerator, run_id: str) -> Done:
    """Keep it off the boards for good."""
    return Done(held_runs.remove(run_id, by))
