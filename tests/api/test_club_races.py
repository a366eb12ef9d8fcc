"""Calling a club to a race."""

import pytest

from chalicelib.stores import mysql
from tests.support.checks import at_once, ok, problem
from tests.support.classroom import sprint
from tests.support.clubs import Club
from tests.support.sockets import ticket_for
from tests.support.typer import API


@pytest.fixture
def club(new_client, clock):
    return Club(new_client)


def call(club, **form):
    return ok(club.leader.post(f"{club.url}/race", json=form))["race"]


def answer(club, api):
    return api.post(f"{API}/clubs/{club.id}/race/join", json={})


def test_forty_behind_one_address_join_race_and_finish_with_no_429(club, open_socket, clock):
    pets = ok(club.leader.post(f"{API}/lists", json={"title": "Pets", "text": "cat\ndog"}), 201)
    call(club, settings={"list": pets["id"]})

    def arrive(number):  # `ok` fails on a 429
        api = club.join(f"Pupil {'abcdefgh'[number % 8]} {'mnpqr'[number // 8]}")
        assert ok(api.get(f"{club.url}/race"))["race"]["game"] == "cybertyper"
        api.words, api.race = number + 1, ok(answer(club, api))["id"]
        api.socket = open_socket(ticket_for(api, f"race:{api.race}"))
        api.socket.drain()
        return api

    def race(api):
        run, _ = sprint(api, ok(api.get(f"{API}/races/{api.race}"))["ticket"], api.words)
        ok(api.post(f"{API}/ranking", json=run), 201)

    pupils = at_once(arrive, range(40))
    heats = ok(club.leader.post(f"{club.url}/race/start"))["race"]["heats"]
    assert [(heat["racers"], heat["state"]) for heat in heats] == [(30, "racing"), (10, "racing")]
    clock.advance(seconds=34)
    at_once(race, pupils)

    seen = ok(pupils[-1].get(f"{club.url}/race"))["race"]
    assert [(heat["state"], heat["room"]) for heat in seen["heats"]] == [("over", None)] * 2
    assert [(each["place"], each["score"]) for each in seen["places"]] == [
        (place, (41 - place) * 16 / 10) for place in range(1, 41)
    ]
    assert seen["places"][0]["me"]
    challenge = ok(pupils[0].post("/api/duels", json={"game": "cybertyper"}), 201)
    assert "Pupil" not in str(challenge)


def test_a_heat_is_for_members_under_their_names_in_the_club(club, api, open_socket):
    pupil = club.join("Teacher 2")
    problem(answer(club, pupil), 404, "no_race")
    (heat,) = (called := call(club))["heats"]
    assert call(club)["id"] == called["id"]
    problem(club.leader.post(f"{club.url}/race/start"), 409, "too_few_racers")
    path = f"{API}/races/{heat['room']}"
    problem(api.get(f"{path}/invitation"), 404, "club_race")
    problem(api.post(f"{path}/join", json={"player_name": "Spy"}), 404, "club_race")

    for seat in at_once(lambda each: ok(answer(club, each)), [pupil] * 3):
        assert [racer["name"] for racer in seat["racers"]] == ["Teacher 2"]
    pupil.socket = open_socket(ticket_for(pupil, f"race:{heat['room']}"))
    pupil.socket.drain()
    problem(pupil.post(f"{path}/start", json={"round": 1}), 403, "not_the_host")
    assert ok(answer(club, club.leader))["host"] is None
    ok(club.leader.post(f"{club.url}/race/start"))
    assert all(ok(each.get(path))["ticket"] for each in (pupil, club.leader))
    problem(club.leader.post(f"{club.url}/race/start"), 409, "race_under_way")


def test_a_call_ends_after_an_hour_or_when_it_is_called_off(club, clock):
    problem(
        club.leader.post(f"{club.url}/race", json={"kind": "dungeon.delve"}), 422, "invalid_field"
    )
    first = call(club)
    second = call(club, kind="cybertyper.overdrive", settings={"level": "3"})
    assert (second["id"] != first["id"], ok(answer(club, club.join("Ann")))["level"]) == (True, 3)
    clock.advance(hours=1)
    assert ok(club.leader.get(f"{club.url}/race")) == {"race": None}
    call(club)
    ok(club.leader.delete(f"{club.url}/race"))
    problem(answer(club, club.leader), 404, "no_race")


def test_someone_who_is_removed_or_leaves_loses_their_seat(club):
    call(club)
    stays, removed, leaves = pupils = [club.join(name) for name in ("Ann", "Bo", "Cy")]
    (path,) = {f"{API}/races/{ok(answer(club, each))['id']}" for each in pupils}
    ok(club.leader.delete(removed.member))
    ok(leaves.delete(f"{club.url}/membership"))
    assert [racer["name"] for racer in ok(stays.get(path))["racers"]] == ["Ann"]
    assert not any(each.get(path).is_success for each in (removed, leaves))


def test_the_visit_has_a_members_name_and_the_call_while_it_lasts(new_client, clock):
    club = Club(new_client)
    ann = club.join("Ann")
    quiet = {"id": club.id, "name": "Class 4B", "my_name": "Ann", "leader": False, "racing": None}
    assert ok(ann.get("/api/auth/visit"))["clubs"] == [quiet]
    assert club.leader.post(f"{club.url}/race", json={}).is_success
    assert ok(ann.get("/api/auth/visit"))["clubs"] == [quiet | {"racing": "cybertyper"}]
    for banned in (True, False):
        mysql.execute("UPDATE players SET banned = %s WHERE id = %s", banned, ann.player_id)
        assert (ok(ann.get("/api/auth/visit"))["clubs"] == [quiet]) == banned
    clock.advance(hours=1, seconds=1)
    assert ok(ann.get("/api/auth/visit"))["clubs"] == [quiet]
    ok(club.leader.delete(ann.member))
    assert "clubs" not in ok(ann.get("/api/auth/visit"))


@pytest.mark.parametrize("replaced", [False, True], ids=["called off", "replaced"])
def test_nobody_is_left_waiting_in_the_heat_of_an_ended_call(club, open_socket, replaced):
    (heat,) = call(club)["heats"]
    ok(answer(club, ann := club.join("Ann")))
    socket = open_socket(ticket_for(ann, f"race:{heat['room']}"))
    socket.drain()
    if replaced:
        call(club, kind="cybertyper.overdrive")
    else:
        ok(club.leader.delete(f"{club.url}/race"))
    assert "changed" in [message["is"] for message in socket.drain()]
    for each in (ann, club.leader):
        problem(each.get(f"{API}/races/{heat['room']}"), 404, "not_a_member")


def test_a_heat_under_way_outlasts_its_call_but_not_a_removal(club, open_socket):
    (heat,) = call(club)["heats"]
    ok(answer(club, ann := club.join("Ann")))
    open_socket(ticket_for(ann, f"race:{heat['room']}")).drain()
    ok(club.leader.post(f"{club.url}/race/start"))
    ok(club.leader.delete(f"{club.url}/race"))
    path = f"{API}/races/{heat['room']}"
    assert ok(ann.get(path))["ticket"]
    ok(club.leader.delete(ann.member))
    problem(ann.get(path), 404, "not_a_member")
