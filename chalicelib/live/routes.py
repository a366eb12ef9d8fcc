from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct

from chalicelib.accounts.callers import Caller
from chalicelib.live import connections, rooms
from chalicelib.live.rooms import RoomKind
from chalicelib.web.limits import Limit
from chalicelib.web.routes import Routes

routes = Routes("/api/live", tag="Live")


class SocketRequest(Struct):
    """`room` is a kind of room that a game declares, with ":<id>" if the kind has many."""

    room: Annotated[str, Meta(max_length=80)]


class SocketTicket(Struct):
    ticket: str


# A ticket is a credential, and so is never stored for a repeat. An unused one simply expires.
@routes.post("/tickets", status=201, limit=Limit("sockets", times=30, seconds=60), on_repeat="run")
def issue_socket_ticket(
    player: Caller, body: SocketRequest, room_kinds: Mapping[str, RoomKind]
) -> SocketTicket:
    """Opens `/ws?ticket=` once, within 30 seconds."""
    kind, _, room_id = body.room.partition(":")
    if kind not in room_kinds:
        raise rooms.not_a_member()
    return SocketTicket(connections.issue_ticket(room_kinds[kind].admit(player, room_id)))
