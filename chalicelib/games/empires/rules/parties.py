"""Sending a party out, by the ruler's own word or from the queue."""

from chalicelib.dice import Dice, SealedDice
from chalicelib.games.empires.rules import edicts, income, odds, tuning
from chalicelib.games.empires.rules.content import Adventure, World
from chalicelib.games.empires.rules.state import Entry, Order, Party, Realm, enter, payment
from chalicelib.problems import Problem


def adventure_called(realm: Realm, world: World, id: str) -> Adventure:
    if id not in world.adventures:
        raise Problem(404, "unknown_action", "There is no such adventure. The realm lists them.")
    level, adventure = world.adventures[id]
    if level != realm.level:
        detail = f"“{adventure.title}” is on {level}, and your realm is on {realm.level}."
        raise Problem(409, "other_level", detail)
    return adventure


def unfinished(realm: Realm, world: World, id: str) -> Adventure:
    adventure = adventure_called(realm, world, id)
    if realm.sites[id].complete:
        raise Problem(409, "already_complete", f"“{adventure.title}” is complete.")
    return adventure


def has_a_captain(realm: Realm) -> bool:
    return "captains" not in realm.edicts or len(realm.parties) < edicts.MOST_PARTIES_UNDER_CAPTAINS


def set_out(realm: Realm, adventure: Adventure, now: int, dice: Dice | SealedDice) -> Entry:
    id = adventure.id
    if id in realm.parties:
        raise Problem(409, "already_running", f"“{adventure.title}” is under way.")
    if not has_a_captain(realm):
        raise Problem(409, "no_captain", f"By your edict: {edicts.EDICTS['captains'].rule}.")
    paid, chance = payment(realm, adventure.cost), odds.chance_for(realm, adventure)
    succeeds = dice.below(tuning.CERTAIN) < chance
    realm.parties[id] = Party(now, now + adventure.seconds * 1000, succeeds, chance)
    realm.sites[id].attempts += 1
    if order := order_for(realm, id):
        order.tries_left -= 1
        if not order.tries_left:
            realm.queue.remove(order)
    return enter(realm, now, "started", adventure.title, change=paid, subject=id)


def queue_size(realm: Realm) -> int:
    return min(tuning.LONGEST_QUEUE, max(1, tuning.QUEUE + realm.power("queue")))


def order_for(realm: Realm, id: str) -> Order | None:
    return next((order for order in realm.queue if order.id == id), None)


def enqueue(realm: Realm, world: World, id: str, dice: Dice, *, retry: bool) -> None:
    """Add an order, or change whether it is retried. It costs nothing until it sets out."""
    adventure, order = unfinished(realm, world, id), order_for(realm, id)
    if id in realm.parties and not retry:
        if order is None:
            raise Problem(409, "already_running", f"“{adventure.title}” is under way.")
        cancel(realm, id)
        return
    if order is None:
        if len(realm.queue) >= queue_size(realm):
            raise Problem(409, "queue_full", f"The queue has room for {queue_size(realm)}.")
        realm.queue.append(order := Order(id, seed=dice.below(2**32)))
    order.retry, order.tries_left = retry, tuning.MOST_TRIES if retry else 1


def cancel(realm: Realm, id: str) -> None:
    realm.queue = [order for order in realm.queue if order.id != id]


def next_departure(
    realm: Realm, world: World, earliest: int, latest: int
) -> tuple[int, Order] | None:
    """Return the order that can be paid for first. Of several at once, it is the oldest."""
    waiting = [order for order in realm.queue if order.id not in realm.parties]
    if not waiting or not has_a_captain(realm):
        return None
    flowing, found = income.streams(realm, world), None
    for order in waiting:
        missing = realm.goods.short_of(world.adventures[order.id][1].cost)
        if (at := income.covered_at(flowing, missing, earliest, latest)) is not None:
            found, latest = (at, order), at - 1
    return found


def depart(realm: Realm, world: World, order: Order, at: int) -> list[Entry]:
    """Set out on an order. Its dice are its own, so it does not matter when this is worked out."""
    dice = SealedDice(f"{order.seed} {realm.sites[order.id].attempts}")
    entries, (_, adventure) = income.book(realm, world, at), world.adventures[order.id]
    if at > realm.ordered_at:  # One that leaves as it is ordered is seen to pay.
        realm.queue_paid += adventure.cost
    return [*entries, set_out(realm, adventure, at, dice)]
