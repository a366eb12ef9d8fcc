"""Fill the boards of Classic's and Overdrive's levels from the results that there are."""

from chalicelib.boards import filling
from chalicelib.games.cybertyper.boards import LEVEL_BOARDS


def migrate() -> None:
    for board in LEVEL_BOARDS:
        filling.fill(board)
