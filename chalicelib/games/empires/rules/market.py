"""Peasants and scrolls for coins, at once, so that a rich realm need not wait for labours."""

from chalicelib.games.empires.rules import labours, tuning
from chalicelib.games.empires.rules.content import TENTHS, Goods, Resource, Reward, World
from chalicelib.games.empires.rules.state import Entry, Realm, enter, payment
from chalicelib.problems import invalid

# What one labour yields of either costs this many labours' worth of coins.
MARK_UP = 2


def price_of(realm: Realm, world: World, resource: Resource) -> int:
    """Return the price of one, in tenths, rounded up to whole coins."""
    coins = labours.yield_of(world, realm.level, "coins").coins // TENTHS
    amount = labours.yield_of(world, realm.level, resource)[resource]
    percent = 100 + max(tuning.BEST_MARKET_PERCENT, realm.power("market_percent"))
    return -(-MARK_UP * coins * percent // (amount * 100)) * TENTHS


def buy(realm: Realm, world: World, peasants: int, scrolls: int, now: int) -> list[Entry]:
    if not (peasants or scrolls):
        raise invalid("body", "Buy at least one of peasants or scrolls.")
    price = peasants * price_of(realm, world, "peasants")
    price += scrolls * price_of(realm, world, "scrolls")
    change = payment(realm, Goods(coins=price)).goods + Goods(peasants, 0, scrolls)
    return [enter(realm, now, "bought", "A day at the market", change=Reward(change))]
