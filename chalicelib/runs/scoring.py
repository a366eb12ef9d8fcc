"""All that follows from a result."""

from collections.abc import Sequence
from dataclasses import dataclass

from chalicelib.achievements import earning
from chalicelib.achievements.earning import Achievement
from chalicelib.boards import entries
from chalicelib.boards.board import Board
from chalicelib.dailies import tries
from chalicelib.runs.results import Result


@dataclass(frozen=True)
class Scoring:
    boards: Sequence[Board]
    achievements: Sequence[Achievement] = ()

    def apply(self, result: Result) -> None:
        """After it is stored or its status changes, in a transaction with the player's lock."""
        if result.status in earning.EARNING:
            earning.grant(result, self.achievements)
        else:
            earning.revoke(result, self.achievements)
        if result.variant == tries.VARIANT:
            tries.enter_score(result)
        entries.derive(result.player_id, self.boards)
