"""All that follows from a result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.achievements import earning
from chalicelib.achievements.earning import Achievement
from chalicelib.boards import entries
from chalicelib.boards.board import Board
from chalicelib.dailies import tries
from chalicelib.duels import answers
from chalicelib.runs import contest_scores
from chalicelib.runs.results import Result
from chalicelib.stores import mysql


@dataclass(frozen=True)
class Scoring:
    boards: Sequence[Board]
    """The boards that the code declares. Others are made at run time, by `boards.registry`."""
    achievements: Sequence[Achievement] = ()

    @mysql.transactional
    def apply(self, result: Result) -> None:
        """Update achievements and boards, in the transaction that stored or changed the result."""
        if result.duel and result.status == "removed":
            answers.withdraw(result)
        player, apply = players.ask_lock(result.player_id), self.prepare(result)
        if result.status not in earning.EARNING:
            earning.revoke(result, self.achievements)
        apply(result, player())

    def prepare(self, result: Result) -> Callable[[Result, Player | None], None]:
        """Ask for what a new result needs, so that it comes in the trip that locks the player.

        Call the function that this returns with the result as stored, and that player.
        """
        enter = entries.prepare(result, self.boards)
        enter_contest = contest_scores.prepare(result.run_id)
        answer = answers.prepare(result)
        ask_try = tries.ask_try(result.run_id) if result.variant == tries.VARIANT else lambda: None

        def apply(stored: Result, player: Player | None) -> None:
            ranked = player is not None and player.ranked
            if stored.status in earning.EARNING:
                earning.grant(stored, self.achievements)
            if spent := ask_try():
                tries.enter_score(stored, spent, ranked)
            enter_contest(stored)
            enter(stored, ranked)
            answer()

        return apply
