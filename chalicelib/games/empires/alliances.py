"""Alliances of up to eight realms, and their raids."""

import secrets
from collections.abc import Callable
from typing import TypeAlias

from chalicelib import clock
from chalicelib.accounts import players
from chalicelib.accounts.players import Player
from chalicelib.dice import Dice
from chalicelib.games.empires import alliance_models, store, views
from chalicelib.games.empires.rules import raids
from chalicelib.games.empires.store import WORLDS, Alliance, Written
from chalicelib.live import connections, rooms
from chalicelib.live.connections import Seat
from chalicelib.problems import Problem, invalid
from chalicelib.stores import mongo

Change: TypeAlias = Callable[[Alliance], list[Written]]


def realm_room(player_id: str) -> str:
    return store.REALM_ROOM + player_id


def room_of(alliance: Alliance) -> str:
    return store.ALLIANCE_ROOM + alliance.id


def current(player_id: str) -> Alliance | None:
    """The player's alliance, once any raid that is due has been paid out to all its raiders."""

    def attempt() -> Alliance | None:
        alliance = store.alliance_of(player_id)
        if alliance:
            conclude_due_raid(alliance)
        return alliance

    return mongo.until_unopposed(attempt)


def conclude_due_raid(alliance: Alliance) -> bool:
    """Whether there was one, in which case its raiders' realms have changed."""
    if (raid := alliance.raid) is None or raid.due_at > clock.now_ms():
        return False
    saved = store.find_all(list(raid.pledges))
    entries = raids.conclude(raid, {each.player_id: each.realm for each in saved})
    alliance.raid = None
    _commit(alliance, [(each, entries[each.player_id]) for each in saved])
    return True


def look(player: Player) -> alliance_models.AllianceReply:
    if (alliance := current(player.id)) is None:
        return alliance_models.AllianceReply(None)
    present = rooms.online(room_of(alliance))
    known = {each.id: each for each in players.find_all(alliance.members)}
    realms = {each.player_id: each for each in store.find_all(alliance.members)}
    allies = [
        views.of_ally(
            known[id],
            realms[id].realm,
            WORLDS.at(realms[id].content_version),
            me=id == player.id,
            online=id in present,
            raiding=alliance.raid is not None and id in alliance.raid.pledges,
        )
        for id in alliance.members
        if id in known and id in realms
    ]
    return alliance_models.AllianceReply(
        views.of_alliance(alliance.id, allies, alliance.raid, alliance.raids_called + 1)
    )


def join(player: Player, alliance_id: str | None) -> alliance_models.AllianceReply:
    """Without an id, it founds one."""
    store.require(player.id)

    def attempt() -> None:
        if own := store.alliance_of(player.id):
            if alliance_id not in (None, own.id):
                raise Problem(409, "already_allied", "Leave your alliance before joining another.")
            return
        alliance = (
            store.find_alliance(alliance_id) if alliance_id else Alliance(secrets.token_hex(8))
        )
        if alliance is None:
            raise Problem(404, "unknown_alliance", "There is no such alliance. Ask for a new link.")
        if len(alliance.members) >= rooms.MOST_MEMBERS:
            raise rooms.full()
        alliance.members.append(player.id)
        _commit(alliance, [], realm_room(player.id))

    mongo.until_unopposed(attempt)
    return look(player)


def refuse_while_raiding(alliance: Alliance | None, player: Player, wish: str) -> None:
    if alliance and alliance.raid and player.id in alliance.raid.pledges:
        raise Problem(409, "raid_under_way", f"You can {wish} once your raid is over.")


def leave(player: Player) -> alliance_models.AllianceReply:
    def go(alliance: Alliance) -> list[Written]:
        refuse_while_raiding(alliance, player, "leave")
        alliance.members.remove(player.id)
        return []

    if left := current(player.id):
        _change(player, go)
        connections.expel(player.id, room_of(left))
        rooms.changed(realm_room(player.id))
    return look(player)


def call_raid(
    player: Player, body: alliance_models.NewRaid, dice: Dice
) -> alliance_models.AllianceReply:
    def call(alliance: Alliance) -> list[Written]:
        if body.number <= alliance.raids_called or alliance.raid:
            raise Problem(409, "raid_under_way", "A raid has just been called. One runs at a time.")
        if body.size > len(alliance.members):
            raise invalid("size", f"size cannot be over the {len(alliance.members)} members.")
        alliance.raids_called += 1
        closes_at = clock.now_ms() + raids.MUSTER_MS
        alliance.raid = raids.Raid(alliance.raids_called, body.target, body.size, closes_at)
        return _pledge(alliance.raid, player, dice)

    return _change(player, call)


def join_raid(player: Player, number: int, dice: Dice) -> alliance_models.AllianceReply:
    def pledge(alliance: Alliance) -> list[Written]:
        if alliance.raid is None or alliance.raid.number != number:
            raise Problem(409, "raid_closed", "That raid is over.")
        return _pledge(alliance.raid, player, dice)

    return _change(player, pledge)


def _admit(player: Player, _: str) -> Seat:
    alliance = store.alliance_of(player.id)
    shared = [room_of(alliance)] if alliance else []
    return Seat(player.id, views.name_of(player), [realm_room(player.id), *shared])


ROOM = rooms.RoomKind(_admit)


def _pledge(raid: raids.Raid, player: Player, dice: Dice) -> list[Written]:
    saved = store.require(player.id)
    return [(saved, [raids.pledge(raid, player.id, saved.realm, clock.now_ms(), dice)])]


def _change(player: Player, change: Change) -> alliance_models.AllianceReply:
    def attempt() -> None:
        if (alliance := current(player.id)) is None:
            raise rooms.not_a_member()
        _commit(alliance, change(alliance))

    mongo.until_unopposed(attempt)
    return look(player)


def _commit(alliance: Alliance, realms: list[Written], *also_told: str) -> None:
    store.save(*realms, alliance=alliance)
    rooms.changed(room_of(alliance), *also_told, *(realm_room(s.player_id) for s, _ in realms))
