"""Bringing a guest's realm into an account, and choosing between realms.

A realm that is set aside stays whole: its timers run, it holds its seat, and its raid pays it.
Nothing passes from one realm to another, or new guests could be made to feed an account.
"""

from collections.abc import Mapping, Sequence

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.games.empires import alliances, models, service, settling, store, views
from chalicelib.games.empires.rules import income
from chalicelib.games.empires.store import Alliance, Saved, Written
from chalicelib.live import connections, rooms
from chalicelib.problems import Problem
from chalicelib.stores import mongo


def summarise(guest_id: str) -> str | None:
    if (saved := store.find(guest_id)) is None:
        return None
    settling.settle(saved, clock.now_ms())
    return f"a realm with {saved.realm.renown:,} renown" if saved.realm.renown else "a realm"


def merge_guest(guest_id: str, account_id: str) -> None:
    """Make the guest's realm the account's, or set it aside if the account has one."""

    def attempt() -> None:
        alliances.current(guest_id)  # spoils that are due come before whatever they could pay for
        if (brought := store.find(guest_id)) is None or players.find(account_id) is None:
            return
        realms: list[Written] = [(brought, settling.settle(brought, clock.now_ms()))]
        brought.owed = [debt | {"player_id": account_id} for debt in brought.owed]
        key = account_id
        if own := store.find(account_id):
            key = brought.key_when_set_aside(account_id)
            own.set_aside += 1
            realms.append((own, []))
        _commit(account_id, realms, {guest_id: key}, store.alliances_of([guest_id]))
        settling.DEBTS.try_delivery(key, brought.owed)

    mongo.retry_on_conflict(attempt)


def options(player: Player) -> models.RealmOptions:
    def attempt() -> list[models.RealmOption]:
        allied = alliances.of_each_realm(player.id)
        realms = store.realms_of(player.id)
        for saved in realms:
            if entries := settling.settle(saved, clock.now_ms()):
                store.save((saved, entries))
            settling.DEBTS.try_delivery(saved.key, saved.owed)
            income.book(saved.realm, saved.world, clock.now_ms())  # only to be shown
        return [views.of_option(saved, allied.get(saved.key)) for saved in realms]

    return models.RealmOptions(mongo.retry_on_conflict(attempt))


def choose(player: Player, choice: models.RealmChoice) -> models.RealmView:
    def attempt() -> None:
        alliances.of_each_realm(player.id)
        realms, now = store.realms_of(player.id), clock.now_ms()
        if (kept := next((each for each in realms if each.run_id == choice.keep), None)) is None:
            raise Problem(409, "realm_gone", "You no longer have that realm.")
        others = [each for each in realms if each is not kept]
        given_up = [each for each in others if each.run_id in choice.give_up]
        if kept.key == player.id and not given_up:  # chosen already
            return
        written: list[Written] = [(each, settling.settle(each, now)) for each in (*others, kept)]
        kept.owed = [debt for each in (kept, *given_up) for debt in each.owed]
        kept.set_aside = len(others) - len(given_up)

        allied = store.alliances_of([each.key for each in realms])
        left = [each for each in allied if player.id in each.members]
        _give_up_seats(allied, kept, given_up)
        new_keys: dict[str, str | None] = {
            each.key: None if each in given_up else each.key_when_set_aside(player.id)
            for each in others
        }
        _commit(player.id, written, new_keys | {kept.key: player.id}, allied)
        for alliance in (each for each in left if player.id not in each.members):
            connections.expel(player.id, alliances.room_of(alliance))

    mongo.retry_on_conflict(attempt)
    return service.look(player)


def _give_up_seats(allied: Sequence[Alliance], kept: Saved, given_up: Sequence[Saved]) -> None:
    """Leave the player one seat: in the kept realm's alliance, or else in that of another."""
    gone = {each.key for each in given_up}
    seated = any(kept.key in alliance.members for alliance in allied)
    for alliance in allied:
        theirs = [key for key in alliance.members if key in gone or key == kept.key]
        if theirs and (kept.key in theirs or not seated):
            # The oldest of their places, so that a founder stays the founder.
            place = alliance.members.index(theirs[0])
            alliance.members = [key for key in alliance.members if key != kept.key]
            alliance.members.insert(place, kept.key)
            seated = True
        for key in gone.intersection(theirs):
            alliances.unseat(alliance, key)


def _commit(
    player_id: str,
    realms: Sequence[Written],
    new_keys: Mapping[str, str | None],
    allied: Sequence[Alliance],
) -> None:
    for alliance in allied:
        alliance.members = [new_keys.get(key) or key for key in alliance.members]
        if raid := alliance.raid:
            raid.pledges = {new_keys.get(key) or key: each for key, each in raid.pledges.items()}
    # A key may be in one alliance only, so the one that the player ends in is written last.
    store.rearrange(realms, new_keys, sorted(allied, key=lambda each: player_id in each.members))
    rooms.changed(alliances.realm_room(player_id), *map(alliances.room_of, allied))
