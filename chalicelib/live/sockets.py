"""Chalice's three WebSocket handlers."""

import os
from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from chalicelib import clock, logs
from chalicelib.live import connections, rooms
from chalicelib.live.connections import Connection
from chalicelib.live.rooms import RoomKind
from chalicelib.problems import Problem
from chalicelib.web import parsing
from chalicelib.web.call import Call
from chalicelib.web.gateway import trust_only_cloudfront

LARGEST_MESSAGE = 512
MESSAGES_PER_WINDOW = 30
SOCKETS_PER_PLAYER = 5
EMOTE_KEPT_MS = 6000

Emote = Literal["hello", "ready", "bravo", "ouch", "help", "thanks"]


class Message(Struct):
    say: Literal["ping", "emote", "report", "poll"]
    room: str = ""
    emote: Emote = "hello"
    figures: dict[str, Annotated[float, Meta(ge=0, le=1e9)]] = {}


def connect(event: Mapping[str, Any]) -> dict[str, int]:
    with logs.line(socket="connect"):
        try:
            _open(event)
        except Problem as problem:
            _log(problem)
            return {"statusCode": problem.status}
        return {"statusCode": 200}


def disconnect(id: str) -> None:
    with logs.line(socket="disconnect"):
        try:
            if connection := connections.remove(id):
                rooms.member_changed(connection.player_id, *connection.rooms)
        except Problem as problem:  # the sweep will find it dead
            _log(problem)


def message(id: str, body: str, kinds: Mapping[str, RoomKind]) -> None:
    with logs.line(socket="message"):
        connection = None
        try:
            connection = connections.hear_from(id)
            if connection and connection.messages > 2 * MESSAGES_PER_WINDOW:
                rooms.drop(connection)
            elif connection:
                _answer(connection, body.encode(errors="replace"), kinds)
        except Problem as problem:
            _log(problem)
            if connection:
                rooms.send(
                    connection, {"is": "refused", "code": problem.code, "detail": problem.detail}
                )


def _log(problem: Problem) -> None:
    level = "error" if problem.status >= 500 else "info"
    logs.note(code=problem.code, status=problem.status, level=level)


def _open(event: Mapping[str, Any]) -> None:
    headers = {name.lower(): value for name, value in (event.get("headers") or {}).items()}
    trust_only_cloudfront(Call("GET", headers, ""))
    seat = connections.redeem_ticket((event.get("queryStringParameters") or {}).get("ticket", ""))
    if seat is None:
        raise Problem(401, "bad_ticket", "The ticket is unknown, used or expired.")
    for oldest in connections.of_player(seat.player_id)[: -(SOCKETS_PER_PLAYER - 1)]:
        rooms.drop(oldest)
    context, now = event["requestContext"], clock.now_ms()
    host = f"{context['apiId']}.execute-api.{os.environ.get('AWS_REGION')}.amazonaws.com"
    id, endpoint = context["connectionId"], f"https://{host}/{context['stage']}"
    connections.add(
        Connection(**asdict(seat), id=id, endpoint=endpoint, opened_at=now, seen_at=now)
    )
    rooms.member_changed(seat.player_id, *seat.rooms, but=id)


def _answer(connection: Connection, body: bytes, kinds: Mapping[str, RoomKind]) -> None:
    if connection.messages > MESSAGES_PER_WINDOW:
        raise Problem(429, "rate_limited", "Too many messages. Wait a few seconds.")
    if len(body) > LARGEST_MESSAGE:
        raise Problem(413, "body_too_large", f"A message has at most {LARGEST_MESSAGE} bytes.")
    said = parsing.body(body, Message)
    if said.say == "ping":
        rooms.send(connection, {"is": "pong"})
        return
    if said.room not in connection.rooms:
        raise rooms.not_a_member()
    kind, _, room_id = said.room.partition(":")
    if said.say == "emote":
        _emote(connection, said)
    elif said.say == "poll" and kind in kinds and (poll := kinds[kind].poll):
        present = connections.in_rooms(said.room)
        online = {each.player_id for each in present}
        view = poll(connection.player_id, room_id, said.figures, online)
        emotes = _emotes_missed_by(connection, present)
        rooms.send(connection, {"is": "polled", "view": view, "emotes": emotes})
    elif said.say == "report" and kind in kinds and (report := kinds[kind].report):
        reply = report(connection.player_id, room_id, said.figures)
        rooms.send(connection, {"is": "room", "room": msgspec.to_builtins(reply)})


def _emote(connection: Connection, said: Message) -> None:
    present = connections.in_rooms(said.room)
    told = rooms.audience(present, about=connection.player_id)
    if len(told) < len(present):
        connections.keep_emote(connection.id, said.emote)
    for other in told:
        rooms.send(other, {"is": "emote", "name": connection.name, "emote": said.emote})


def _emotes_missed_by(connection: Connection, present: list[Connection]) -> list[object]:
    since = clock.now_ms() - EMOTE_KEPT_MS
    return [
        {"name": each.name, "emote": each.emote, "at": each.emoted_at}
        for each in sorted(present, key=lambda each: each.emoted_at)
        if connection.polls and each.emoted_at > since and each.player_id != connection.player_id
    ]
