"""How long a login lasts, what ends it, and changing what an account is known by."""

import time

import pytest

from chalicelib import settings
from chalicelib.stores import mysql
from tests.support.accounts import PASSWORD, bearer, form, log_in, sign_up
from tests.support.checks import ok, problem

ADA = "ada@example.com"
NEW_PASSWORD = {"password": "a new one", "current_password": PASSWORD}
STARTS = {
    "/module_c/api/runs": {"player_name": "Someone", "level": 1},
    "/module_c/api/races": {"player_name": "Someone", "level": 1},
    "/api/platformer/runs": {"stage": "1-1"},
    "/api/empires/realm": {"house": "foxglen"},
    "/api/dungeon/runs": {"name": "Someone", "method": "roll"},
}


def outlasts_the_browser(reply):
    assert reply.is_success, reply.text
    return "Max-Age=7776000" in reply.headers["set-cookie"]


@pytest.mark.parametrize(
    ("asked", "lasting"), [({}, True), ({"remember": True}, True), ({"remember": False}, False)]
)
def test_remember_false_gives_a_cookie_that_ends_with_the_browser(api, clock, asked, lasting):
    replies = [api.post("/api/auth/signup", json=form() | asked)]
    replies.append(api.post("/api/auth/login", json={"email": ADA, "password": PASSWORD} | asked))
    clock.advance(days=2)
    replies += [api.get("/api/me"), api.patch("/api/me", json=NEW_PASSWORD)]
    assert [outlasts_the_browser(reply) for reply in replies] == [lasting] * 4


@pytest.mark.parametrize("ending", ["new password", "deletion"])
def test_a_login_that_has_ended_is_said_and_never_becomes_a_guest(api, new_client, ending):
    sign_up(api)
    ok(log_in(elsewhere := new_client()))
    if ending == "deletion":
        ok(elsewhere.delete("/api/me"))
    else:
        ok(elsewhere.patch("/api/me", json=NEW_PASSWORD))
    for path, body in STARTS.items():
        assert "logged out" in problem(api.post(path, json=body), 401, "sign_in_required")
    assert mysql.column("SELECT id FROM players WHERE guest") == []
    assert ok(api.get("/api/auth/visit"))["logged_out"] is True
    assert ok(api.post("/api/auth/guest"))["guest"] is True


def test_a_late_request_from_a_merged_guest_does_not_replace_the_login(api, new_client):
    sign_up(new_client())
    ok(api.post("/api/auth/guest"))
    other_tab = new_client(cookies=dict(api.cookies))
    ok(log_in(api))
    late = other_tab.post("/api/platformer/runs", json={"stage": "1-1"})
    problem(late, 401, "sign_in_required")
    assert "set-cookie" not in late.headers


def test_google_joins_an_unverified_account_on_its_password(api, new_client, issuer):
    player, google = sign_up(api), new_client(headers=bearer(issuer.token(ADA)))
    said = problem(google.post("/api/auth/login"), 403, "signup_required", "password")
    assert "has an account" in said
    problem(google.post("/api/auth/login", json={"password": "a guess"}), 401, "wrong_password")
    joined = ok(google.post("/api/auth/login", json={"password": PASSWORD}))
    assert joined == player | {"email_verified": True, "has_google": True} == ok(log_in(api))


def test_a_new_password_ends_older_google_tokens_but_the_callers(
    api, new_client, issuer, mailbox, clock
):
    def tab(age_s):
        return new_client(headers=bearer(issuer.token(ADA, iat=int(time.time()) - age_s)))

    sign_up(api)
    changing, other = tab(60), tab(30)
    ok(changing.post("/api/auth/login", json={"password": PASSWORD}))
    ok(changing.patch("/api/me", json=NEW_PASSWORD))
    ok(changing.get("/api/me"))
    problem(other.get("/api/me"), 401, "logged_out")
    ok(api.post("/api/auth/reset-mail", json={"email": ADA}))
    ok(api.post("/api/auth/reset", json={"token": mailbox.token(ADA), "password": PASSWORD}))
    problem(changing.get("/api/me"), 401, "logged_out")
    problem(changing.post("/api/auth/login"), 401, "logged_out")
    ok(tab(0).get("/api/me"))


@pytest.mark.parametrize("by", ["change", "reset link"])
def test_a_new_password_whose_reply_was_lost_shows_as_done(api, new_client, mailbox, by):
    player = sign_up(api)
    ok(api.post("/api/auth/reset-mail", json={"email": ADA}))
    link = {"token": mailbox.token(ADA), "password": "a new one"}

    def send(client, key="k", **changes):
        headers = {"Idempotency-Key": key}
        if by == "change":
            return client.patch("/api/me", json=NEW_PASSWORD | changes, headers=headers)
        return client.post("/api/auth/reset", json=link | changes, headers=headers)

    ok(send(new_client(cookies=dict(api.cookies))))
    refusal = (401, "sign_in_required") if by == "change" else (410, "link_expired")
    problem(send(api, key="another"), *refusal)
    problem(send(api, password="a guess"), *refusal)
    assert ok(send(api))["id"] == ok(api.get("/api/me"))["id"] == player["id"]


def test_an_address_can_be_changed_or_added(api, new_client, mailbox):
    def change(email, password=PASSWORD):
        return api.patch("/api/me", json={"email": email, "current_password": password})

    sign_up(new_client(), "Bob")
    sign_up(api, email="ada@exmaple.com")
    mistyped = {"token": mailbox.token("ada@exmaple.com")}
    problem(change(ADA, "a guess"), 403, "wrong_password", "current_password")
    problem(change("ada"), 422, "invalid_field", "email")
    problem(change("BOB@example.com"), 409, "email_taken", "email")
    assert ok(change(" Ada@Example.com"))["email"] == ADA
    problem(api.post("/api/auth/verify", json=mistyped), 410, "link_expired")
    ok(api.post("/api/auth/verify", json={"token": mailbox.token(ADA)}))
    assert (ok(change(ADA))["email_verified"], len(mailbox.to(ADA))) == (True, 1)

    mysql.execute("UPDATE accounts SET email = NULL, email_verified = FALSE")
    ok(change(ADA))
    ok(log_in(api))


def test_a_verified_address_stays_until_its_successor_is_verified(api, new_client, mailbox):
    def change(email):
        return ok(api.patch("/api/me", json={"email": email, "current_password": PASSWORD}))

    def verify(email):
        return api.post("/api/auth/verify", json={"token": mailbox.token(email)})

    sign_up(api)
    ok(verify(ADA))
    mistyped = change("new@exmaple.com")
    assert (mistyped["email"], mistyped["pending_email"]) == (ADA, "new@exmaple.com")
    ok(new_client().post("/api/auth/reset-mail", json={"email": "new@exmaple.com"}))
    assert len(mailbox.to("new@exmaple.com")) == 1
    assert ok(verify(ADA))["email"] == ok(log_in(api))["email"] == ADA

    change("new@example.com")
    problem(verify("new@exmaple.com"), 410, "link_expired")
    moved = ok(verify("new@example.com"))
    assert (moved["email"], moved["pending_email"]) == ("new@example.com", None)
    problem(log_in(api), 401, "wrong_password")


def test_changing_the_address_counts_as_asking_for_mail(api, mailbox, clock):
    sign_up(api)
    changes = [{"email": f"ada{n}@example.com", "current_password": PASSWORD} for n in range(6)]
    assert [api.patch("/api/me", json=each).status_code for each in changes] == [200] * 5 + [429]


@pytest.mark.parametrize("way", ["Google", "reset link"])
def test_any_login_can_leave_the_guest_behind(api, new_client, issuer, mailbox, way):
    sign_up(owner := new_client())
    ok(owner.post("/api/auth/reset-mail", json={"email": ADA}))
    guest = ok(api.post("/api/auth/guest"))
    alone = {"password": PASSWORD, "bring_guest": False, "remember": True}
    if way == "Google":
        ok(api.post("/api/auth/login", json=alone, headers=bearer(issuer.token(ADA))))
    else:
        ok(api.post("/api/auth/reset", json=alone | {"token": mailbox.token(ADA)}))
    assert ok(api.get("/api/me"))["nickname"] == "Ada"
    ok(api.post("/api/auth/logout"))
    assert ok(api.get("/api/me")) == guest


def test_mail_that_failed_is_said_until_some_is_sent(api, mailbox, configure):
    sender = settings.current().mail_from
    configure(ARCADE_MAIL_FROM="unverified@example.org")
    assert sign_up(api)["mail_failed"] is True
    configure(ARCADE_MAIL_FROM=sender)
    ok(api.post("/api/auth/verification-mail"))
    assert ok(api.get("/api/me"))["mail_failed"] is False


def test_a_link_can_be_checked_without_using_it(api, mailbox, clock):
    sign_up(api)
    ok(api.post("/api/auth/reset-mail", json={"email": ADA}))
    link = {"token": mailbox.token(ADA), "purpose": "reset"}
    for _ in range(2):
        ok(api.post("/api/auth/link", json=link))
    clock.advance(hours=1)
    problem(api.post("/api/auth/link", json=link), 410, "link_expired")


def test_lookalike_nicknames_are_refused_at_sign_up(api, new_client):
    sign_up(api, "Ann_1")
    for nickname, refusal in (
        ("Ann_l", (409, "nickname_taken")),
        ("Admin1", (422, "invalid_field")),
    ):
        problem(new_client().post("/api/auth/signup", json=form(nickname)), *refusal, "nickname")
        assert not ok(api.get("/api/auth/nickname", params={"nickname": nickname}))["available"]


def test_an_address_keeps_its_own_domain_and_an_old_spelling_still_logs_in(api):
    assert sign_up(api, email="ada@faß.example")["email"] == "ada@xn--fa-hia.example"
    mysql.execute("UPDATE accounts SET email = 'ada@fass.example'")
    ok(log_in(api, "ada@faß.example"))
