"""Resources and gains as the API gives them. Coins are exact to a tenth."""

from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.games.empires.rules.content import TENTHS, Goods, Reward

Count = Annotated[int, Meta(ge=0, le=100_000)]


class Resources(Struct):
    peasants: int
    coins: float
    scrolls: int


class Skills(Struct):
    fear: int = 0
    magic: int = 0
    trading: int = 0
    wisdom: int = 0


class Gain(Struct):
    """`skill_points` are for the player to place."""

    resources: Resources
    skills: Skills
    skill_points: int
    renown: int


def resources_of(goods: Goods) -> Resources:
    return Resources(goods.peasants, goods.coins / TENTHS, goods.scrolls)


def gain_of(reward: Reward, renown: int = 0) -> Gain:
    return Gain(resources_of(reward.goods), Skills(**reward.skills), reward.points, renown)
