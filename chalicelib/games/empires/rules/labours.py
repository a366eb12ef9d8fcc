"""The free, slow work that keeps a realm from ever being stuck."""

from typing import NamedTuple

from chalicelib.games.empires.rules import tuning
from chalicelib.games.empires.rules.content import RESOURCES, TENTHS, Goods, Level, Resource, World
from chalicelib.games.empires.rules.state import Labour, Realm
from chalicelib.problems import Problem


class Work(NamedTuple):
    title: str
    done: str


LABOURS: dict[Resource, Work] = {
    "peasants": Work("Clear new farmland", "Fresh fields bring new families."),
    "coins": Work("Collect the road tolls", "The toll boxes are emptied and counted."),
    "scrolls": Work("Set the scribes copying", "The ink is dry."),
}


def yield_of(world: World, level: Level, resource: Resource, percent: int = 100) -> Goods:
    """Return as much as the level's average adventure costs, so that a labour suits any content."""
    total, unit = world.costs[level][resource], TENTHS if resource == "coins" else 1
    usual = -(-total // (len(world.levels[level]) * unit))
    return Goods(**{resource: max(1, (usual * percent + 50) // 100) * unit})


def yield_for(realm: Realm, world: World, resource: Resource) -> Goods:
    return yield_of(world, realm.level, resource, 100 + realm.power("labour_percent"))


def duration(realm: Realm) -> int:
    return tuning.TERMS[realm.level].labour_seconds * 1000


def gangs(realm: Realm) -> int:
    return min(len(RESOURCES), 1 + max(0, realm.power("gangs")))


def at_work(realm: Realm, resource: Resource | None) -> Labour | None:
    return next((labour for labour in realm.labours if labour.resource == resource), None)


def begin(realm: Realm, world: World, resource: Resource, now: int) -> None:
    """Begin one round of work."""
    busy = realm.labours[0] if len(realm.labours) >= gangs(realm) else at_work(realm, resource)
    if busy:
        limit = "One labour at a time" if gangs(realm) == 1 else "No gang is free for that"
        detail = f"{limit}: “{LABOURS[busy.resource].title}” is under way."
        raise Problem(409, "already_running", detail)
    ends_at = now + duration(realm)
    realm.labours.append(Labour(resource, ends_at, yield_for(realm, world, resource)))


def keep_at(
    realm: Realm, world: World, resource: Resource, now: int, instead_of: Resource | None = None
) -> None:
    """Set a gang to repeat this work. One that is taken from other work keeps its round's time."""
    labour = at_work(realm, resource) or at_work(realm, instead_of)
    if labour is None and len(realm.labours) < gangs(realm):
        begin(realm, world, resource, now)
        labour = realm.labours[-1]
    labour = labour or min(realm.labours, key=lambda each: each.repeats)
    labour.resource, labour.repeats = resource, True
    realm.labours.sort(key=lambda each: each is labour)  # so that the oldest order is first


def stop(realm: Realm, world: World, resource: Resource) -> None:
    """Let the round in hand be the last."""
    if (labour := at_work(realm, resource)) and labour.repeats:
        labour.repeats, labour.yields = False, yield_for(realm, world, resource)


def dismiss_spare_gangs(realm: Realm) -> None:
    """Send them home at once. One left to finish its round could be ordered on for ever."""
    realm.labours = sorted(realm.labours, key=lambda each: not each.repeats)[: gangs(realm)]
