"""The arcade's own boards."""

from chalicelib.boards.board import Board
from chalicelib.games.cybertyper.models import GAME

BOARDS = [
    Board("cybertyper-classic", "CyberTyper: Classic", GAME, ("classic",)),
    Board("cybertyper-overdrive", "CyberTyper: Overdrive", GAME, ("overdrive",)),
    Board("cybertyper-sprint-30", "CyberTyper: Sprint, 30 s", GAME, ("sprint-30",)),
    Board("cybertyper-sprint-60", "CyberTyper: Sprint, 60 s", GAME, ("sprint-60",)),
    Board("cybertyper-siege", "CyberTyper: Siege", GAME, ("siege",)),
]
