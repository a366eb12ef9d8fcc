import re
import subprocess
import sys

import pytest

from chalicelib import catalog
from chalicelib.accounts import players
from chalicelib.operations import roles
from chalicelib.web.openapi import describe
from tests.support.accounts import PASSWORD, bearer, everything, sign_up
from tests.support.checks import ok, problem
from tests.support.staff import CONSOLE, as_moderator, as_owner

# Stated here, so that a route cannot open itself to moderators unnoticed.
MODERATORS_PAGES = {"login", "reports", "held", "players"}


def console_operations():
    paths = describe(catalog.every_route())["paths"]
    found = [
        (method.upper(), re.sub(r"{\w+}", "x", path), operation)
        for path, methods in paths.items()
        for method, operation in methods.items()
        if path.startswith(CONSOLE) or "x-role" in operation
    ]
    assert len(found) >= 5
    return found


def code_of(api, method, path):
    reply = api.request(method, path, json={})
    return reply.json().get("code") if reply.status_code in (401, 403) else None


def test_no_console_route_is_open_to_anyone_below_its_role(new_client):
    stranger, guest, player = new_client(), new_client(), new_client()
    ok(guest.post("/api/auth/guest"))
    sign_up(player)
    moderator, owner = as_moderator(new_client()), as_owner(new_client())
    dismissed, banned = as_owner(new_client(), "Dismissed"), as_owner(new_client(), "Banned")
    roles.revoke("Dismissed")
    players.set_banned(ok(banned.get("/api/me"))["id"], True)
    for method, path, operation in console_operations():
        assert path.startswith(f"{CONSOLE}/")
        assert code_of(stranger, method, path) == "sign_in_required", path
        for outsider in (guest, player, dismissed):
            assert code_of(outsider, method, path) == "staff_only", path
        assert code_of(banned, method, path) in ("staff_only", "banned"), path
        if operation["x-role"] == "owner":
            assert code_of(moderator, method, path) == "owners_only", path
        else:
            assert path.split("/")[3] in MODERATORS_PAGES, path
            assert code_of(moderator, method, path) in (None, "wrong_password"), path
        assert code_of(owner, method, path) in (None, "wrong_password"), path


def test_what_cannot_be_undone_needs_a_recent_login(api, clock):
    as_owner(api)
    guarded = [(m, path) for m, path, each in console_operations() if "x-recent-login" in each]
    assert ("POST", f"{CONSOLE}/staff") in guarded
    clock.advance(minutes=14)
    assert {code_of(api, *each) for each in guarded} == {None}
    clock.advance(minutes=2)
    problem(api.post(f"{CONSOLE}/login", json={"password": "a guess"}), 403, "wrong_password")
    assert {code_of(api, *each) for each in guarded} == {"recent_login_required"}
    ok(api.get(f"{CONSOLE}/staff"))
    ok(api.post(f"{CONSOLE}/login", json={"password": PASSWORD}))
    assert {code_of(api, *each) for each in guarded} == {None}


@pytest.mark.parametrize("remember", [True, False])
def test_google_makes_a_login_recent_only_with_a_new_token_of_that_account(
    api, clock, issuer, remember
):
    def token(email="olive@example.com"):
        return issuer.token(email, iat=int(clock.now.timestamp()))

    def appoint(held):
        headers = {} if remember else bearer(held)
        return api.post(
            f"{CONSOLE}/staff", json={"nickname": "Olive", "role": "owner"}, headers=headers
        )

    def prove(proof):
        headers = {} if remember else bearer(old)
        return api.post(f"{CONSOLE}/login", json={"google_token": proof}, headers=headers)

    clock.advance(minutes=-16)  # a token cannot be from the real future
    form = {"nickname": "Olive", "house": "owlmoor", "remember": remember}
    ok(api.post("/api/auth/signup", json=form, headers=bearer(old := token())), 201)
    roles.grant("Olive", "owner")
    ok(appoint(old))
    clock.advance(minutes=16)
    problem(prove(old), 403, "wrong_account")
    problem(prove(token("eve@example.com")), 403, "wrong_account")
    problem(appoint(old), 403, "recent_login_required")
    ok(prove(new := token()))
    ok(appoint(new))


def test_a_refused_request_changes_nothing(api, new_client):
    as_owner(new_client())
    sign_up(api)
    before = everything()
    for method, path, _ in console_operations():
        api.request(method, path.replace("/x", "/Olive"), json={"nickname": "Ada"})
    assert everything() == before


def test_an_unknown_console_path_or_method_is_named(api):
    problem(api.get(f"{CONSOLE}/nothing/here"), 404, "unknown_route")
    reply = api.patch(f"{CONSOLE}/log")
    problem(reply, 405, "method_not_allowed")
    assert reply.headers["Allow"] == "GET"


def test_a_cold_start_imports_no_console_operations_or_real_time_engine():
    engines = (f"games.{game}.rules.state" for game in ("platformer", "cybertyper"))
    later = ("console", "operations", *engines)
    script = f"""import sys, app
print([m for m in sys.modules if m.removeprefix("chalicelib.").startswith({later})])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_logging_in_with_an_old_google_token_does_not_make_a_login_recent(api, clock, issuer):
    clock.advance(minutes=-16)  # a token cannot be from the real future
    old = bearer(issuer.token("olive@example.com", iat=int(clock.now.timestamp())))
    ok(
        api.post("/api/auth/signup", json={"nickname": "Olive", "house": "owlmoor"}, headers=old),
        201,
    )
    roles.grant("Olive", "owner")
    clock.advance(minutes=16)
    ok(api.post("/api/auth/login", json={"remember": True}, headers=old))
    ok(api.get(f"{CONSOLE}/staff"))
    appointed = api.post(f"{CONSOLE}/staff", json={"nickname": "Olive", "role": "owner"})
    problem(appointed, 403, "recent_login_required")
