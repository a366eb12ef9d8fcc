"""Kinds of room, and telling a room something."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import msgspec

from chalicelib import clock, logs
from chalicelib.accounts.holdings import Renaming
from chalicelib.accounts.players import Player
from chalicelib.live import connections, gateway
from chalicelib.live.connections import Connection, Seat
from chalicelib.problems import Problem
from chalicelib.stores import backlog

MOST_MEMBERS = 8
# API Gateway calls a socket gone until its $connect has returned.
OPENING_MS = 10_000


@dataclass(frozen=True)
class RoomKind:
    admit: Callable[[Player, str], Seat]
    """Seat a member in the room with this id, and raise `not_a_member()` for anyone else."""
    report: Callable[[str, str, Mapping[str, float]], object] | None = None
    """Takes a player's figures for a room, and gives the reply, which only they get."""
    poll: Callable[[str, str, Mapping[str, float], set[str]], object] | None = None
    """The same for a page that polls, given also who is online. It returns how the room stands."""


def not_a_member() -> Problem:
    return Problem(404, "not_a_member", "There is no such room, or you have not joined it.")


def full(most: int = MOST_MEMBERS) -> Problem:
    return Problem(409, "room_full", f"There is room for {most}, and all places are taken.")


def online(room: str) -> set[str]:
    return {connection.player_id for connection in connections.in_rooms(room)}


def audience(present: Sequence[Connection], about: str) -> Sequence[Connection]:
    """Return who is told at once of something that one player did. The rest find it by polling.

    Only a room that is larger than the usual can be a crowd, where telling all would be quadratic.
    """
    if len({connection.player_id for connection in present}) <= MOST_MEMBERS:
        return present
    return [each for each in present if not each.polls or each.player_id == about]


def send(connection: Connection, message: Mapping[str, object]) -> None:
    gone = not gateway.sender.send(connection, msgspec.json.encode(message).decode())
    if gone and clock.now_ms() - connection.opened_at > OPENING_MS:
        connections.remove(connection.id)


def drop(connection: Connection) -> None:
    connections.remove(connection.id)
    gateway.sender.close(connection)


def changed(
    *rooms: str,
    but: str | None = None,
    among: Sequence[Connection] | None = None,
    **details: object,
) -> None:
    """Tell these rooms to read again. Whoever misses it catches up at the next change.

    `among` is for a caller that has just read the rooms' connections.
    """
    try:
        for connection in connections.in_rooms(*rooms) if among is None else among:
            theirs = [room for room in rooms if room in connection.rooms]
            if theirs and connection.id != but:
                send(connection, {"is": "changed", "rooms": theirs, **details})
    except Problem as problem:
        logs.note(unsent=problem.code)


def member_changed(player_id: str, *rooms: str, but: str | None = None) -> None:
    """Do as `changed` for news of only one player, which in a crowd not everyone is sent."""
    try:
        changed(*rooms, but=but, among=audience(connections.in_rooms(*rooms), player_id))
    except Problem as problem:
        logs.note(unsent=problem.code)


def sweep() -> int:
    connections.forget_tickets({"expires_at": {"$lte": clock.now_ms()}})
    dead = {connection.id: connection for connection in connections.dead()}

    def bury(id: str) -> None:
        drop(dead[id])
        member_changed(dead[id].player_id, *dead[id].rooms)

    return backlog.for_each(dead, bury)


def erase(player_id: str) -> None:
    connections.forget_tickets({"player_id": player_id})
    for connection in connections.of_player(player_id):
        drop(connection)


def rename(renaming: Renaming) -> None:
    """Rename the player's sockets, and have their rooms read everyone's names again."""
    connections.rename(renaming)
    own = connections.of_player(renaming.player_id)
    if joined := {room for connection in own for room in connection.rooms}:
        member_changed(renaming.player_id, *joined)


def export(player_id: str, skip: int) -> list[object]:
    held = connections.of_player(player_id)[skip:]
    return [{"rooms": each.rooms, "opened_at": clock.moment(each.opened_at)} for each in held]
