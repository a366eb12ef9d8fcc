"""What buildings and standing labours bring in. Any span of time is one multiplication.

Income is the realm's as it falls due, but enters the ledger only when something needs it there.
So looking at a realm changes nothing, and the ledger of an absence is that of a watch.
"""

from bisect import bisect_left
from typing import NamedTuple

from chalicelib.games.empires.rules import labours, tuning
from chalicelib.games.empires.rules.content import (
    NOTHING,
    RESOURCES,
    TENTHS,
    Goods,
    Resource,
    Reward,
    World,
)
from chalicelib.games.empires.rules.state import Entry, Realm, enter

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
NEVER = 2**62


class Stream(NamedTuple):
    """Goods that come at a steady beat, beginning with the first that is not in the ledger."""

    yields: Goods
    first_at: int
    every: int
    until: int = NEVER

    def beats_by(self, at: int) -> int:
        return max(0, (min(at, self.until) - self.first_at) // self.every + 1)

    def next_after(self, at: int) -> int:
        return self.first_at + self.beats_by(at) * self.every


def production(realm: Realm) -> Goods:
    """Return what the capital makes in a minute."""
    return Goods(
        max(0, realm.power("peasants_a_minute")),
        max(0, realm.power("coins_a_minute")) * TENTHS,
        max(0, realm.power("scrolls_a_minute")),
    )


def store_hours(realm: Realm) -> int:
    return tuning.STORE_HOURS + max(0, realm.power("store_hours"))


def stores_full_at(realm: Realm) -> int:
    return realm.ordered_at + store_hours(realm) * HOUR_MS


def streams(realm: Realm, world: World) -> list[Stream]:
    every = labours.duration(realm)
    found = [
        Stream(labours.yield_for(realm, world, labour.resource), labour.ends_at, every)
        for labour in realm.labours
        if labour.repeats
    ]
    if (made := production(realm)) != NOTHING:
        first_at = realm.booked_at + MINUTE_MS - (realm.booked_at - realm.began_at) % MINUTE_MS
        found.append(Stream(made, first_at, MINUTE_MS, stores_full_at(realm)))
    return found


def brought_by(flowing: list[Stream], at: int) -> Goods:
    return sum((stream.yields * stream.beats_by(at) for stream in flowing), NOTHING)


def covered_at(flowing: list[Stream], missing: Goods, earliest: int, latest: int) -> int | None:
    """Return when, between two times, the streams will first have brought what is missing."""
    at = earliest
    for resource in RESOURCES:
        if at <= latest and missing[resource]:
            at = max(at, _brought_at(flowing, resource, missing[resource]))
    return at if at <= latest else None


def _brought_at(flowing: list[Stream], resource: Resource, wanted: int) -> int:
    sources = [(stream, each) for stream in flowing if (each := stream.yields[resource])]

    def is_enough(at: int) -> bool:
        return sum(each * stream.beats_by(at) for stream, each in sources) >= wanted

    # It is on a beat of some stream, and no later than that stream would take alone.
    soonest = NEVER
    for stream, each in sources:
        beats = range(stream.first_at, NEVER, stream.every)[: -(-wanted // each)]
        if (index := bisect_left(beats, True, key=is_enough)) < len(beats):
            soonest = min(soonest, beats[index])
    return soonest


def book(realm: Realm, world: World, at: int) -> list[Entry]:
    """Enter all income up to this time. Do so before spending, and before changing any rate."""
    gain, every = brought_by(streams(realm, world), at), labours.duration(realm)
    for labour in realm.labours:
        if labour.repeats and labour.ends_at <= at:
            labour.ends_at = Stream(NOTHING, labour.ends_at, every).next_after(at)
    realm.booked_at = max(realm.booked_at, at)
    if gain == NOTHING:
        return []
    realm.gathered += gain
    return [enter(realm, at, "income", "The steward's accounts", change=Reward(gain))]


def note_order(realm: Realm, now: int) -> None:
    """Count the stores as emptied, as every order does. Income must be booked up to now."""
    realm.ordered_at = now
    realm.gathered = realm.queue_paid = NOTHING
