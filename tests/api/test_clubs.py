"""Opening, joining, leading and leaving a club."""

import re
from collections import Counter
from datetime import UTC, datetime

import pytest

from chalicelib.clubs import codes, membership
from chalicelib.jobs import sweep
from chalicelib.operations import moderation
from chalicelib.stores import mysql
from tests.support import typer
from tests.support.accounts import everything, log_in, score, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.clubs import API, Club
from tests.support.doodles import as_member

BODY = {"name": "Spy", "nickname": "Spy", "password": "a password", "creation": "x"}
BODY |= {"kind": "cybertyper.sprint", "zone": "UTC", "ends": "2027-01-01T00:00"}
FOR_ANY_MEMBER = (
    r"get (|/boards/.*|/daily/.*|/bests|/shelf|/contest.*|/race)|delete /membership"
    r"|post (/account|/contests/.*/(runs|entry)|/race/join)"
)


@pytest.fixture
def club(new_client):
    return Club(new_client)


def count(table):
    return mysql.column(f"SELECT COUNT(*) FROM {table}")[0]


def preview(api, code):
    return api.get(f"{API}/preview", params={"code": code})


def test_an_account_opens_a_club_and_a_name_is_enough_to_join(club, api):
    problem(api.post(API, json={"name": "Mine"}), 401, "sign_in_required")
    assert re.fullmatch(f"[{codes.CHARACTERS}]{{7}}", club.code)
    told = ok(preview(api, f" {club.code[:3]}-{club.code[3:]}".lower()))
    assert (told["name"], told["id"], told["full"]) == ("Class 4B", None, False)
    assert count("players") == 1
    assert "typing speed" in str(told["leaders_see"])
    assert "before joining" in str(told)

    seen = ok(club.knock(api, "  Zoë   K "))
    assert (seen["id"], seen["code"], seen["me"]["guest"]) == (club.id, None, True)
    assert ok(club.knock(api, "Other"))["me"] == seen["me"]
    club.join(api=as_member(club.new_client(), "ann_b"))
    assert club.names(api) == ["Teacher", "ann_b", "Zoë K"]
    assert ok(api.get(API))["clubs"] == [
        {"id": club.id, "name": "Class 4B", "my_name": "Zoë K", "leader": False}
    ]
    assert ok(api.get("/api/me"))["nickname"] == "Guest"
    problem(api.post(API, json={"name": "Mine"}), 403, "account_required")


def test_names_are_filtered_and_distinct_and_a_refusal_makes_no_guest(club, api, new_client):
    club.join("Olly")
    for name in (None, " ", "x" * 21, "a\u202eb", "!!!", "\u115f", "f4ggot"):
        problem(club.knock(api, name), 422, "invalid_field", "name")
    for name in ("olly", "0lly!", "Оlly", "Teacher"):
        problem(club.knock(api, name), 409, "name_taken", "name")
    assert (count("players"), len(api.cookies)) == (2, 0)
    Club(new_client, "Other").join("Teacher")


def test_a_join_whose_reply_was_lost_gets_the_same_guest(club, new_client, clock):
    def knock(key):
        return club.knock(new_client(), "Ann", headers={"Idempotency-Key": key})

    assert len({ok(reply)["me"]["id"] for reply in at_once(knock, "kkk")}) == 1
    problem(knock("another"), 409, "name_taken")
    clock.advance(minutes=6)
    problem(knock("k"), 409, "name_taken")


def test_the_last_seats_go_to_exactly_as_many(club, new_client, api):
    club.fill(196)
    knocking = [(new_client(), f"Late {number}") for number in range(10)]
    replies = at_once(lambda each: club.knock(*each), knocking)
    assert Counter(reply.json().get("code") for reply in replies) == {None: 3, "club_full": 7}
    assert (len(club.names()), count("players")) == (200, 200)
    assert ok(preview(api, club.code))["full"]


def test_one_player_is_in_only_so_many_clubs(club, new_client, monkeypatch):
    monkeypatch.setattr(membership, "MOST_CLUBS_EACH", 1)
    problem(club.leader.post(API, json={"name": "More"}), 409, "too_many_clubs")
    problem(Club(new_client, "Other").knock(club.leader), 409, "too_many_clubs")


def club_routes(api, club, member):
    """Yield each route of a club in the OpenAPI document: its name, method and a real path."""
    values = {"club_id": club.id, "member_id": member.member.rpartition("/")[2]}
    values |= {"board_id": "cybertyper-classic", "game": "cybertyper"}
    paths = ok(api.get("/api/openapi.json"))["paths"]
    of_no_club = {path for path in paths if path.startswith(API) and "{club_id}" not in path}
    assert of_no_club == {API, f"{API}/preview", f"{API}/join", f"{API}/login"}
    for path, methods in paths.items():
        if "{club_id}" in path:
            real = re.sub(r"{(\w+)}", lambda name: values.get(name[1], "1"), path)
            for method in methods:
                yield f"{method} {path.partition('{club_id}')[2]}", method, real


def test_a_stranger_gets_nothing_from_any_route_nor_a_member_from_a_leaders(club, api, new_client):
    ann, removed, rival = club.join("Ann"), club.join("Gone"), Club(new_client, "Rival")
    ok(club.leader.delete(removed.member))
    before, routes = ok(club.leader.get(club.url)), list(club_routes(api, club, ann))
    assert len(routes) >= 17
    for name, method, path in routes:
        problem(api.request(method, path, json=BODY), 401, "sign_in_required")
        for stranger in (removed, rival.leader):
            problem(stranger.request(method, path, json=BODY), 404, "unknown_club")
        if not re.fullmatch(FOR_ANY_MEMBER, name):
            problem(ann.request(method, path, json=BODY), 403, "not_a_leader")
        if "{member_id}" in name:
            through_own = path.replace(club.id, rival.id)
            problem(rival.leader.request(method, through_own, json=BODY), 404, "unknown_member")
    assert ok(club.leader.get(club.url)) == before
    assert ann.player_id not in str(before)


def test_a_leader_renames_removes_and_changes_or_closes_the_code(club, api):
    ann, bob = club.join("Ann"), club.join("Rude")
    ok(club.leader.patch(bob.member, json={"name": "Bob"}))
    problem(club.leader.patch(bob.member, json={"name": "ANN"}), 409, "name_taken")
    assert club.names(ann) == ["Teacher", "Ann", "Bob"]
    ok(club.leader.delete(bob.member))

    changed = ok(club.leader.patch(club.url, json={"name": "5B", "code_open": False}))
    assert (changed["name"], changed["code_open"]) == ("5B", False)
    for refused in (club.knock(bob, "Bob"), preview(api, club.code)):
        problem(refused, 404, "unknown_code", "code")
    assert ok(preview(ann, club.code))["id"] == club.id  # a member's link still leads in

    fresh = ok(club.leader.post(f"{club.url}/code"))["code"]
    problem(club.knock(api, "Cy"), 404, "unknown_code")
    club.code = fresh
    club.join("Cy")
    ok(club.leader.delete(club.url))
    problem(ann.get(club.url), 404, "unknown_club")
    assert (count("clubs"), count("club_members"), count("players")) == (0, 0, 4)


def test_a_club_always_has_a_leader(club, new_client):
    ann, deputy = club.join("Ann"), club.join(api=as_member(new_client(), "Deputy"))
    problem(club.leader.patch(ann.member, json={"leader": True}), 409, "cannot_lead")
    for refused in (
        club.leader.delete(f"{club.url}/membership"),
        club.leader.delete(club.leader.member),
        club.leader.patch(club.leader.member, json={"leader": False}),
    ):
        problem(refused, 409, "last_leader")
    club.promote(deputy)

    leaders = [club.leader, deputy]
    replies = at_once(lambda api: api.delete(f"{club.url}/membership"), leaders)
    statuses = [reply.status_code for reply in replies]
    assert sorted(statuses) == [200, 409]
    ok(ann.delete(f"{club.url}/membership"))
    ok(leaders[statuses.index(409)].delete(f"{club.url}/membership"))
    assert count("clubs") == 0


def test_a_club_outlives_its_founder_but_not_its_last_leader(club, new_client):
    ann, deputy = club.join("Ann"), club.join(api=as_member(new_client(), "Deputy"))
    club.promote(deputy)
    ok(club.leader.delete("/api/me"))
    assert club.names(ann) == ["Deputy", "Ann"]
    assert ok(deputy.get(club.url))["code"] == club.code
    ok(deputy.delete("/api/me"))
    assert (ok(ann.get(API))["clubs"], count("clubs")) == ([], 0)


def test_two_leaders_deleted_at_once_leave_no_club(club, new_client):
    deputy = club.join(api=as_member(new_client(), "Deputy"))
    club.promote(deputy)
    at_once(lambda api: ok(api.delete("/api/me")), [club.leader, deputy])
    assert count("clubs") == 0


def test_a_place_is_exported_and_goes_with_a_deleted_or_expired_guest(club, clock):
    ann, _ = club.join("Annabel"), club.join("Idle Ida")
    (held,) = ok(ann.get("/api/me/export"))["records"]["clubs"]
    assert (held["club"], held["name"], held["made_here"]) == ("Class 4B", "Annabel", True)
    ok(club.leader.post(f"{ann.member}/login-code"), 201)
    ok(ann.delete("/api/me"))
    assert "Annabel" not in everything()
    for _ in range(2):
        clock.advance(days=46)
        assert club.names() == ["Teacher", "Idle Ida"]
    sweep.run_jobs()
    assert club.names() == ["Teacher"]


@pytest.mark.parametrize(("already_in", "name"), [(False, "As guest"), (True, "Ada")])
def test_a_guests_place_and_scores_follow_them_into_an_account(club, api, already_in, name):
    sign_up(api)
    if already_in:
        club.join(api=api)
    guest = club.join("As guest")
    score(guest.player_id, 50)
    assert "As guest's place in Class 4B" in ok(guest.get("/api/me/summary"))["items"]
    ok(log_in(guest))
    assert (club.names(api), club.board()) == (["Teacher", name], [(1, name, 50)])


def test_a_banned_player_is_seen_by_leaders_only_and_leads_nothing(club, api):
    ann, bob = club.join("Ann"), club.join("Bob")
    score(bob.player_id, 50)
    moderation.ban(bob.player_id, True)
    assert (club.names(ann), club.names()) == (["Teacher", "Ann"], ["Teacher", "Ann", "Bob"])
    assert (club.board(), ok(ann.get(f"{club.url}/bests"))["bests"]) == ([], [])
    problem(bob.get(club.url), 403, "banned")
    ok(bob.delete(f"{club.url}/membership"))

    moderation.ban("Teacher", True)
    problem(club.leader.get(f"{club.url}/results.csv"), 403, "banned")
    problem(club.leader.delete(ann.member), 403, "banned")
    problem(club.knock(api, "Cy"), 404, "unknown_code")
    moderation.ban("Teacher", False)
    club.join("Cy")


def test_wrong_codes_run_out_for_a_player_and_then_for_the_address(club, api, clock, monkeypatch):
    clock.now = datetime.now(UTC).replace(minute=0, second=0)
    monkeypatch.setattr(codes, "GUESSES_OF_AN_ADDRESS", 13)
    guesser = club.join("Guesser")
    statuses = [preview(guesser, "XXXXXX").status_code for _ in range(15)]
    assert statuses == [404] * 10 + [429] * 5
    for _ in range(5):
        ok(preview(api, club.code))  # which costs nothing
    wrong = {"code": "XXXXXX", "name": "Ann"}
    replies = at_once(lambda path: api.post(API + path, json=wrong), ["/join", "/login"] * 3)
    assert Counter(reply.status_code for reply in replies) == {404: 3, 429: 3}
    problem(preview(api, club.code), 429, "rate_limited")
    clock.advance(minutes=10)
    ok(preview(api, club.code))


@pytest.mark.parametrize("signing_up", [False, pytest.param(True, marks=pytest.mark.full_only)])
def test_forty_behind_one_address_mistype_join_and_play(club, new_client, clock, signing_up):
    def arrive(pupil):
        api, number = pupil
        problem(preview(api, "TYPO"), 404, "unknown_code")
        ok(club.knock(api, f"Pupil {number}"))
        return api, typer.start(api, f"Typist {number}").shoot()

    pupils = [(new_client(), number) for number in range(40)]
    playing = at_once(arrive, pupils)
    clock.advance(minutes=1)
    at_once(lambda each: ok(typer.send(*each), 201), playing)
    assert len(club.board()) == 40
    for api, number in pupils if signing_up else []:
        ok(club.add_password(api, f"Pupil_{number}"), 201)
        ok(log_in(new_client(), f"Pupil_{number}"))
