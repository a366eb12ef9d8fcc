"""Alliances of up to eight realms, their raids and their wonder."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.arcade import in_force
from chalicelib.dice import Dice
from chalicelib.games.empires import alliance_models, alliance_views, settling, store
from chalicelib.games.empires.rules import raids, time_passing, wonder
from chalicelib.games.empires.rules.content import TENTHS, Goods
from chalicelib.games.empires.rules.state import Entry, Realm
from chalicelib.games.empires.store import Alliance, Saved, Written
from chalicelib.live import connections, rooms
from chalicelib.live.connections import Seat
from chalicelib.problems import Problem
from chalicelib.stores import mongo
from chalicelib.web.pace import MOVES, Pace

Change: TypeAlias = Callable[[Alliance], list[Written]]

BARRED_FOR_MS = 24 * 3600 * 1000
# Calling a raid and calling it off costs nothing, and adds two entries to the ledger.
PLEDGES = Pace("pledges to raids", burst=60, every_ms=30_000)


def realm_room(player_id: str) -> str:
    return store.REALM_ROOM + player_id


def room_of(alliance: Alliance) -> str:
    return store.ALLIANCE_ROOM + alliance.id


def current(key: str) -> Alliance | None:
    """Return a realm's alliance, once any raid that is due has been paid out to all its raiders."""

    def attempt() -> Alliance | None:
        alliance = store.alliance_of(key)
        if alliance:
            conclude_due_raid(alliance, clock.now_ms())
        return alliance

    return mongo.retry_on_conflict(attempt)


def of_each_realm(player_id: str) -> dict[str, Alliance | None]:
    """Return `current` for each of a player's realms. Settle none before its raid has paid out."""
    return {saved.key: current(saved.key) for saved in store.realms_of(player_id)}


def conclude_due_raid(alliance: Alliance, now: int) -> bool:
    """Pay out a raid that is due, and return whether there was one."""
    if (raid := alliance.raid) is None or raid.due_at > now:
        return False
    raiders, outcome = store.find_all(alliance.raiders), raids.outcome_of(raid)
    alliance.raid, alliance.last_raid = None, outcome
    pay_out = partial(raids.pay_out, outcome)
    _commit(alliance, [_at(outcome.at, each, pay_out) for each in raiders])
    return True


def _at(time: int, saved: Saved, change: Callable[[Realm], list[Entry]]) -> Written:
    """Change a realm in its turn, after all that was due before, since its queue may wait on it."""
    entries = settling.settle_and_book(saved, time) + change(saved.realm)
    return saved, entries + settling.settle(saved, time)


def look(player: Player) -> alliance_models.AllianceReply:
    if (alliance := current(player.id)) is None:
        return alliance_models.AllianceReply(None)
    present, rulers = rooms.online(room_of(alliance)), _rulers(alliance)
    names = alliance_views.distinct_names(rulers)
    realms = {each.key: each for each in store.find_all(alliance.members)}
    for saved in realms.values():
        # An ally who is away has earned what has come due. Their own next request saves it.
        time_passing.settle(saved.realm, saved.world, clock.now_ms())
    allies = [
        alliance_views.of_ally(
            alliance,
            realms[key],
            name=names[key],
            house=ruler.house,
            me=key == player.id,
            online=key in present,
        )
        for key, ruler in rulers.items()
        if key in realms
    ]
    return alliance_models.AllianceReply(alliance_views.of_alliance(alliance, allies))


def read_invitation(alliance_id: str) -> alliance_models.Invitation:
    alliance = _invited_to(alliance_id)
    if not (rulers := _rulers(alliance)):
        raise _expired()
    founder = rulers.get(alliance.founder or "") or next(iter(rulers.values()))
    return alliance_models.Invitation(
        founder=alliance_views.name_of(founder),
        house=founder.house,
        members=len(rulers),
        full=len(alliance.members) >= rooms.MOST_MEMBERS,
    )


def join(player: Player, alliance_id: str | None) -> alliance_models.AllianceReply:
    """Join the alliance with this id, or found one if there is no id."""
    store.require(player.id)

    def attempt() -> None:
        if own := store.alliance_of(player.id):
            if alliance_id not in (None, own.id):
                raise Problem(409, "already_allied", "Leave your alliance before joining another.")
            return
        alliance = _invited_to(alliance_id) if alliance_id else Alliance(secrets.token_hex(8))
        if alliance.barred_until.get(alliance.member_id(player.id), 0) > clock.now_ms():
            detail = "You were removed from this alliance, and must wait a day to join it again."
            raise Problem(403, "removed_from_alliance", detail)
        if len(alliance.members) >= rooms.MOST_MEMBERS:
            raise rooms.full()
        alliance.members.append(player.id)
        _commit(alliance, [], realm_room(player.id))

    mongo.retry_on_conflict(attempt)
    return look(player)


def refuse_while_raiding(alliance: Alliance | None, player: Player, wish: str) -> None:
    if alliance and player.id in alliance.raiders:
        raise Problem(409, "raid_under_way", f"You can {wish} once your raid is over.")


def leave(player: Player) -> alliance_models.AllianceReply:
    def go(alliance: Alliance) -> list[Written]:
        refuse_while_raiding(alliance, player, "leave")
        unseat(alliance, player.id)
        return []

    if left := current(player.id):
        _change(player, go)
        connections.expel(player.id, room_of(left))
        rooms.changed(realm_room(player.id))
    return look(player)


def remove_member(player: Player, member_id: str) -> alliance_models.AllianceReply:
    def attempt() -> None:
        alliance, now = _require(player), clock.now_ms()
        if player.id != alliance.founder:
            raise Problem(403, "not_the_founder", "Only the founder can remove a member.")
        key = next((key for key in alliance.members if alliance.member_id(key) == member_id), None)
        if key == player.id:
            raise Problem(409, "own_seat", "To remove yourself, leave the alliance.")
        if key is None:  # gone already
            return
        pledged_to = alliance.raid if key in alliance.raiders else None
        remove = partial(raids.remove_from_alliance, pledged_to=pledged_to, now=now)
        removed = [_at(now, saved, remove) for saved in store.find_all([key])]
        unseat(alliance, key)
        still_barred = {id: until for id, until in alliance.barred_until.items() if until > now}
        alliance.barred_until = still_barred | {member_id: now + BARRED_FOR_MS}
        _commit(alliance, removed)
        connections.expel(key, room_of(alliance))

    mongo.retry_on_conflict(attempt)
    return look(player)


def unseat(alliance: Alliance, key: str) -> None:
    """Take a realm out, with its pledge, and call off a raid that this leaves with no hope."""
    alliance.members.remove(key)
    if raid := alliance.raid:
        raid.pledges.pop(key, None)
        if raid.party is None and (not raid.pledges or len(alliance.members) < raid.size):
            raids.call_off(raid, clock.now_ms())


def erase(player_id: str) -> None:
    """Take all of a player's realms out of their alliances, and delete them."""
    keys = [player_id, *(saved.key for saved in store.realms_of(player_id))]

    def attempt() -> None:
        for alliance in store.alliances_of(keys):
            for key in set(keys) & set(alliance.members):
                unseat(alliance, key)
            _commit(alliance, [])

    mongo.retry_on_conflict(attempt)
    store.erase(player_id)


def call_raid(
    player: Player, body: alliance_models.NewRaid, dice: Dice
) -> alliance_models.AllianceReply:
    def call(alliance: Alliance) -> list[Written]:
        if body.number <= alliance.raids_called or alliance.raid:
            raise Problem(409, "raid_under_way", "A raid has just been called. One runs at a time.")
        if body.size > len(alliance.members):
            detail = "The alliance has too few members for a raid of that size."
            raise Problem(422, "invalid_field", detail, field="size")
        alliance.raids_called += 1
        closes_at = clock.now_ms() + raids.MUSTER_MS
        alliance.raid = raids.Raid(alliance.raids_called, body.target, body.size, closes_at)
        alliance.raid.bonus = alliance.wonder.raid_bonus
        return _pledge(alliance.raid, player, dice)

    return _change(player, call)


def join_raid(player: Player, number: int, dice: Dice) -> alliance_models.AllianceReply:
    def pledge(alliance: Alliance) -> list[Written]:
        if alliance.raid is None or alliance.raid.number != number:
            raise Problem(409, "raid_closed", "That raid is over.")
        return _pledge(alliance.raid, player, dice)

    return _change(player, pledge)


def call_off_raid(player: Player, number: int) -> alliance_models.AllianceReply:
    def withdraw(alliance: Alliance) -> list[Written]:
        if (raid := alliance.raid) is None or raid.number != number:  # over already
            return []
        if player.id != alliance.caller:
            raise Problem(403, "not_the_caller", "Only whoever called a raid can call it off.")
        if raid.party:
            raise Problem(409, "raid_under_way", "It is too late: the raid has set out.")
        raids.call_off(raid, clock.now_ms())
        return []

    return _change(player, withdraw)


def give_to_wonder(
    player: Player, body: alliance_models.Gift, digest: str | None
) -> alliance_models.AllianceReply:
    offer = Goods(body.peasants, body.coins * TENTHS, body.scrolls)

    def attempt() -> None:
        alliance = _require(player)
        saved, now = store.require(player.id), clock.now_ms()
        if digest in saved.done:
            return
        in_force.require_on(settling.GAME)

        def give(realm: Realm) -> list[Entry]:
            alliance.wonder, entry = wonder.give(alliance.wonder, realm, body.stage, offer, now)
            saved.gifts = {alliance.id: saved.given_to(alliance) + -entry.change.goods}
            return [entry]

        saved.rested_at = MOVES.spend(saved.rested_at)
        saved.remember(digest)
        _commit(alliance, [_at(now, saved, give)])

    mongo.retry_on_conflict(attempt)
    return look(player)


def _admit(player: Player, _: str) -> Seat:
    name, own = alliance_views.name_of(player), realm_room(player.id)
    if (alliance := store.alliance_of(player.id)) is None:
        return Seat(player.id, name, [own])
    name = alliance_views.distinct_names(_rulers(alliance)).get(player.id, name)
    return Seat(player.id, name, [own, room_of(alliance)])


ROOM = rooms.RoomKind(_admit)


def _rulers(alliance: Alliance) -> dict[str, Player]:
    """Return the player behind each member's key, oldest member first."""
    ids = {key: store.player_of(key) for key in alliance.members}
    known = {each.id: each for each in players.find_all(list(ids.values()))}
    return {key: known[id] for key, id in ids.items() if id in known}


def _invited_to(alliance_id: str) -> Alliance:
    if alliance := store.find_alliance(alliance_id):
        return alliance
    raise _expired()


def _expired() -> Problem:
    return Problem(404, "unknown_alliance", "This invitation has expired. Ask for a new link.")


def _require(player: Player) -> Alliance:
    if alliance := current(player.id):
        return alliance
    raise Problem(404, "not_a_member", "You are not in an alliance.")


def _pledge(raid: raids.Raid, player: Player, dice: Dice) -> list[Written]:
    saved = store.require(player.id)
    saved.pledges_rested_at = PLEDGES.spend(saved.pledges_rested_at)
    now = clock.now_ms()
    return [_at(now, saved, lambda realm: [raids.pledge(raid, player.id, realm, now, dice)])]


def _change(player: Player, change: Change) -> alliance_models.AllianceReply:
    def attempt() -> None:
        alliance = _require(player)
        _commit(alliance, change(alliance))

    mongo.retry_on_conflict(attempt)
    return look(player)


def _commit(alliance: Alliance, realms: list[Written], *also_told: str) -> None:
    store.save(*realms, alliance=alliance)
    rooms.changed(room_of(alliance), *also_told, *(realm_room(s.key) for s, _ in realms))
