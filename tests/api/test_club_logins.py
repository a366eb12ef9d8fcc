"""A member's ways back in: a password with no address, and a leader's one-time code."""

import pytest

from chalicelib.jobs import sweep
from chalicelib.operations import moderation, roles
from chalicelib.stores import mysql
from tests.support.accounts import PASSWORD, everything, log_in, score, sign_up
from tests.support.checks import at_once, ok, problem
from tests.support.clubs import API, Club
from tests.support.doodles import as_member


@pytest.fixture
def club(new_client):
    return Club(new_client)


def ask_code(club, member):
    return club.leader.post(f"{member.member}/login-code")


def redeem(api, code, **body):
    return api.post(f"{API}/login", json={"code": code, **body})


def test_every_name_that_is_no_login_gets_the_same_advice(club, api, new_client):
    ok(club.add_password(club.join("Ann Smith"), "Comet"), 201)
    nickname = sign_up(new_client())["nickname"]
    tried = [(nickname, PASSWORD), ("Ann Smith", PASSWORD), ("Nobody", PASSWORD), ("Comet", "no")]
    (advice,) = {log_in(api, name, password).json()["detail"] for name, password in tried}
    assert "has an e-mail address, log in with that" in advice
    assert "name in a club is not a login" in advice
    assert log_in(api, "no@example.com").json()["detail"] == "Wrong e-mail address or password."


def test_a_guest_adds_a_password_and_comes_back_from_another_computer(club, api):
    ann = club.join("Ann Smith")
    score(ann.player_id, 50)
    problem(club.add_password(ann, "teacher"), 409, "nickname_taken")
    me = ok(club.add_password(ann, "Comet"), 201)
    assert (me["id"], me["email"], me["has_password"]) == (ann.player_id, None, True)
    problem(club.add_password(ann, "Again"), 409, "already_signed_up")

    problem(log_in(api, "comet", "a wrong one"), 401, "wrong_password")
    ok(log_in(api, "comet"))
    assert ok(api.get(club.url))["me"]["name"] == "Ann Smith"
    public = api.get("/api/boards/cybertyper-classic").text + api.get("/api/players/Comet").text
    assert (public.count('"Comet"'), "Ann Smith" in public) == (2, False)


def test_a_code_lets_a_guest_back_in_once_and_keeps_the_browsers_guest_apart(club, new_client):
    ann, bob = club.join("Ann"), club.join("Bob")
    code, spare = (ok(ask_code(club, ann), 201)["code"] for _ in range(2))
    assert code not in everything()
    back = ok(redeem(bob, code.lower()))
    assert (back["club_id"], ok(bob.get("/api/me"))["id"]) == (club.id, ann.player_id)
    problem(ann.get(club.url), 401, "sign_in_required")
    for spent in (code, spare):
        problem(redeem(new_client(), spent), 404, "unknown_code")
    ok(bob.post("/api/auth/logout"))
    assert ok(bob.get(club.url))["me"]["name"] == "Bob"


def test_a_code_replaces_a_forgotten_password_for_one_of_those_who_race_for_it(club, new_client):
    ann = club.join("Ann")
    ok(club.add_password(ann, "Comet"), 201)
    code = ok(ask_code(club, ann), 201)["code"]
    for password in (None, "short"):
        problem(redeem(new_client(), code, password=password), 422, "invalid_field", "password")
    replies = at_once(lambda _: redeem(new_client(), code, password="a new one"), range(3))
    assert sorted(reply.status_code for reply in replies) == [200, 404, 404]
    problem(log_in(new_client(), "Comet"), 401, "wrong_password")
    ok(log_in(new_client(), "Comet", "a new one"))


def test_a_code_lasts_a_day(club, api, clock):
    code = ok(ask_code(club, club.join("Ann")), 201)["code"]
    clock.advance(days=1, seconds=1)
    problem(redeem(api, code), 404, "unknown_code")
    sweep.run_jobs()
    assert not mysql.tuples("SELECT * FROM club_login_codes")


@pytest.mark.parametrize("how", ["demoted", "removed", "banned"])
def test_a_code_dies_with_its_givers_leadership(club, api, new_client, how):
    ann, deputy = club.join("Ann"), club.join(api=as_member(new_client(), "Deputy"))
    club.promote(deputy)
    code = ok(ask_code(club, ann), 201)["code"]
    {
        "demoted": lambda: ok(deputy.patch(club.leader.member, json={"leader": False})),
        "removed": lambda: ok(deputy.delete(club.leader.member)),
        "banned": lambda: moderation.ban("Teacher", True),
    }[how]()
    problem(redeem(api, code), 404, "unknown_code")


def test_no_code_for_a_player_who_came_from_elsewhere(club, new_client):
    other, earlier_guest = Club(new_client, "Other"), new_client()
    ok(earlier_guest.post("/api/auth/guest"))
    theirs = club.join("Theirs", other.join("Theirs"))
    ok(other.add_password(theirs, "Comet"), 201)
    ok(theirs.delete(f"{other.url}/membership"))
    older = club.join(api=as_member(new_client(), "Older"))
    for member in (theirs, older, club.join("Earlier", earlier_guest), club.leader):
        problem(ask_code(club, member), 403, "not_made_here")
    assert not any(m["can_get_login_code"] for m in ok(club.leader.get(club.url))["members"])

    ok(club.add_password(earlier_guest, "Meteor"), 201)  # an account that this club has made
    ok(ask_code(club, earlier_guest), 201)


def adds_an_address(club, ann):
    ok(club.add_password(ann, "Comet"), 201)
    ok(ann.patch("/api/me", json={"email": "ann@example.com", "current_password": PASSWORD}))


def signs_up(club, ann):
    sign_up(ann)


def logs_in_to_an_account(club, ann):
    sign_up(club.new_client())
    ok(log_in(ann))


def takes_in_a_guest(club, ann):
    ok(club.add_password(ann, "Comet"), 201)
    ok((guest := club.new_client()).post("/api/auth/guest"))
    ok(log_in(guest, "Comet"))


def logs_in_to_an_account_of_another_club(club, ann):
    other = Club(club.new_client, "Other")
    ok(other.add_password(other.join("Ann"), "Comet"), 201)
    ok(log_in(ann, "Comet"))


def adds_a_password_in_another_club(club, ann):
    other = Club(club.new_client, "Other")
    ok(other.knock(ann, "Ann"))
    ok(other.add_password(ann, "Comet"), 201)


def joins_the_staff(club, ann):
    ok(club.add_password(ann, "Comet"), 201)
    roles.grant("Comet", "moderator")


def opens_a_club(club, ann):
    ok(club.add_password(ann, "Comet"), 201)
    ok(ann.post(API, json={"name": "Mine"}), 201)


def takes_in_a_guest_of_another_club(club, ann):
    ok(club.add_password(ann, "Comet"), 201)
    other = Club(club.new_client, "Other")
    ok(log_in(guest := other.join("Ann"), "Comet"))
    problem(ask_code(other, guest), 403, "not_made_here")


def takes_in_a_guest_of_this_club(club, ann):
    ok(club.add_password(ann, "Comet"), 201)
    ok(log_in(club.join("Ann again"), "Comet"))


def is_removed_and_joins_again(club, ann):
    ok(club.leader.delete(ann.member))
    club.join("Ann", ann)


def joins_another_club(club, ann):
    ok(Club(club.new_client, "Other").knock(ann, "Ann"))


def becomes_a_leader(club, ann):
    ok(club.add_password(ann, "Comet"), 201)
    club.promote(ann)


@pytest.mark.parametrize(
    "change",
    [
        adds_an_address,
        signs_up,
        logs_in_to_an_account,
        logs_in_to_an_account_of_another_club,
        adds_a_password_in_another_club,
        opens_a_club,
        joins_the_staff,
        becomes_a_leader,
    ],
)
def test_no_code_works_for_an_account_that_is_anothers_or_has_an_address_or_powers(
    club, api, mailbox, change
):
    ann = club.join("Ann")
    code = ok(ask_code(club, ann), 201)["code"]
    change(club, ann)
    problem(ask_code(club, ann), 403, "not_made_here")
    problem(redeem(api, code, password="taken over"), 404, "unknown_code")


@pytest.mark.parametrize(
    "change",
    [
        takes_in_a_guest,
        takes_in_a_guest_of_this_club,
        takes_in_a_guest_of_another_club,
        joins_another_club,
        is_removed_and_joins_again,
    ],
)
def test_a_code_works_for_every_account_that_the_club_made(club, api, change):
    change(club, ann := club.join("Ann"))
    code = ok(ask_code(club, ann), 201)["code"]
    ok(redeem(api, code, password="a new one"))
    assert ok(api.get("/api/me"))["id"] == ann.player_id
