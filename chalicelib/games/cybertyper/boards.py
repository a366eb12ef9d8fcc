"""The arcade's own boards."""

from chalicelib.boards.board import Board
from chalicelib.games.cybertyper.models import GAME

LEVEL_BOARDS = [
    Board(
        f"cybertyper-{mode}-{level}",
        f"CyberTyper: {mode.title()}, level {level}",
        GAME,
        (mode,),
        only=("level", level),
    )
    for mode in ("classic", "overdrive")
    for level in (1, 2, 3)
]
BOARDS = [
    Board("cybertyper-classic", "CyberTyper: Classic", GAME, ("classic",)),
    Board("cybertyper-overdrive", "CyberTyper: Overdrive", GAME, ("overdrive",)),
    Board("cybertyper-sprint-30", "CyberTyper: Sprint, 30 s", GAME, ("sprint-30",), unit="WPM"),
    Board("cybertyper-sprint-60", "CyberTyper: Sprint, 60 s", GAME, ("sprint-60",), unit="WPM"),
    Board("cybertyper-siege", "CyberTyper: Siege", GAME, ("siege",)),
    *LEVEL_BOARDS,
]
