"""Handicaps that a reign may take on, once the realm has been won before."""

from typing import Literal, TypeAlias

from msgspec import Struct

from chalicelib.games.empires.rules.powers import Powers, describe

EdictId: TypeAlias = Literal["patience", "walls", "holidays", "tariffs", "captains", "omens"]

MOST_PARTIES_UNDER_CAPTAINS = 4


class Edict(Struct, frozen=True):
    title: str
    glory_percent: int
    """What it adds to the reign's renown on the board of edicts."""
    powers: Powers = {}
    rule: str = ""
    """What it does, if no power says so."""

    @property
    def text(self) -> str:
        return self.rule or ", ".join(describe(self.powers))


EDICTS: dict[EdictId, Edict] = {
    "patience": Edict("Edict of Patience", 10, rule="No adventure can be paid to finish"),
    "walls": Edict("Edict of Narrow Walls", 15, {"plots": -2}),
    "holidays": Edict("Edict of Feast Days", 15, {"labour_percent": -50}),
    "tariffs": Edict("Edict of Tariffs", 10, {"market_percent": 100}),
    "captains": Edict(
        "Edict of Few Captains", 25, rule=f"At most {MOST_PARTIES_UNDER_CAPTAINS} parties at once"
    ),
    "omens": Edict("Edict of Ill Omens", 20, {"retry_chance": -4}),
}


def glory(renown: int, edicts: list[EdictId]) -> int:
    return renown * (100 + sum(EDICTS[id].glory_percent for id in edicts)) // 100
