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
    """The boards that the code declares. Others are made at run time, by `boards.registry`."""
    achievements: Sequence[Achievement] = ()

    def apply(self, result: Result) -> None:
        """Update achievements and boards, in the transaction that stored or changed the result."""
        if result.status in earning.EARNING:
            earning.grant(result, self.achievements)
        else:
            earning.revoke(result, self.achievements)
        if result.variant == tries.VARIANT:
            tries.enter_score(result)
        entries.derive_variant(
            result.player_id, self.boards, game=result.game, variant=result.variant
        )
