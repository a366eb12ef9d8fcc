"""Time trials: a board of each stage's fastest clears, and a player's own best times."""

from collections.abc import Sequence

from msgspec import Struct

from chalicelib.boards.board import TICKS, Board
from chalicelib.games.platformer.store import GAME
from chalicelib.stores import mysql

BOARD_PREFIX = f"{GAME}-time-"


class BestTime(Struct):
    variant: str
    ticks: int
    run_id: str


def time_board(id: str, title: str, variant: str) -> Board:
    """Return a board of the fewest ticks in which each player has won the variant."""
    return Board(
        id, title, GAME, (variant,), lowest_first=True, ranked_by=TICKS, only=("won", True)
    )


def ask_best_times(player_id: str, variants: Sequence[str]) -> mysql.Later[dict[str, BestTime]]:
    """Ask for the player's fastest ranked clear in each of the variants that has one."""
    found = mysql.ask(
        BestTime,
        """SELECT variant, tenths DIV 10 AS ticks, run_id FROM bests
           WHERE player_id = %s AND game = %s AND variant IN %s AND measure = %s
               AND period = 'all'""",
        *(player_id, GAME, variants or [""], time_board("", "", "").measure),
    )
    return lambda: {best.variant: best for best in found()}
