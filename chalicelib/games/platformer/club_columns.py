"""What a club's leaders see of each member's way through the stages."""

from collections.abc import Sequence

from chalicelib.clubs.columns import Column, Figures, Progress
from chalicelib.games.platformer import store


def _read(player_ids: Sequence[str]) -> Figures:
    return {id: {"cleared": count} for id, count in store.stages_cleared(player_ids).items()}


PROGRESS = Progress(
    "Pipe Hopper stages cleared",
    [Column("cleared", "Pipe Hopper stages cleared")],
    _read,
)
