"""Peasants and scrolls for coins, at once, so that a rich realm need not wait for labours."""

from chalicelib.games.empires.rules import labours
from chalicelib.games.empires.rules.content import TENTHS, Goods, Level, Resource, Reward, World
from chalicelib.games.empires.rules.moves import payment
from chalicelib.games.empires.rules.state import Entry, Realm, enter
from chalicelib.problems import invalid

# What one labour yields of either costs this many labours' worth of coins.
MARK_UP = 2


def price_of(world: World, level: Level, resource: Resource) -> int:
    """Return the price of one, in tenths, rounded up to whole coins."""
    coins = labours.yield_of(world, level, "coins").coins // TENTHS
    return -(-MARK_UP * coins // labours.yield_of(world, level, resource)[resource]) * TENTHS


def buy(realm: Realm, world: World, peasants: int, scrolls: int, now: int) -> list[Entry]:
    if not (peasants or scrolls):
        raise invalid("body", "Buy at least one of peasants or scrolls.")
    price = peasants * price_of(world, realm.level, "peasants")
    price += scrolls * price_of(world, realm.level, "scrolls")
    change = payment(realm, Goods(coins=price)).goods + Goods(peasants, 0, scrolls)
    return [enter(realm, now, "bought", "A day at the market", change=Reward(change))]
