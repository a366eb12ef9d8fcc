from datetime import datetime

import aiohttp
import pytest

from chalicelib.games.cybertyper import races
from chalicelib.jobs import sweep
from chalicelib.live import connections, rooms
from tests.support.accounts import log_in, sign_up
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


def test_a_race_takes_two_to_thirty(api, new_client):
    path = (
        f"{API}/races/"
        + ok(api.post(f"{API}/races", json={"player_name": "A", "level": 1}), 201)["id"]
    )
    problem(api.post(f"{path}/start", json={"round": 1}), 409, "too_few_racers")
    clients = [new_client() for _ in range(32)]
    replies = at_once(lambda other: other.post(f"{path}/join", json={"player_name": "B"}), clients)
    assert sorted(reply.status_code for reply in replies) == [200] * 29 + [409] * 3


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
    sweep.run_jobs()
    assert eventually(lambda: b.socket.hear() is None)

    (left,) = connections.in_rooms(room)
    assert path.rpartition("/")[2] in a.get("/api/me/export").text
    ok(a.delete("/api/me"))
    assert connections.of_player(left.player_id) == []
    assert [racer["name"] for racer in ok(b.get(path))["racers"]] == ["B", "C"]


def begin(path, racers, number=1):
    """Start a round, and return each racer's game."""
    ok(racers[0].post(f"{path}/start", json={"round": number}))
    return [play(api, ok(api.get(path))["ticket"]) for api in racers]


def hang_up(api, room):
    before = len(rooms.online(room))
    api.socket.close()
    eventually(lambda: len(rooms.online(room)) < before)


def seconds_left(api, path):
    race = ok(api.get(path))
    closes_at, now = (datetime.fromisoformat(race[field]) for field in ("closes_at", "now"))
    return round((closes_at - now).total_seconds())


def test_a_racer_who_is_offline_is_awaited_briefly_and_cannot_reopen_the_round(
    race, clock, open_socket
):
    path, room, (a, b, c) = race
    first, second, third = begin(path, (a, b, c))
    ok(send(a, first.shoot(2), clock), 201)
    ok(send(b, second.shoot(1), clock), 201)
    clock.advance(seconds=30)
    c.socket.say("report", room=room, figures={"score": 5, "hp": 9000})
    c.socket.drain()
    assert seconds_left(a, path) > 60

    hang_up(c, room)
    assert (seconds_left(a, path), places(a, path)[0]) == (12, "racing")
    clock.advance(seconds=13)
    c.socket = open_socket(ticket_for(c, room))
    c.socket.drain()
    ok(send(c, third.shoot(9), clock), 201)
    assert places(a, path) == ("over", [1, 2, None])
    assert [racer["late"] for racer in ok(c.get(path))["racers"]] == [False, False, True]


def test_a_racer_who_is_back_in_time_races_on(race, clock, open_socket):
    path, room, (a, b, c) = race
    first, second, _ = begin(path, (a, b, c))
    ok(c.post(f"{path}/leave"))
    ok(send(a, first.shoot(1), clock), 201)
    hang_up(b, room)
    clock.advance(seconds=10)
    b.socket = open_socket(ticket_for(b, room))
    b.socket.drain()
    clock.advance(seconds=60)
    ok(send(b, second.shoot(2), clock), 201)
    assert places(a, path) == ("over", [2, 1, None])
    ok(c.post(f"{path}/join", json={"player_name": "C"}))
    assert places(a, path) == ("over", [2, 1, None])


def test_offline_at_the_start_keeps_a_seat_and_a_rematch_keeps_the_last_places(
    race, clock, open_socket
):
    path, room, (a, b, c) = race
    hang_up(c, room)
    first, second = begin(path, (a, b))
    c.socket = open_socket(ticket_for(c, room))
    c.socket.drain()
    watching = ok(c.get(path))
    assert (watching["status"], watching["ticket"]) == ("racing", None)
    ok(send(a, first.shoot(1), clock), 201)
    ok(send(b, second.shoot(2), clock), 201)
    ok(b.post(f"{path}/leave"))

    begin(path, (a, c), number=2)
    last_round = ok(a.get(path))["last_round"]
    assert [(r["name"], r["place"], r["me"]) for r in last_round] == [
        ("A", 2, True),
        ("B", 1, False),
    ]
    assert path.rpartition("/")[2] in b.get("/api/me/export").text
    ok(b.delete("/api/me"))
    assert [racer["name"] for racer in ok(a.get(path))["last_round"]] == ["A"]


def test_a_newcomer_to_a_full_race_gets_the_seat_of_one_who_stayed_away(race, new_client):
    path, room, (a, b, c) = race
    hang_up(c, room)
    begin(path, (a, b))
    for _ in range(28):
        assert not ok(a.get(f"{path}/invitation"))["full"]
        joined = ok(new_client().post(f"{path}/join", json={"player_name": "D"}))
    assert "C" not in [racer["name"] for racer in joined["racers"]]
    assert ok(a.get(f"{path}/invitation"))["full"]


def test_an_invitation_says_whose_it_is_until_it_expires(race, new_client, clock):
    path, _, (a, *_) = race
    invited = new_client()
    assert ok(invited.get(f"{path}/invitation")) == {
        "host": "A",
        "level": 3,
        "racers": 3,
        "full": False,
    }
    ok(a.post(f"{path}/leave"))
    assert ok(invited.get(f"{path}/invitation"))["host"] == "B"
    clock.advance(days=1, seconds=1)
    sweep.run_jobs()
    problem(invited.get(f"{path}/invitation"), 404, "unknown_race")


def test_names_in_a_race_differ(race, new_client):
    path, *_ = race
    for name in ("a", "\u0410", "W" * 20, "W" * 20):  # the second is Cyrillic
        joined = ok(new_client().post(f"{path}/join", json={"player_name": name}))
    added = [racer["name"] for racer in joined["racers"][3:]]
    assert added == ["a (2)", "\u0410 (3)", "W" * 20, "W" * 16 + " (2)"]


@pytest.mark.parametrize("seated_already", [False, True])
def test_logging_in_mid_race_keeps_the_seat_and_the_run(race, new_client, clock, seated_already):
    path, room, (a, b, c) = race
    elsewhere = new_client()
    sign_up(elsewhere)
    if seated_already:
        ok(elsewhere.post(f"{path}/join", json={"player_name": "Ada"}))
    ok(c.post(f"{path}/leave"))
    first, second = begin(path, (a, b))
    guest_id = ok(a.get("/api/me"))["id"]
    races.hand_over_seats(guest_id, ok(log_in(a))["id"])  # a merge may be repeated

    seen = ok(a.get(path))
    assert [(racer["name"], racer["me"]) for racer in seen["racers"]] == [("A", True), ("B", False)]
    assert (seen["ticket"]["id"], seen["racers"][0]["house"]) == (first.ticket["id"], "owlmoor")
    ticket_for(a, room)
    ok(send(a, first.shoot(2), clock), 201)
    ok(send(b, second.shoot(1), clock), 201)
    assert places(b, path) == ("over", [1, 2])
