"""All that follows from a result."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalicelib.boards import entries
from chalicelib.boards.board import Board
from chalicelib.runs import achievements, daily
from chalicelib.runs.achievements import Achievement
from chalicelib.runs.results import Result


@dataclass(frozen=True)
class Scoring:
    boards: Sequence[Board]
    achievements: Sequence[Achievement] = ()

    def apply(self, result: Result) -> None:
        """After it is stored or its status changes, in a transaction with the player's lock."""
        if result.status in achievements.EARNING:
            achievements.grant(result, self.achievements)
        else:
            achievements.revoke(result, self.achievements)
        if result.variant == daily.VARIANT:
            daily.enter_score(result)
        entries.derive(result.player_id, self.boards)
