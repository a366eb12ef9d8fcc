"""What happens by itself: parties leave and return, levels open and the reign is won."""

from msgspec.structs import replace

from chalicelib.dice import Dice
from chalicelib.games.empires.rules import dilemmas, income, labours, lands, odds, parties, tuning
from chalicelib.games.empires.rules.content import LEVELS, Adventure, Level, Reward, World
from chalicelib.games.empires.rules.state import Entry, Labour, Realm, Site, enter, report


def settle(realm: Realm, world: World, now: int) -> list[Entry]:
    """Apply everything that has come due, in order, each dated to when it happened.

    The order never depends on `now`, so many short calls do exactly what one long one does.
    """
    entries: list[Entry] = []
    clock = realm.booked_at
    while True:
        labour = min(_last_rounds(realm), key=lambda each: each.ends_at, default=None)
        labour_at = labour.ends_at if labour else income.NEVER
        returns = ((party.returns_at, id) for id, party in realm.parties.items())
        return_at, id = min(returns, default=(income.NEVER, ""))
        dilemma_at = dilemmas.next_due_at(realm, world)
        dilemma_at = income.NEVER if dilemma_at is None else max(clock, dilemma_at)
        due = min(labour_at, return_at, dilemma_at)
        if leaving := parties.next_departure(realm, world, clock, min(now, due - 1)):
            clock, order = leaving
            entries += parties.depart(realm, world, order, clock)
            continue
        if due > now:
            return entries
        clock = max(clock, due)
        if labour and due == labour_at:
            entries += _end_labour(realm, labour)
        elif due == return_at:
            entries += bring_home(realm, world, id, due)
        else:
            dilemmas.admit(realm, world)


def next_change_at(realm: Realm, world: World, now: int) -> int | None:
    """Return when a settled realm will next change by itself, apart from its income."""
    times = [party.returns_at for party in realm.parties.values()]
    times += [labour.ends_at for labour in _last_rounds(realm)]
    times.append(dilemmas.next_due_at(realm, world) or income.NEVER)
    leaving = parties.next_departure(realm, world, now, min(*times, now + tuning.FORESEEN_MS))
    soonest = leaving[0] if leaving else min(times)
    return None if soonest == income.NEVER else soonest


def _last_rounds(realm: Realm) -> list[Labour]:
    return [labour for labour in realm.labours if not labour.repeats]


def bring_home(realm: Realm, world: World, id: str, at: int) -> list[Entry]:
    _, adventure = world.adventures[id]
    if not realm.parties.pop(id).succeeds:
        told, back = (adventure.title, adventure.failure), Reward(odds.salvage(realm, adventure))
        return report(realm, enter(realm, at, "failure", *told, change=back, subject=id))
    parties.cancel(realm, id)
    entries = report(realm, _succeed(realm, adventure, at))
    if all(site.complete for site in realm.sites.values()):
        entries += income.book(realm, world, at)  # a new land changes what labours yield
        last = realm.level == LEVELS[-1]
        entries += report(realm, _win(realm, at) if last else _advance(realm, world, at))
    return entries


def open_level(realm: Realm, world: World, level: Level) -> None:
    adventures = world.levels[level]
    places = lands.place_sites(level, len(adventures), Dice(realm.map_seed + LEVELS.index(level)))
    realm.level = level
    realm.sites = {each.id: Site(*place) for each, place in zip(adventures, places, strict=True)}


def _succeed(realm: Realm, adventure: Adventure, at: int) -> Entry:
    site = realm.sites[adventure.id]
    site.complete = True
    renown = odds.renown_for(realm, site.attempts)
    told = (adventure.title, adventure.success)
    gain = replace(adventure.reward, goods=adventure.reward.goods + odds.plunder(realm, adventure))
    return enter(realm, at, "success", *told, change=gain, renown=renown, subject=adventure.id)


def _advance(realm: Realm, world: World, at: int) -> Entry:
    behind = lands.LANDS[realm.level].name
    open_level(realm, world, LEVELS[LEVELS.index(realm.level) + 1])
    text = f"{behind} will trouble you no more. New adventures lie open."
    return enter(realm, at, "level", lands.LANDS[realm.level].name, text, subject=realm.level)


def _win(realm: Realm, at: int) -> Entry:
    realm.won_at = at
    halved = tuning.SWIFTNESS_HALVED_AFTER_MS
    swiftness = tuning.SWIFTNESS_RENOWN * halved // (halved + at - realm.began_at)
    text = "From the barley fields to the top of the world, every tower flies your banner."
    renown = tuning.VICTORY_RENOWN + swiftness
    return enter(realm, at, "victory", "The empire is yours", text, renown=renown)


def _end_labour(realm: Realm, labour: Labour) -> list[Entry]:
    realm.labours.remove(labour)
    work, gain = labours.LABOURS[labour.resource], Reward(labour.yields)
    entry = enter(realm, labour.ends_at, "labour", *work, change=gain, subject=labour.resource)
    return report(realm, entry)
