"""The one building that allies raise together. Like a raid, it pays no renown."""

from typing import NamedTuple

from msgspec import Struct

from chalicelib.games.empires.rules.content import NOTHING, Goods
from chalicelib.games.empires.rules.state import Entry, Realm, enter, payment
from chalicelib.problems import Problem

NAME = "The Great Lighthouse"
RAID_CHANCE_PER_STAGE = 400


class Stage(NamedTuple):
    title: str
    cost: Goods


STAGES = [
    Stage("The sea wall", Goods(20, 1_000, 8)),
    Stage("The great stair", Goods(60, 3_500, 30)),
    Stage("The tower", Goods(150, 10_000, 90)),
    Stage("The gallery of mirrors", Goods(400, 28_000, 250)),
    Stage("The undying flame", Goods(1_000, 70_000, 650)),
]


class Wonder(Struct, frozen=True):
    stages: int = 0
    """How many are complete."""
    given: Goods = NOTHING
    """Towards the next."""

    @property
    def raid_bonus(self) -> int:
        return self.stages * RAID_CHANCE_PER_STAGE

    @property
    def needs(self) -> Goods:
        done = self.stages == len(STAGES)
        return NOTHING if done else self.given.short_of(STAGES[self.stages].cost)


def give(wonder: Wonder, realm: Realm, stage: int, offer: Goods, now: int) -> tuple[Wonder, Entry]:
    """Take as much of the offer as the stage, counted from 1, still needs."""
    gift = offer + -wonder.needs.short_of(offer)
    if stage != wonder.stages + 1 or gift == NOTHING:
        raise Problem(409, "not_needed", "That stage needs none of this. Nothing was taken.")
    entry = enter(realm, now, "gave", NAME, STAGES[stage - 1].title, change=payment(realm, gift))
    grown = Wonder(wonder.stages, wonder.given + gift)
    return Wonder(stage) if grown.needs == NOTHING else grown, entry
