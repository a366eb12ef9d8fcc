"""A word list's own boards, one for each discipline.

They belong to a key: the id of a player's list, or the hash of a shipped list's entries.
"""

from chalicelib.boards import registry
from chalicelib.boards.board import CREATION_MARK, Board
from chalicelib.games.cybertyper.models import GAME
from chalicelib.stores import mysql

SPRINTS = ("sprint-30", "sprint-60")
DISCIPLINES = (
    *(f"{mode}-{level}" for mode in ("classic", "overdrive") for level in (1, 2, 3)),
    *SPRINTS,
    "siege",
)


def variant(key: str, discipline: str) -> str:
    return f"{key}{CREATION_MARK}{discipline}"


def ids(key: str) -> dict[str, str]:
    return {discipline: f"list-{key}-{discipline}" for discipline in DISCIPLINES}


def exist(key: str) -> bool:
    return registry.find(ids(key)[DISCIPLINES[-1]]) is not None


@mysql.transactional
def create(key: str) -> None:
    # The list's title is left out, since a board can be read while its list is hidden.
    for discipline, id in ids(key).items():
        registry.create(Board(id, f"A word list: {discipline}", GAME, (variant(key, discipline),)))


def delete(key: str) -> None:
    for id in ids(key).values():
        registry.delete(id)
