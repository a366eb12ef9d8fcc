import base64
import json
import time

import pytest
from google.auth import jwt

from arcade_ops.local.google_issuer import LocalIssuer
from arcade_ops.local.processes import free_port
from tests.support.accounts import bearer, log_in, sign_up
from tests.support.checks import ok, problem
from tests.support.typer import API

ADA = "ada@example.com"


def google_sign_up(api, token, nickname="Ada", **extra):
    body = {"nickname": nickname, "house": "foxglen", **extra}
    return api.post("/api/auth/signup", json=body, headers=bearer(token))


def me(api, token):
    return api.get("/api/me", headers=bearer(token))


def unsigned(header, claims):
    parts = [
        base64.urlsafe_b64encode(json.dumps(part).encode()).decode() for part in (header, claims)
    ]
    return ".".join([*parts, ""])


def test_a_token_needs_a_sign_up_and_then_is_the_player_known_by_sub(api, issuer):
    token = issuer.token(ADA)
    problem(me(api, token), 403, "signup_required")
    run = api.post(f"{API}/runs", json={"player_name": "A", "level": 1}, headers=bearer(token))
    problem(run, 403, "signup_required")
    player = ok(google_sign_up(api, token), 201)
    assert (player["email"], player["email_verified"], player["has_password"]) == (ADA, True, False)
    problem(api.get("/api/me"), 401, "sign_in_required")
    assert ok(me(api, issuer.token("new@example.com", sub=issuer.claims(ADA)["sub"]))) == player
    problem(me(api, issuer.token(ADA, sub="another")), 403, "signup_required")
    assert google_sign_up(api, token, "Again").status_code == 409


def test_keep_me_signed_in_trades_the_token_for_the_cookie(api, issuer):
    guest = ok(api.post("/api/auth/guest"))
    assert ok(google_sign_up(api, issuer.token(ADA)), 201)["id"] == guest["id"]
    problem(api.get("/api/me"), 401, "sign_in_required")
    ok(api.post("/api/auth/login", json={"remember": True}, headers=bearer(issuer.token(ADA))))
    assert ok(api.get("/api/me"))["nickname"] == "Ada"


BAD_TOKENS = {
    "wrong audience": lambda i: i.token(ADA, aud="another-app"),
    "wrong issuer": lambda i: i.token(ADA, iss="https://elsewhere.example"),
    "unverified e-mail": lambda i: i.token(ADA, email_verified=False),
    "verified as text": lambda i: i.token(ADA, email_verified="false"),
    "no subject": lambda i: i.token(ADA, sub=None),
    "no expiry": lambda i: i.token(ADA, exp=None),
    "ten minutes ahead": lambda i: i.token(ADA, iat=int(time.time()) + 600),
    "unsigned": lambda i: unsigned({"alg": "none", "kid": i.signer.key_id}, i.claims(ADA)),
    "no signature": lambda i: unsigned({"alg": "RS256", "kid": i.signer.key_id}, i.claims(ADA)),
    "another key": lambda i: LocalIssuer().token(ADA),
    "another key, named as ours": lambda i: jwt.encode(
        LocalIssuer().signer, i.claims(ADA), key_id=i.signer.key_id
    ).decode(),
    "junk": lambda i: "not.a.token",
    "a list": lambda i: unsigned([], []),
}


@pytest.mark.parametrize("kind", BAD_TOKENS)
def test_a_bad_token_is_a_401_even_beside_a_good_cookie(api, issuer, log_lines, kind):
    ok(google_sign_up(api, issuer.token(ADA), remember=True), 201)
    token = BAD_TOKENS[kind](issuer)
    assert token not in problem(me(api, token), 401, "bad_token") + str(log_lines)
    problem(google_sign_up(api, token, "Other"), 401, "bad_token")


def test_a_little_clock_skew_is_allowed_but_expiry_is_not(api, issuer):
    now = int(time.time())
    ok(google_sign_up(api, issuer.token(ADA, iat=now + 5, iss="accounts.google.com")), 201)
    problem(me(api, issuer.token(ADA, iat=now - 3700, exp=now - 100)), 401, "token_expired")


def test_without_a_client_id_google_is_off_and_says_so(api, issuer, configure):
    configure(ARCADE_GOOGLE_CLIENT_ID="")
    assert ok(api.get("/api/auth/visit")) == {"player": None, "google": None}
    problem(google_sign_up(api, issuer.token(ADA)), 401, "google_off")


def test_keys_are_kept_as_their_headers_say_and_junk_cannot_force_fetches(api, issuer, clock):
    stranger, before = LocalIssuer(), issuer.key_fetches

    def fetches_after(token, status):
        assert me(api, token).status_code == status
        return issuer.key_fetches - before

    assert fetches_after("junk", 401) == fetches_after(issuer.token(ADA, aud="x"), 401) == 0
    assert fetches_after(issuer.token(ADA), 403) == 1
    clock.advance(seconds=2999)  # max-age is 3600, of which 600 had passed
    assert fetches_after(issuer.token(ADA), 403) == 1
    clock.advance(seconds=1)
    assert fetches_after(issuer.token(ADA), 403) == 2
    issuer.rotate()
    assert fetches_after(issuer.token(ADA), 403) == 3
    assert {fetches_after(stranger.token(ADA), 401) for _ in range(20)} == {3}


def test_keys_that_cannot_be_fetched_are_a_503_and_not_a_logout(api, issuer):
    issuer.take_over(f"http://127.0.0.1:{free_port()}")
    problem(me(api, issuer.token(ADA)), 503, "google_unavailable")


def test_google_joins_a_password_account_whose_address_is_verified(
    api, new_client, issuer, mailbox
):
    player = sign_up(api)
    ok(api.post("/api/auth/verify", json={"token": mailbox.token(ADA)}))
    joined = ok(me(new_client(), issuer.token("Ada@example.com")))
    assert (joined["id"], joined["has_google"], joined["has_password"]) == (
        player["id"],
        True,
        True,
    )


def test_claiming_someones_address_first_gives_no_way_into_their_account(
    new_client, issuer, mailbox
):
    squatter, owner = new_client(), new_client()
    sign_up(squatter, "Squatter", email=ADA)
    verification = {"token": mailbox.token(ADA)}
    ok(squatter.post("/api/auth/reset-mail", json={"email": ADA}))
    reset = {"token": mailbox.token(ADA), "password": "abcdef"}

    problem(me(owner, issuer.token(ADA)), 403, "signup_required")
    theirs = ok(google_sign_up(owner, issuer.token(ADA)), 201)
    left = ok(squatter.get("/api/me"))
    assert (left["email"], theirs["email"], left["id"] == theirs["id"]) == (None, ADA, False)
    problem(log_in(squatter), 401, "wrong_password")
    problem(squatter.post("/api/auth/verify", json=verification), 410, "link_expired")
    problem(squatter.post("/api/auth/reset", json=reset), 410, "link_expired")
    assert ok(log_in(squatter, "squatter")) == left

    ok(squatter.post("/api/auth/reset-mail", json={"email": ADA}))
    assert "no password to reset" in mailbox.to(ADA)[-1]
