import aiohttp
import pytest

from chalicelib import upkeep
from chalicelib.live import connections
from tests.support.checks import at_once, eventually, ok, problem
from tests.support.sockets import ticket_for
from tests.support.typer import API, play, ranking, send


@pytest.fixture
def race(new_client, open_socket, clock):
    """Its address and room, and three racers who are online."""
    racers = [new_client() for _ in range(3)]
    id = ok(racers[0].post(f"{API}/races", json={"player_name": "A", "level": 3}), 201)["id"]
    for name, racer in zip("ABC", racers, strict=True):
        ok(racer.post(f"{API}/races/{id}/join", json={"player_name": name}))
        racer.socket = open_socket(ticket_for(racer, f"race:{id}"))
    for racer in racers:
        racer.socket.drain()
    return f"{API}/races/{id}", f"race:{id}", racers


def places(api, path):
    race = ok(api.get(path))
    return race["status"], [racer["place"] for racer in race["racers"]]


def test_the_same_words_verified_places_a_leaver_and_a_rematch(race, clock):
    path, room, (a, b, c) = race
    started = at_once(lambda api: ok(api.post(f"{path}/start", json={"round": 1})), (a, b, c))
    first, second, _ = (
        play(api, view["ticket"]) for api, view in zip((a, b, c), started, strict=True)
    )
    assert (first.words == second.words, len({view["starts_at"] for view in started})) == (True, 1)

    for racer in (a, b, c):
        racer.socket.drain()
    a.socket.say("report", room=room, figures={"score": 9999, "hp": 4})
    assert (a.socket.hear()["room"][0], b.socket.drain()) == ({"score": 9999, "hp": 4}, [])
    ok(send(a, first.shoot(1), clock), 201)
    ok(send(b, second.shoot(3), clock), 201)
    assert places(a, path) == ("racing", [None] * 3)
    problem(a.post(f"{path}/start", json={"round": 2}), 409, "race_under_way")
    ok(c.post(f"{path}/leave"))
    assert (places(a, path), ranking(a)) == (("over", [2, 1, None]), [])

    again = ok(b.post(f"{path}/start", json={"round": 2}))
    assert (len(again["racers"]), again["ticket"]["seed"] != first.ticket["seed"]) == (2, True)
    ok(send(b, play(b, again["ticket"]).shoot(), clock), 201)
    clock.advance(seconds=110)  # A never sends a run
    assert places(b, path) == ("over", [None, 1])


def test_a_race_takes_two_to_eight(api, new_client):
    path = (
        f"{API}/races/"
        + ok(api.post(f"{API}/races", json={"player_name": "A", "level": 1}), 201)["id"]
    )
    problem(api.post(f"{path}/start", json={"round": 1}), 409, "too_few_racers")
    clients = [new_client() for _ in range(10)]
    replies = at_once(lambda other: other.post(f"{path}/join", json={"player_name": "B"}), clients)
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [409] * 3


def test_a_non_member_can_neither_read_nor_send(race, new_client, open_socket):
    path, room, (a, _, c) = race
    stranger = new_client()
    ok(stranger.post("/api/empires/realm"), 201)
    outside = open_socket(ticket_for(stranger, "realm"))
    ok(c.post(f"{path}/leave"))
    a.socket.drain()
    for api, socket in ((stranger, outside), (c, c.socket)):
        problem(api.get(path), 404, "not_a_member")
        problem(api.post("/api/live/tickets", json={"room": room}), 404, "not_a_member")
        socket.drain()
        for what in ("emote", "report"):
            socket.say(what, room=room)
            assert socket.hear()["code"] == "not_a_member"
    a.socket.say("emote", room=room, emote="bravo")
    assert a.socket.drain() == [{"is": "emote", "name": "A", "emote": "bravo"}]
    assert outside.drain() == c.socket.drain() == []


def test_a_ticket_opens_one_socket_within_thirty_seconds(race, open_socket, clock):
    _, room, (a, *_) = race
    used, late = ticket_for(a, room), ticket_for(a, room)
    open_socket(used)
    for seconds, ticket in ((0, used), (0, "junk"), (30, late)):
        clock.advance(seconds=seconds)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
            open_socket(ticket)


def test_messages_are_limited_in_kind_size_and_rate(race):
    _, room, (a, b, _) = race
    for fields, code in (
        ({"emote": "free text"}, "invalid_field"),
        ({"x": "x" * 600}, "body_too_large"),
    ):
        a.socket.say("emote", room=room, **fields)
        assert a.socket.hear()["code"] == code
    assert b.socket.drain() == []
    for _ in range(58):
        a.socket.say("ping")
    heard = [message.get("code", "pong") for message in iter(a.socket.hear, None)]
    assert heard == ["pong"] * 27 + ["rate_limited"] * 30


def test_dead_connections_are_dropped_and_the_room_is_told(race, clock):
    path, room, (a, b, c) = race
    c.socket.close()
    assert a.socket.hear() == {"is": "changed", "rooms": [room]}
    clock.advance(seconds=140)
    a.socket.drain()
    clock.advance(seconds=20)
    assert [racer["online"] for racer in ok(a.get(path))["racers"]] == [True, False, False]
    upkeep.sweep()
    assert eventually(lambda: b.socket.hear() is None)

    (left,) = connections.in_rooms(room)
    assert path.rpartition("/")[2] in a.get("/api/me/export").text
    ok(a.delete("/api/me"))
    assert connections.of_player(left.player_id) == []
    assert [racer["name"] for racer in ok(b.get(path))["racers"]] == ["B", "C"]
