"""What happens by itself: parties return, work ends, levels open and the reign is won."""

from chalicelib.dice import Dice
from chalicelib.games.empires.rules import lands, odds, tuning
from chalicelib.games.empires.rules.content import LEVELS, Adventure, Level, Reward, World
from chalicelib.games.empires.rules.labours import LABOURS
from chalicelib.games.empires.rules.state import Entry, Realm, Site, enter


def settle(realm: Realm, world: World, now: int) -> list[Entry]:
    """Apply everything that has come due, in order, each dated to when it happened."""
    due = [(party.returns_at, id) for id, party in realm.parties.items()]
    due += [(realm.labour.ends_at, "")] if realm.labour else []
    entries: list[Entry] = []
    for at, id in sorted(pair for pair in due if pair[0] <= now):
        entries += bring_home(realm, world, id, at) if id else _end_labour(realm)
    return entries


def bring_home(realm: Realm, world: World, id: str, at: int) -> list[Entry]:
    adventure = next(each for each in world.levels[realm.level] if each.id == id)
    if not realm.parties.pop(id).succeeds:
        failure = enter(realm, at, "failure", adventure.title, adventure.failure, subject=id)
        return report(realm, failure)
    entries = [_succeed(realm, adventure, at)]
    if all(site.complete for site in realm.sites.values()):
        entries.append(_win(realm, at) if realm.level == LEVELS[-1] else _advance(realm, world, at))
    return report(realm, *entries)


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
    return enter(
        realm, at, "success", *told, change=adventure.reward, renown=renown, subject=adventure.id
    )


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


def _end_labour(realm: Realm) -> list[Entry]:
    labour, realm.labour = realm.labour, None
    assert labour is not None
    work, gain = LABOURS[labour.resource], Reward(labour.yields)
    entry = enter(realm, labour.ends_at, "labour", *work, change=gain, subject=labour.resource)
    return report(realm, entry)


def report(realm: Realm, *entries: Entry) -> list[Entry]:
    realm.unread = [*realm.unread, *entries][-tuning.UNREAD_KEPT :]
    return list(entries)
